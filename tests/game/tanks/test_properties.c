/* What must hold on every tick of any play, checked against support/oracle.h. */
#include "support/arena.h"
#include "support/check.h"
#include "support/oracle.h"

#include <stdlib.h>

enum {
    RANDOM_TICKS = 10000000,
    ROUNDING = 8
};

typedef struct Inspection {
    Oracle oracle;
    const TankRules *rules;
    uint64_t seed;
    int tick;
    /* How often the hard cases came up, to show that the test reaches them. */
    int muzzle_bounces;
    int corner_bounces;
    int grazing_bounces;
    int blocked_steps;
} Inspection;

static void require_that(const Inspection *inspection, bool holds, const char *condition)
{
    if (!holds) {
        fail_msg("seed %d, tick %d: %s", (int)inspection->seed, inspection->tick, condition);
    }
}

#define require(inspection, condition) require_that(inspection, condition, #condition)

/* Follows a shell from one bounce to the next. */
static void inspect_flight(Inspection *inspection, Pose from, const EventList *turns, Vec end)
{
    for (int i = 0; i < turns->count; i++) {
        const Event *turn = &turns->items[i];
        int deflection = abs(angle_turn(from.heading, turn->heading));
        require(inspection,
                oracle_shell_path_is_clear(&inspection->oracle, from.position, turn->position));
        require(inspection, turn->kind != TANKS_BOUNCED || deflection > 0);

        inspection->corner_bounces += deflection == HALF_TURN && from.heading % QUARTER_TURN != 0;
        inspection->grazing_bounces += deflection > 0 && deflection <= 6;
        from = (Pose){turn->position, turn->heading};
    }
    require(inspection, oracle_shell_path_is_clear(&inspection->oracle, from.position, end));
}

/* A shell that did not bounce went straight; one that did is flown again to see where. */
static void inspect_old_shell(Inspection *inspection, Projectile before, const Projectile *after)
{
    Pose from = {before.position, before.heading};
    EventList turns;
    turns.count = 0;
    if (!after || after->bounces != before.bounces) {
        projectile_fly(&before, inspection->oracle.maze, inspection->rules, &turns);
        require(inspection, !after || vec_equal(after->position, before.position));
    } else {
        before.position = after->position;
    }
    require(inspection,
            vec_within(from.position, before.position, inspection->rules->shell.speed + ROUNDING));
    inspect_flight(inspection, from, &turns, before.position);
}

static void inspect_shot(Inspection *inspection, const Event *fired, const TanksState *after)
{
    Pose from = after->tanks[fired->seat].pose;
    Projectile shell = {.owner = fired->seat};
    EventList turns = {0};
    projectile_launch(&shell, from, inspection->oracle.maze, inspection->rules, &turns);
    inspect_flight(inspection, from, &turns, shell.position);
    inspection->muzzle_bounces += shell.bounces;
}

static void inspect_shells(Inspection *inspection, const TanksState *before,
                           const TanksState *after, const EventList *events)
{
    int next = 0;
    for (int i = 0; i < before->projectile_count; i++) {
        bool flying = next < after->projectile_count &&
                      after->projectiles[next].id == before->projectiles[i].id;
        inspect_old_shell(inspection, before->projectiles[i],
                          flying ? &after->projectiles[next++] : NULL);
    }
    for (; next < after->projectile_count; next++) {
        Vec position = after->projectiles[next].position;
        require(inspection, after->projectiles[next].id > before->launched);
        require(inspection, oracle_shell_path_is_clear(&inspection->oracle, position, position));
    }
    for (int i = 0; i < events->count; i++) {
        if (events->items[i].kind == TANKS_FIRED) {
            inspect_shot(inspection, &events->items[i], after);
        }
    }
}

static void inspect_tank(Inspection *inspection, const TanksState *before, const TanksState *after,
                         int seat, Buttons buttons)
{
    const Tank *tank = &after->tanks[seat];
    int in_flight = 0;
    for (int i = 0; i < after->projectile_count; i++) {
        in_flight += after->projectiles[i].owner == seat;
    }
    require(inspection, tank->ammo >= 0 && tank->ammo + in_flight == inspection->rules->shells);

    Pose was = before->tanks[seat].pose;
    bool moved = !vec_equal(was.position, tank->pose.position);
    bool driving = buttons_axis(buttons, BUTTON_UP, BUTTON_DOWN) != 0;
    bool nudged = inspection->rules->slide && was.heading != tank->pose.heading;
    require(inspection,
            vec_within(was.position, tank->pose.position, FIXED(driving + nudged) + ROUNDING));
    if (moved || was.heading != tank->pose.heading || inspection->tick == 1) {
        require(inspection, oracle_hull_is_clear(&inspection->oracle, tank->pose));
    }
    inspection->blocked_steps += driving && !moved && tank_alive(tank);
}

static RoundSetup random_setup(Random *random)
{
    RoundSetup setup = {.seed = random_next(random)};
    setup.seat_count = random_between(random, 2, random_chance(random, 25) ? MAX_SEATS : 3);
    for (int i = 0; i < TANKS_OPTION_COUNT; i++) {
        setup.rules.values[i] = random_between(random, TANKS_OPTIONS[i].min, TANKS_OPTIONS[i].max);
    }
    setup.rules.values[TANKS_LOOPS] *= random_chance(random, 50);
    setup.rules.values[TANKS_TIME_LIMIT] = 20;
    setup.rules.values[TANKS_CRATES] = 0;
    return setup;
}

/* Mostly driving, since the walls are what is being tested, and firing at the round's own rate. */
static Buttons random_buttons(Random *random, Buttons held, int shots_in_a_thousand)
{
    uint64_t dice = random_next(random);
    Buttons fire = (int)(dice % 1000) < shots_in_a_thousand ? BUTTON_FIRE : 0;
    Buttons fresh = (Buttons)(dice >> 32) & (BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT);
    return (Buttons)((dice >> 48) % 30 == 0 ? fresh : held & ~BUTTON_FIRE) | fire;
}

static int play_random_round(Inspection *inspection)
{
    Random random = random_stream(inspection->seed, 0);
    RoundSetup setup = random_setup(&random);
    int shots_in_a_thousand = 1 << random_below(&random, 6);
    Arena arena = {0};
    tanks_start(&arena.stage, &arena.state, &setup);

    inspection->rules = &arena.stage.rules;
    oracle_survey(&inspection->oracle, &arena.stage.maze);
    require(inspection, maze_is_connected(&arena.stage.maze));

    Buttons buttons[MAX_SEATS] = {0};
    for (inspection->tick = 1; !arena.over; inspection->tick++) {
        TanksState before = arena.state;
        for (int seat = 0; seat < setup.seat_count; seat++) {
            buttons[seat] = random_buttons(&random, buttons[seat], shots_in_a_thousand);
        }
        arena.events.count = 0;
        arena.over = !tanks_step(&arena.stage, &arena.state, buttons, &arena.events);

        inspect_shells(inspection, &before, &arena.state, &arena.events);
        for (int seat = 0; seat < setup.seat_count; seat++) {
            inspect_tank(inspection, &before, &arena.state, seat, buttons[seat]);
        }
    }
    return arena.state.tick;
}

TEST(nothing_enters_a_wall_and_no_shell_is_lost_in_ten_million_ticks)
{
    Inspection *inspection = test_calloc(1, sizeof *inspection);
    int ticks = 0;
    for (; ticks < RANDOM_TICKS; inspection->seed++) {
        ticks += play_random_round(inspection);
    }

    print_message(
        "%d ticks in %d mazes: %d muzzle, %d corner and %d grazing bounces; %d blocked steps\n",
        ticks, (int)inspection->seed, inspection->muzzle_bounces, inspection->corner_bounces,
        inspection->grazing_bounces, inspection->blocked_steps);
    assert_true(inspection->muzzle_bounces > 1000);
    assert_true(inspection->corner_bounces > 10);
    assert_true(inspection->grazing_bounces > 100);
    assert_true(inspection->blocked_steps > 100000);
    test_free(inspection);
}

static void shoot_all_around(Inspection *inspection, Vec from)
{
    for (Angle heading = 0; heading < FULL_TURN; heading++) {
        Projectile shell = {.position = from, .heading = heading};
        for (inspection->tick = 0; inspection->tick < 3; inspection->tick++) {
            Projectile before = shell;
            projectile_fly(&shell, inspection->oracle.maze, inspection->rules, NULL);
            inspect_old_shell(inspection, before, &shell);
        }
    }
}

/* Random play seldom lands exactly on an edge or a corner, so these start there. */
TEST(no_shell_enters_any_kind_of_joint_from_any_angle)
{
    static const double OFFSETS[] = {-7.5, -5.5, -4.5, -2, 0, 2, 4.5, 5.5, 7.5};
    Inspection *inspection = test_calloc(1, sizeof *inspection);

    for (inspection->seed = 1; inspection->seed < 32; inspection->seed++) {
        Arena arena = arena_open(2, inspection->seed & 16 ? "shell_speed=4" : "");
        maze_set_wall(&arena.stage.maze, 12, SIDE_NORTH, inspection->seed & ARM_EAST);
        maze_set_wall(&arena.stage.maze, 12, SIDE_WEST, inspection->seed & ARM_SOUTH);
        maze_set_wall(&arena.stage.maze, 0, SIDE_SOUTH, inspection->seed & ARM_WEST);
        maze_set_wall(&arena.stage.maze, 0, SIDE_EAST, inspection->seed & ARM_NORTH);
        oracle_survey(&inspection->oracle, &arena.stage.maze);
        inspection->rules = &arena.stage.rules;

        for (int i = 0; i < COUNT_OF(OFFSETS) * COUNT_OF(OFFSETS); i++) {
            Vec from =
                vec_at(60 + OFFSETS[i % COUNT_OF(OFFSETS)], 60 + OFFSETS[i / COUNT_OF(OFFSETS)]);
            if (oracle_shell_path_is_clear(&inspection->oracle, from, from)) {
                shoot_all_around(inspection, from);
            }
        }
    }
    assert_true(inspection->corner_bounces > 1000);
    test_free(inspection);
}

TEST(oracle_notices_what_it_is_there_to_notice)
{
    Oracle *oracle = test_calloc(1, sizeof *oracle);
    Arena arena = arena_open(2, "");
    maze_set_wall(&arena.stage.maze, 12, SIDE_NORTH, true);
    oracle_survey(oracle, &arena.stage.maze);

    assert_false(oracle_shell_path_is_clear(oracle, vec_at(90, 50), vec_at(90, 70)));
    assert_false(oracle_shell_path_is_clear(oracle, vec_at(55, 56.1), vec_at(56.1, 55)));
    assert_true(oracle_shell_path_is_clear(oracle, vec_at(55, 55.9), vec_at(55.9, 55)));
    assert_false(oracle_hull_is_clear(oracle, (Pose){vec_at(44.01, 60), 0}));
    assert_true(oracle_hull_is_clear(oracle, (Pose){vec_at(44, 60), 0}));
    test_free(oracle);
}

TEST(swapping_two_seats_swaps_what_happens_and_nothing_else)
{
    for (uint64_t seed = 0; seed < 300; seed++) {
        Random random = random_stream(seed, 0);
        Arena plain = {0};
        tanks_start(&plain.stage, &plain.state,
                    &(RoundSetup){tanks_rules("width=3 height=3 loops=100"), 2, seed});
        Arena swapped = plain;
        swapped.state.tanks[0] = plain.state.tanks[1];
        swapped.state.tanks[1] = plain.state.tanks[0];

        Buttons held[2] = {0};
        while (!plain.over) {
            held[0] = random_buttons(&random, held[0], 20);
            held[1] = random_buttons(&random, held[1], 20);
            plain.over = !tanks_step(&plain.stage, &plain.state, held, NULL);
            swapped.over =
                !tanks_step(&swapped.stage, &swapped.state, (Buttons[]){held[1], held[0]}, NULL);
            assert_int_equal(plain.over, swapped.over);
        }
        for (int seat = 0; seat < 2; seat++) {
            const Tank *twin = &swapped.state.tanks[1 - seat];
            assert_int_equal(tank_alive(&plain.state.tanks[seat]), tank_alive(twin));
            assert_true(vec_equal(plain.state.tanks[seat].pose.position, twin->pose.position));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_enters_a_wall_and_no_shell_is_lost_in_ten_million_ticks),
        cmocka_unit_test(no_shell_enters_any_kind_of_joint_from_any_angle),
        cmocka_unit_test(oracle_notices_what_it_is_there_to_notice),
        cmocka_unit_test(swapping_two_seats_swaps_what_happens_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
