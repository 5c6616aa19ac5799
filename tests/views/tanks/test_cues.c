/* What tanks shows of its sounds, with reduced motion. */
#include "arena_fixture.h"
#include "support/check.h"
#include "support/tanks_fixture.h"

static Hash picture_after(const Event *event, int ticks, int ammo)
{
    Arena *arena = arena_create(2, "", NULL);
    arena->state->tanks[0].ammo = ammo;
    arena_observe(arena, event, NULL);
    for (int tick = 0; tick < ticks; tick++) {
        arena_observe(arena, NULL, NULL);
    }
    Hash picture = arena_draw(arena);
    arena_destroy(arena);
    return picture;
}

static bool has_headline(const Event *event)
{
    Arena *arena = arena_create(2, "", NULL);
    char text[LABEL_SIZE];
    bool told = TANKS_VIEW.narrate(event, &arena->match.world, &arena->match.config, text);
    arena_destroy(arena);
    return told;
}

/* A weapon that charges is drawn from its tank's state, which the next test sets. */
TEST(every_event_changes_the_picture_or_has_a_headline)
{
    Hash quiet = picture_after(NULL, 10, 1);
    for (int kind = 0; kind < TANKS_EVENT_COUNT; kind++) {
        Event event = {kind, 0, 1, .position = vec_at(100, 100)};
        if (kind != TANKS_CHARGING && picture_after(&event, 10, 1) == quiet &&
            !has_headline(&event)) {
            fail_msg("event %d is only heard", kind);
        }
    }
}

TEST(a_weapon_that_charges_and_a_tank_in_the_zone_are_marked)
{
    static const WeaponKind CHARGING[] = {WEAPON_GATLING, WEAPON_DEATH_RAY};
    Arena *arena = arena_create(2, "", NULL);
    Tank *tank = &arena->state->tanks[0];
    for (int i = 0; i < COUNT_OF(CHARGING); i++) {
        tank->weapon = CHARGING[i];
        tank->busy_ticks = 0;
        Hash idle = arena_draw(arena);
        tank->busy_ticks = 10;
        assert_int_not_equal(arena_draw(arena), idle);
    }

    Hash safe = arena_draw(arena);
    tank->zone_ticks = 10;
    assert_int_not_equal(arena_draw(arena), safe);
    arena_destroy(arena);
}

TEST(the_target_of_a_missile_is_marked_for_as_long_as_it_is_chased)
{
    Arena *arena = arena_create(2, "", NULL);
    Projectile *missile = &arena->state->projectiles[arena->state->projectile_count++];
    *missile = (Projectile){vec_at(100, 100), .id = 1, .weapon = WEAPON_HOMING};
    arena_restart_view(arena);
    Hash flying = arena_draw(arena);
    missile->marked = seat_bit(1);
    arena_restart_view(arena);
    assert_int_not_equal(arena_draw(arena), flying);
    arena_destroy(arena);
}

/* Its puff of smoke is over by then. */
TEST(an_empty_cannon_has_a_sign_for_a_moment_or_until_a_shell_is_back)
{
    const Event dry = {TANKS_DRY_FIRED};
    const int soon = TICKS_PER_SECOND / 2;
    assert_int_not_equal(picture_after(&dry, soon, 0), picture_after(NULL, soon, 0));
    assert_int_equal(picture_after(&dry, soon, 1), picture_after(NULL, soon, 1));
    assert_int_equal(picture_after(&dry, 2 * soon, 0), picture_after(NULL, 2 * soon, 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_event_changes_the_picture_or_has_a_headline),
        cmocka_unit_test(a_weapon_that_charges_and_a_tank_in_the_zone_are_marked),
        cmocka_unit_test(the_target_of_a_missile_is_marked_for_as_long_as_it_is_chased),
        cmocka_unit_test(an_empty_cannon_has_a_sign_for_a_moment_or_until_a_shell_is_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
