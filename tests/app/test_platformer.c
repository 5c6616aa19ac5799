/* The platformer through the client's screens. */
#include "game/platformer/hero.h"
#include "game/platformer/platformer.h"
#include "screens/common/campaign.h"
#include "support/app_fixture.h"
#include "support/check.h"

static const World *world_of(const AppFixture *app)
{
    return &app_scene(app)->match->world;
}

static Hero *own_hero(const AppFixture *app)
{
    return ((PlatformerState *)world_of(app)->state)->heroes;
}

static void choose_platformer(AppFixture *app)
{
    app_click(app, "Platformer");
    assert_ptr_equal(app->client->profile.game, &PLATFORMER_GAME);
}

static void start_playing(AppFixture *app)
{
    choose_platformer(app);
    app_click(app, "Play");
    app_wait(app, 3.5f);
}

static void carry_hero_to_the_exit(AppFixture *app)
{
    const PlatformerStage *stage = world_of(app)->stage;
    for (int x = 0; x < stage->level.width; x++) {
        for (int y = 0; y < stage->level.height; y++) {
            if (stage_tile(stage, x, y) == TILE_EXIT) {
                own_hero(app)->position = (Vec){x * TILE, y * TILE};
            }
        }
    }
    app_wait_for(app, "Results");
    app_wait(app, 0.5f);
}

APP_TEST(space_jumps_and_shift_runs_and_there_is_no_time_limit)
{
    start_playing(app);
    assert_int_equal(((const PlatformerStage *)world_of(app)->stage)->limit_ticks, 0);

    app_key(app, KEY_SPACE, true);
    app_key(app, KEY_LEFT_SHIFT, true);
    app_key(app, KEY_RIGHT, true);
    app_wait(app, 0.15f);
    assert_true(own_hero(app)->velocity.y > 0);
    assert_int_equal(own_hero(app)->velocity.x, RUN_SPEED);
}

APP_TEST(gamepad_jumps_with_a_and_shoots_with_b)
{
    app_plug(app, 0, true);
    start_playing(app);
    own_hero(app)->powers = POWER_SHOT;
    int before = ((const PlatformerState *)world_of(app)->state)->entity_count;

    app_tap_pad(app, 0, PAD_EAST);
    assert_int_equal(((const PlatformerState *)world_of(app)->state)->entity_count, before + 1);
    assert_true(own_hero(app)->grounded);
    app_tap_pad(app, 0, PAD_SOUTH);
    assert_false(own_hero(app)->grounded);
}

APP_TEST(cleared_level_leads_to_the_next_and_its_best_time_is_kept)
{
    start_playing(app);
    carry_hero_to_the_exit(app);
    int ticks = app_scene(app)->match->latest.ticks;
    app_assert_shown(app, "A new best");
    app_click(app, "Next level");
    assert_int_equal(((const PlatformerStage *)world_of(app)->stage)->level.number, 2);

    app_relaunch(app);
    choose_platformer(app);
    app_assert_shown(app, campaign_title(&PLATFORMER_GAME, 2));
    app_click(app, "Levels");
    app_assert_shown(app, "1 of 10");
    assert_int_equal(campaign_best(&app->client->profile, &PLATFORMER_GAME, 1).ticks, ticks);

    Lineup again = campaign_lineup(&PLATFORMER_GAME, 1);
    client_play(app->client, &again);
    app_wait(app, 6);
    carry_hero_to_the_exit(app);
    assert_null(app_find(app, "A new best"));
    assert_int_equal(campaign_best(&app->client->profile, &PLATFORMER_GAME, 1).ticks, ticks);
}

APP_TEST(last_level_has_no_next_one_and_a_lost_one_is_not_cleared)
{
    Lineup last = campaign_lineup(&PLATFORMER_GAME, campaign_length(&PLATFORMER_GAME));
    client_play(app->client, &last);
    app_wait(app, 3.5f);
    carry_hero_to_the_exit(app);
    assert_null(app_find(app, "Next level"));

    app_click(app, "Home");
    app_click(app, "Play");
    app_wait(app, 3.5f);
    own_hero(app)->lives = 1;
    own_hero(app)->position.y = -2 * TILE;
    app_wait_for(app, "Results");
    app_assert_shown(app, "Out of lives");
    assert_null(app_find(app, "Next level"));
    assert_int_equal(campaign_next(&app->client->profile, &PLATFORMER_GAME), 1);
}

APP_TEST(load_error_stays_on_the_screen_until_a_level_is_played)
{
    start_playing(app);
    client_show_level_error(app->client, &(Error){"a.ents:3: Y is missing"});
    app_wait(app, 30);
    app_assert_shown(app, "a.ents:3: Y is missing");

    Lineup lineup = campaign_lineup(&PLATFORMER_GAME, 1);
    client_play(app->client, &lineup);
    app_wait(app, 0);
    assert_contains(app->title, "Playing");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(space_jumps_and_shift_runs_and_there_is_no_time_limit),
        cmocka_unit_test(gamepad_jumps_with_a_and_shoots_with_b),
        cmocka_unit_test(cleared_level_leads_to_the_next_and_its_best_time_is_kept),
        cmocka_unit_test(last_level_has_no_next_one_and_a_lost_one_is_not_cleared),
        cmocka_unit_test(load_error_stays_on_the_screen_until_a_level_is_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
