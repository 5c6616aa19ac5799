/* The party rules of tanks as a player meets them: weapons, the zone, teams, and their menus. */
#include "bot/registry.h"
#include "game/tanks/mines.h"
#include "game/tanks/missiles.h"
#include "game/tanks/pool.h"
#include "game/tanks/weapons.h"
#include "game/tanks/zone.h"
#include "support/app_fixture.h"
#include "support/check.h"
#include "support/matches.h"
#include "support/tanks_fixture.h"
#include "views/tanks/sights.h"
#include "views/tanks/trails.h"
#include "views/tanks/weapon_looks.h"

#include <stdio.h>
#include <stdlib.h>

static TanksState *state_of(AppFixture *app)
{
    return app_scene(app)->match->world.state;
}

static const TanksStage *stage_of(const AppFixture *app)
{
    return app_scene(app)->match->world.stage;
}

static void wait_ticks(AppFixture *app, int ticks)
{
    app_wait(app, (float)ticks / TICKS_PER_SECOND);
}

/* One person and idle bots stand in a row in an empty maze, facing up. No crate comes by itself. */
static void start_party(AppFixture *app, int seats, const char *settings)
{
    char all[LABEL_SIZE];
    snprintf(all, sizeof all, "loops=100 crates=on %s", settings);
    Lineup lineup = lineup_standard(&TANKS_GAME, 1);
    lineup.seat_count = 1;
    while (lineup.seat_count < seats) {
        lineup_add_seat(&lineup, (Entrant){ENTRANT_BOT, .bot = &IDLE_BOT});
    }
    lineup.rules = tanks_rules(all);
    lineup.goal.count = 1;
    client_play(app->client, &lineup);

    for (int seat = 0; seat < seats; seat++) {
        state_of(app)->tanks[seat].pose = (Pose){vec_at(90 + 60 * seat, 330), 90};
    }
    state_of(app)->crate_tick = INT32_MAX;
    app_wait(app, 3.5f);
}

static void give(AppFixture *app, int seat, WeaponKind weapon)
{
    TanksState *state = state_of(app);
    int cell = maze_cell_at(&stage_of(app)->maze, state->tanks[seat].pose.position);
    state->crates[state->crate_count++] = (Crate){cell, weapon};
    app_wait(app, 0);
}

static void add_projectile(TanksState *state, Projectile projectile)
{
    projectile.id = ++state->launched;
    state->projectiles[state->projectile_count++] = projectile;
}

static void strike(AppFixture *app, int seat, int owner, WeaponKind weapon)
{
    TanksState *state = state_of(app);
    add_projectile(state, (Projectile){state->tanks[seat].pose.position, .owner = owner,
                                       .weapon = (uint8_t)weapon, .armed = true});
}

static void hash_mesh(void *self, Mesh mesh)
{
    Hash *hash = self;
    *hash = hash_add_bytes(*hash, mesh.vertices, (size_t)mesh.vertex_count * sizeof(Vertex));
}

/* Of every triangle in the maze. */
static Hash picture_of(AppFixture *app, bool reduced_motion)
{
    Hash hash = HASH_START;
    Renderer renderer = {.self = &hash, .draw_mesh = hash_mesh};
    Canvas *canvas = calloc(1, sizeof *canvas);
    canvas->renderer = &renderer;
    canvas_begin(canvas, 1);
    scene_draw(app_scene(app), canvas,
               (ViewFrame){{0, 0, 1000, 700}, .reduced_motion = reduced_motion});
    canvas_flush(canvas);
    free(canvas);
    return hash;
}

static void lay_mine(AppFixture *app)
{
    start_party(app, 2, "");
    give(app, 0, WEAPON_MINES);
    app_tap(app, KEY_SPACE);
}

APP_TEST(a_hidden_mine_changes_no_triangle_and_makes_no_sound)
{
    AppFixture *other = app_create();
    lay_mine(app);
    lay_mine(other);
    wait_ticks(app, MINE_HIDDEN_TICKS);
    wait_ticks(other, MINE_HIDDEN_TICKS);
    assert_false(mine_visible(&state_of(app)->projectiles[0]));

    state_of(other)->projectile_count = 0;
    int clips = app->clips_played;
    for (int i = 0; i < 20; i++) {
        app_wait(app, 0.1f);
        app_wait(other, 0.1f);
        assert_true(picture_of(app, false) == picture_of(other, false));
    }
    assert_int_equal(app->clips_played, clips);
    app_destroy(other);
}

APP_TEST(nothing_of_its_laying_or_arming_is_left_when_a_mine_hides)
{
    lay_mine(app);
    while (mine_visible(&state_of(app)->projectiles[0])) {
        app_frame(app, 1.0f / TICKS_PER_SECOND);
    }
    Hash at_once = picture_of(app, true);
    app_wait(app, 5);
    assert_true(picture_of(app, true) == at_once);
}

APP_TEST(a_mine_shows_again_under_a_tank)
{
    lay_mine(app);
    Projectile *mine = &state_of(app)->projectiles[0];
    wait_ticks(app, MINE_HIDDEN_TICKS);
    state_of(app)->tanks[1].pose.position = mine->position;
    app_wait(app, 5);
    Hash tripped = picture_of(app, true);

    state_of(app)->projectile_count = 0;
    app_wait(app, 0);
    assert_true(picture_of(app, true) != tripped);
}

APP_TEST(every_weapon_is_named_when_taken_and_has_a_look_and_sound_of_its_own)
{
    Hash pictures[WEAPON_COUNT];
    for (WeaponKind weapon = FIRST_CRATED_WEAPON; weapon < CRATED_WEAPONS_END; weapon++) {
        char tip[LABEL_SIZE];
        snprintf(tip, sizeof tip, "%s: %s", weapon_words(weapon)->label, WEAPON_LOOKS[weapon].tip);
        start_party(app, 2, "");
        give(app, 1, weapon);
        assert_null(app_find(app, tip));
        give(app, 0, weapon);
        app_assert_shown(app, tip);
        app_wait(app, 4);
        assert_null(app_find(app, tip));

        pictures[weapon] = picture_of(app, true);
        for (WeaponKind other = FIRST_CRATED_WEAPON; other < weapon; other++) {
            assert_true(pictures[other] != pictures[weapon]);
            assert_int_not_equal(WEAPON_LOOKS[other].fired.sound, WEAPON_LOOKS[weapon].fired.sound);
        }
        app_key(app, KEY_SPACE, true);
        app_wait(app, 2.5f);
        app_key(app, KEY_SPACE, false);
    }
}

APP_TEST(with_reduced_motion_crates_and_the_warning_of_the_zone_keep_still)
{
    start_party(app, 2, "zone=5");
    TanksState *state = state_of(app);
    state->crates[state->crate_count++] = (Crate){0, WEAPON_LASER};
    app_wait(app, 0);
    Hash calm = picture_of(app, true);
    Hash lively = picture_of(app, false);
    app_wait(app, 0.2f);
    assert_true(picture_of(app, true) == calm);
    assert_true(picture_of(app, false) != lively);
}

APP_TEST(each_kill_gets_its_line_even_when_several_fall_at_once)
{
    start_party(app, 8, "teams=2");
    strike(app, 1, 0, WEAPON_LASER);
    strike(app, 2, 0, WEAPON_GATLING);
    strike(app, 3, 3, WEAPON_HOMING);
    strike(app, 4, 5, WEAPON_CANNON);

    app_wait(app, 0.4f);
    app_assert_shown(app, "You zapped Idle with the laser");
    app_wait(app, 0.8f);
    app_assert_shown(app, "You mowed down Idle 2 with the gatling · Friendly fire");
    app_wait(app, 0.8f);
    app_assert_shown(app, "Idle 3 scored an own goal · Homing missile");
    app_wait(app, 0.8f);
    app_assert_shown(app, "Idle 5 hit Idle 4");
}

APP_TEST(the_zone_is_announced_and_named_when_it_kills)
{
    start_party(app, 3, "zone=15");
    TanksState *state = state_of(app);
    state->tanks[0].pose.position = state->tanks[2].pose.position = vec_at(330, 210);
    state->tick = stage_of(app)->rules.zone_tick - 250;
    app_wait(app, 0);
    app_assert_shown(app, "The zone closes in 3");
    app_wait(app, 3);
    app_assert_shown(app, "The zone is closing. Keep out of the red");

    state->tick += ZONE_CLOSING_TICKS / 2;
    wait_ticks(app, ZONE_GRACE_TICKS + 10);
    app_assert_shown(app, "The zone caught Idle");
}

static const Projectile *launch_remote(AppFixture *app)
{
    start_party(app, 2, "");
    give(app, 0, WEAPON_REMOTE);
    app_tap(app, KEY_SPACE);
    app_wait(app, 0.8f);
    assert_non_null(steered_missile(state_of(app), 0));
    return steered_missile(state_of(app), 0);
}

APP_TEST(a_stick_steers_the_remote_missile_while_the_tank_stands)
{
    app_plug(app, 0, true);
    const Projectile *missile = launch_remote(app);
    app_send(app, (InputEvent){INPUT_PAD_STICK, .point = {1, 0}});
    app_wait(app, 1);

    assert_true(abs(angle_turn(missile->heading, 0)) <= REMOTE_TURN_RATE);
    assert_int_equal(state_of(app)->tanks[0].pose.heading, 90);
}

APP_TEST(the_pointer_leads_the_remote_missile_from_where_that_is)
{
    const Projectile *missile = launch_remote(app);
    const Scene *scene = app_scene(app);
    Point pointer = scene->spots[0].centre;
    pointer.x += 500;
    app->client->match.inputs[0].follows_mouse = true;
    app_send(app, (InputEvent){INPUT_POINTER_MOVE, .point = pointer});
    app_wait(app, 0.6f);

    /* From the tank, the pointer lies more than 20 degrees to the left of this. */
    assert_in_range(angle_turn(missile->heading, 0), 0, 10);
}

APP_TEST(a_thumb_that_stays_down_keeps_the_gatling_firing)
{
    app_pick_up(app, UPRIGHT);
    start_party(app, 2, "");
    give(app, 0, WEAPON_GATLING);
    app_touch(app, 0, (Point){0.8f * UPRIGHT.x, 0.6f * UPRIGHT.y}, true);
    wait_ticks(app, GATLING_SPIN_TICKS + 5 * GATLING_INTERVAL);
    assert_in_range(state_of(app)->projectile_count, 4, 7);
}

TEST(trails_keep_to_their_projectiles_when_a_full_pool_loses_one_from_its_middle)
{
    TanksFixture fixture = tanks_fixture_empty_maze(2, "crates=on");
    Trails *trails = calloc(1, sizeof *trails);
    for (int i = 0; i < MAX_PROJECTILES; i++) {
        WeaponKind weapon = i == MAX_PROJECTILES / 2 ? WEAPON_SHOTGUN : WEAPON_LASER;
        add_projectile(&fixture.state,
                       (Projectile){vec_at(30 + i, 100), 90, .weapon = (uint8_t)weapon});
    }
    trails_follow(trails, &fixture.stage, &fixture.state, 0);
    for (int tick = 0; tick < 12; tick++) {
        tanks_fixture_run(&fixture, BUTTON_FIRE, 1);
        trails_follow(trails, &fixture.stage, &fixture.state, 0);
    }

    assert_int_equal(pool_find(&fixture.state, MAX_PROJECTILES / 2 + 1), -1);
    for (int i = 0; i < MAX_PROJECTILES - 1; i++) {
        const Trail *trail = &trails->items[i];
        assert_int_equal(trail->projectile.id, fixture.state.projectiles[i].id);
        assert_int_equal(trail->corner_count, 2);
        assert_float_equal(trail->corners[0].x, trail->before.x, 0.01f);
        assert_true(trail->corners[0].y < 5);
    }
    free(trails);
}

static void end_round_for(AppFixture *app, int loser)
{
    start_party(app, 4, "teams=2");
    strike(app, loser, 1 - loser, WEAPON_CANNON);
    strike(app, loser + 2, 1 - loser, WEAPON_CANNON);
    app_wait(app, 1.6f);
}

APP_TEST(a_team_wins_and_loses_as_one)
{
    end_round_for(app, 1);
    app_assert_shown(app, "Your team won the round");
    app_wait_for(app, "Results");
    app_assert_shown(app, "Your team won the match");
    app_assert_shown(app, "Winners");
    app_assert_shown(app, "Orange team");

    end_round_for(app, 0);
    app_assert_shown(app, "Your team lost the round to Blue team");
}

APP_TEST(the_scoreboard_keeps_a_team_together)
{
    start_party(app, 4, "teams=2");
    assert_true(app_find(app, "You")->box.x < app_find(app, "Idle 2")->box.x);
    assert_true(app_find(app, "Idle 2")->box.x < app_find(app, "Idle")->box.x);
}

static bool named_below_its_tank(const AppFixture *app, int seat)
{
    const Scene *scene = app_scene(app);
    Spot spot = scene->spots[seat];
    Point below = {spot.centre.x, spot.centre.y + spot.radius + 5};
    for (int i = 0; i < app->text_count; i++) {
        if (rect_contains(app->texts[i].box, below)) {
            return strcmp(app->texts[i].text, scene->match->config.names[seat]) == 0;
        }
    }
    return false;
}

APP_TEST(in_a_team_your_tank_keeps_its_name_while_it_lives)
{
    start_party(app, 4, "");
    assert_false(named_below_its_tank(app, 0));

    start_party(app, 4, "teams=2");
    assert_true(named_below_its_tank(app, 0));
    assert_false(named_below_its_tank(app, 2));

    strike(app, 0, 1, WEAPON_CANNON);
    app_wait(app, 0.2f);
    assert_false(named_below_its_tank(app, 0));
}

APP_TEST(the_pause_menu_leads_to_all_the_weapons_and_back)
{
    start_party(app, 2, "zone=45 mines=off");
    app_tap(app, KEY_ESCAPE);
    app_click(app, "Guide");
    for (WeaponKind weapon = 0; weapon < CRATED_WEAPONS_END; weapon++) {
        app_assert_shown(app, weapon == WEAPON_MINES ? "Mines (off)" : weapon_words(weapon)->label);
        app_assert_shown(app, weapon_words(weapon)->help);
    }
    app_assert_shown(app, "Closing zone");

    app_tap(app, KEY_ESCAPE);
    app_assert_shown(app, "Paused");
}

APP_TEST(without_crates_no_menu_offers_the_weapons)
{
    app_click(app, "Custom match");
    assert_null(app_find(app, "Guide"));
    app_start_practice(app, 1);
    app_tap(app, KEY_ESCAPE);
    assert_null(app_find(app, "Guide"));
}

APP_TEST(the_weapons_scroll_on_a_phone)
{
    app_pick_up(app, UPRIGHT);
    start_party(app, 2, "zone=45");
    app_tap(app, KEY_ESCAPE);
    app_click(app, "Guide");
    assert_null(app_find(app, "Closing zone"));

    for (int y = 700; y > 200; y -= 20) {
        app_touch(app, 0, (Point){200, (float)y}, true);
        app_frame(app, 1.0f / 60);
    }
    app_assert_shown(app, "Closing zone");
}

static void move_to(AppFixture *app, TanksOption option)
{
    for (int i = 0; i < MAX_ITEMS && app->client->ui.help != TANKS_OPTIONS[option].help; i++) {
        app_tap(app, KEY_DOWN);
    }
    assert_ptr_equal(app->client->ui.help, TANKS_OPTIONS[option].help);
}

APP_TEST(switching_crates_on_shows_their_rows_and_keeps_the_focus)
{
    app_click(app, "Custom match");
    app_click(app, "More");
    move_to(app, TANKS_CRATES);
    assert_null(items_find_label(&app->client->ui.items, "Laser"));
    app_tap(app, KEY_RIGHT);
    assert_non_null(items_find_label(&app->client->ui.items, "Laser"));
    assert_ptr_equal(app->client->ui.help, TANKS_OPTIONS[TANKS_CRATES].help);

    move_to(app, TANKS_CRATES + WEAPON_SHIELD);
    app_tap(app, KEY_LEFT);
    app_assert_shown(app, "Shield");
    app_click(app, "Guide");
    app_assert_shown(app, "Shield (off)");
    app_click(app, "Back");
    assert_contains(app->title, "Set-up");
    assert_int_equal(app_draft(app)->lineup.rules.values[TANKS_CRATES + WEAPON_SHIELD], 0);
}

APP_TEST(teams_go_with_either_preset_and_outlast_a_change_of_it)
{
    app_click(app, "Custom match");
    move_to(app, TANKS_TEAMS);
    app_tap(app, KEY_RIGHT);
    app_assert_shown(app, "Mode");

    app_click(app, "Mode");
    app_click(app, "Party");
    app_assert_shown(app, "Party");
    Rules expected = tanks_rules("preset=party teams=2");
    assert_memory_equal(&app_draft(app)->lineup.rules, &expected, sizeof expected);
}

APP_TEST(the_tip_keeps_off_the_line_that_the_laser_aims_along)
{
    static const int ROWS[] = {30, 210, 390};
    start_party(app, 2, "");
    for (int row = 0; row < COUNT_OF(ROWS); row++) {
        for (Angle heading = 0; heading < FULL_TURN; heading += 30) {
            state_of(app)->tanks[0].pose = (Pose){vec_at(330, ROWS[row]), heading};
            give(app, 0, WEAPON_LASER);
            app_wait(app, 0.4f);
            app_assert_shown(app, "Laser: aim along the line");

            Rect tip = app_find(app, "Laser: aim along the line")->box;
            Point tank = app_scene(app)->spots[0].centre;
            for (int pixels = 0; pixels < 300; pixels += 4) {
                Point point =
                    point_toward(tank, radians_from_degrees((float)heading), (float)pixels);
                assert_false(rect_contains(tip, point));
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hidden_mine_changes_no_triangle_and_makes_no_sound),
        cmocka_unit_test(nothing_of_its_laying_or_arming_is_left_when_a_mine_hides),
        cmocka_unit_test(a_mine_shows_again_under_a_tank),
        cmocka_unit_test(every_weapon_is_named_when_taken_and_has_a_look_and_sound_of_its_own),
        cmocka_unit_test(with_reduced_motion_crates_and_the_warning_of_the_zone_keep_still),
        cmocka_unit_test(each_kill_gets_its_line_even_when_several_fall_at_once),
        cmocka_unit_test(the_zone_is_announced_and_named_when_it_kills),
        cmocka_unit_test(a_stick_steers_the_remote_missile_while_the_tank_stands),
        cmocka_unit_test(the_pointer_leads_the_remote_missile_from_where_that_is),
        cmocka_unit_test(a_thumb_that_stays_down_keeps_the_gatling_firing),
        cmocka_unit_test(
            trails_keep_to_their_projectiles_when_a_full_pool_loses_one_from_its_middle),
        cmocka_unit_test(a_team_wins_and_loses_as_one),
        cmocka_unit_test(the_scoreboard_keeps_a_team_together),
        cmocka_unit_test(in_a_team_your_tank_keeps_its_name_while_it_lives),
        cmocka_unit_test(the_pause_menu_leads_to_all_the_weapons_and_back),
        cmocka_unit_test(without_crates_no_menu_offers_the_weapons),
        cmocka_unit_test(the_weapons_scroll_on_a_phone),
        cmocka_unit_test(switching_crates_on_shows_their_rows_and_keeps_the_focus),
        cmocka_unit_test(teams_go_with_either_preset_and_outlast_a_change_of_it),
        cmocka_unit_test(the_tip_keeps_off_the_line_that_the_laser_aims_along),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
