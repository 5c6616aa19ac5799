"""Reads and writes gettext's PO files."""

import json
import re
from dataclasses import dataclass, field

# As in src/base/message.h.
CONTEXT_END = "\004"
SINGULAR_END = "\005"
PLACEHOLDER = re.compile(r"\{(\w+)\}")


@dataclass
class Entry:
    text: str = ""
    plural: str | None = None
    context: str | None = None
    translations: list[str] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)

    @property
    def message(self) -> str:
        """The string that the program's macros make of it."""
        context = self.context + CONTEXT_END if self.context is not None else ""
        return context + self.text + (SINGULAR_END + self.plural if self.plural else "")

    @property
    def arguments(self) -> set[str]:
        return set(PLACEHOLDER.findall(self.message))

    @property
    def is_fuzzy(self) -> bool:
        return any(line.startswith("#,") and "fuzzy" in line for line in self.comments)


def parse_entry(block: str) -> Entry | None:
    comments = [line for line in block.splitlines() if line.startswith("#")]
    fields = {
        keyword: "".join(json.loads(part) for part in parts.strip().splitlines())
        for keyword, parts in re.findall(r'^(msg\S+) ((?:".*"[ \t]*\n)+)', block + "\n", re.M)
    }
    if "msgid" not in fields:
        return None
    translations = [text for keyword, text in fields.items() if keyword.startswith("msgstr")]
    return Entry(fields["msgid"], fields.get("msgid_plural"), fields.get("msgctxt"),
                 translations, comments)


def parse(text: str) -> list[Entry]:
    """Takes what gettext's own tools print. The header is the entry with no text."""
    return [entry for entry in map(parse_entry, text.split("\n\n")) if entry]


def format_entry(entry: Entry) -> str:
    fields = [("msgctxt", entry.context), ("msgid", entry.text), ("msgid_plural", entry.plural)]
    for form, translation in enumerate(entry.translations):
        fields.append((f"msgstr[{form}]" if entry.plural else "msgstr", translation))
    lines = [f"{keyword} {json.dumps(text, ensure_ascii=False)}"
             for keyword, text in fields if text is not None]
    return "\n".join(entry.comments + lines) + "\n"
