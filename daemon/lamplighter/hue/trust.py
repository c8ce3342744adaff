"""Whether a new certificate is the same bridge's. Updates replace them, and no package holds Signify's roots."""

from __future__ import annotations

import hashlib

from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.x509.oid import SignatureAlgorithmOID
from ecdsa import NIST256p, VerifyingKey
from ecdsa.der import UnexpectedDER
from ecdsa.numbertheory import Error as NotOnTheCurve
from ecdsa.util import sigdecode_der


def is_renewal(trusted: bytes, offered: bytes) -> bool:
    """It must name the same bridge, and have the same key or the same signer. Both are DER."""
    try:
        old, new = map(x509.load_der_x509_certificate, (trusted, offered))
        if not _names(old) or _names(old) != _names(new):
            return False
        return old.public_key() == new.public_key() or bool(_signers(old) & _signers(new))
    except (ValueError, AssertionError, UnsupportedAlgorithm, UnexpectedDER, NotOnTheCurve):
        return False


def _names(certificate: x509.Certificate) -> list[str | bytes]:
    return [name.value.lower() for name in certificate.subject.get_attributes_for_oid(x509.NameOID.COMMON_NAME)]


def _signers(certificate: x509.Certificate) -> set[bytes]:
    """A bridge need not send its authority's certificate, but an ECDSA signature narrows the signer's key to two.

    Nobody but the signer can sign for either of them.
    """
    if certificate.signature_algorithm_oid != SignatureAlgorithmOID.ECDSA_WITH_SHA256:
        return set()
    signature, signed = certificate.signature, certificate.tbs_certificate_bytes
    if not all(0 < part < NIST256p.order for part in sigdecode_der(signature, NIST256p.order)):
        return set()
    keys = VerifyingKey.from_public_key_recovery(signature, signed, NIST256p, hashlib.sha256, sigdecode_der)
    return {key.to_string() for key in keys}
