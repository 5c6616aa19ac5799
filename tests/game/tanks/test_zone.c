/* The zone that closes in. */
#include "game/tanks/shields.h"
#include "game/tanks/zone.h"
#include "support/arena.h"
#include "support/check.h"

/* All stand in the middle, where the zone comes last. */
static Arena before_the_zone(int seat_count, const char *settings)
{
    Arena arena = arena_open(seat_count, settings);
    for (int seat = 0; seat < seat_count; seat++) {
        arena_place(&arena, seat, 330, 210, 0);
    }
    return arena;
}

TEST(zone_closes_evenly_from_its_time_until_the_round_is_a_draw)
{
    Arena arena = before_the_zone(2, "zone=5");
    arena_await(&arena, TANKS_ZONE_CLOSING, 500);
    assert_int_equal(arena.state.tick, 500);
    assert_false(zone_covers(&arena.stage, &arena.state, vec_at(0.1, 0.1)));

    arena_run(&arena, 0, ZONE_CLOSING_TICKS / 2);
    Box safe = zone_safe(&arena.stage, &arena.state);
    assert_true(vec_equal(safe.min, vec_at(165, 105)) && vec_equal(safe.max, vec_at(495, 315)));

    Outcome outcome = arena_finish(&arena);
    assert_int_equal(arena.state.decided_tick, 500 + ZONE_CLOSING_TICKS + ZONE_GRACE_TICKS - 1);
    assert_int_equal(outcome.winners, 0);
    assert_false(outcome.timed_out);
}

TEST(zone_destroys_even_a_shielded_tank_after_its_grace_and_nobody_gets_the_kill)
{
    Arena arena = before_the_zone(2, "zone=1 crates=on");
    arena_run(&arena, 0, 100 + ZONE_CLOSING_TICKS / 2);
    arena_place(&arena, 0, 30, 30, 0);
    shield_raise(&arena.state.tanks[0]);
    arena_run(&arena, 0, ZONE_GRACE_TICKS - 1);
    assert_true(tank_alive(&arena.state.tanks[0]));
    assert_int_equal(arena_await(&arena, TANKS_DESTROYED, 1).other, NO_SEAT);

    Outcome outcome = arena_finish(&arena);
    assert_int_equal(outcome.winners, seat_bit(1));
    assert_int_equal(outcome.seats[0].deaths, 1);
    assert_int_equal(outcome.seats[0].own_goals + outcome.seats[1].kills, 0);
}

TEST(tank_that_leaves_the_zone_recovers_as_fast)
{
    Arena arena = before_the_zone(2, "zone=1");
    arena_run(&arena, 0, 100 + ZONE_CLOSING_TICKS / 2);
    arena_place(&arena, 0, 30, 30, 0);
    arena_run(&arena, 0, 50);
    arena_place(&arena, 0, 330, 210, 0);
    arena_run(&arena, 0, 20);
    assert_int_equal(arena.state.tanks[0].zone_ticks, 30);
}

TEST(zone_stops_once_the_round_is_decided)
{
    Arena arena = before_the_zone(2, "zone=1 aftermath=10");
    arena_run(&arena, 0, ZONE_CLOSING_TICKS);
    arena_place(&arena, 1, 30, 30, 0);
    arena_shoot_dead(&arena, 1, 0);
    assert_int_equal(arena_finish(&arena).winners, seat_bit(0));
}

TEST(zone_swallows_crates_and_none_falls_into_it)
{
    Arena arena = before_the_zone(2, "zone=1 crates=on");
    arena_add_crate(&arena, 30, 30, WEAPON_LASER);
    while (!arena.over) {
        arena_run(&arena, 0, 1);
        for (int i = 0; i < arena.state.crate_count; i++) {
            Vec centre = maze_cell_centre(&arena.stage.maze, arena.state.crates[i].cell);
            assert_false(zone_covers(&arena.stage, &arena.state, centre));
        }
    }
    assert_int_equal(arena.state.crate_count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(zone_closes_evenly_from_its_time_until_the_round_is_a_draw),
        cmocka_unit_test(
            zone_destroys_even_a_shielded_tank_after_its_grace_and_nobody_gets_the_kill),
        cmocka_unit_test(tank_that_leaves_the_zone_recovers_as_fast),
        cmocka_unit_test(zone_stops_once_the_round_is_decided),
        cmocka_unit_test(zone_swallows_crates_and_none_falls_into_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
