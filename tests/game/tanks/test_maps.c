/* The .map format, and the built-in maps. */
#include "game/tanks/built_in_maps.h"
#include "game/tanks/map_faults.h"
#include "game/tanks/map_text.h"
#include "game/tanks/symmetric_maze.h"
#include "game/tanks/tanks.h"
#include "support/check.h"
#include "support/tanks_fixture.h"

#define BORDER "+---+---+---+\n"
#define POSTS "+   +   +   +\n"
#define CELLS "|           |\n"
#define EMPTY BORDER CELLS POSTS CELLS BORDER
#define DUEL BORDER "| 1   C   2 |\n" POSTS CELLS BORDER

static const char YARDS[] = "title Two yards\n"
                            "set loops=0\n"
                            "+---+---+---+---+\n"
                            "| 1   A # C   2 |\n"
                            "+   +---+...+   +\n"
                            "| 3 : H     B 4 |\n"
                            "+---+---+---+---+\n";

static bool parse(const char *text, TankMap *map, Error *error)
{
    return map_parse("a.map", (Span){(const uint8_t *)text, strlen(text)}, map, error);
}

static TankMap parsed(const char *text)
{
    TankMap map;
    Error error;
    if (!parse(text, &map, &error)) {
        fail_msg("%s", error.text);
    }
    return map;
}

static void assert_same_map(const TankMap *one, const TankMap *other)
{
    Buffer first = {0};
    Buffer second = {0};
    map_pack(one, &first);
    map_pack(other, &second);
    assert_int_equal(first.size, second.size);
    assert_memory_equal(first.data, second.data, first.size);
    buffer_free(&first);
    buffer_free(&second);
}

TEST(a_drawing_gives_its_walls_and_marks)
{
    TankMap map = parsed(YARDS);
    const uint8_t edges[16] = {
        [2] = EDGE_BREAKABLE, [3] = EDGE_WALL, [5] = EDGE_FENCE, [8] = EDGE_FENCE};
    assert_string_equal(map.title, "Two yards");
    assert_int_equal(map.width, 4);
    assert_int_equal(map.height, 2);
    assert_memory_equal(map.edges, edges, sizeof edges);
    assert_memory_equal(map.starts, ((int[]){0, 3, 4, 7, NO_CELL}), 5 * sizeof(int));
    assert_memory_equal(map.flags, ((int[]){1, 6}), sizeof map.flags);
    assert_int_equal(map.hills.cells[0], 5);
    assert_int_equal(map.crates.cells[0], 2);
}

TEST(a_file_as_people_save_it_reads_like_a_clean_one)
{
    TankMap clean = parsed(YARDS);
    TankMap untidy = parsed("\xEF\xBB\xBF# mine\r\n\r\n  TITLE Two yards  \r\n\tSet Loops = 0\r\n"
                            "    +---+---+---+---+ \r\n"
                            "    | 1   a # c   2 |\t\r\n\r\n"
                            "    +\u00A0 \u00A0+---+...+   +\r\n"
                            "  # the lower yard\r\n"
                            "    | 3 : h     b 4 |\r\n"
                            "    +---+---+---+---+");
    assert_same_map(&clean, &untidy);
}

TEST(each_mistake_is_named_with_its_line_and_column)
{
    static const char *const CASES[][2] = {
        {"", "a.map:1:1: there is no drawing"},
        {BORDER "|          |\n" POSTS CELLS BORDER, "a.map:2:13: the row is ragged"},
        {BORDER CELLS "+   +   +   +   +\n" CELLS BORDER, "a.map:3:14: the row is ragged"},
        {"+---+   +---+\n" CELLS POSTS CELLS BORDER, "a.map:1:6: there is a gap in the border"},
        {BORDER CELLS POSTS "  1         |\n" BORDER, "a.map:4:1: there is a gap in the border"},
        {BORDER CELLS POSTS "|           :\n" BORDER, "a.map:4:13: there is a gap in the border"},
        {BORDER "|     x     |\n" POSTS CELLS BORDER, "a.map:2:7: unknown mark \"x\""},
        {BORDER "| 1   1     |\n" POSTS CELLS BORDER, "a.map:2:7: the mark 1 is drawn twice"},
        {BORDER "| A         |\n" POSTS CELLS BORDER, "a.map:2:3: the other flag is missing"},
        {BORDER "|\t          |\n" POSTS CELLS BORDER, "a.map:2:2: a tab cannot be drawn"},
        {BORDER CELLS "+   -   +   +\n" CELLS BORDER, "a.map:3:5: every corner needs a post"},
        {BORDER CELLS "+-- +   +   +\n" CELLS BORDER, "a.map:3:2: between two posts"},
        {BORDER "| 1     | 2 |\n+   +   +---+\n" CELLS BORDER,
         "a.map:2:11: nothing can reach the tank at 2"},
        {BORDER "| 1     : H |\n+   +   +---+\n" CELLS BORDER,
         "a.map:2:11: no tank can drive to the mark H"},
        {"+---+---+\n|       |\n+   +   +\n|       |\n+---+---+\n", "3 to 32 cells wide, not 2"},
        {BORDER CELLS BORDER, "a.map:3:1: a map is 2 to 32 cells high, not 1"},
        {"titel Mine\n" EMPTY, "a.map:1:1: unknown line \"titel\""},
        {"set shels=2\n" EMPTY, "a.map:1:5: unknown option"},
        {"set shells=99\n" EMPTY, "a.map:1:12: "},
        {"set mission=2\n" EMPTY, "cannot choose another map or a mission"},
        {"enemy 5 turret\n" DUEL, "a.map:1:7: the drawing has no mark 5"},
        {"enemy 2 dragon\n" DUEL, "a.map:1:9: unknown enemy \"dragon\""},
        {"crate laser\ncrate frag\n" DUEL, "a.map:2:7: each crate needs a mark C"},
        {"\x1b[32mtitle Mine\x1b[0m\n" DUEL, "a.map:1:1: a control character, as in a colour code"},
        {"theme lava\n" DUEL, "a.map:1:7: theme cannot be \"lava\""},
        {"  title Caf\xE9\n" DUEL, "a.map:1:9: the text is in another encoding"},
        {BORDER "|HHH HHH HHH|\n" POSTS CELLS BORDER,
         "a.map:2:12: a map has at most 8 of the mark H"},
        {"crate frag\ncrate frag\ncrate frag\ncrate frag\n" BORDER
         "|CCC  C     |\n" POSTS CELLS BORDER,
         "a.map:6:7: at most 3 crates can start with a weapon"},
        {"enemy 2 rover\n" BORDER "| 2   2     |\n" POSTS CELLS BORDER,
         "a.map:1:7: the mark 2 is drawn twice"},
        {"par 30 5 1\n" DUEL, "a.map:1:10: the line has too many words"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        TankMap map;
        Error error;
        assert_false(parse(CASES[i][0], &map, &error));
        assert_contains(error.text, CASES[i][1]);

        /* The cause can be translated. */
        PhraseParts parts;
        assert_true(phrase_read(error.phrase.bytes, error.phrase.size, &parts));
        assert_int_equal(parts.arguments[1].kind, ARGUMENT_CAUSE);
    }
}

TEST(a_file_in_utf16_is_told_how_to_be_saved)
{
    static const uint8_t FILE_START[] = {0xff, 0xfe, '+', 0, '-', 0};
    TankMap map;
    Error error;
    assert_false(map_parse("a.map", (Span){FILE_START, sizeof FILE_START}, &map, &error));
    assert_contains(error.text, "NUL byte, so it is not plain text; save it as UTF-8");
}

TEST(a_breakable_wall_counts_as_a_way_through)
{
    assert_int_equal(parsed(BORDER "| 1     # 2 |\n+   +   +---+\n" CELLS BORDER).starts[1], 2);
}

static bool parse_open_field(int width, int height, Error *error)
{
    Buffer text = {0};
    for (int row = 0; row <= 2 * height; row++) {
        bool is_border = row == 0 || row == 2 * height;
        for (int x = 0; x < width; x++) {
            const char *cell = x == 0 ? "|   " : "    ";
            buffer_append_text(&text, is_border ? "+---" : row % 2 ? cell : "+   ");
        }
        buffer_append_text(&text, row % 2 ? "|\n" : "+\n");
    }
    TankMap map;
    bool valid = map_parse("a.map", buffer_span(&text), &map, error);
    buffer_free(&text);
    return valid;
}

TEST(sizes_run_from_three_by_two_to_thirty_two)
{
    Error error;
    assert_true(parse_open_field(3, 2, &error));
    assert_true(parse_open_field(32, 32, &error));
    assert_false(parse_open_field(33, 2, &error));
    assert_contains(error.text, "cells wide, not 33");
    assert_false(parse_open_field(3, 33, &error));
    assert_contains(error.text, "at most 32 cells high");
}

TEST(set_gives_a_default_that_the_player_can_overrule)
{
    TankMap map = parsed("set shells=2 bounces=3\n" DUEL);
    Buffer packed = {0};
    Rules rules = tanks_rules("bounces=7");
    map_pack(&map, &packed);
    TANKS_LEVELS.set_defaults(buffer_span(&packed), &rules, (OptionSet)1 << TANKS_BOUNCES);
    assert_int_equal(rules.values[TANKS_SHELLS], 2);
    assert_int_equal(rules.values[TANKS_BOUNCES], 7);
    buffer_free(&packed);
}

static Rules rules_on(const char *text, const char *preset, OptionSet kept)
{
    const Rulebook *book = &TANKS_GAME.rulebook;
    TankMap map = parsed(text);
    Buffer packed = {0};
    Rules rules = rules_of_preset(book, preset_find(book, preset, &(Error){0}));
    map_pack(&map, &packed);
    TANKS_LEVELS.set_defaults(buffer_span(&packed), &rules, kept);
    buffer_free(&packed);
    return rules;
}

TEST(a_map_that_changes_the_mode_brings_its_preset)
{
    /* The map, the preset that is asked for, and the one that is played. */
    static const char *const CASES[][3] = {
        {"set mode=flag\n" DUEL, "classic", "flag"},
        {"set mode=hill\n" DUEL, "missions", "hill"},
        {"set mode=waves\n" DUEL, "party", "waves"},
        {"set mode=last_tank\n" DUEL, "deathmatch", "classic"},
        {"set mode=last_tank\n" DUEL, "party", "party"},
        {"enemy 2 rover\n" DUEL, "classic", "missions"},
        {"enemy 2 rover\n" DUEL, "flag", "flag"},
        {DUEL, "missions", "classic"},
        {DUEL, "hill", "hill"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Rules rules = rules_on(CASES[i][0], CASES[i][1], 0);
        const Preset *preset = preset_of(&TANKS_GAME.rulebook, &rules);
        assert_non_null(preset);
        assert_string_equal(preset->name, CASES[i][2]);
    }
}

TEST(the_map_overrules_its_preset_and_the_player_overrules_both)
{
    Rules rules = rules_on("set mode=flag bounces=1\n" DUEL, "classic", 1U << TANKS_TIME_LIMIT);
    assert_int_equal(rules.values[TANKS_SHELL_SPEED], 2);
    assert_int_equal(rules.values[TANKS_BOUNCES], 1);
    assert_int_equal(rules.values[TANKS_TIME_LIMIT], 90);
    rules = rules_on("set mode=flag\n" DUEL, "hill", 1U << TANKS_MODE);
    assert_int_equal(tank_rules_mode(&rules), MODE_HILL);
}

TEST(a_mission_starts_with_each_weapon_at_its_own_place)
{
    TanksFixture fixture = tanks_fixture_on_map(1, "mission=1",
                                                "enemy 2 turret\ncrate none\ncrate frag\n" BORDER
                                                "| 1   C   2 |\n" POSTS "| C       C |\n" BORDER);
    assert_int_equal(fixture.state.crate_count, 1);
    assert_int_equal(fixture.state.crates[0].cell, 3);
    assert_int_equal(fixture.state.crates[0].weapon, WEAPON_FRAG);
}

TEST(a_packed_map_is_refused_for_the_faults_of_a_file)
{
    TankMap map = parsed(DUEL);
    Buffer packed = {0};
    Error error;
    map_pack(&map, &packed);
    assert_true(map_verify(buffer_span(&packed), &error));
    assert_false(map_verify((Span){packed.data, packed.size - 1}, &error));
    assert_contains(error.text, "damaged");

    packed.size = 0;
    map.edges[2] = EDGE_WALL;
    map.edges[5] = EDGE_WALL;
    map_pack(&map, &packed);
    assert_false(map_verify(buffer_span(&packed), &error));
    assert_string_equal(error.text, "Tank 2 is walled in.");
    assert_int_not_equal(error.phrase.size, 0);
    buffer_free(&packed);
}

TEST(a_title_is_one_line_of_utf8_wherever_it_comes_from)
{
    static const char *const CASES[][2] = {
        {" \ta\u00A0\tb\u3000c  ", "a  b\u3000c"},
        {"a\n\x1b[2J\xC2\x9B.", "a[2J."},
        {"\xC0\x80-\xED\xA0\x80-\xF4\x90\x80\x80-\xFF-\xE2\x82", "----"},
        {"\U0001F680 <i>Żuraw</i>", "\U0001F680 <i>Żuraw</i>"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char title[4 * MAP_TITLE_CHARACTERS + 1];
        assert_int_equal(map_copy_text(title, sizeof title, CASES[i][0], MAP_TITLE_CHARACTERS),
                         i != 2);
        assert_string_equal(title, CASES[i][1]);
    }
}

TEST(a_packed_map_comes_back_whole_and_a_cut_one_is_refused)
{
    TankMap map = parsed("title Żuraw\nhint Hide\ntheme snow\npar 30 4\nset mode=hill slide=off\n"
                         "enemy 2 ghost\nenemy 2 warden\ncrate laser\n" DUEL);
    TankMap again;
    Buffer packed = {0};
    map_pack(&map, &packed);
    assert_true(map_unpack(buffer_span(&packed), &again));
    assert_same_map(&map, &again);
    assert_string_equal(MAP_THEME.words[again.theme], "snow");
    assert_int_equal(again.enemies[1].kind, ENEMY_WARDEN);
    for (size_t size = 0; size < packed.size; size++) {
        assert_false(map_unpack((Span){packed.data, size}, &again));
    }
    buffer_free(&packed);
}

TEST(any_mode_seats_everyone_on_a_map_with_no_marks)
{
    static const char *const MODES[] = {"", "mode=deathmatch", "mode=flag", "mode=hill"};
    for (int i = 0; i < COUNT_OF(MODES); i++) {
        TanksFixture fixture = tanks_fixture_on_map(MAX_SEATS, MODES[i], EMPTY);
        assert_int_equal(living_seats(&fixture.stage, &fixture.state), ALL_SEATS);
        assert_true(tanks_fixture_finish(&fixture).timed_out ||
                    fixture.stage.rules.mode == MODE_HILL);
    }
}

TEST(each_built_in_map_suits_every_mode_and_is_the_same_for_both_sides)
{
    for (int number = 1; number <= BUILT_IN_MAP_COUNT; number++) {
        TankMap map;
        Maze maze;
        built_in_map(number, &map);
        map_build_maze(&map, STOPS_TANKS, &maze);
        for (TankMode mode = 0; mode < MODE_MISSION; mode++) {
            assert_true(map_suits(&map, mode));
        }

        assert_int_equal(map.flags[1], symmetric_cell(&maze, map.flags[0]));
        for (int seat = 0; seat < MAX_SEATS; seat += 2) {
            assert_int_equal(map.starts[seat + 1], symmetric_cell(&maze, map.starts[seat]));
        }
        for (int edge = 0; edge < 2 * maze_cell_count(&maze); edge++) {
            assert_true(!maze_has_edge(&maze, edge) ||
                        map.edges[edge] == map.edges[symmetric_edge(&maze, edge)]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drawing_gives_its_walls_and_marks),
        cmocka_unit_test(a_file_as_people_save_it_reads_like_a_clean_one),
        cmocka_unit_test(each_mistake_is_named_with_its_line_and_column),
        cmocka_unit_test(a_file_in_utf16_is_told_how_to_be_saved),
        cmocka_unit_test(a_breakable_wall_counts_as_a_way_through),
        cmocka_unit_test(sizes_run_from_three_by_two_to_thirty_two),
        cmocka_unit_test(set_gives_a_default_that_the_player_can_overrule),
        cmocka_unit_test(a_map_that_changes_the_mode_brings_its_preset),
        cmocka_unit_test(the_map_overrules_its_preset_and_the_player_overrules_both),
        cmocka_unit_test(a_mission_starts_with_each_weapon_at_its_own_place),
        cmocka_unit_test(a_packed_map_is_refused_for_the_faults_of_a_file),
        cmocka_unit_test(a_title_is_one_line_of_utf8_wherever_it_comes_from),
        cmocka_unit_test(a_packed_map_comes_back_whole_and_a_cut_one_is_refused),
        cmocka_unit_test(any_mode_seats_everyone_on_a_map_with_no_marks),
        cmocka_unit_test(each_built_in_map_suits_every_mode_and_is_the_same_for_both_sides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
