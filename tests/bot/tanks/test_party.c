/* How the bots play with crates, the zone and teams. */
#include "bot/tanks/bots.h"
#include "bot/tanks/minefield.h"
#include "game/tanks/mines.h"
#include "game/tanks/weapons.h"
#include "support/check.h"
#include "support/matches.h"
#include "support/tanks_fixture.h"

#define OPEN_PARTY "preset=party width=9 height=7"

static const Bot *const BOTS[] = {&TANKS_SMITH_BOT, &TANKS_CADET_BOT, &TANKS_NEO_BOT};

static TanksFixture tanks_fixture_without_drops(int seats, const char *settings)
{
    TanksFixture fixture = tanks_fixture_empty_maze(seats, settings);
    fixture.state.crate_tick = MAX_ROUND_TICKS;
    return fixture;
}

TEST(bots_fetch_a_crate_that_is_nearer_than_the_enemy)
{
    for (int i = 0; i < COUNT_OF(BOTS); i++) {
        TanksFixture fixture = tanks_fixture_without_drops(2, OPEN_PARTY);
        tanks_fixture_place(&fixture, 0, 150, 30, 0);
        fixture.state.crates[fixture.state.crate_count++] = (Crate){0, WEAPON_SHIELD};
        tanks_fixture_run_bot(&fixture, BOTS[i], 250);
        assert_true(fixture.state.tanks[0].shield_ticks > 0);
    }
}

TEST(bots_kill_with_each_weapon_that_is_aimed_and_survive_it)
{
    for (int i = 0; i < COUNT_OF(BOTS); i++) {
        for (WeaponKind weapon = WEAPON_LASER; weapon <= WEAPON_DEATH_RAY; weapon++) {
            TanksFixture fixture = tanks_fixture_without_drops(2, OPEN_PARTY);
            tanks_fixture_place(&fixture, 0, 90, 210, 90);
            tanks_fixture_place(&fixture, 1, 330, 210, 0);
            tank_equip(&fixture.state.tanks[0], weapon);
            /* With no shells, nothing else can have done it. */
            fixture.state.tanks[0].ammo = 0;

            tanks_fixture_run_bot(&fixture, BOTS[i], 1500);
            assert_int_equal(fixture.state.tanks[1].killer, 0);
            assert_true(tank_alive(&fixture.state.tanks[0]));
        }
    }
}

TEST(smith_lays_its_mines_between_itself_and_the_enemy)
{
    TanksFixture fixture = tanks_fixture_without_drops(2, OPEN_PARTY);
    tanks_fixture_place(&fixture, 0, 270, 210, 0);
    tanks_fixture_place(&fixture, 1, 510, 210, 0);
    tank_equip(&fixture.state.tanks[0], WEAPON_MINES);
    tanks_fixture_run_bot(&fixture, &TANKS_SMITH_BOT, 400);

    assert_int_equal(fixture.state.projectile_count, 3);
    for (int i = 0; i < 3; i++) {
        assert_true(projectile_is_mine(&fixture.state.projectiles[i]));
        assert_true(fixture.state.projectiles[i].position.x >
                    fixture.state.tanks[0].pose.position.x);
    }
}

TEST(mine_is_known_only_to_a_bot_that_saw_it_before_it_faded)
{
    TanksFixture fixture = tanks_fixture_without_drops(2, OPEN_PARTY);
    Sight sight = sight_from(&(Senses){&fixture.stage, &fixture.state});
    Projectile *mine = tanks_fixture_add_shell(&fixture, 1, vec_at(100, 100), 0);
    Minefield early = {0};
    Minefield late = {0};
    mine->weapon = WEAPON_MINES;

    minefield_look(&early, &sight, FIXED(1000));
    tanks_fixture_run(&fixture, 0, MINE_HIDDEN_TICKS);
    minefield_look(&early, &sight, FIXED(1000));
    minefield_look(&late, &sight, FIXED(1000));
    assert_int_equal(early.count, 1);
    assert_int_equal(late.count, 0);
}

TEST(smith_leaves_the_line_of_a_death_ray_that_is_warming_up)
{
    TanksFixture fixture = tanks_fixture_without_drops(2, OPEN_PARTY);
    tanks_fixture_place(&fixture, 0, 90, 210, 90);
    tanks_fixture_place(&fixture, 1, 450, 210, 180);
    tank_equip(&fixture.state.tanks[1], WEAPON_DEATH_RAY);
    fixture.state.tanks[1].busy_ticks = 1;
    TanksFixture unwary = fixture;

    tanks_fixture_run_bot(&fixture, &TANKS_SMITH_BOT, RAY_WARM_TICKS + RAY_BURN_TICKS);
    tanks_fixture_run_bot(&unwary, &IDLE_BOT, RAY_WARM_TICKS + RAY_BURN_TICKS);
    assert_true(tank_alive(&fixture.state.tanks[0]));
    assert_false(tank_alive(&unwary.state.tanks[0]));
}

TEST(bots_leave_the_zone_and_outlast_a_tank_that_stays)
{
    for (int i = 0; i < COUNT_OF(BOTS); i++) {
        TanksFixture fixture = tanks_fixture_empty_maze(2, "zone=1");
        tanks_fixture_place(&fixture, 0, 30, 30, 180);
        fixture.state.tanks[0].ammo = 0;
        tanks_fixture_run_bot(&fixture, BOTS[i], 3000);
        assert_true(tank_alive(&fixture.state.tanks[0]));
        assert_int_equal(fixture.state.tanks[1].killer, TANK_CAUGHT);
    }
}

TEST(bots_go_for_the_enemy_and_not_through_a_teammate_in_the_way)
{
    for (int i = 0; i < COUNT_OF(BOTS); i++) {
        TanksFixture fixture = tanks_fixture_empty_maze(3, "teams=2");
        tanks_fixture_place(&fixture, 0, 210, 210, 0);
        tanks_fixture_place(&fixture, 2, 260, 210, 90);
        tanks_fixture_place(&fixture, 1, 320, 210, 90);
        tanks_fixture_run_bot(&fixture, BOTS[i], 3000);
        assert_int_equal(fixture.state.tanks[1].killer, 0);
        assert_true(tank_alive(&fixture.state.tanks[2]));
    }
}

TEST(party_rounds_between_bots_end_in_time_with_few_own_goals)
{
    Standings standings =
        standings_between(&TANKS_GAME, "smith smith cadet cadet smith smith cadet cadet",
                          "preset=party teams=2", SAMPLE_SIZE(100), 7);
    int kills = 0;
    int own_goals = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        kills += standings.totals[seat].kills;
        own_goals += standings.totals[seat].own_goals;
    }
    assert_int_equal(standings.timeouts, 0);
    assert_strength(own_goals * 4 < kills);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_fetch_a_crate_that_is_nearer_than_the_enemy),
        cmocka_unit_test(bots_kill_with_each_weapon_that_is_aimed_and_survive_it),
        cmocka_unit_test(smith_lays_its_mines_between_itself_and_the_enemy),
        cmocka_unit_test(mine_is_known_only_to_a_bot_that_saw_it_before_it_faded),
        cmocka_unit_test(smith_leaves_the_line_of_a_death_ray_that_is_warming_up),
        cmocka_unit_test(bots_leave_the_zone_and_outlast_a_tank_that_stays),
        cmocka_unit_test(bots_go_for_the_enemy_and_not_through_a_teammate_in_the_way),
        cmocka_unit_test(party_rounds_between_bots_end_in_time_with_few_own_goals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
