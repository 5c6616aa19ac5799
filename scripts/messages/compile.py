"""The build's step: compile.py FOLDER CODE.po...

It leaves each CODE.catalog, catalogs.inc for the desktop, and early-texts.js for a page.
"""

import json
import sys
from pathlib import Path

import catalog
import po

# These speak when the program cannot run, and so cannot have a catalogue.
EARLY_SCRIPTS = ("page/outdated.js", "page/failure.js")


def early_texts(entries: list[po.Entry]) -> dict[str, str]:
    return {entry.text: entry.translations[0] for entry in entries if not entry.is_fuzzy
            and any(script in line for line in entry.comments for script in EARLY_SCRIPTS)}


def c_entry(code: str, data: bytes) -> str:
    string = "".join(f"\\{byte:o}" for byte in data)
    return f'    {{"{code}", {{(const uint8_t *)"{string}", {len(data)}}}}},\n'


def main(folder: Path, translations: list[Path]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    source = "__extension__ static const struct { const char *code; Span bytes; } CATALOGS[] = {\n"
    early = {}
    for path in translations:
        entries = catalog.read_translation(path)
        early[path.stem] = early_texts(entries)
        data = catalog.pack(entries)
        (folder / f"{path.stem}.catalog").write_bytes(data)
        source += c_entry(path.stem, data)
    (folder / "catalogs.inc").write_text(source + "};\n")
    script = f"var EARLY_TEXTS={json.dumps(early, ensure_ascii=False, separators=(',', ':'))};\n"
    (folder / "early-texts.js").write_text(script, encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), [Path(argument) for argument in sys.argv[2:]])
