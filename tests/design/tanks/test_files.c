/* What saving does to a .map file. */
#include "design/commits.h"
#include "design/cutout.h"
#include "design/tanks/settings.h"
#include "game/tanks/map.h"
#include "map_fixture.h"
#include "support/check.h"

#include <stdio.h>
#include <stdlib.h>

#define DUEL BORDER "| 1       2 |\n" POSTS CELLS BORDER

static void assert_saved(const Design *design, const char *original, const char *expected)
{
    char *saved = map_save(design, original);
    assert_string_equal(saved, expected);
    free(saved);
}

static void set_title(Design *design, const char *title)
{
    snprintf(design_edit_head(design)->title, sizeof design->head.title, "%s", title);
}

TEST(a_new_file_has_its_lines_and_then_its_drawing)
{
    Design design = map_open(DUEL);
    set_title(&design, "Mine");
    TANKS_KIT.change_setting(&design, SETTING_THEME, 3);
    TANKS_KIT.change_setting(&design, SETTING_PAR_SECONDS, 30);
    map_tap(&design, ENTRY_ENEMY, 1, (Vec){1, 1});
    map_tap(&design, ENTRY_CRATE, WEAPON_CANNON, (Vec){1, 0});
    map_tap(&design, ENTRY_CRATE, WEAPON_MINES, (Vec){0, 1});
    design_set_site(&design, (Vec){3, 2}, EDGE_BREAKABLE);
    design_set_site(&design, (Vec){4, 3}, EDGE_FENCE);
    assert_saved(
        &design, "",
        "title Mine\ntheme snow\nset crates=on\npar 30 0\nenemy 3 rover\ncrate none\ncrate mines\n" BORDER
        "| 1   C   2 |\n+   +###+   +\n| C   3 :   |\n" BORDER);
    design_free(&design);
}

TEST(only_the_lines_that_have_changed_are_written_anew)
{
    static const char BEFORE[] = "\xEF\xBB\xBF# mine\r\n"
                                 "TITLE  Yard \r\n"
                                 "Set Shells = 2\r\n"
                                 " set SLIDE=no teams=2\r\n"
                                 "Enemy 4 GHOST\r\n"
                                 "# then\r\n"
                                 "Enemy 3 Rover\r\n\r\n"
                                 "\t+---+---+---+\r\n"
                                 "\t|1    h    2| \r\n"
                                 "\t+\u00A0  +   +   +\r\n"
                                 "# below\r\n"
                                 "\t|3         4|\r\n"
                                 "\t+---+---+---+\r\n"
                                 "Enemy 3 Guard";
    Design design = map_open(BEFORE);
    map_erase(&design, (Vec){2, 1});
    map_tap(&design, ENTRY_ENEMY, 0, (Vec){0, 1});
    TANKS_KIT.change_setting(&design, SETTING_TEAMS, 3);
    TANKS_KIT.change_setting(&design, SETTING_THEME, 1);
    assert_saved(&design, BEFORE,
                 "\xEF\xBB\xBF# mine\r\n"
                 "TITLE  Yard \r\n"
                 "Set Shells = 2\r\n"
                 " set teams=3 slide=off\r\n"
                 "# then\r\n"
                 "Enemy 3 Rover\r\n\r\n"
                 "\ttheme slate\r\n"
                 "\t+---+---+---+\r\n"
                 "\t|1    h    2| \r\n"
                 "\t+\u00A0  +   +   +\r\n"
                 "# below\r\n"
                 "\t| 3         |\r\n"
                 "\t+---+---+---+\r\n"
                 "Enemy 3 Guard\r\n"
                 "enemy 3 turret\r\n");
    design_free(&design);
}

TEST(comments_outlast_the_rows_that_they_were_among)
{
    static const char TALL[] =
        BORDER "|1         2|\n" POSTS CELLS "# a\n" POSTS "# b\n" CELLS BORDER "# c";
    Design design = map_open(TALL);
    design_crop(&design, (Region){.end = {3, 2}});
    assert_saved(&design, TALL, BORDER "|1         2|\n" POSTS CELLS "# a\n# b\n" BORDER "# c");
    design_free(&design);
}

TEST(a_file_without_a_title_gets_one_only_when_the_player_gives_it)
{
    Design design;
    assert_true(TANKS_KIT.read_files(&(LevelFile){"yard.map", span_of_text(DUEL)}, "yard", &design,
                                     &(Error){0}));
    assert_string_equal(design.head.title, "yard");
    assert_saved(&design, DUEL, DUEL);
    assert_saved(&design, "", "title yard\n" DUEL);
    set_title(&design, "Yard");
    assert_saved(&design, DUEL, "title Yard\n" DUEL);
    design_free(&design);
}

TEST(a_title_and_a_hint_stay_text)
{
    static const char *const TEXTS[] = {
        "<b>&amp;</b> %s %n",
        "# no comment",
        "\"a\"  'b' \\n",
        "+---+---+---+",
        "set shells=1",
        "\u3000wide\u2003space\u3000",
        "城城城城城城城城城城城城城城城城城城城城城城城城",
    };
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        Design design = map_open(DUEL);
        set_title(&design, TEXTS[i]);
        snprintf(design.head.hint, sizeof design.head.hint, "%s", TEXTS[i]);
        char *saved = map_save(&design, DUEL);
        Design again = map_open(saved);
        assert_string_equal(again.head.title, TEXTS[i]);
        assert_string_equal(again.head.hint, TEXTS[i]);
        assert_int_equal(again.head.given, 0);
        free(saved);
        design_free(&again);
        design_free(&design);
    }
}

TEST(a_file_that_is_no_drawing_is_refused_with_its_line)
{
    Design design;
    Error error;
    LevelFile file = {"a.map", span_of_text(BORDER "| x         |\n" POSTS CELLS BORDER)};
    assert_false(TANKS_KIT.read_files(&file, "a", &design, &error));
    assert_contains(error.text, "a.map:2:3: unknown mark");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_file_has_its_lines_and_then_its_drawing),
        cmocka_unit_test(only_the_lines_that_have_changed_are_written_anew),
        cmocka_unit_test(comments_outlast_the_rows_that_they_were_among),
        cmocka_unit_test(a_file_without_a_title_gets_one_only_when_the_player_gives_it),
        cmocka_unit_test(a_title_and_a_hint_stay_text),
        cmocka_unit_test(a_file_that_is_no_drawing_is_refused_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
