"""The token, and the link that carries it to a browser."""

from __future__ import annotations

import logging
import secrets
from ipaddress import ip_address
from pathlib import Path
from typing import Literal
from urllib.parse import quote

import ifaddr
from pydantic import BaseModel, Field, ValidationError

from lamplighter.config import Config
from lamplighter.errors import LamplighterError
from lamplighter.private_files import write_private

TOKEN_FILE = "web-token.json"
SAFE_LENGTH = 16
MAX_LENGTH = 512
REMEDY = "Change it, or remove it to have one generated."

log = logging.getLogger(__name__)


class StoredToken(BaseModel):
    version: Literal[1] = 1
    token: str = Field(min_length=SAFE_LENGTH, pattern=r"^[!-~]+$", repr=False)


def token_for(config: Config) -> str:
    """The config's token, or else the stored one, which is generated at first need."""
    token = config.web.token.get_secret_value().strip() if config.web.token else ""
    if not token:
        return _stored_token(config.state_dir / TOKEN_FILE)
    if not (token.isascii() and token.isprintable() and len(token) <= MAX_LENGTH):
        raise LamplighterError(f"web.token must be one line of at most {MAX_LENGTH} ASCII characters. {REMEDY}")
    # The right token is never refused, or a stranger could lock the owner out. So only its length defeats guessing.
    if len(token) < SAFE_LENGTH:
        weakness = f"web.token has fewer than {SAFE_LENGTH} characters, so it could be guessed. {REMEDY}"
        if not is_loopback(config.web.host):
            raise LamplighterError(weakness)
        log.warning("%s", weakness)
    return token


def page_address(host: str, port: int) -> str:
    host = _network_address() if host in ("0.0.0.0", "::") else host
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def sign_in_link(host: str, port: int, token: str) -> str:
    """A browser sends a fragment nowhere: not to us, not to a proxy, not in a Referer."""
    return f"{page_address(host, port)}#token={quote(token, safe='')}"


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _network_address() -> str:
    addresses = (ip_address(ip.ip) for card in ifaddr.get_adapters() for ip in card.ips if isinstance(ip.ip, str))
    return next((str(a) for a in addresses if not (a.is_loopback or a.is_link_local)), "127.0.0.1")


def _stored_token(path: Path) -> str:
    try:
        if not path.exists():  # the service and `lamplighter web` may race, and the first one wins
            write_private(path, StoredToken(token=secrets.token_urlsafe(24)).model_dump_json() + "\n", replace=False)
        return StoredToken.model_validate_json(path.read_bytes()).token
    except OSError as error:
        raise LamplighterError(f"Cannot use {path}: {error.strerror}. Run as its owner, or set web.token.") from None
    except ValidationError:  # not chained, since its text may hold the token
        raise LamplighterError(f"{path} is damaged, or from a later version. Delete it to get a new token.") from None
