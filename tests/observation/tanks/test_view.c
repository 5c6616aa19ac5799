/* What the numbers of the view of tanks mean, in rounds that are laid out for it. */
#include "game/tanks/mines.h"
#include "game/tanks/shields.h"
#include "game/tanks/weapons.h"
#include "game/tanks/zone.h"
#include "support/check.h"
#include "watcher.h"

#define assert_direction(direction, ahead, left)  \
    do {                                          \
        assert_near((direction).x, ahead, 0.001); \
        assert_near((direction).y, left, 0.001);  \
    } while (0)

#define assert_place(place, distance, ahead, left)                  \
    do {                                                            \
        assert_near(distance_of((place).nearness), distance, 0.01); \
        assert_direction((place).direction, ahead, left);           \
    } while (0)

#define INDEX_OF(part) (offsetof(TanksView, part) / sizeof(float))

/* Trained policies depend on these, and docs/observations.md has them. */
TEST(parts_are_where_the_manual_says)
{
    assert_int_equal(INDEX_OF(rays), 7);
    assert_int_equal(INDEX_OF(line_of_fire), 23);
    assert_int_equal(INDEX_OF(threat), 28);
    assert_int_equal(INDEX_OF(shots), 34);
    assert_int_equal(INDEX_OF(way_to_enemy), 74);
    assert_int_equal(INDEX_OF(enemies), 79);
    assert_int_equal(INDEX_OF(ally), 118);
    assert_int_equal(INDEX_OF(gear), 131);
    assert_int_equal(INDEX_OF(crate), 142);
    assert_int_equal(INDEX_OF(mines), 151);
    assert_int_equal(INDEX_OF(zone), 159);
    assert_int_equal(INDEX_OF(mode), 167);
    assert_int_equal(TANKS_VIEW_LENGTH, 191);
}

TEST(rays_go_round_to_the_left_and_an_enemy_is_in_the_tanks_own_frame)
{
    TanksFixture fixture = tanks_fixture_posed("", 100, 200, 90);
    tanks_fixture_place(&fixture, 1, 40, 200, 0);
    TanksView view = watcher_view(&fixture, 0);

    assert_near(distance_of(view.rays[0]), 198, 0.01);
    assert_near(distance_of(view.rays[4]), 98, 0.01);
    assert_near(distance_of(view.rays[8]), 218, 0.01);
    assert_near(distance_of(view.rays[12]), 558, 0.01);
    assert_direction(view.self.east, 0, -1);
    assert_place(view.enemies[0].place, 60, 0, 1);
    assert_direction(view.enemies[0].heading, 0, -1);
    assert_near(view.enemies[0].facing, 1, 0.001);
    assert_near(view.enemies[0].in_sight, 1, 0);
    assert_near(view.enemies[1].place.nearness, 0, 0);

    tanks_fixture_divide(&fixture, 1);
    view = watcher_view(&fixture, 0);
    assert_near(view.enemies[0].in_sight, 0, 0);
    assert_near(view.way_to_enemy.nearness, 0, 0);
}

TEST(shots_come_nearest_first_and_the_threat_is_the_one_that_will_hit)
{
    TanksFixture fixture = tanks_fixture_posed("", 300, 200, 0);
    tanks_fixture_add_shell(&fixture, 1, vec_at(400, 195), 180);
    tanks_fixture_add_shell(&fixture, 0, vec_at(300, 170), 45);
    TanksView view = watcher_view(&fixture, 0);

    assert_near(distance_of(view.shots.nearness[0]), 30, 0.01);
    assert_near(view.shots.left[0], 1, 0.001);
    assert_near(view.shots.own[0], 1, 0);
    assert_near(view.shots.danger[0], 0, 0);
    assert_near(view.shots.heading_ahead[1], -1, 0.001);
    assert_near(view.shots.speed[1], 0.1, 0.001);
    assert_near(view.shots.danger[1], 1, 0);
    assert_near(view.shots.nearness[2], 0, 0);

    assert_near(view.threat.soon, 50.0 / (50 + 100), 0.001);
    assert_direction(view.threat.offset, 0, 5.0 / 40);
    assert_direction(view.threat.heading, -1, 0);
}

TEST(own_shell_is_a_threat_on_its_way_back_unless_the_wall_stops_it)
{
    TanksFixture fixture = tanks_fixture_posed("", 600, 200, 0);
    assert_true(watcher_view(&fixture, 0).line_of_fire.self > 0);
    tanks_fixture_run(&fixture, BUTTON_FIRE, 1);
    TanksView view = watcher_view(&fixture, 0);
    assert_near(view.self.ammo, 0.8, 0.001);
    assert_near(view.self.trigger_held, 1, 0);
    assert_near(view.threat.danger, 1, 0);
    assert_direction(view.threat.heading, -1, 0);

    fixture.stage.rules.shell.bounces = 0;
    view = watcher_view(&fixture, 0);
    assert_near(view.threat.danger + view.line_of_fire.self, 0, 0);
}

TEST(shell_behind_a_wall_is_no_threat_but_a_death_ray_is)
{
    TanksFixture fixture = tanks_fixture_armed(2, WEAPON_CANNON);
    tanks_fixture_place(&fixture, 0, FIELD_X + 15, FIELD_Y, 90);
    tanks_fixture_add_shell(&fixture, 1, vec_at(FIELD_X + 43, FIELD_Y - 50), 270);
    assert_near(watcher_view(&fixture, 0).threat.danger, 0.5, 0.001);
    tanks_fixture_divide(&fixture, NEXT_COLUMN);
    assert_near(watcher_view(&fixture, 0).threat.danger, 0, 0);

    tanks_fixture_add_shell(&fixture, 1, vec_at(FIELD_X + 900, FIELD_Y), 180)->weapon =
        WEAPON_DEATH_RAY;
    SeenPass threat = watcher_view(&fixture, 0).threat;
    assert_near(threat.danger, 1, 0);
    assert_near(threat.soon, 1, 0.001);
}

TEST(fence_stops_rays_but_not_the_line_of_fire_and_a_way_breaks_a_wall_only_if_it_must)
{
    TanksFixture fixture = tanks_fixture_on_map(2, "",
                                                "+---+---+---+\n"
                                                "| 1 : 2 #   |\n"
                                                "+   +###+   +\n"
                                                "|           |\n"
                                                "+---+---+---+\n");
    tanks_fixture_place(&fixture, 0, 30, 30, 0);
    TanksView view = watcher_view(&fixture, 0);
    assert_near(distance_of(view.rays[0]), 28, 0.01);
    assert_near(distance_of(view.line_of_fire.wall), 85.5, 0.01);
    assert_near(view.line_of_fire.breakable, 1, 0);
    assert_true(view.line_of_fire.enemy > 0);
    assert_near(4 * distance_of(view.way_to_enemy.nearness), 180, 0.01);
    assert_direction(view.way_to_enemy.next, 0, -1);
    assert_direction(view.way_to_enemy.after, M_SQRT1_2, -M_SQRT1_2);

    tanks_fixture_place(&fixture, 0, 90, 90, 0);
    tanks_fixture_place(&fixture, 1, 150, 30, 0);
    assert_direction(watcher_view(&fixture, 0).way_to_enemy.next, 1, 0);
}

TEST(teammate_is_shown_apart_from_the_enemies_and_blocks_the_line_of_fire)
{
    TanksFixture fixture = tanks_fixture_empty_maze(4, "teams=2");
    tanks_fixture_place(&fixture, 0, 100, 100, 0);
    tanks_fixture_place(&fixture, 1, 300, 100, 0);
    tanks_fixture_place(&fixture, 2, 200, 100, 0);
    tanks_fixture_place(&fixture, 3, 100, 250, 0);
    TanksView view = watcher_view(&fixture, 0);

    assert_place(view.ally.place, 100, 1, 0);
    assert_place(view.enemies[0].place, 150, 0, -1);
    assert_place(view.enemies[1].place, 200, 1, 0);
    assert_near(distance_of(view.line_of_fire.ally), 100 - 15.5, 0.01);
    assert_near(view.line_of_fire.enemy, 0, 0);
}

TEST(party_shows_gear_and_crates_and_mines_until_they_fade)
{
    TanksFixture fixture = tanks_fixture_fired(2, WEAPON_MINES);
    shield_raise(&fixture.state.tanks[0]);
    tanks_fixture_add_crate(&fixture, FIELD_X, FIELD_Y - 300, WEAPON_FRAG);
    tanks_fixture_add_crate(&fixture, FIELD_X + 120, FIELD_Y, WEAPON_LASER);
    TanksView view = watcher_view(&fixture, 0);

    assert_near(view.gear.weapons[WEAPON_MINES - FIRST_CRATED_WEAPON], 1, 0);
    assert_near(view.gear.charges, 2.0 / 3, 0.001);
    assert_near(view.gear.shield, 1, 0);
    assert_place(view.crate.place, 120, 1, 0);
    assert_near(view.crate.weapon, 0.1, 0.001);
    assert_place(view.mines[0].place, 21, -1, 0);
    assert_near(view.shots.nearness[0], 0, 0);

    fixture.state.tanks[0].shield_ticks = 0;
    tanks_fixture_run(&fixture, BUTTON_LEFT, 1);
    fixture.state.projectiles[0].age = MINE_HIDDEN_TICKS;
    assert_near(watcher_view(&fixture, 0).mines[0].place.nearness, 0, 0);
}

TEST(zone_shows_once_it_closes_with_the_way_to_the_middle)
{
    TanksFixture fixture = tanks_fixture_posed("zone=1", 30, 210, 0);
    assert_near(watcher_view(&fixture, 0).zone.way.nearness, 0, 0);

    fixture.state.tick = TICKS_PER_SECOND + ZONE_CLOSING_TICKS / 5;
    SeenZone zone = watcher_view(&fixture, 0).zone;
    assert_near(zone.closed, 0.2, 0.001);
    assert_near(zone.margin, (30 - 66) / 120.0, 0.001);
    assert_direction(zone.way.next, 1, 0);
}

static const char FIELD[] = "+---+---+---+---+---+\n"
                            "| A   1   H   2   B |\n"
                            "+   +   +   +   +   +\n"
                            "|                   |\n"
                            "+---+---+---+---+---+\n";

TEST(way_leads_to_the_other_flag_and_then_home)
{
    TanksFixture fixture = tanks_fixture_on_map(2, "mode=flag", FIELD);
    tanks_fixture_place(&fixture, 0, 90, 30, 0);
    SeenMode mode = watcher_view(&fixture, 0).mode;
    assert_direction(mode.way.next, 1, 0);
    assert_place(mode.own_flag.place, 60, -1, 0);
    assert_place(mode.other_flag.place, 180, 1, 0);
    assert_near(mode.other_flag.at_home, 1, 0);

    tanks_fixture_run(&fixture, BUTTON_UP, 170);
    mode = watcher_view(&fixture, 0).mode;
    assert_near(mode.has_flag, 1, 0);
    assert_direction(mode.way.next, -1, 0);
    assert_near(watcher_view(&fixture, 1).mode.own_flag.carried, 1, 0);
    assert_near(watcher_view(&fixture, 1).enemies[0].has_flag, 1, 0);
}

TEST(hill_shows_who_holds_it_and_scores_in_seconds)
{
    TanksFixture fixture = tanks_fixture_on_map(2, "mode=hill", FIELD);
    assert_near(watcher_progress(&fixture, 0).approach, -1, 0.001);
    tanks_fixture_place(&fixture, 0, 140, 30, 0);
    tanks_fixture_run(&fixture, 0, 5 * TICKS_PER_SECOND);

    SeenMode mode = watcher_view(&fixture, 0).mode;
    assert_place(mode.hill.place, 10, 1, 0);
    assert_near(mode.hill.holder, 1, 0);
    assert_near(mode.hill.time_left, 0.75, 0.001);
    assert_near(mode.points, 0.25, 0.001);
    assert_near(watcher_view(&fixture, 1).mode.hill.holder, -1, 0);
    assert_near(watcher_view(&fixture, 1).mode.rival_points, 0.25, 0.001);
    assert_near(watcher_progress(&fixture, 0).score, 5, 0.001);
}

TEST(wreck_is_shown_nothing_of_the_fight)
{
    TanksFixture fixture = tanks_fixture_posed("", 100, 200, 90);
    tanks_fixture_shoot_dead(&fixture, 0, 1);
    TanksView view = watcher_view(&fixture, 0);
    assert_near(view.self.decided, 1, 0);
    assert_near(view.self.alive + view.rays[0] + view.enemies[0].place.nearness, 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(parts_are_where_the_manual_says),
        cmocka_unit_test(rays_go_round_to_the_left_and_an_enemy_is_in_the_tanks_own_frame),
        cmocka_unit_test(shots_come_nearest_first_and_the_threat_is_the_one_that_will_hit),
        cmocka_unit_test(own_shell_is_a_threat_on_its_way_back_unless_the_wall_stops_it),
        cmocka_unit_test(shell_behind_a_wall_is_no_threat_but_a_death_ray_is),
        cmocka_unit_test(
            fence_stops_rays_but_not_the_line_of_fire_and_a_way_breaks_a_wall_only_if_it_must),
        cmocka_unit_test(teammate_is_shown_apart_from_the_enemies_and_blocks_the_line_of_fire),
        cmocka_unit_test(party_shows_gear_and_crates_and_mines_until_they_fade),
        cmocka_unit_test(zone_shows_once_it_closes_with_the_way_to_the_middle),
        cmocka_unit_test(way_leads_to_the_other_flag_and_then_home),
        cmocka_unit_test(hill_shows_who_holds_it_and_scores_in_seconds),
        cmocka_unit_test(wreck_is_shown_nothing_of_the_fight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
