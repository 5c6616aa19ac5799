"""What scripts/translations runs."""

import argparse
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import catalog
import po
import source_check
import template

TEMPLATE = template.ROOT / "po/bankshot.pot"


def translation_files() -> list[Path]:
    return sorted(TEMPLATE.parent.glob("*.po"))


def update() -> None:
    TEMPLATE.write_text(template.text_of(template.gather()), encoding="utf-8")
    for path in translation_files():
        for command in (["msgmerge", "--quiet", "--no-fuzzy-matching", path, TEMPLATE],
                        ["msgattrib", "--no-obsolete", path]):
            subprocess.run([*map(str, command), "--no-wrap", f"--output-file={path}"], check=True)


def entry_fault(wanted: po.Entry, entry: po.Entry | None, forms: int) -> str | None:
    if not entry or not all(entry.translations):
        return "has no translation"
    if entry.is_fuzzy:
        return "is fuzzy"
    if len(entry.translations) != (forms if wanted.plural else 1):
        return f"needs {forms} plural forms"
    for form, text in enumerate(entry.translations):
        # The first of several forms may say "one" in words, or not at all.
        optional = {"count"} if wanted.plural and form == 0 and forms > 1 else set()
        if not wanted.arguments - optional <= set(po.PLACEHOLDER.findall(text)) <= wanted.arguments:
            return f"has the arguments {sorted(wanted.arguments)}, unlike {text!r}"
    return None


def translation_faults(path: Path, messages: list[po.Entry]) -> Iterator[str]:
    header, *entries = catalog.read_translation(path)
    forms = len(set(catalog.plural_forms(header)))
    translated = {entry.message: entry for entry in entries}
    for wanted in messages:
        fault = entry_fault(wanted, translated.get(wanted.message), forms)
        if fault:
            yield f"po/{path.name}: {wanted.text!r} {fault}"


def source_faults(paths: list[Path]) -> Iterator[str]:
    for path in template.sources("src/**/*.[ch]"):
        if not paths or any(path.is_relative_to(folder) for folder in paths):
            yield from source_check.faults(path, (template.ROOT / path).read_text("utf-8"))


def catalogue_faults() -> Iterator[str]:
    messages = template.gather()
    if TEMPLATE.read_text("utf-8") != template.text_of(messages):
        yield "po/bankshot.pot is not up to date; run scripts/translations update"
    table = (template.ROOT / "src/profile/languages.c").read_text("utf-8")
    listed = set(re.findall(r'\] = "(\w+)"', table)) - {"system", "en"}
    for code in sorted(listed ^ {path.stem for path in translation_files()}):
        yield f"{code} needs both po/{code}.po and its rows in src/profile/languages.c"
    for path in translation_files():
        yield from translation_faults(path, messages)


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/translations")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("update", help="bring po/ up to date with the source")
    check = commands.add_parser("check", help="find unmarked texts and missing translations")
    check.add_argument("paths", nargs="*", type=Path, help="check only this source")
    arguments = parser.parse_args()
    if arguments.command == "update":
        update()
        return 0

    faults = [*source_faults(arguments.paths), *([] if arguments.paths else catalogue_faults())]
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
