#include "bot/platformer/solver.h"
#include "courses.h"
#include "game/platformer/campaign.h"
#include "support/check.h"

enum {
    BOUND = 2000000
};

static Solver *solve(const World *world, int64_t bound)
{
    Solver *solver = solver_create(world->stage, world->state);
    solver_run_until(solver, bound);
    return solver;
}

/* Solves a level, and plays the run in its world. */
static void assert_run_wins(World *world, int64_t bound)
{
    Solver *solver = solve(world, bound);
    assert_int_equal(solver->verdict, VERDICT_SOLVED);

    for (size_t tick = 0; tick < solver->run.size; tick++) {
        assert_false(world->over);
        world_step(world, (Buttons[MAX_SEATS]){solver->run.data[tick]}, NULL);
    }
    assert_int_equal(world_outcome(world).winners, seat_bit(0));
    assert_int_equal(world_outcome(world).seats[0].deaths, 0);
    solver_destroy(solver);
}

/* Returns the hero as it ends. */
static Hero finish(Course course)
{
    PlatformerFixture fixture = course_open(course, 1);
    assert_run_wins(&fixture.world, BOUND);
    Hero hero = *fixture.hero;
    platformer_fixture_close(&fixture);
    return hero;
}

static void assert_verdict(Course course, SolverVerdict verdict, int farthest_x)
{
    PlatformerFixture fixture = course_open(course, 1);
    Solver *solver = solve(&fixture.world, BOUND);
    assert_int_equal(solver->verdict, verdict);
    assert_int_equal(tile_of(solver->farthest_x), farthest_x);
    solver_destroy(solver);
    platformer_fixture_close(&fixture);
}

TEST(every_built_in_level_is_solved_by_a_run_that_wins)
{
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
        Buffer level = {0};
        campaign_pack(number, &level);
        World world = world_create(&PLATFORMER_GAME);
        world_start(&world, &(RoundSetup){rules_standard(&PLATFORMER_GAME.rulebook), 1,
                                          .level = buffer_span(&level)});
        assert_run_wins(&world, BOUND);
        world_destroy(&world);
        buffer_free(&level);
    }
}

TEST(solver_goes_back_for_the_higher_jump)
{
    assert_true(finish(HIGH_JUMP_COURSE).powers & POWER_HIGH_JUMP);
}

TEST(solver_waits_for_a_mush_to_bounce_off)
{
    assert_int_equal(finish(BOUNCE_COURSE).kills, 1);
}

TEST(solver_keeps_out_of_a_dead_end)
{
    finish(DEAD_END_COURSE);
}

TEST(solver_times_its_way_through_arrows)
{
    finish(ARROW_COURSE);
}

TEST(solver_shoots_a_mush_that_it_cannot_jump_over)
{
    const char *map = "          ############ /"
                      "          ############ /"
                      "          ############ /"
                      "          ############ /"
                      "                          E /"
                      "#/";
    assert_int_equal(finish((Course){map, "player 2 1\nfloret 4 1\nmush 21 1\n"}).score, 40 + 100);
}

TEST(level_wider_than_a_heuristic_is_solved_with_an_upgrade_from_its_start)
{
    enum {
        WIDTH = HEURISTIC_MAX_COLUMNS + 100,
        ROW = WIDTH + 1
    };
    char map[6 * ROW + 1] = {0};
    memset(map, ' ', sizeof map - 1);
    for (int row = 0; row < 6; row++) {
        map[row * ROW + WIDTH - 10] = row > 0 ? '#' : ' ';
        map[row * ROW + WIDTH] = '/';
    }
    map[4 * ROW + WIDTH - 2] = 'E';
    memset(&map[(ptrdiff_t)5 * ROW], '#', WIDTH);

    Buffer tiles = {0};
    platformer_fixture_write_tiles(map, WIDTH, 6, &tiles);
    PlatformerFixture fixture = platformer_fixture_from_text(
        buffer_span(&tiles), "player 9 1\nhigherjump_upgrade 2 4\n", 1);
    assert_run_wins(&fixture.world, BOUND);
    platformer_fixture_close(&fixture);
    buffer_free(&tiles);
}

TEST(walled_off_exit_is_found_out_without_a_search)
{
    assert_verdict((Course){"       ### /       #E# /#/", "player 2 1\n"}, VERDICT_WALLED_OFF, 119);
    assert_verdict((Course){"       ### /        E  /#/", "player 2 1\ncolumn 7 1\ncolumn 9 1\n"},
                   VERDICT_WALLED_OFF, 119);
}

TEST(wall_higher_than_any_jump_is_found_out_without_a_search)
{
    assert_verdict((Course){HIGHER_WALL, "player 2 1\n"}, VERDICT_WALLED_OFF, 19);
}

TEST(hero_who_starts_inside_a_column_is_not_walled_in)
{
    finish((Course){"        E /#/", "player 2 1\ncolumn 2 1\n"});
}

TEST(level_without_an_exit_is_not_solved)
{
    assert_verdict((Course){"#/", "player 2 1\n"}, VERDICT_NO_EXIT, 119);
}

TEST(search_runs_out_at_a_gap_too_wide_to_jump)
{
    const char *map = "                    E /##                  #/";
    assert_verdict((Course){map, "player 0 1\n"}, VERDICT_EXHAUSTED, 8);
}

TEST(search_stops_at_its_bound_and_goes_on_to_the_same_run)
{
    PlatformerFixture fixture = course_open(BOUNCE_COURSE, 1);
    Solver *whole = solve(&fixture.world, BOUND);
    Solver *sliced = solve(&fixture.world, whole->steps / 2);
    assert_int_equal(sliced->verdict, VERDICT_OPEN);
    assert_in_range(sliced->steps, whole->steps / 2, whole->steps / 2 + 100);

    while (sliced->verdict == VERDICT_OPEN) {
        solver_run_until(sliced, sliced->steps + 7);
    }
    assert_int_equal(sliced->steps, whole->steps);
    assert_int_equal(sliced->run.size, whole->run.size);
    assert_memory_equal(sliced->run.data, whole->run.data, whole->run.size);
    solver_destroy(sliced);
    solver_destroy(whole);
    platformer_fixture_close(&fixture);
}

TEST(search_in_a_crowd_stops_within_a_move_and_goes_on_to_the_same_run)
{
    Buffer tiles = {0};
    Buffer entities = {0};
    platformer_fixture_write_tiles("#/............E./#/", 14, 40, &tiles);
    for (int i = 0; i < 400; i++) {
        buffer_append_text(&entities, "mush 7 3\n");
    }
    buffer_append(&entities, "player 1 1", sizeof "player 1 1");
    PlatformerFixture fixture =
        platformer_fixture_from_text(buffer_span(&tiles), (const char *)entities.data, 1);

    Solver *whole = solve(&fixture.world, BOUND);
    Solver *sliced = solver_create(fixture.stage, fixture.state);
    while (sliced->verdict == VERDICT_OPEN) {
        assert_true(solver_resume(sliced, 10) < 4 * tick_cost(fixture.state));
    }
    assert_int_equal(sliced->verdict, VERDICT_SOLVED);
    assert_int_equal(sliced->steps, whole->steps);
    assert_int_equal(sliced->run.size, whole->run.size);
    assert_memory_equal(sliced->run.data, whole->run.data, whole->run.size);

    solver_destroy(sliced);
    solver_destroy(whole);
    platformer_fixture_close(&fixture);
    buffer_free(&tiles);
    buffer_free(&entities);
}

TEST(states_that_drop_off_the_shelf_are_rebuilt)
{
    PlatformerFixture fixture = course_open(BOUNCE_COURSE, 1);
    Solver *roomy = solve(&fixture.world, BOUND);
    Solver *cramped = solver_create(fixture.stage, fixture.state);
    cramped->search.cache.capacity = sizeof(PlatformerState);
    solver_run_until(cramped, BOUND);

    assert_true(cramped->steps > roomy->steps);
    assert_int_equal(cramped->run.size, roomy->run.size);
    assert_memory_equal(cramped->run.data, roomy->run.data, roomy->run.size);
    solver_destroy(cramped);
    solver_destroy(roomy);
    platformer_fixture_close(&fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_built_in_level_is_solved_by_a_run_that_wins),
        cmocka_unit_test(solver_goes_back_for_the_higher_jump),
        cmocka_unit_test(solver_waits_for_a_mush_to_bounce_off),
        cmocka_unit_test(solver_keeps_out_of_a_dead_end),
        cmocka_unit_test(solver_times_its_way_through_arrows),
        cmocka_unit_test(solver_shoots_a_mush_that_it_cannot_jump_over),
        cmocka_unit_test(level_wider_than_a_heuristic_is_solved_with_an_upgrade_from_its_start),
        cmocka_unit_test(walled_off_exit_is_found_out_without_a_search),
        cmocka_unit_test(wall_higher_than_any_jump_is_found_out_without_a_search),
        cmocka_unit_test(hero_who_starts_inside_a_column_is_not_walled_in),
        cmocka_unit_test(level_without_an_exit_is_not_solved),
        cmocka_unit_test(search_runs_out_at_a_gap_too_wide_to_jump),
        cmocka_unit_test(search_stops_at_its_bound_and_goes_on_to_the_same_run),
        cmocka_unit_test(search_in_a_crowd_stops_within_a_move_and_goes_on_to_the_same_run),
        cmocka_unit_test(states_that_drop_off_the_shelf_are_rebuilt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
