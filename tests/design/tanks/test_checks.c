/* What the editor says of a tank map, and where. */
#include "map_fixture.h"
#include "support/check.h"
#include "support/small_catalog.h"

#include <stdlib.h>

#define WIDE_BORDER "+---+---+---+---+---+---+\n"
#define WIDE_POSTS "+   +   +   +   +   +   +\n"
#define WIDE_CELLS "|                       |\n"
#define SMALL(row) BORDER row "\n" POSTS CELLS BORDER
#define WIDE(row) WIDE_BORDER row "\n" WIDE_POSTS WIDE_CELLS WIDE_BORDER
/* The third cell of the top row has a wall under it. */
#define CORNER(row) BORDER row "\n+   +   +---+\n" CELLS BORDER
#define FIVE_ENEMIES "enemy 3 rover\nenemy 3 rover\nenemy 3 rover\nenemy 3 rover\nenemy 3 rover\n"

typedef struct Case {
    const char *file;
    const char *text;
    Vec cell;
} Case;

static void assert_finds(const Case cases[], int count, Severity severity)
{
    for (int i = 0; i < count; i++) {
        Design design = map_open(cases[i].file);
        Findings findings = map_findings(&design);
        assert_string_equal(FINDING_TEXT(&findings.items[0]), cases[i].text);
        assert_int_equal(findings.items[0].severity, severity);
        assert_int_equal(findings.items[0].cell.x, cases[i].cell.x);
        assert_int_equal(findings.items[0].cell.y, cases[i].cell.y);

        char *saved = map_save(&design, cases[i].file);
        assert_string_equal(saved, cases[i].file);
        free(saved);
        design_free(&design);
    }
}

TEST(a_file_with_an_error_opens_and_the_error_is_marked_at_its_cell)
{
    static const Case CASES[] = {
        {CORNER("| 1   2 | 3 |"), "Tank 3 is walled in", {2, 0}},
        {BORDER "| 2 |     1 |\n" POSTS "|   |       |\n" BORDER,
         "Tank 2 is cut off from the others",
         {0, 0}},
        {"enemy 3 rover\n" CORNER("| 1   2 | 3 |"), "An enemy is walled in", {2, 0}},
        {SMALL("| 1   B   2 |"), "Only one side has a flag", {1, 0}},
        {CORNER("|1A   2 : B |"), "No tank can drive to this flag", {2, 0}},
        {CORNER("|       : H |"), "No tank can drive to this hill", {2, 0}},
        {CORNER("| 1   2 | C |"), "No tank can drive to this crate", {2, 0}},
        {SMALL("| 1   2   1 |"), "Two tanks have the number 1", {2, 0}},
        {SMALL("| A   A   B |"), "One side has two flags", {1, 0}},
        {SMALL("|HHH HHH HHH|"), "There are more than 8 hills", {2, 0}},
        {SMALL("|CCC CCC CCC|"), "There are more than 8 crates", {2, 0}},
        {"crate frag\ncrate frag\ncrate frag\ncrate frag\n" SMALL("|CCC  C     |"),
         "More than 3 crates start with a weapon",
         {1, 0}},
        {FIVE_ENEMIES FIVE_ENEMIES FIVE_ENEMIES FIVE_ENEMIES FIVE_ENEMIES SMALL("| 1   3     |"),
         "There are more than 24 enemies",
         {1, 0}},
    };
    assert_finds(CASES, COUNT_OF(CASES), SEVERITY_ERROR);
}

TEST(what_may_not_be_meant_is_a_warning)
{
    static const Case CASES[] = {
        {"set mode=flag\n" SMALL("| 1       2 |"),
         "There are no flags, so they will be placed for you",
         {-1, -1}},
        {"set mode=hill\n" SMALL("| 1       2 |"),
         "There is no hill, so some will be placed for you",
         {-1, -1}},
        {"set mode=waves\n" SMALL("| 1       2 |"), "The map is small for waves", {-1, -1}},
        {"set mode=last_tank\nenemy 3 rover\n" SMALL("| 1   3   2 |"),
         "Enemies that you draw appear only in a mission",
         {1, 0}},
        {"enemy 2 rover\n" SMALL("| 1       2 |"),
         "This enemy stays out when two people play",
         {2, 0}},
        {"crate frag\n" SMALL("| 1   C   2 |"),
         "Only a mission starts with the weapon in this crate",
         {1, 0}},
        {"set mode=last_tank\n" SMALL("| 1   C   2 |"),
         "No crates fall here while the rule Crates is off",
         {1, 0}},
        {SMALL("| 1       3 |"), "Tank 2 has no start, so one will be chosen for it", {-1, -1}},
        {SMALL("|    12     |"), "Tanks 1 and 2 start in the same cell", {1, 0}},
        {BORDER "| 1       2 |\n" BORDER CELLS BORDER, "An area of 3 cells is sealed off", {0, 1}},
        {BORDER "| 1H        |\n+...+...+...+\n|         2 |\n" BORDER,
         "Tank 2 cannot drive to this hill",
         {0, 0}},
        {BORDER "| 1A        |\n+...+...+...+\n|        B2 |\n" BORDER,
         "The other side cannot drive to this flag and home again",
         {2, 1}},
        {WIDE("| 1   B           A   2 |"), "The other side starts right by this flag", {4, 0}},
        {WIDE("|1A           2       B |"),
         "Unfair: one flag is 3 cells from the other side's start, and one is 5",
         {0, 0}},
    };
    assert_finds(CASES, COUNT_OF(CASES), SEVERITY_WARNING);
}

TEST(a_good_map_is_told_what_is_right)
{
    Design design = map_open(WIDE("| A   1           2   B |"));
    Findings findings = map_findings(&design);
    assert_int_equal(findings.count, 3);
    assert_int_equal(findings.items[0].severity, SEVERITY_PASSED);
    assert_string_equal(FINDING_TEXT(&findings.items[0]),
                        "Both flags are 4 cells from the other side's start");
    assert_string_equal(FINDING_TEXT(&findings.items[2]),
                        "Suits these modes: Last tank, Deathmatch, Capture the flag");
    design_free(&design);
}

TEST(findings_from_before_a_change_of_language_are_shown_in_the_new_one)
{
    static const CatalogText TEXTS[] = {
        {NP_("Both flags are {count} cell from the other side's start",
             "Both flags are {count} cells from the other side's start"),
         "{count} each", 1},
        {"Suits these modes: {list}", "<{list}>"},
        {"{list}, {item}", "{list}/{item}"},
        {"Last tank", "L"},
        {"Deathmatch", "D"},
        {"Capture the flag", "C"},
        {0},
    };
    Design design = map_open(WIDE("| A   1           2   B |"));
    Findings findings = map_findings(&design);
    Translation translation;
    assert_true(translation_open(&translation, small_catalog(TEXTS)));
    translation_use(&translation);
    assert_string_equal(FINDING_TEXT(&findings.items[0]), "4 each");
    assert_string_equal(FINDING_TEXT(&findings.items[2]), "<L/D/C>");
    translation_free(&translation);
    design_free(&design);
}

TEST(the_findings_follow_the_design)
{
    Design design = map_open(CORNER("| 1       2 |"));
    Findings findings = {0};
    Error error;
    void *checker = calloc(1, TANKS_KIT.checker_size);
    for (int step = 0; step < 4; step++) {
        design_set_site(&design, (Vec){4, 1}, step % 2);
        TANKS_KIT.check(checker, &design, &findings);
        assert_int_equal(findings.items[0].severity, step % 2 ? SEVERITY_ERROR : SEVERITY_PASSED);
    }
    assert_false(TANKS_KIT.pack(&design, &(Buffer){0}, &error));
    assert_string_equal(error.text, "Tank 2 is walled in.");
    free(checker);
    design_free(&design);
}

TEST(a_wall_beside_a_cell_with_four_marks_is_an_error_and_loses_none)
{
    Design design = map_open(SMALL("|1HHH     2 |"));
    design_set_site(&design, (Vec){2, 1}, 1);
    Findings findings = map_findings(&design);
    assert_string_equal(FINDING_TEXT(&findings.items[0]), "This cell has more than 3 things in it");

    char *saved = map_save(&design, "");
    assert_contains(saved, "|H1H| H   2 |");
    free(saved);
    design_free(&design);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_with_an_error_opens_and_the_error_is_marked_at_its_cell),
        cmocka_unit_test(what_may_not_be_meant_is_a_warning),
        cmocka_unit_test(a_good_map_is_told_what_is_right),
        cmocka_unit_test(findings_from_before_a_change_of_language_are_shown_in_the_new_one),
        cmocka_unit_test(the_findings_follow_the_design),
        cmocka_unit_test(a_wall_beside_a_cell_with_four_marks_is_an_error_and_loses_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
