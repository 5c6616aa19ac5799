"""The build's step: compile.py FOLDER CODE.po... leaves each CODE.catalog, and catalogs.inc."""

import sys
from pathlib import Path

import catalog


def c_entry(code: str, data: bytes) -> str:
    string = "".join(f"\\{byte:o}" for byte in data)
    return f'    {{"{code}", {{(const uint8_t *)"{string}", {len(data)}}}}},\n'


def main(folder: Path, translations: list[Path]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    source = "__extension__ static const struct { const char *code; Span bytes; } CATALOGS[] = {\n"
    for path in translations:
        data = catalog.pack(catalog.read_translation(path))
        (folder / f"{path.stem}.catalog").write_bytes(data)
        source += c_entry(path.stem, data)
    (folder / "catalogs.inc").write_text(source + "};\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]), [Path(argument) for argument in sys.argv[2:]])
