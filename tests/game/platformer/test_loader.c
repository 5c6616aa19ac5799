#include "base/random.h"
#include "game/platformer/campaign.h"
#include "game/platformer/loader.h"
#include "game/platformer/team.h"
#include "support/check.h"
#include "support/platformer_fixture.h"

#include <stdio.h>

#define TILE_TEXT "4 3\n0 0 0 4\n0 0 0 0\n1 2 2 3\n"
#define ENTITY_TEXT "player 0 1\nmush 2.5 1\narrow_trigger 3 1 DIR -1 0\n"

/* What loading gave: the packed level or the error, and every warning. */
typedef struct Loaded {
    Buffer packed;
    Error error;
    Error warnings;
} Loaded;

static void note_warning(void *context, const Error *warning)
{
    error_append(context, "%s\n", warning->text);
}

static Loaded load_spans(Span tiles, Span entities)
{
    Loaded loaded = {0};
    LevelSource source = {"A",
                          {"a.lvl", tiles},
                          {"a.ents", entities},
                          .warn = note_warning,
                          .context = &loaded.warnings};
    bool valid = level_load(&source, &loaded.packed, &loaded.error);
    assert_int_equal(valid, loaded.packed.size > 0);
    return loaded;
}

static Loaded load(const char *tiles, const char *entities)
{
    return load_spans(span_of_text(tiles), span_of_text(entities));
}

static void assert_same_level(Loaded loaded, const Loaded *expected)
{
    assert_string_equal(loaded.error.text, "");
    assert_int_equal(loaded.packed.size, expected->packed.size);
    assert_memory_equal(loaded.packed.data, expected->packed.data, expected->packed.size);
    buffer_free(&loaded.packed);
}

TEST(files_as_people_save_them_give_the_same_level)
{
    static const char *const TILE_VARIANTS[] = {
        ("\xef\xbb\xbf" TILE_TEXT),
        "4 3\r\n0 0 0 4\r\n0 0 0 0\r\n1 2 2 3\r\n",
        "4 3\r0 0 0 4\r0 0 0 0\r1 2 2 3\r",
        "\n4\t3 # size\n\n000 000 000 004 0 0\n 0 0 2 2 2 2",
        "4 3\n0 0 0 00001\n0 0 0 0\n10001 10004 10005 10008\n",
        "4\u00a0 3\n0\u202f 0\u3000 0 4\u200b\n\ufeff0 0 0 0\n1 2 2 3\u00a0",
    };
    static const char *const ENTITY_VARIANTS[] = {
        ("\xef\xbb\xbf" ENTITY_TEXT),
        "player 0 1\r\n\r\nmush 2.5 1\r\narrow_trigger 3 1 DIR -1 0\r\n",
        "# one\rplayer 0 1\rmush 2.5 1\rarrow_trigger 3 1 DIR -1 0",
        "\tPLAYER\t0\t1\t\nMush  +2.50  1.\n  ARROW_TRIGGER 3 1 dir -.5 -0",
        "# je\277eli \377 \r mush\nplayer 0 1# here\nmush 2.5 1 DIR 1 0 # x\narrow_trigger 3 1\n#",
        "player\u00a00\u00a01\u00a0\n\ufeffmush\u30002.5 1\n\u00a0\narrow_trigger 3 1",
    };
    Loaded clean = load(TILE_TEXT, ENTITY_TEXT);
    for (int i = 0; i < COUNT_OF(TILE_VARIANTS); i++) {
        assert_same_level(load(TILE_VARIANTS[i], ENTITY_TEXT), &clean);
        assert_same_level(load(TILE_TEXT, ENTITY_VARIANTS[i]), &clean);
    }

    static const char WITH_ZERO[] = "# \0\n" ENTITY_TEXT;
    assert_same_level(load_spans(span_of_text(TILE_TEXT),
                                 (Span){(const uint8_t *)WITH_ZERO, sizeof WITH_ZERO - 1}),
                      &clean);
    assert_string_equal(clean.warnings.text, "");
    buffer_free(&clean.packed);
}

TEST(any_order_of_lines_gives_the_same_bytes)
{
    enum {
        LINES = 200
    };
    Random random = random_stream(1, 0);
    char lines[LINES][64] = {"player 1 1\n"};
    int order[LINES] = {0};
    for (int i = 1; i < LINES; i++) {
        snprintf(lines[i], sizeof lines[i], "%s %d %d DIR %d 1\n",
                 ENTITY_TYPES[random_between(&random, 1, ENTITY_KINDS - 1)].name,
                 random_below(&random, 4), random_below(&random, 3),
                 random_between(&random, -1, 1));
        order[i] = i;
    }

    Loaded first = {0};
    for (int shuffle = 0; shuffle < 50; shuffle++) {
        Buffer text = {0};
        random_shuffle(&random, order, LINES);
        for (int i = 0; i < LINES; i++) {
            buffer_append(&text, lines[order[i]], strlen(lines[order[i]]));
        }
        Loaded loaded = load_spans(span_of_text(TILE_TEXT), buffer_span(&text));
        if (shuffle == 0) {
            first = loaded;
        } else {
            assert_same_level(loaded, &first);
        }
        buffer_free(&text);
    }
    buffer_free(&first.packed);
}

TEST(every_broken_file_gets_its_name_line_and_cause)
{
    static const char *const CASES[][3] = {
        {"", ENTITY_TEXT, "a.lvl:1: the width is missing"},
        {"4\n", ENTITY_TEXT, "a.lvl:1: the height is missing"},
        {"4 -3", ENTITY_TEXT,
         "a.lvl:1: the height must be a whole number from 1 to 200, not \"-3\""},
        {"0 3", ENTITY_TEXT, "a.lvl:1: the width must be"},
        {"10001 3", ENTITY_TEXT, "a.lvl:1: the width of 10001 is past the limit of 10000"},
        {"4\n99999999999999999999", ENTITY_TEXT,
         "a.lvl:2: the height of 99999999999999999999 is past the limit of 200"},
        {"2 2\n0 0\n0\n\n", ENTITY_TEXT, "a.lvl:3: too few tiles: 2 x 2 needs 4, and there are 3"},
        {"2 2\n0 0\n0 0\n\n0", ENTITY_TEXT, "a.lvl:5: too many tiles"},
        {"2 2\n0 0\n0 7", ENTITY_TEXT, "a.lvl:3: unknown tile code 7"},
        {"2 2\n0 2\n0 10001", ENTITY_TEXT,
         "a.lvl:2: unknown tile code 2; in a file with codes above"},
        {"2 2\n0 0\n0 20013", ENTITY_TEXT, "a.lvl:3: unknown tile code 20013"},
        {"2 2\n0,0\n", ENTITY_TEXT, "a.lvl:2: a tile code must be a whole number, not \"0,0\""},
        {TILE_TEXT, "", "a.ents:1: the player is missing"},
        {TILE_TEXT, "mush 1 1\n# player 1 1\n", "a.ents:2: the player is missing"},
        {TILE_TEXT, "player 1 1\r\n\r\nplayer 2 1\r\n",
         "a.ents:3: a second player; the first is on line 1"},
        {TILE_TEXT, "player 1 1\nmushroom 1 1",
         "a.ents:2: unknown type \"mushroom\"; the types are: player, mush,"},
        {TILE_TEXT, "pl\u00e4yer 1 1", "a.ents:1: unknown type \"pl\\xc3\\xa4yer\""},
        {TILE_TEXT, "\377\376p", "a.ents:1: the file is UTF-16; save it as UTF-8"},
        {TILE_TEXT, "player 1\n1", "a.ents:1: Y is missing"},
        {TILE_TEXT, "player 1,5 1", "a.ents:1: X must be a number such as 12 or 3.5, not \"1,5\""},
        {TILE_TEXT, "player 1 nan", "a.ents:1: Y must be a number"},
        {TILE_TEXT, "player 1e0 1", "a.ents:1: X must be a number"},
        {TILE_TEXT, "player - .", "a.ents:1: X must be a number"},
        {TILE_TEXT, "player 4 1", "a.ents:1: that place is outside the level"},
        {TILE_TEXT, "player 1 -0.1", "a.ents:1: that place is outside the level"},
        {TILE_TEXT, "player 1 99999999999999999999", "a.ents:1: that place is outside the level"},
        {TILE_TEXT, "player 1 1\nmush 31 1 2", "a.ents:2: unexpected \"2\""},
        {TILE_TEXT, "player 1 1 2", "a.ents:1: unexpected \"2\""},
        {TILE_TEXT, "arrow_trigger 1 1 DIR 1", "a.ents:1: DY is missing"},
        {TILE_TEXT, "arrow_trigger 1 1 DIR 0 0", "a.ents:1: DIR 0 0 is no direction"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Loaded loaded = load(CASES[i][0], CASES[i][1]);
        assert_contains(loaded.error.text, CASES[i][2]);

        /* The cause can be translated. */
        PhraseParts parts;
        assert_true(phrase_read(loaded.error.phrase.bytes, loaded.error.phrase.size, &parts));
        assert_int_equal(parts.arguments[1].kind, ARGUMENT_CAUSE);
    }
}

TEST(entity_inside_a_solid_tile_is_lifted_with_a_warning)
{
    static const char TOWER[] = "2 4\n0 4\n2 0\n2 0\n2 2\n";
    Loaded lifted = load(TOWER, "player 1 1\n\nmush 0.5 0.3");
    Loaded expected = load(TOWER, "player 1 1\nmush 0.5 3");
    assert_string_equal(lifted.warnings.text,
                        "a.ents:3: warning: mush is inside a solid tile, and is lifted to Y = 3\n");
    assert_string_equal(expected.warnings.text, "");
    assert_same_level(lifted, &expected);
    buffer_free(&expected.packed);
}

TEST(player_in_the_wall_at_the_right_end_is_moved_back)
{
    Loaded moved = load(TILE_TEXT, "player 3.9 1");
    Loaded expected = load(TILE_TEXT, "player 3.25 1");
    assert_contains(moved.warnings.text, "a.ents:1: warning: player reaches past the right end");
    assert_same_level(moved, &expected);
    buffer_free(&expected.packed);
}

TEST(utf_16_is_refused_with_or_without_a_byte_order_mark)
{
    static const uint8_t STARTS[][4] = {
        {0xff, 0xfe, '4', 0}, {0xfe, 0xff, 0, '4'}, {'4', 0, ' ', 0}, {0, '#', 0, ' '}};
    for (int i = 0; i < COUNT_OF(STARTS); i++) {
        Span wide = {STARTS[i], sizeof STARTS[i]};
        Loaded tiles = load_spans(wide, span_of_text(ENTITY_TEXT));
        Loaded entities = load_spans(span_of_text(TILE_TEXT), wide);
        assert_string_equal(tiles.error.text, "a.lvl:1: the file is UTF-16; save it as UTF-8");
        assert_string_equal(entities.error.text, "a.ents:1: the file is UTF-16; save it as UTF-8");
    }
}

/* `entities` must load as `meant` does, which must give no warning. */
static void assert_repaired(const char *map, int height, const char *entities, const char *meant,
                            const char *warning)
{
    Buffer tiles = {0};
    platformer_fixture_write_tiles(map, 30, height, &tiles);
    Loaded loaded = load_spans(buffer_span(&tiles), span_of_text(entities));
    Loaded expected = load_spans(buffer_span(&tiles), span_of_text(meant));
    assert_string_equal(expected.warnings.text, "");
    assert_contains(loaded.warnings.text, warning);
    assert_same_level(loaded, &expected);
    buffer_free(&expected.packed);
    buffer_free(&tiles);
}

TEST(trigger_may_have_its_direction_in_its_name)
{
    assert_repaired("E./#/", 5,
                    "player 1 1\narrow_trigger_left 5 1\nARROW_TRIGGER_RIGHT 6 1\n"
                    "arrow_trigger_right 7 1 DIR 1 1",
                    "player 1 1\narrow_trigger 5 1 DIR -1 0\narrow_trigger 6 1 DIR 1 0\n"
                    "arrow_trigger 7 1 DIR 1 1",
                    "");
}

TEST(any_entity_outside_on_any_side_is_left_out_with_a_warning)
{
    static const char *const PLACES[] = {"30 1", "-0.1 1", "3 5", "3 -1", "99999999999999 1"};
    for (int kind = ENTITY_PLAYER + 1; kind < ENTITY_KINDS; kind++) {
        for (int i = 0; i < COUNT_OF(PLACES); i++) {
            char entities[80];
            char warning[80];
            const char *name = ENTITY_TYPES[kind].name;
            snprintf(entities, sizeof entities, "player 1 1\n%s %s\norb 2 2", name, PLACES[i]);
            snprintf(warning, sizeof warning,
                     "a.ents:2: warning: %s is outside the level, and is left out", name);
            assert_repaired("E./#/", 5, entities, "player 1 1\norb 2 2", warning);
        }
    }
}

#define PIT_MAP "E./#######...#/"
#define RESTART_WARNING "a.ents:2: warning: a player who restarts at this savepoint "

TEST(savepoint_over_a_pit_moves_to_the_nearest_ground)
{
    assert_repaired(PIT_MAP, 5, "player 1 1\nsavepoint 8 2\norb 7 3",
                    "player 1 1\nsavepoint 6 1\norb 7 3",
                    RESTART_WARNING "falls into a pit, so it is moved to X = 6, Y = 1\n");
    assert_repaired(PIT_MAP, 5, "player 1 1\nsavepoint 9.25 4", "player 1 1\nsavepoint 10 1",
                    "moved to X = 10, Y = 1");
}

TEST(savepoint_inside_a_column_over_a_pit_is_moved)
{
    assert_repaired(PIT_MAP, 5, "player 1 1\nsavepoint 8 1\ncolumn 8 0.5",
                    "player 1 1\nsavepoint 6 1\ncolumn 8 0.5", RESTART_WARNING "falls into a pit");
}

TEST(savepoint_over_thorns_is_moved_clear_of_them)
{
    assert_repaired("E./#/", 5, "player 1 1\nsavepoint 8 3\nthorns 8 1\nthorns 7 1",
                    "player 1 1\nsavepoint 9 1\nthorns 8 1\nthorns 7 1",
                    RESTART_WARNING "lands on thorns, so it is moved to X = 9, Y = 1\n");

    /* The fall to these takes longer than a player is safe for. */
    assert_repaired("E./#/", 100, "player 1 1\nsavepoint 8 99\nthorns 8 20",
                    "player 1 1\nsavepoint 7 1\nthorns 8 20", RESTART_WARNING "lands on thorns");
}

TEST(deadly_savepoint_with_no_ground_in_reach_is_left_out)
{
    static const char WARNING[] = RESTART_WARNING "falls into a pit; with no safe ground near";
    assert_repaired("E./###./", 5, "player 1 1\nsavepoint 20 2", "player 1 1", WARNING);
    assert_repaired("E......#.#./########.#/", 5, "player 1 1\nsavepoint 8 1", "player 1 1",
                    WARNING);
}

TEST(savepoint_that_costs_no_life_stays)
{
    static const char *const SAFE[] = {
        "savepoint 6.79 1",
        "savepoint 3 4",
        "savepoint 8 3\ncolumn 8 0",
        "savepoint 3 4\nthorns 3 2.5",
        "savepoint 3 1\nmush 3 1\narrow_trigger 5 1",
    };
    for (int i = 0; i < COUNT_OF(SAFE); i++) {
        char entities[80];
        snprintf(entities, sizeof entities, "player 1 1\n%s", SAFE[i]);
        assert_repaired(PIT_MAP, 5, entities, entities, "");
    }
}

TEST(start_over_a_pit_gets_a_warning)
{
    Loaded loaded = load("3 2\n0 0 4\n0 2 2\n", "\nplayer 0 1");
    assert_string_equal(
        loaded.warnings.text,
        "a.ents:2: warning: a player who starts here and does not move falls into a pit\n");
    buffer_free(&loaded.packed);
}

/* The rules are the judge here: after the loader, a restart never costs a life by itself. */
TEST(player_survives_a_restart_at_every_savepoint_of_random_levels)
{
    int restarts = 0;
    for (int trial = 0; trial < 150; trial++) {
        Random random = random_stream((uint64_t)trial, 0);
        char map[4 * 17 + 1] = "";
        for (int i = 0; i < 4 * 17; i++) {
            map[i] = (char)(i % 17 == 16 ? '/' : "...#"[random_below(&random, 4)]);
        }
        char entities[512] = "player 1 5\ncolumn 1 4\n";
        for (int i = 0; i < 12; i++) {
            int x = random_below(&random, 160);
            int y = random_below(&random, 50);
            snprintf(entities + strlen(entities), sizeof entities - strlen(entities),
                     "%s %d.%d %d.%d\n", (const char *[]){"savepoint", "thorns", "column"}[i % 3],
                     x / 10, x % 10, y / 10, y % 10);
        }

        PlatformerFixture fixture = platformer_fixture_open(map, entities, 1);
        PlatformerState start = *fixture.state;
        for (int i = 0; i < fixture.stage->level.placement_count; i++) {
            const EntityPlacement *placement = &stage_placements(fixture.stage)[i];
            if (placement->kind == ENTITY_SAVEPOINT) {
                *fixture.state = start;
                fixture.state->savepoint = placement->position;
                *fixture.hero = (Hero){HERO_DOWN, .lives = 1};
                platformer_fixture_run(&fixture, 0, SAFE_TICKS + 50);
                assert_int_equal(fixture.hero->standing, HERO_ALIVE);
                restarts++;
            }
        }
        platformer_fixture_close(&fixture);
    }
    assert_in_range(restarts, 300, 599);
}

static Loaded load_orbs(int count, int per_column)
{
    Buffer tiles = {0};
    Buffer entities = {0};
    platformer_fixture_write_tiles("E/", 10000, 1, &tiles);
    buffer_append(&entities, "player 0 0\n", strlen("player 0 0\n"));
    for (int i = 0; i < count; i++) {
        char line[32];
        buffer_append(
            &entities, line,
            (size_t)snprintf(line, sizeof line, "orb %d 0\n", (500 + i / per_column) % 10000));
    }
    Loaded loaded = load_spans(buffer_span(&tiles), buffer_span(&entities));
    buffer_free(&tiles);
    buffer_free(&entities);
    buffer_free(&loaded.packed);
    return loaded;
}

TEST(a_hundred_thousand_entities_load_and_one_more_is_refused)
{
    Loaded full = load_orbs(100000, 10);
    assert_string_equal(full.error.text, "");
    assert_string_equal(full.warnings.text, "");
    Loaded overfull = load_orbs(100001, 10);
    assert_string_equal(overfull.error.text,
                        "a.ents:100002: too many entities: the limit is 100000");
}

TEST(place_that_is_too_crowded_is_named)
{
    Loaded loaded = load_orbs(1100, 20);
    assert_contains(loaded.warnings.text, "warning: too crowded from X = 500 to 551");
}

TEST(packed_level_that_is_cut_short_or_damaged_is_refused_or_still_plays)
{
    Buffer packed = {0};
    campaign_pack(3, &packed);
    for (size_t size = 0; size < packed.size; size++) {
        assert_int_equal(level_measure((Span){packed.data, size}), 0);
    }

    Random random = random_stream(1, 0);
    World world = world_create(&PLATFORMER_GAME);
    int played = 0;
    for (int trial = 0; trial < 1500; trial++) {
        uint8_t *byte = &packed.data[random_below(&random, (int)packed.size)];
        uint8_t kept = *byte;
        *byte = (uint8_t)random_next(&random);
        if (level_measure(buffer_span(&packed)) > 0) {
            world_start(&world, &(RoundSetup){rules_standard(&PLATFORMER_GAME.rulebook), 1,
                                              .level = buffer_span(&packed)});
            for (int tick = 0; tick < 50 && !world.over; tick++) {
                world_step(&world, (Buttons[MAX_SEATS]){BUTTON_RIGHT}, NULL);
            }
            played++;
        }
        *byte = kept;
    }
    assert_in_range(played, 50, 1450);
    world_destroy(&world);
    buffer_free(&packed);
}

TEST(campaign_places_every_type_but_the_projectiles)
{
    int counts[ENTITY_KINDS] = {0};
    World world = world_create(&PLATFORMER_GAME);
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
        world_start(&world, &(RoundSetup){{{number, 3}, .version = 1}, 1});
        const PlatformerStage *stage = world.stage;
        assert_string_equal(stage->level.title, CAMPAIGN_TITLES[number]);
        for (int i = 0; i < stage->level.placement_count; i++) {
            counts[stage_placements(stage)[i].kind]++;
        }
    }
    for (int kind = 0; kind < ENTITY_KINDS; kind++) {
        assert_true(counts[kind] > 0 || kind == ENTITY_PLAYER || kind == ENTITY_BULLET ||
                    kind == ENTITY_ARROW);
    }
    world_destroy(&world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_as_people_save_them_give_the_same_level),
        cmocka_unit_test(any_order_of_lines_gives_the_same_bytes),
        cmocka_unit_test(every_broken_file_gets_its_name_line_and_cause),
        cmocka_unit_test(entity_inside_a_solid_tile_is_lifted_with_a_warning),
        cmocka_unit_test(player_in_the_wall_at_the_right_end_is_moved_back),
        cmocka_unit_test(utf_16_is_refused_with_or_without_a_byte_order_mark),
        cmocka_unit_test(trigger_may_have_its_direction_in_its_name),
        cmocka_unit_test(any_entity_outside_on_any_side_is_left_out_with_a_warning),
        cmocka_unit_test(savepoint_over_a_pit_moves_to_the_nearest_ground),
        cmocka_unit_test(savepoint_inside_a_column_over_a_pit_is_moved),
        cmocka_unit_test(savepoint_over_thorns_is_moved_clear_of_them),
        cmocka_unit_test(deadly_savepoint_with_no_ground_in_reach_is_left_out),
        cmocka_unit_test(savepoint_that_costs_no_life_stays),
        cmocka_unit_test(start_over_a_pit_gets_a_warning),
        cmocka_unit_test(player_survives_a_restart_at_every_savepoint_of_random_levels),
        cmocka_unit_test(a_hundred_thousand_entities_load_and_one_more_is_refused),
        cmocka_unit_test(place_that_is_too_crowded_is_named),
        cmocka_unit_test(packed_level_that_is_cut_short_or_damaged_is_refused_or_still_plays),
        cmocka_unit_test(campaign_places_every_type_but_the_projectiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
