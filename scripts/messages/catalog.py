"""Writes the catalogue that src/base/translation.c reads; docs/translating.md has its form."""

import codecs
import gettext
import re
import struct
import subprocess
from pathlib import Path

import po

PLURAL_COUNTS = 200
HASH_START = 0x62616e6b73686f74
MASK = 2**64 - 1


def message_code(message: str) -> int:
    """As in src/base/message.c."""
    bits = HASH_START
    for byte in message.encode():
        bits = (bits ^ byte) + 0x9e3779b97f4a7c15 & MASK
        bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9 & MASK
        bits = (bits ^ bits >> 27) * 0x94d049bb133111eb & MASK
        bits ^= bits >> 31
    return bits & 0xffffffff


def read_translation(path: Path) -> list[po.Entry]:
    """gettext reads the file, in whatever encoding and layout, and names any fault in it."""
    data = path.read_bytes().removeprefix(codecs.BOM_UTF8)
    data = b"\n".join(data.splitlines())
    run = subprocess.run(["msgcat", "--to-code=UTF-8", "--force-po", "-"], input=data,
                         stdout=subprocess.PIPE)
    if run.returncode != 0:
        raise SystemExit(f"{path} cannot be read; the lines above say why")
    entries = po.parse(run.stdout.decode())
    if not entries or entries[0].text:
        raise SystemExit(f'{path} does not start with a header, which is the entry of msgid ""')
    return entries


def plural_forms(header: po.Entry) -> bytes:
    rule = re.search(r"Plural-Forms:.*plural=([^;]+);", header.translations[0])
    if not rule:
        raise SystemExit("a translation's header has no Plural-Forms")
    form_of = getattr(gettext, "c2py")(rule[1])
    return bytes(form_of(count) for count in range(PLURAL_COUNTS))


def distinct_keys(codes: list[int]) -> tuple[int, list[int]]:
    for multiplier in range(256):
        keys = [code + (code >> 24) * multiplier & 0xffffff for code in codes]
        if len(set(keys)) == len(keys):
            return multiplier, keys
    raise SystemExit("there are too many messages for keys of three bytes")


def pack(entries: list[po.Entry]) -> bytes:
    header, *messages = entries
    texts: dict[int, str] = {}
    for entry in messages:
        if entry.is_fuzzy or not all(entry.translations):
            continue
        for form, text in enumerate(entry.translations):
            code = message_code(entry.message) + form & 0xffffffff
            if code in texts:
                raise SystemExit(f"{entry.text!r} has another message's code; give it a context")
            texts[code] = text
    multiplier, keys = distinct_keys(list(texts))
    return b"".join([plural_forms(header), struct.pack("<BI", multiplier, len(texts)),
                     *(key.to_bytes(3, "little") for key in keys),
                     *(text.encode() + b"\0" for text in texts.values())])
