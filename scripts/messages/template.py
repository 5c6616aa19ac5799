"""Gathers every message of the source, of the page and of the built-in maps."""

import json
import re
import subprocess
from pathlib import Path

import po

ROOT = Path(__file__).resolve().parents[2]
ERROR_NOTE = "An error. Translate it as whole sentences, with a capital and a full stop."
CAUSE_NOTE = "{cause} is a whole sentence in a translation, and brings its own full stop."
# Each is a function or a macro, and the places of its message's parts among its arguments.
ERROR_KEYWORDS = ["E_:1", "error_say:2", "REFUSAL:2", "scanner_fail:3", "map_reader_fail:4"]
KEYWORDS = ["_", "N_", "F_", "C_:1c,2", "NC_:1c,2", "P_:1,2", "NP_:1,2", "text_say:3",
            *(f'{keyword},"{ERROR_NOTE}"' for keyword in ERROR_KEYWORDS)]
HEADER = """# The texts of Bankshot. scripts/translations writes this file from the source.
msgid ""
msgstr ""
"Project-Id-Version: Bankshot\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Content-Transfer-Encoding: 8bit\\n"
"""


def sources(pattern: str) -> list[Path]:
    return sorted(path.relative_to(ROOT) for path in ROOT.glob(pattern))


def source_entries() -> list[po.Entry]:
    command = ["xgettext", "--from-code=UTF-8", "--add-comments=TRANSLATORS:", "--no-wrap",
               "--add-location=file", "--output=-", "--keyword",
               *(f"--keyword={keyword}" for keyword in KEYWORDS),
               *map(str, sources("src/**/*.[ch]"))]
    run = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8")
    return po.parse(run.stdout)[1:]


def map_entries() -> list[po.Entry]:
    return [
        po.Entry(text.strip(), translations=[""],
                 comments=[f"#. The {keyword} of a built-in map.", f"#: {path}"])
        for path in sources("assets/*/*.map")
        for keyword, text in re.findall(r"^(title|hint) (.*)",
                                        (ROOT / path).read_text("utf-8"), re.M)
    ]


def page_entries() -> list[po.Entry]:
    """xgettext loses its way in JavaScript's regular expressions."""
    return [
        po.Entry(json.loads(literal), translations=[""], comments=[f"#: {path}"])
        for path in sources("src/platform/web/page/*.js")
        for literal in re.findall(r'\btranslate\(\s*("(?:[^"\\]|\\.)*")',
                                  (ROOT / path).read_text("utf-8"))
    ]


def annotate(entry: po.Entry) -> None:
    """Flags it so that gettext's tools and translators' editors check its arguments."""
    notes = [line.replace("TRANSLATORS: ", "") for line in entry.comments if line.startswith("#.")]
    places = [line for line in entry.comments if line.startswith("#:")]
    notes += [f"#. {CAUSE_NOTE}"] if "cause" in entry.arguments else []
    flags = ["#, python-brace-format"] if entry.arguments else []
    entry.comments = list(dict.fromkeys(notes + places)) + flags


def gather() -> list[po.Entry]:
    entries: dict[str, po.Entry] = {}
    for entry in source_entries() + map_entries() + page_entries():
        first = entries.setdefault(entry.message, entry)
        first.comments += entry.comments if first is not entry else []
    for entry in entries.values():
        annotate(entry)
    return list(entries.values())


def text_of(entries: list[po.Entry]) -> str:
    return "\n".join([HEADER, *map(po.format_entry, entries)])
