/* What holds for every observation of tanks, in random rounds under all rules. */
#include "game/tanks/mines.h"
#include "support/check.h"
#include "support/oracle.h"
#include "support/random_round.h"
#include "watcher.h"

#include <stdlib.h>

enum {
    ROUNDS = 48,
    MOST_TICKS = 1500,
};

/* Seeds take plain rounds, armed ones and the modes in turn. */
static RandomRound start_any(int seed)
{
    uint64_t turn = (uint64_t)seed / 4;
    return seed % 4 < 2 ? random_round_start(turn, seed % 2)
                        : random_round_in_mode(2 * turn + (uint64_t)seed % 2);
}

/* Returns false if the round has ended, or has gone on for long enough. */
static bool play_on(RandomRound *round, int ticks)
{
    for (; ticks > 0 && !round->fixture.over; ticks--) {
        random_round_decide(round);
        tanks_fixture_step(&round->fixture, round->buttons);
    }
    return ticks == 0 && round->fixture.state.tick < MOST_TICKS;
}

static int any_player(RandomRound *round)
{
    return random_below(&round->random, round->fixture.stage.player_count);
}

/* One is written over zeros with the cache given, and one over ones with a new cache. */
static void check_observation(const TanksFixture *fixture, int seat, ObservationKind kind,
                              void *cache)
{
    Observed kept = watcher_observe(fixture, seat, kind, cache, 0);
    Observed fresh = watcher_observe(fixture, seat, kind, NULL, UINT8_MAX);
    if (memcmp(kept.bytes, fresh.bytes, kept.size) != 0) {
        assert_memory_equal(kept.bytes, fresh.bytes, kept.size);
    }

    const float *values = fresh.bytes;
    for (int i = 0; fresh.format.is_float && i < fresh.format.shape[0]; i++) {
        if (!(values[i] >= fresh.format.low && values[i] <= fresh.format.high)) {
            fail_msg("number %d of kind %d is %.9f", i, kind, (double)values[i]);
        }
    }
    observed_free(&kept);
    observed_free(&fresh);
}

TEST(observation_is_whole_within_bounds_and_the_same_whatever_the_cache_has_seen)
{
    int jumps_over_broken_walls = 0;
    for (int seed = 0; seed < SAMPLE_SIZE(2 * ROUNDS); seed++) {
        RandomRound round = start_any(seed);
        TanksFixture earlier = round.fixture;
        void *cache = watcher_cache(&round.fixture);
        check_observation(&round.fixture, 0, OBSERVATION_PICTURE, cache);

        for (int look = 0; play_on(&round, 7); look++) {
            check_observation(&round.fixture, any_player(&round), OBSERVATION_VIEW, cache);
            if (look % 20 == 19) {
                check_observation(&round.fixture, any_player(&round), OBSERVATION_STATE, cache);
                check_observation(&earlier, any_player(&round), OBSERVATION_VIEW, cache);
                jumps_over_broken_walls += memcmp(earlier.state.special.for_tanks.arms,
                                                  round.fixture.state.special.for_tanks.arms,
                                                  sizeof earlier.state.special.for_tanks.arms) != 0;
            }
        }
        check_observation(&round.fixture, 0, OBSERVATION_VIEW, cache);
        check_observation(&round.fixture, 0, OBSERVATION_PICTURE, cache);
        free(cache);
    }
    assert_in_range(jumps_over_broken_walls, SAMPLE_SIZE(20), INT32_MAX);
}

static Vec along(Vec from, double radians, double length)
{
    return vec_add(from, vec_at(cos(radians) * length, -sin(radians) * length));
}

static bool is_clear_up_to(const Oracle *oracle, Vec from, double radians, double length)
{
    bool is_clear = true;
    for (int done = 0; done < length; done += 20) {
        is_clear &=
            oracle_path_is_clear(oracle, along(from, radians, done),
                                 along(from, radians, fmin(done + 20, length)), -FIXED_ONE / 32);
    }
    return is_clear;
}

/* A ray that only grazes a corner may stop there or go on, so walls are a hair thinner on the way,
 * and a hair thicker at the end. */
TEST(rays_end_on_the_first_wall_or_fence_that_the_oracle_finds)
{
    static Oracle oracle;
    for (int seed = 0; seed < SAMPLE_SIZE(ROUNDS); seed++) {
        RandomRound round = start_any(seed);
        const TanksFixture *fixture = &round.fixture;
        do {
            int seat = any_player(&round);
            Pose pose = fixture->state.tanks[seat].pose;
            TanksView view = watcher_view(fixture, seat);
            oracle_build(&oracle, tanks_barriers(&fixture->stage, &fixture->state));

            for (int ray = 0; tanks_fixture_alive(fixture, seat) && ray < RAY_COUNT; ray++) {
                double radians = (pose.heading + ray * 22.5) * M_PI / 180;
                double length = (double)distance_of(view.rays[ray]);
                Vec end = along(pose.position, radians, length);
                assert_true(is_clear_up_to(&oracle, pose.position, radians, length - 0.05));
                assert_false(oracle_path_is_clear(&oracle, end, end, FIXED_ONE / 20));
            }
        } while (play_on(&round, 31));
    }
}

/* A duel of two tanks that have driven about at random, with no shell in the air. */
static TanksFixture scattered_duel(int seed)
{
    TanksFixture fixture =
        tanks_fixture_start(2, "width=3 height=3 loops=50 bounces=2", (uint64_t)seed, 0);
    Random random = random_stream((uint64_t)seed, 0);
    Buttons buttons[MAX_SEATS] = {0};
    for (int tick = 0; tick < 200; tick++) {
        buttons[0] = random_round_buttons(&random, buttons[0], 0);
        buttons[1] = random_round_buttons(&random, buttons[1], 0);
        tanks_fixture_step(&fixture, buttons);
    }
    return fixture;
}

/* The view takes a hull's corners as square, and a shell's flight as smooth. */
TEST(line_of_fire_foretells_whom_a_shell_destroys)
{
    int hits[2] = {0};
    int wrong = 0;
    const int trials = SAMPLE_SIZE(1000);
    for (int seed = 0; seed < trials; seed++) {
        TanksFixture fixture = scattered_duel(seed);
        SeenLineOfFire line = watcher_view(&fixture, 0).line_of_fire;
        tanks_fixture_run(&fixture, BUTTON_FIRE, 1);
        while (fixture.state.projectile_count > 0) {
            tanks_fixture_run(&fixture, 0, 1);
        }

        bool hit_self = !tanks_fixture_alive(&fixture, 0);
        bool hit_enemy = !tanks_fixture_alive(&fixture, 1);
        hits[0] += hit_self;
        hits[1] += hit_enemy;
        wrong += hit_self != (line.self > 0) || hit_enemy != (line.enemy > 0);
    }
    assert_in_range(hits[0], trials / 10, trials);
    assert_in_range(hits[1], trials / 20, trials);
    assert_in_range(wrong, 0, trials / 50);
}

TEST(shell_that_destroys_a_still_tank_was_a_threat_to_it_just_before)
{
    int deaths = 0;
    for (int seed = 0; seed < SAMPLE_SIZE(400); seed++) {
        TanksFixture fixture = scattered_duel(seed);
        tanks_fixture_run(&fixture, BUTTON_FIRE, 1);
        TanksState before = fixture.state;
        while (fixture.state.projectile_count > 0) {
            before.tanks[1] = fixture.state.tanks[1];
            before.projectiles[0] = fixture.state.projectiles[0];
            tanks_fixture_run(&fixture, 0, 1);
        }

        if (!tanks_fixture_alive(&fixture, 1) && fixture.state.tick > before.tick) {
            fixture.state = before;
            assert_near(watcher_view(&fixture, 1).threat.danger, 1, 0.15);
            deaths++;
        }
    }
    assert_in_range(deaths, SAMPLE_SIZE(20), INT32_MAX);
}

TEST(way_to_the_enemy_begins_a_shortest_path)
{
    for (uint64_t seed = 0; seed < SAMPLE_SIZE(200); seed++) {
        TanksFixture fixture = tanks_fixture_start(2, "loops=20 fences=20", seed, 0);
        const Maze *maze = tanks_barriers(&fixture.stage, &fixture.state);
        Tank *own = &fixture.state.tanks[0];
        int steps[MAZE_MAX_CELLS];
        maze_distances(maze, maze_cell_at(maze, fixture.state.tanks[1].pose.position), steps);

        int cell = maze_cell_at(maze, own->pose.position);
        SeenWay way = watcher_view(&fixture, 0).way_to_enemy;
        double radians = own->pose.heading * M_PI / 180 + (double)atan2f(way.next.y, way.next.x);
        Vec next = along(own->pose.position, radians, 60);
        assert_near(4 * distance_of(way.nearness), 60 * steps[cell], 0.1);
        assert_int_equal(steps[maze_cell_at(maze, next)], steps[cell] - 1);
    }
}

/* Changes all that no player can see. Returns how many tanks and mines that takes in. */
static int scramble_hidden(TanksFixture *fixture, Random *random)
{
    TanksStage *stage = &fixture->stage;
    TanksState *state = &fixture->state;
    int hidden = 0;
    stage->seed = random_next(random);
    state->crate_tick += 1 + random_below(random, 500);
    state->launched += 7;

    for (int seat = 0; seat < stage->seat_count; seat++) {
        if (tank_is_unseen(stage, state, seat)) {
            int cell = random_below(random, maze_cell_count(&stage->maze));
            state->tanks[seat].pose =
                (Pose){maze_cell_centre(&stage->maze, cell), random_below(random, FULL_TURN)};
            state->tanks[seat].ammo = 0;
            hidden++;
        }
    }

    int kept = 0;
    for (int i = 0; i < state->projectile_count; i++) {
        Projectile projectile = state->projectiles[i];
        if (projectile_is_mine(&projectile) && !mine_visible(&projectile)) {
            hidden++;
        } else {
            state->projectiles[kept++] = projectile;
        }
    }
    state->projectile_count = kept;
    return hidden;
}

TEST(seed_and_crate_timer_and_faded_mines_change_no_observation)
{
    int hidden = 0;
    for (uint64_t seed = 0; seed < SAMPLE_SIZE(30); seed++) {
        RandomRound round = {tanks_fixture_start(4, "preset=party", seed, 0),
                             random_stream(seed, 0), .shots_in_a_thousand = 5};
        round.fixture.stage.rules.crate_kinds[0] = WEAPON_MINES;
        round.fixture.stage.rules.crate_kind_count = 1;
        while (play_on(&round, 250)) {
            TanksFixture other = round.fixture;
            hidden += scramble_hidden(&other, &round.random);
            assert_int_equal(watcher_differences(&round.fixture, &other), 0);
        }
    }
    assert_in_range(hidden, SAMPLE_SIZE(30), INT32_MAX);
}

TEST(ghost_changes_no_observation_until_it_shows)
{
    TanksFixture fixture = tanks_fixture_on_map(1, "mission=1",
                                                "enemy 2 ghost\n"
                                                "+---+---+---+\n"
                                                "| 1       2 |\n"
                                                "+   +   +   +\n"
                                                "|           |\n"
                                                "+---+---+---+\n");
    Random random = random_stream(1, 0);
    TanksFixture other = fixture;
    tanks_fixture_place(&other, 1, 150, 90, 0);
    assert_int_equal(watcher_differences(&fixture, &other), 15);

    tanks_fixture_run(&fixture, 0, 2 * TICKS_PER_SECOND);
    for (int trial = 0; trial < 20; trial++) {
        other = fixture;
        assert_int_equal(scramble_hidden(&other, &random), 1);
        assert_int_equal(watcher_differences(&fixture, &other), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            observation_is_whole_within_bounds_and_the_same_whatever_the_cache_has_seen),
        cmocka_unit_test(rays_end_on_the_first_wall_or_fence_that_the_oracle_finds),
        cmocka_unit_test(line_of_fire_foretells_whom_a_shell_destroys),
        cmocka_unit_test(shell_that_destroys_a_still_tank_was_a_threat_to_it_just_before),
        cmocka_unit_test(way_to_the_enemy_begins_a_shortest_path),
        cmocka_unit_test(seed_and_crate_timer_and_faded_mines_change_no_observation),
        cmocka_unit_test(ghost_changes_no_observation_until_it_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
