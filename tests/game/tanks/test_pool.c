/* The pool of projectiles when it is full. */
#include "game/tanks/snapshot.h"
#include "game/tanks/weapons.h"
#include "support/arena.h"
#include "support/check.h"

static void all_press(Arena *arena)
{
    Buttons buttons[MAX_SEATS];
    memset(buttons, BUTTON_FIRE, sizeof buttons);
    arena_run(arena, 0, 1);
    arena_step(arena, buttons);
}

static void all_take(Arena *arena, WeaponKind weapon)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        tank_equip(&arena->state.tanks[seat], weapon);
    }
}

static int count_of(const Arena *arena, int seat, WeaponKind weapon)
{
    int count = 0;
    for (int i = 0; i < arena->state.projectile_count; i++) {
        const Projectile *projectile = &arena->state.projectiles[i];
        count += projectile->owner == seat && projectile->weapon == weapon;
    }
    return count;
}

/* Eight tanks far apart, each with all its shells but one in the air. They burst a frag each on one
 * tick, and fire a shotgun each two ticks later. */
static Arena flooded(void)
{
    Arena arena = arena_open(MAX_SEATS, "crates=on shells=10 width=32 height=32");
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        arena_place(&arena, seat, 900, 150 + 220 * seat, 0);
    }
    for (int shell = 1; shell < MAX_SHELLS_PER_TANK; shell++) {
        all_press(&arena);
    }

    all_take(&arena, WEAPON_FRAG);
    all_press(&arena);
    arena_run(&arena, 0, 60);
    all_press(&arena);
    all_take(&arena, WEAPON_SHOTGUN);
    all_press(&arena);
    assert_int_equal(arena.state.projectile_count, MAX_PROJECTILES);
    return arena;
}

TEST(full_pool_takes_the_same_from_every_seat)
{
    Arena arena = flooded();
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        assert_int_equal(count_of(&arena, seat, WEAPON_SHOTGUN), 15);
        assert_int_equal(count_of(&arena, seat, WEAPON_FRAG), count_of(&arena, 0, WEAPON_FRAG));
    }
}

TEST(full_pool_loses_no_shell_and_takes_more)
{
    Arena arena = flooded();
    all_take(&arena, WEAPON_CANNON);
    all_press(&arena);
    assert_int_equal(arena.state.projectile_count, MAX_PROJECTILES);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        assert_int_equal(count_of(&arena, seat, WEAPON_CANNON), MAX_SHELLS_PER_TANK);
        assert_int_equal(arena.state.tanks[seat].ammo, 0);
    }
}

TEST(pool_without_spray_gives_up_its_oldest_mine_rather_than_a_shell)
{
    Arena arena = arena_armed(2, WEAPON_CANNON);
    TanksState *state = &arena.state;
    arena_add_shell(&arena, 1, vec_at(100, 100), 0);
    while (state->projectile_count < MAX_PROJECTILES) {
        state->projectiles[state->projectile_count++] =
            (Projectile){vec_at(100, 200), .id = ++state->launched, .weapon = WEAPON_MINES};
    }

    arena_run(&arena, BUTTON_FIRE, 1);
    assert_int_equal(state->projectiles[0].id, 1);
    assert_int_equal(state->projectiles[1].id, 3);
    assert_int_equal(count_of(&arena, 0, WEAPON_CANNON), 1);
}

TEST(snapshot_of_a_full_pool_is_under_32_kib_and_restores)
{
    Arena arena = flooded();
    Buffer snapshot = {0};
    tanks_write(&arena.stage, &arena.state, &snapshot);
    assert_true(snapshot.size < (size_t)32 * 1024);

    Arena restored = {arena.stage};
    Reader in = reader_over(snapshot.data, snapshot.size);
    tanks_read(&restored.stage, &restored.state, &in);
    assert_false(in.failed);
    for (int press = 0; press < 100; press++) {
        assert_int_equal(tanks_hash(&restored.stage, &restored.state),
                         tanks_hash(&arena.stage, &arena.state));
        all_press(&arena);
        all_press(&restored);
    }
    buffer_free(&snapshot);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(full_pool_takes_the_same_from_every_seat),
        cmocka_unit_test(full_pool_loses_no_shell_and_takes_more),
        cmocka_unit_test(pool_without_spray_gives_up_its_oldest_mine_rather_than_a_shell),
        cmocka_unit_test(snapshot_of_a_full_pool_is_under_32_kib_and_restores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
