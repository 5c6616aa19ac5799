/* Replays: keeping, opening and moving through them. */
#include "game/tanks/tanks.h"
#include "support/app_fixture.h"
#include "support/check.h"
#include "support/matches.h"

static Timeline timeline_of(const AppFixture *app)
{
    return scene_timeline(app_scene(app));
}

/* The replay claims the seed `claimed_seed`; its match was played with 5. */
static Hash watch_bots(AppFixture *app, uint64_t claimed_seed)
{
    Referee referee = referee_between(&TANKS_GAME, "smith smith", "", (Goal){GOAL_ROUNDS, 3}, 5);
    referee_play_out(&referee);
    referee.match.config.seed = claimed_seed;
    return app_watch(app, &referee);
}

static int64_t ticks_in_a_second(AppFixture *app)
{
    int64_t before = timeline_of(app).position;
    app_wait(app, 1);
    return timeline_of(app).position - before;
}

APP_TEST(replay_pauses_and_changes_speed)
{
    watch_bots(app, 5);
    assert_in_range(ticks_in_a_second(app), 99, 101);
    app_tap(app, KEY_UP);
    assert_in_range(ticks_in_a_second(app), 199, 201);
    app_tap(app, KEY_SPACE);
    assert_int_equal(ticks_in_a_second(app), 0);

    app_tap(app, KEY_SPACE);
    for (int press = 0; press < 5; press++) {
        app_tap(app, KEY_DOWN);
    }
    assert_in_range(ticks_in_a_second(app), 24, 26);
}

APP_TEST(replay_seeks_by_seconds_by_rounds_and_by_the_pointer)
{
    watch_bots(app, 5);
    app_tap(app, KEY_SPACE);
    app_tap(app, KEY_LEFT);
    app_tap(app, KEY_RIGHT);
    assert_int_equal(timeline_of(app).position, 500);

    app_tap(app, KEY_PAGE_DOWN);
    app_tap(app, KEY_PAGE_DOWN);
    app_assert_shown(app, "Round 3");
    app_tap(app, KEY_PAGE_UP);
    app_assert_shown(app, "Round 2");

    Point track = {400, app_place_of(app, "1×").y};
    app_send(app, (InputEvent){INPUT_POINTER_BUTTON, .down = true, .point = track});
    app_wait(app, 0);
    assert_in_range(timeline_of(app).position * 100 / timeline_of(app).length, 25, 35);
    app_send(app, (InputEvent){INPUT_POINTER_MOVE, .point = {1279, 0}});
    app_wait(app, 0);
    assert_int_equal(timeline_of(app).position, timeline_of(app).length);
}

APP_TEST(replay_ends_on_the_result_of_its_match_and_can_start_again)
{
    Hash hash = watch_bots(app, 5);
    while (timeline_of(app).position < timeline_of(app).length) {
        app_frame(app, 0.25f);
    }
    assert_int_equal(app_scene(app)->match->standings.hash, hash);
    assert_int_equal(app_scene(app)->match->phase, PHASE_FINISHED);
    app_wait_for(app, "The deciding shot");
    app_wait_for(app, "Replay");

    app_tap(app, KEY_SPACE);
    assert_in_range(timeline_of(app).position, 1, 5);
    assert_int_equal(app->replay_count, 0);
}

APP_TEST(replay_that_departs_from_its_recording_stops_with_the_reason)
{
    watch_bots(app, 6);
    app_wait_for(app, "Bankshot");
    assert_contains(app->client->ui.notice.text, "Round 1 departs from its recording");
}

APP_TEST(damaged_replay_is_listed_and_says_why_it_does_not_open)
{
    buffer_append(&app->replays[app->replay_count++], "BANKSHOT\1", 9);
    app_click(app, "Replays");
    app_click(app, "Cannot be opened");
    assert_string_equal(app->title, "Replays - Bankshot");
    assert_contains(app->client->ui.notice.text, "truncated");
}

APP_TEST(match_that_is_left_is_kept_unless_nothing_was_played)
{
    app_tap(app, KEY_ENTER);
    app_tap(app, KEY_ESCAPE);
    app_click(app, "Start again");
    assert_int_equal(app->replay_count, 0);

    app_wait(app, 3.5f);
    app_relaunch(app);
    assert_int_equal(app->replay_count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(replay_pauses_and_changes_speed),
        cmocka_unit_test(replay_seeks_by_seconds_by_rounds_and_by_the_pointer),
        cmocka_unit_test(replay_ends_on_the_result_of_its_match_and_can_start_again),
        cmocka_unit_test(replay_that_departs_from_its_recording_stops_with_the_reason),
        cmocka_unit_test(damaged_replay_is_listed_and_says_why_it_does_not_open),
        cmocka_unit_test(match_that_is_left_is_kept_unless_nothing_was_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
