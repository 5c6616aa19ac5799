"""pseudo.py FILE writes the catalogue of a pseudo-language, for the tour of every screen.

Each text is 40 % longer and in brackets, and has no plain vowel. So a text that is cut short, or
that has not come from the catalogue, shows.
"""

import math
import re
import sys
from pathlib import Path

import catalog
import po
import template

GROWTH = 0.4
VOWELS = "aeiouAEIOU"
ACCENTED = str.maketrans(VOWELS, "åéïøüÅÉÏØÜ")
BRACKETS = 2


def lengthen(text: str) -> str:
    """Doubles letters at even distances, so that each word grows as the whole does."""
    pieces = re.findall(r"\{\w+\}|.", text, re.S)
    letters = [place for place, piece in enumerate(pieces) if len(piece) == 1 and piece.isalpha()]
    extra = max(math.ceil(GROWTH * len(po.PLACEHOLDER.sub("", text))) - BRACKETS, 0)
    for place in letters:
        pieces[place] = pieces[place].translate(ACCENTED)
    for number in range(extra if letters else 0):
        place = letters[number * len(letters) // extra]
        pieces[place] += pieces[place][0].lower()
    return "[" + "".join(pieces) + "]" if letters else text


def main(path: Path) -> None:
    entries = template.gather()
    for entry in entries:
        entry.translations = [lengthen(text) for text in (entry.text, entry.plural) if text]
    header = po.Entry(translations=["Plural-Forms: nplurals=2; plural=n != 1;"])
    path.write_bytes(catalog.pack([header, *entries]))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
