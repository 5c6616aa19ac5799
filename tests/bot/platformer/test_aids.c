/* The solver with ledges, springs, platforms, blocks and flyers, and the flood's proof against it.
 */
#include "base/random.h"
#include "bot/platformer/reach.h"
#include "bot/platformer/solver.h"
#include "courses.h"
#include "support/check.h"

#include <limits.h>
#include <stdio.h>

enum {
    BOUND = 400000
};

/* Solves it, plays the run, and returns the hero as it ends. */
static Hero finish(Course course)
{
    PlatformerFixture fixture = course_open(course, 1);
    Solver *solver = solver_create(fixture.stage, fixture.state);
    solver_run_until(solver, BOUND);
    assert_int_equal(solver->verdict, VERDICT_SOLVED);

    for (size_t tick = 0; tick < solver->run.size; tick++) {
        platformer_fixture_run(&fixture, solver->run.data[tick], 1);
    }
    assert_true(fixture.state->won);
    Hero hero = *fixture.hero;
    assert_int_equal(hero.deaths, 0);
    solver_destroy(solver);
    platformer_fixture_close(&fixture);
    return hero;
}

static bool floods_to_exit(const PlatformerStage *stage, int budget)
{
    Reach reach = {0};
    reach_begin(&reach, stage);
    while (reach.phase != REACH_DONE) {
        assert_in_range(reach_resume(&reach, budget), 1, budget);
    }
    reach_free(&reach);
    return reach.reaches_exit;
}

/* With no entity but the player, the flood rules it out. */
static void assert_needs_its_entities(Course course)
{
    PlatformerFixture fixture = course_open((Course){course.map, "player 10 1"}, 1);
    assert_false(floods_to_exit(fixture.stage, INT_MAX));
    platformer_fixture_close(&fixture);
}

TEST(solver_climbs_through_ledges)
{
    finish(LEDGE_COURSE);
}

TEST(solver_takes_a_spring_over_a_wall)
{
    assert_needs_its_entities(SPRING_COURSE);
    finish(SPRING_COURSE);
}

TEST(solver_waits_for_a_lift)
{
    assert_needs_its_entities(LIFT_COURSE);
    finish(LIFT_COURSE);
}

TEST(solver_bounces_off_a_flyer)
{
    assert_needs_its_entities(FLYER_COURSE);
    assert_int_equal(finish(FLYER_COURSE).kills, 1);
}

TEST(solver_waits_for_a_platform_and_changes_to_another)
{
    finish(FERRY_COURSE);
}

TEST(solver_breaks_through_a_ceiling)
{
    finish(CEILING_COURSE);
}

TEST(solver_goes_back_for_a_shot_to_break_a_wall)
{
    assert_needs_its_entities(SHOT_COURSE);
    assert_true(finish(SHOT_COURSE).powers & POWER_SHOT);
}

TEST(solver_keeps_off_spikies)
{
    assert_int_equal(finish(SPIKY_COURSE).kills, 0);
}

/* A column is narrower than its tile, so a head that is beside it reaches the block on top. */
TEST(solver_breaks_a_block_that_rests_on_a_column)
{
    static const Course COURSE = {"############ /"
                                  "########BB   E /"
                                  "          ## /"
                                  "#/",
                                  "player 2 1\ncolumn 9 1\n"};
    finish(COURSE);
}

TEST(flood_goes_through_a_column_that_a_player_restarts_in)
{
    PlatformerFixture fixture = course_open(
        (Course){"#/               E /#/", "player 4 1\nthorns 2 1\ncolumn 9 1\nsavepoint 9 1\n"},
        1);
    platformer_fixture_run(&fixture, BUTTON_RIGHT, 2 * TICKS_PER_SECOND);
    platformer_fixture_run(&fixture, BUTTON_LEFT, 2 * TICKS_PER_SECOND);
    platformer_fixture_run(&fixture, BUTTON_RIGHT, 4 * TICKS_PER_SECOND);
    assert_true(fixture.state->won);
    assert_true(floods_to_exit(fixture.stage, INT_MAX));
    platformer_fixture_close(&fixture);
}

enum {
    YARD_WIDTH = 14,
    YARD_HEIGHT = 20,
    WALL_X = 9,
};

static PlatformerFixture open_yard(const char *map, int height, const char *entities)
{
    Buffer tiles = {0};
    platformer_fixture_write_tiles(map, YARD_WIDTH, height, &tiles);
    PlatformerFixture fixture = platformer_fixture_from_text(buffer_span(&tiles), entities, 1);
    buffer_free(&tiles);
    return fixture;
}

/* A wall of random height stands before the exit, with a few random things to get past it by. */
static PlatformerFixture random_wall(Random *random)
{
    static const char *const AIDS[] = {"spring",        "platform", "flyer", "floret",
                                       "player_bullet", "mush",     "spiky", "higherjump_upgrade"};
    char rows[YARD_HEIGHT][YARD_WIDTH + 1];
    char map[sizeof rows + 1] = "";
    int wall = random_between(random, 5, 13);
    for (int row = 0; row < YARD_HEIGHT; row++) {
        int y = YARD_HEIGHT - 1 - row;
        memset(rows[row], y == 0 ? '#' : '.', YARD_WIDTH);
        rows[row][WALL_X] = (char)(y > wall ? '.' : random_chance(random, 8) ? 'B' : '#');
        rows[row][YARD_WIDTH - 2] = (char)(y == 0 ? '#' : 'E');
        rows[row][YARD_WIDTH] = '/';
    }
    for (int count = random_below(random, 4); count > 0; count--) {
        int row = YARD_HEIGHT - 1 - random_between(random, 2, 9);
        rows[row][random_between(random, 2, WALL_X - 1)] = "=B"[random_below(random, 2)];
    }
    memcpy(map, rows, sizeof rows);

    char entities[256] = "player 1 1\n";
    for (int count = random_below(random, 3); count > 0; count--) {
        size_t used = strlen(entities);
        const char *aid = AIDS[random_below(random, COUNT_OF(AIDS))];
        int x = random_between(random, 2, WALL_X - 2);
        int y = random_between(random, 1, 4);
        int tenths = random_below(random, 10);
        int across = random_between(random, -2, 2);
        snprintf(entities + used, sizeof entities - used, "%s %d %d.%d DIR %d %d.5\n", aid, x, y,
                 tenths, across, random_between(random, -1, 6));
    }
    return open_yard(map, YARD_HEIGHT, entities);
}

/* A roofed room, crammed with every kind of tile and entity. */
static PlatformerFixture random_room(Random *random)
{
    static const char *const THINGS[] = {"column", "column", "column", "spring",       "platform",
                                         "flyer",  "mush",   "floret", "player_bullet"};
    enum {
        ROOM_HEIGHT = 8
    };
    char rows[ROOM_HEIGHT][YARD_WIDTH + 1];
    char map[sizeof rows + 1] = "";
    for (int row = 0; row < ROOM_HEIGHT; row++) {
        bool is_edge = row == 0 || row == ROOM_HEIGHT - 1;
        for (int x = 0; x < YARD_WIDTH; x++) {
            const char *choices = is_edge ? "#" : x < 2 ? "." : x > 6 ? "E" : "....=BBB##";
            rows[row][x] = choices[random_below(random, (int)strlen(choices))];
        }
        rows[row][YARD_WIDTH] = '/';
    }
    memcpy(map, rows, sizeof rows);

    char entities[512] = "player 0 1\n";
    for (int count = random_below(random, 6); count > 0; count--) {
        size_t used = strlen(entities);
        const char *thing = THINGS[random_below(random, COUNT_OF(THINGS))];
        int x = random_between(random, 1, 6);
        int y = random_between(random, 1, 5);
        int across = random_between(random, -2, 2);
        snprintf(entities + used, sizeof entities - used, "%s %d %d DIR %d %d.5\n", thing, x, y,
                 across, random_between(random, -2, 2));
    }
    return open_yard(map, ROOM_HEIGHT, entities);
}

/* The search alone, with no flood to stop it. */
static bool search_wins(Solver *solver, const PlatformerFixture *fixture, int trial)
{
    heuristic_begin(&solver->heuristic, fixture->stage, 0, YARD_WIDTH);
    heuristic_resume(&solver->heuristic, INT_MAX);
    level_search_begin(&solver->search, &solver->heuristic, 0, fixture->state,
                       (SearchGoal){-1, INT_MAX}, (Hash)trial + 1);
    level_search_resume(&solver->search, 25000);
    return solver->search.status == SEARCH_WON;
}

static void assert_flood_rules_out_none_that_is_won(PlatformerFixture (*make)(Random *random))
{
    PlatformerFixture first = course_open(SPRING_COURSE, 1);
    Solver *solver = solver_create(first.stage, first.state);
    int won = 0;
    int ruled_out = 0;
    for (int trial = 0; trial < SAMPLE_SIZE(200); trial++) {
        Random random = random_stream((uint64_t)trial, 0);
        PlatformerFixture fixture = make(&random);
        bool floods = floods_to_exit(fixture.stage, 1 + trial % 7);
        if (search_wins(solver, &fixture, trial)) {
            assert_true(floods);
            won++;
        }
        ruled_out += !floods;
        platformer_fixture_close(&fixture);
    }
    assert_true(won > SAMPLE_SIZE(30));
    assert_true(ruled_out > SAMPLE_SIZE(30));
    solver_destroy(solver);
    platformer_fixture_close(&first);
}

TEST(flood_rules_out_no_random_wall_that_the_search_gets_over)
{
    assert_flood_rules_out_none_that_is_won(random_wall);
}

TEST(flood_rules_out_no_random_room_that_the_search_gets_through)
{
    assert_flood_rules_out_none_that_is_won(random_room);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solver_climbs_through_ledges),
        cmocka_unit_test(solver_takes_a_spring_over_a_wall),
        cmocka_unit_test(solver_waits_for_a_lift),
        cmocka_unit_test(solver_bounces_off_a_flyer),
        cmocka_unit_test(solver_waits_for_a_platform_and_changes_to_another),
        cmocka_unit_test(solver_breaks_through_a_ceiling),
        cmocka_unit_test(solver_goes_back_for_a_shot_to_break_a_wall),
        cmocka_unit_test(solver_keeps_off_spikies),
        cmocka_unit_test(solver_breaks_a_block_that_rests_on_a_column),
        cmocka_unit_test(flood_goes_through_a_column_that_a_player_restarts_in),
        cmocka_unit_test(flood_rules_out_no_random_wall_that_the_search_gets_over),
        cmocka_unit_test(flood_rules_out_no_random_room_that_the_search_gets_through),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
