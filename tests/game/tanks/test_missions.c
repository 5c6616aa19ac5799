/* The course of a mission, its stars, and what every built-in one keeps to. */
#include "game/tanks/built_in_maps.h"
#include "game/tanks/lives.h"
#include "game/tanks/missions.h"
#include "game/tanks/shields.h"
#include "support/check.h"
#include "support/tanks_fixture.h"

enum {
    ENEMY = 2
};

static const char YARD[] = "par 10 2\n"
                           "enemy 3 turret\n"
                           "enemy 3 rover\n"
                           "crate laser\n"
                           "+---+---+---+---+\n"
                           "| 1     |     3 |\n"
                           "+   +   +   +   +\n"
                           "| 2   C #       |\n"
                           "+---+---+---+---+\n";

/* Seat 0 fires that many shells, which are taken away, and clears it at that tick. */
static Outcome clear_yard(int shots, int tick)
{
    TanksFixture fixture = tanks_fixture_on_map(2, "preset=missions", YARD);
    for (; shots > 0; shots--) {
        tanks_fixture_run(&fixture, BUTTON_FIRE, 1);
        fixture.state.projectile_count = 0;
        tanks_fixture_run(&fixture, 0, 1);
    }
    tanks_fixture_shoot_dead(&fixture, ENEMY, 1);
    tanks_fixture_run(&fixture, 0, tick - 1 - fixture.state.tick);
    tanks_fixture_shoot_dead(&fixture, ENEMY, 1);
    assert_true(fixture.over);
    return tanks_fixture_finish(&fixture);
}

TEST(a_mission_gives_a_star_for_clearing_it_and_one_for_each_par)
{
    static const int CASES[][3] = {{2, 1000, 3}, {3, 1000, 2}, {2, 1001, 2}, {3, 1001, 1}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Outcome outcome = clear_yard(CASES[i][0], CASES[i][1]);
        assert_int_equal(outcome.winners, seat_bit(0) | seat_bit(1));
        assert_int_equal(outcome.seats[0].score, CASES[i][2]);
        assert_int_equal(outcome.seats[1].score, CASES[i][2]);
    }
}

TEST(a_mission_is_lost_with_its_last_player_or_at_the_time_limit)
{
    TanksFixture fallen = tanks_fixture_on_map(2, "preset=missions", YARD);
    tanks_fixture_shoot_dead(&fallen, 0, ENEMY);
    assert_false(fallen.over);
    TanksFixture late = fallen;
    tanks_fixture_shoot_dead(&fallen, 1, ENEMY);
    assert_true(fallen.over);

    for (int i = 0; i < 2; i++) {
        Outcome outcome = tanks_fixture_finish(i ? &late : &fallen);
        assert_int_equal(outcome.winners, 0);
        assert_int_equal(outcome.timed_out, i);
        assert_int_equal(outcome.seats[1].score, 0);
    }
}

TEST(a_reinforcement_comes_in_at_its_mark_with_a_shield)
{
    TanksFixture fixture = tanks_fixture_on_map(1, "preset=missions", YARD);
    assert_int_equal(fixture.state.crates[0].weapon, WEAPON_LASER);
    assert_int_equal(mission_enemies_left(&fixture.stage, &fixture.state), 2);
    tanks_fixture_shoot_dead(&fixture, ENEMY, 0);
    assert_int_equal(mission_enemies_left(&fixture.stage, &fixture.state), 1);

    Event entry = tanks_fixture_await(&fixture, TANKS_ENTERED, RESPAWN_TICKS);
    assert_int_equal(entry.detail, ENEMY_ROVER);
    assert_true(vec_equal(entry.position, vec_at(210, 30)));
    assert_int_equal(fixture.state.tanks[ENEMY].shield_ticks, ENTRY_SHIELD_TICKS);
}

TEST(every_mission_is_for_two_and_fits_a_phone)
{
    for (int mission = 1; mission <= MISSION_COUNT; mission++) {
        TankMap map;
        built_in_mission(mission, &map);
        assert_true(map.title[0] != '\0' && map.hint[0] != '\0');
        assert_true(map.width <= 13 && map.height <= 9);
        assert_true(map.starts[0] != NO_CELL && map.starts[1] != NO_CELL);
        /* Only a map that is given as a file has its options set. */
        assert_int_equal(map.set_options, 0);

        int bosses = 0;
        int hits = 0;
        for (const MapEnemy *enemy = map.enemies; enemy < map.enemies + map.enemy_count; enemy++) {
            assert_true(enemy->seat >= 2);
            bosses += ENEMY_TYPES[enemy->kind].armor > 0;
            hits += 1 + ENEMY_TYPES[enemy->kind].armor;
        }
        assert_int_equal(bosses, mission % 8 == 0);
        assert_in_range(mission_par_seconds(&map), 10, 90);
        assert_true(hits > 0 && mission_par_shots(&map) > hits);
    }
}

TEST(the_missions_have_every_kind_of_enemy_and_of_crate)
{
    unsigned kinds = 0;
    unsigned crates = 0;
    for (int mission = 1; mission <= MISSION_COUNT; mission++) {
        TankMap map;
        built_in_mission(mission, &map);
        for (int i = 0; i < map.enemy_count; i++) {
            kinds |= 1U << map.enemies[i].kind;
        }
        for (int i = 0; i < map.crates.count; i++) {
            crates |= map.supplies[i] != WEAPON_CANNON ? 1U << map.supplies[i] : 0;
        }
    }
    assert_int_equal(kinds, (1U << ENEMY_KIND_COUNT) - (1U << ENEMY_TURRET));
    assert_int_equal(crates, (1U << CRATED_WEAPONS_END) - (1U << FIRST_CRATED_WEAPON));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mission_gives_a_star_for_clearing_it_and_one_for_each_par),
        cmocka_unit_test(a_mission_is_lost_with_its_last_player_or_at_the_time_limit),
        cmocka_unit_test(a_reinforcement_comes_in_at_its_mark_with_a_shield),
        cmocka_unit_test(every_mission_is_for_two_and_fits_a_phone),
        cmocka_unit_test(the_missions_have_every_kind_of_enemy_and_of_crate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
