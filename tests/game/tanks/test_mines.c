/* Laying mines, and what sets them off. */
#include "game/tanks/mines.h"
#include "game/tanks/shields.h"
#include "game/tanks/zone.h"
#include "support/arena.h"
#include "support/check.h"

enum {
    FRAGMENTS = 30
};

/* Seat 0 has laid it, and is gone. */
static Arena with_hidden_mine(int seat_count)
{
    Arena arena = arena_fired(seat_count, WEAPON_MINES);
    arena_place(&arena, 0, 30, 30, 0);
    arena_run(&arena, 0, MINE_HIDDEN_TICKS);
    return arena;
}

static void put_on_mine(Arena *arena, int seat)
{
    arena->state.tanks[seat].pose = (Pose){arena->state.projectiles[0].position, 0};
}

TEST(mine_is_laid_behind_and_arms_and_fades)
{
    Arena arena = arena_fired(2, WEAPON_MINES);
    const Projectile *mine = &arena.state.projectiles[0];
    Vec place = mine->position;
    assert_true(place.x < FIXED(FIELD_X - HULL_HALF_LENGTH));

    arena_await(&arena, TANKS_MINE_ARMED, A_WHILE);
    assert_int_equal(arena.state.tick, 1 + MINE_ARMING_TICKS);
    assert_true(mine_visible(mine));
    arena_run(&arena, 0, MINE_HIDDEN_TICKS - MINE_ARMING_TICKS);
    assert_false(mine_visible(mine));
    arena_run(&arena, BUTTON_UP, 200);
    assert_int_equal(arena.state.projectile_count, 1);
    assert_true(vec_equal(mine->position, place));
}

TEST(mine_that_is_not_yet_armed_can_be_driven_over)
{
    Arena arena = arena_fired(2, WEAPON_MINES);
    arena_run(&arena, BUTTON_DOWN, MINE_ARMING_TICKS + 10);
    assert_int_equal(arena.state.projectile_count, 1);
    assert_true(arena_alive(&arena, 0));
}

TEST(mine_shows_under_any_tank_and_bursts_only_when_that_drives_off)
{
    for (int seat = 0; seat < 2; seat++) {
        Arena arena = with_hidden_mine(2);
        put_on_mine(&arena, seat);
        assert_int_equal(arena_await(&arena, TANKS_MINE_TRIPPED, 1).seat, seat);
        arena_run(&arena, 0, 300);
        assert_true(mine_visible(&arena.state.projectiles[0]));
        assert_int_equal(arena.state.projectile_count, 1);

        for (int tick = 0; tick < 60; tick++) {
            arena_step(&arena, (Buttons[MAX_SEATS]){BUTTON_UP, BUTTON_UP});
        }
        assert_int_equal(arena.state.tanks[seat].killer, 0);
    }
}

TEST(mine_bursts_when_the_tank_on_it_is_destroyed)
{
    Arena arena = with_hidden_mine(3);
    put_on_mine(&arena, 1);
    arena_shoot_dead(&arena, 1, 2);
    assert_int_equal(arena_await(&arena, TANKS_BURST, 1).item, WEAPON_MINES);
}

TEST(mine_bursts_when_the_zone_reaches_it)
{
    Arena arena = with_hidden_mine(2);
    Vec place = arena.state.projectiles[0].position;
    arena_place(&arena, 0, 930, 930, 0);
    arena_place(&arena, 1, 990, 990, 0);
    arena.stage.rules.zone_tick = arena.state.tick;

    arena_await(&arena, TANKS_BURST, ZONE_CLOSING_TICKS);
    assert_true(zone_covers(&arena.stage, &arena.state, place));
    assert_true(box_contains(zone_safe_at(&arena.stage, arena.state.tick - 1), place));
}

TEST(shield_trips_a_mine_and_soaks_up_its_fragments)
{
    Arena arena = with_hidden_mine(2);
    put_on_mine(&arena, 0);
    shield_raise(&arena.state.tanks[0]);
    arena_run(&arena, BUTTON_UP, 200);
    assert_int_equal(arena.state.launched, 1 + FRAGMENTS);
    assert_int_equal(arena.state.projectile_count, 0);
    assert_true(arena_alive(&arena, 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mine_is_laid_behind_and_arms_and_fades),
        cmocka_unit_test(mine_that_is_not_yet_armed_can_be_driven_over),
        cmocka_unit_test(mine_shows_under_any_tank_and_bursts_only_when_that_drives_off),
        cmocka_unit_test(mine_bursts_when_the_tank_on_it_is_destroyed),
        cmocka_unit_test(mine_bursts_when_the_zone_reaches_it),
        cmocka_unit_test(shield_trips_a_mine_and_soaks_up_its_fragments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
