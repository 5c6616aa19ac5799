"""A step of the build: pack.py FILE OUTPUT [UNPACKER] packs a file for page/unpacker.js.

A packed file is its original size in four bytes, LZMA's five bytes of properties, and an LZMA
stream. With UNPACKER, the output is that WebAssembly module with the packed file as a section.
"""

import lzma
import struct
import sys
from pathlib import Path

SECTION_NAME = b"packed"
CUSTOM_SECTION = b"\0"
# In the header of a .lzma file, the properties are followed by eight bytes of size.
PROPERTIES_SIZE = 5
HEADER_SIZE = 13
# Nothing is aligned, so all four bits of context go to the byte before.
FILTER = {"id": lzma.FILTER_LZMA1, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": 2**22,
          "lc": 4, "lp": 0, "pb": 0}


def pack(data: bytes) -> bytes:
    stream = lzma.compress(data, lzma.FORMAT_ALONE, filters=[FILTER])
    return struct.pack("<I", len(data)) + stream[:PROPERTIES_SIZE] + stream[HEADER_SIZE:]


def leb128(number: int) -> bytes:
    low, rest = number % 128, number // 128
    return bytes([low + 128]) + leb128(rest) if rest else bytes([low])


def with_size(data: bytes) -> bytes:
    return leb128(len(data)) + data


def main(source: Path, output: Path, unpacker: Path | None = None) -> None:
    packed = pack(source.read_bytes())
    if unpacker:
        section = CUSTOM_SECTION + with_size(with_size(SECTION_NAME) + packed)
        packed = unpacker.read_bytes() + section
    output.write_bytes(packed)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
