"""The checks of scripts/translations, on sources and catalogues that have faults."""

import sys
import tempfile
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "scripts/messages"))

import catalog  # noqa: E402
import main  # noqa: E402
import po  # noqa: E402
import pseudo  # noqa: E402
import source_check  # noqa: E402

HEADER = r"""msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 && n/10%10!=1 ? 1 : 2;\n"

"""
ROUND = po.Entry("Round {round}")
STARS = po.Entry("{count} star", "{count} stars")


def source_faults(source, path="src/screens/a.c"):
    return list(source_check.faults(Path(path), source))


class Source(unittest.TestCase):
    def test_unmarked_words_are_found_with_their_line(self):
        for code in ['button(ui, "Back");', 'T t[] = {{1, "won it"}};', 'printf("%d wins", n);',
                     'error_set(e, "the room " "is full");', 'F_("{a}", ARG("a", "You"));']:
            with self.subTest(code):
                (fault,) = source_faults("\n" + code)
                self.assertRegex(fault, "^src/screens/a.c:2: .* is not marked")

    def test_marked_words_keys_comments_and_the_console_pass(self):
        self.assertEqual(source_faults("""
            #include "Some File.h"
            /* "Not code" */ char quote = '"';
            f(_("Back"), C_("a verb", "Play"), N_("Long " "text"), VERBATIM("Bankshot"), "key_1");
            P_("{count} star for {name}", "{count} stars for {name}", n, ARG("name", f(a, b)));
            error_say(e, NP_("one {cause}", "many {cause}"), ARG("count", 2), ARG_CAUSE(e));
            assert(a && "Why not");"""), [])
        self.assertEqual(source_faults('puts("Usage: see below");', "src/cli/a.c"), [])

    def test_arguments_must_be_those_of_the_message(self):
        for code in ['F_("Round {round}");', 'F_("Round {round}", ARG("number", 1));',
                     'error_say(e, "full", ARG("room", r));', '_("Hello, {name}");',
                     'text_say(text, 9, NC_("why", "{a} {b}"), ARG("a", 1));']:
            with self.subTest(code):
                self.assertRegex("".join(source_faults(code)), "has the arguments")
        self.assertRegex("".join(source_faults('_("Round %d");')), "takes no %")


class Catalogues(unittest.TestCase):
    def read(self, data):
        path = Path(self.enterContext(tempfile.TemporaryDirectory())) / "pl.po"
        path.write_bytes(data)
        return path

    def faults(self, text, wanted):
        return "".join(main.translation_faults(self.read((HEADER + text).encode()), [wanted]))

    def test_each_fault_is_named(self):
        stars = 'msgid "{count} star"\nmsgid_plural "{count} stars"\n'
        for text, wanted, fault in [
            ("", ROUND, "has no translation"),
            ('msgid "Round {round}"\nmsgstr ""\n', ROUND, "has no translation"),
            ('#, fuzzy\nmsgid "Round {round}"\nmsgstr "Runda {round}"\n', ROUND, "is fuzzy"),
            ('msgid "Round {round}"\nmsgstr "Runda"\n', ROUND, "has the arguments"),
            ('msgid "Round {round}"\nmsgstr "{round} {runda}"\n', ROUND, "has the arguments"),
            (stars + 'msgstr[0] "{count}"\nmsgstr[1] "{count}"\n', STARS, "needs 3 plural forms"),
            (stars + 'msgstr[0] "a"\nmsgstr[1] "b"\nmsgstr[2] "{count}"\n', STARS, "unlike 'b'"),
        ]:
            with self.subTest(text):
                self.assertIn(fault, self.faults(text, wanted))
        self.assertEqual(self.faults('msgid "Round {round}"\nmsgstr "{round}."\n', ROUND), "")

    def test_file_from_another_editor_compiles_to_the_same_bytes(self):
        text = HEADER + 'msgid "Back"\nmsgstr "Wróć"\n\n#~ msgid "Old"\n#~ msgstr "Stary"\n'
        others = [text.replace("\n", "\r\n").encode(), text.replace('"Wró', '""\n"Wró').encode(),
                  text.replace("UTF-8", "ISO-8859-2").encode("iso-8859-2"),
                  text.encode("utf-8-sig"), text.replace("\n", "\r").encode()]
        clean = catalog.pack(catalog.read_translation(self.read(text.encode())))
        self.assertEqual([clean[count] for count in (0, 1, 2, 12, 22, 101, 112)],
                         [2, 0, 1, 2, 1, 2, 2])
        self.assertTrue(clean.endswith("Wróć\0".encode()))
        for data in others:
            self.assertEqual(catalog.pack(catalog.read_translation(self.read(data))), clean)

    def test_empty_file_is_refused_by_name(self):
        with self.assertRaisesRegex(SystemExit, "pl.po does not start with a header"):
            catalog.read_translation(self.read(b""))

    def test_pseudo_language_is_two_fifths_longer_and_keeps_its_arguments(self):
        text = pseudo.lengthen("Take a seat to play again{name}")
        self.assertRegex(text, r"^\[[^aeiou]+\{name\}\]$")
        self.assertEqual(len(text) - len("{name}"), 35)


if __name__ == "__main__":
    unittest.main()
