"""Downloads a model's source files and checks them against the manifest."""

from __future__ import annotations

from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlretrieve

from huggingface_hub import hf_hub_download
from huggingface_hub.errors import HfHubHTTPError, LocalEntryNotFoundError, RemoteEntryNotFoundError

from lamplighter_models.errors import ModelError
from lamplighter_models.manifest import Model, SourceFile, sha256_of


def download(model: Model, scratch: Path) -> Path:
    """Returns a new folder in `scratch` that holds the source files and nothing else."""
    source = scratch / "source"
    source.mkdir()
    for file in model.files:
        _checked_download(model, file, scratch / "hub").rename(source / file.local_name)
    return source


def _checked_download(model: Model, file: SourceFile, folder: Path) -> Path:
    # A mirror may carry only the main branch. The pinned revision is for when the publisher has changed the file.
    for revision in ("main", model.revision):
        if path := _download_file(model, file, revision, folder):
            if sha256_of(path) == file.sha256:
                return path
            path.unlink()
    raise ModelError(
        f"{model.repo} did not supply {file.path} with the expected checksum. "
        f"Run `lamplighter models fetch {model.name}` again, and upgrade lamplighter if it happens twice."
    )


def _download_file(model: Model, file: SourceFile, revision: str, folder: Path) -> Path | None:
    """None if that revision lacks the file."""
    try:
        if file.url:
            folder.mkdir(exist_ok=True)
            return _from_the_first_that_has_it([file.url, *file.archived], folder / file.path, model)
        # `local_dir` keeps the weights out of the hub's cache, where they would fill the SD card.
        return Path(hf_hub_download(model.repo, file.path, revision=revision, local_dir=folder))
    except RemoteEntryNotFoundError:
        return None
    except ModelError:
        raise
    except Exception as error:  # the hub lets its HTTP client's errors through, and the client differs by release
        if isinstance(error, OSError) and error.errno and not isinstance(error, ConnectionError | TimeoutError):
            raise  # the disk's fault, not the network's
        raise ModelError(
            f"Could not download {file.path} from {file.url or model.repo}: {_reason(error)}. "
            f"Check the internet connection, then run `lamplighter models fetch {model.name}`."
        ) from error


def _from_the_first_that_has_it(urls: list[str], path: Path, model: Model) -> Path:
    for url in urls:
        try:
            return Path(urlretrieve(url, path)[0])
        except HTTPError as error:
            if error.code not in (404, 410):
                raise
    raise ModelError(
        f"{path.name} of the model {model.name} is no longer published at {' or '.join(urls)}. "
        "Your connection works. Upgrade lamplighter, which may know its new address."
    )


def _reason(error: BaseException) -> str:
    if isinstance(error, HTTPError):
        return f"the server answered {error.code}"
    for cause in (error, error.__cause__):
        if isinstance(cause, HfHubHTTPError) and cause.response is not None:
            return f"the hub answered {cause.response.status_code}"
    return "the hub cannot be reached" if isinstance(error, LocalEntryNotFoundError) else "the transfer failed"
