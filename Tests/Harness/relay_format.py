"""The relay's messages as docs/reference/formats.md describes them, with none of Carte's code."""

import base64
import hashlib
import json
import os
import time

from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from links import checked

CURVE = ec.SECP256R1()


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


def digest(purpose, text):
    return hashlib.sha256(f"carte 1 {purpose} {text}".encode()).digest()


def cipher(purpose, material, salt=None):
    return AESGCM(HKDF(SHA256(), 32, salt, f"carte 1 {purpose}".encode()).derive(material))


def unsealed(key, data):
    return key.decrypt(data[:12], data[12:], None).decode()


def point_of(private):
    return private.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def joined(parts):
    """The values whose parts are all there."""
    pieces = {}
    for part in parts:
        name, index, count, piece = part.split(".", 3)
        pieces.setdefault(name, [None] * int(count))[int(index)] = piece
    return [json.loads("".join(whole)) for whole in pieces.values() if None not in whole]


def new_secret():
    return encoded(os.urandom(16))


def slug_for(secret):
    return "".join("23456789abcdefghjklmnpqrstuvwxyz"[byte % 32] for byte in digest("slug", secret)[:20])


class Keys:
    """New ones, or the latest in a secret link."""

    def __init__(self, secret_link=None):
        if secret_link:
            self.numbers = decoded(secret_link.split("#")[1].split(".")[2])[-64:]
        else:
            made = [ec.generate_private_key(CURVE).private_numbers().private_value for _ in range(2)]
            self.numbers = b"".join(number.to_bytes(32) for number in made)
        self.sealing = ec.derive_private_key(int.from_bytes(self.numbers[:32]), CURVE)
        self.signing = ec.derive_private_key(int.from_bytes(self.numbers[32:]), CURVE)
        points = point_of(self.sealing) + point_of(self.signing)
        self.key = "1." + checked(points)
        self.pairing = "#pair.1." + checked(points + self.numbers)

    def topic(self, subject):
        return "carte-" + encoded(digest(subject, self.key))[:22]

    def sealed_order(self, link, secret, **more):
        return self.sealed({"link": link, "secret": secret, "sent": int(time.time() * 1000)} | more)

    def sealed(self, value):
        own = ec.generate_private_key(CURVE)
        key = cipher("order", own.exchange(ec.ECDH(), self.sealing.public_key()), point_of(own))
        nonce = os.urandom(12)
        part = f"{encoded(os.urandom(9))}.0.1.{json.dumps(value)}"
        return "1." + encoded(point_of(own) + nonce + key.encrypt(nonce, part.encode(), None))

    def signed(self, subject, value, topic=None):
        part = f"{encoded(os.urandom(9))}.0.1.{json.dumps(value)}"
        signature = self.signing.sign(f"1.{topic or self.topic(subject)}.{part}".encode(), ec.ECDSA(SHA256()))
        return f"1.{encoded(b''.join(half.to_bytes(32) for half in utils.decode_dss_signature(signature)))}.{part}"

    def orders(self, relay):
        parts = []
        for message in relay.messages(self.topic("orders")):
            data = decoded(message.removeprefix("1."))
            shared = self.sealing.exchange(ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(CURVE, data[:65]))
            parts.append(unsealed(cipher("order", shared, data[:65]), data[65:]))
        return joined(parts)

    def verified(self, relay, subject):
        parts = []
        for message in relay.messages(self.topic(subject)):
            _, signature, part = message.split(".", 2)
            halves = [int.from_bytes(decoded(signature)[start : start + 32]) for start in (0, 32)]
            signed = f"1.{self.topic(subject)}.{part}".encode()
            self.signing.public_key().verify(utils.encode_dss_signature(*halves), signed, ec.ECDSA(SHA256()))
            parts.append(part)
        return joined(parts)

    def answers(self, relay, secret):
        own = encoded(digest("tag", secret))[:11]
        answers = [answer for bulletin in self.verified(relay, "bulletins") for answer in bulletin["answers"]]
        key = cipher("answer", decoded(secret))
        return [json.loads(unsealed(key, decoded(sealed))) for tag, sealed in answers if tag == own]

    def news(self, relay):
        key = cipher("boards", self.numbers)
        bulletins = self.verified(relay, "bulletins")
        return [json.loads(unsealed(key, decoded(each["boards"]))) for each in bulletins if "boards" in each]
