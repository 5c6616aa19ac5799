/* What a player has made or earned survives other windows, other screens and sudden endings. */
#include "game/snake/snake.h"
#include "game/tanks/tanks.h"
#include "match/playback.h"
#include "support/app_fixture.h"
#include "support/check.h"
#include "support/matches.h"
#include "support/tanks_fixture.h"

#include <stdio.h>

#define SNAKE_RUN "snake.best", "classic_40x30_speed10"

static void choose(AppFixture *app, const Game *game)
{
    navigation_go_home(app->client);
    app->client->profile.game = game;
    navigation_follow(app->client, go_push(SCREEN_HOME), false);
    app_wait(app, 0);
}

APP_TEST(higher_score_from_another_window_stands)
{
    choose(app, &SNAKE_GAME);
    app_play_mode(app, "Play alone");
    app_store(app, (StoredValue){SNAKE_RUN, "57"});
    app_wait_for(app, "Results");

    assert_string_equal(app_stored(app, SNAKE_RUN), "57");
    assert_null(app_find(app, "A new best"));
    choose(app, &SNAKE_GAME);
    app_click(app, "Modes");
    app_assert_shown(app, "Best 57");
}

APP_TEST(saved_record_is_the_best_score_and_the_best_time_of_both)
{
    Records records = {0};
    Error error;
    assert_true(records_offer(&records, &SNAKE_GAME, "run", (Best){64, 9000}));
    app_store(app, (StoredValue){"snake.best", "run", "50 in 7000"});
    assert_true(records_save(&records, &app->platform.storage, &error));
    assert_string_equal(app_stored(app, "snake.best", "run"), "64 in 7000");
    records_free(&records);
}

APP_TEST(records_of_own_levels_stop_at_a_limit_and_all_else_is_still_saved)
{
    Profile *profile = &app->client->profile;
    Records *records = &profile->records;
    for (int i = 1; i < MAX_OWN_RECORDS; i++) {
        StoredValue value = {"tanks.best", "", "1"};
        snprintf(value.key, sizeof value.key, "own_%d", i);
        assert_true(records_accept(records, &value, &(Error){0}));
    }
    records_offer(records, &TANKS_GAME, "own_last", (Best){2});
    records_offer(records, &TANKS_GAME, "own_more", (Best){3});
    records_offer(records, &TANKS_GAME, "own_7", (Best){4});
    records_offer(records, &TANKS_GAME, "waves", (Best){5});
    profile->settings.preferences.values[PREFERENCE_VOLUME] = 30;
    profile_save(profile);

    assert_contains(profile->problem.text, "room for 10000 records");
    assert_string_equal(app_stored(app, "tanks.best", "own_last"), "2");
    assert_string_equal(app_stored(app, "tanks.best", "own_more"), "");
    assert_string_equal(app_stored(app, "tanks.best", "own_7"), "4");
    assert_string_equal(app_stored(app, "tanks.best", "waves"), "5");
    assert_int_equal(records_find(records, &TANKS_GAME, "own_1").score, 1);
    assert_true(records_save(records, &app->platform.storage, &(Error){0}));
    app_relaunch(app);
    assert_int_equal(app->client->profile.settings.preferences.values[PREFERENCE_VOLUME], 30);
}

APP_TEST(record_that_could_not_be_saved_is_saved_later)
{
    app->disk_is_full = true;
    choose(app, &SNAKE_GAME);
    app_play_mode(app, "Play alone");
    app_wait_for(app, "Results");
    assert_contains(app->client->ui.notice.text, "The disk is full");

    choose(app, &SNAKE_GAME);
    app->disk_is_full = false;
    app_relaunch(app);
    assert_string_not_equal(app_stored(app, SNAKE_RUN), "");
}

/* It must verify, too. */
static int ticks_in_kept_replay(const AppFixture *app)
{
    Replay replay;
    Error error;
    assert_int_equal(app->replay_count, 1);
    assert_true(replay_open(&replay, app->replays[0].data, app->replays[0].size, &error));
    assert_true(playback_verify(&replay, &error));
    int ticks = replay.rounds[0].ticks;
    replay_close(&replay);
    return ticks;
}

APP_TEST(kept_replay_is_never_more_than_two_seconds_behind)
{
    Lineup lineup = lineup_standard(&TANKS_GAME, 2);
    client_play(app->client, &lineup);
    app_wait(app, 5.5f);
    for (int i = 0; i < 10; i++) {
        app_tap(app, i % 2 ? KEY_LEFT : KEY_RIGHT);
        app_wait(app, 0.45f);
        int behind = app_scene(app)->match->world.tick - ticks_in_kept_replay(app);
        assert_in_range(behind, 0, 2 * TICKS_PER_SECOND + 2);
    }

    client_keep_alive(app->client, 0);
    assert_int_equal(ticks_in_kept_replay(app), app_scene(app)->match->world.tick);
}

TEST(saving_a_replay_in_mid_round_changes_none_of_its_bytes)
{
    Buffer files[2] = {0};
    for (int saving = 0; saving <= 1; saving++) {
        Referee referee =
            referee_between(&TANKS_GAME, "smith cadet", "", (Goal){GOAL_ROUNDS, 1}, 1);
        while (referee.match.phase != PHASE_FINISHED) {
            Error error;
            assert_true(referee_tick(&referee, NULL, NULL, &error));
            if (saving || referee.match.phase == PHASE_FINISHED) {
                replay_update(&referee.match, &referee.recording, &files[saving]);
            }
        }
        referee_destroy(&referee);
    }
    assert_int_equal(files[1].size, files[0].size);
    assert_memory_equal(files[1].data, files[0].data, files[0].size);
    buffer_free(&files[0]);
    buffer_free(&files[1]);
}

APP_TEST(unseen_window_pauses_its_match_and_draws_nothing)
{
    app_start_practice(app, 1);
    int tick = app_scene(app)->match->world.tick;
    app->text_count = 0;
    for (int step = 0; step < 20; step++) {
        assert_true(client_run_unseen(app->client, 0.2f));
    }
    assert_int_equal(app->text_count, 0);

    app_wait(app, 0);
    assert_string_equal(app->title, "Paused - Bankshot");
    assert_int_equal(app_scene(app)->match->world.tick, tick);
}

static void remove_seat_of(AppFixture *app, const char *choice)
{
    app_click_at(app, point_add(app_place_of(app, choice), (Point){108, 0}));
}

APP_TEST(removing_a_bot_in_one_game_leaves_every_name_in_another)
{
    app_store(app, (StoredValue){"names", "seat1", "Ann"});
    app_store(app, (StoredValue){"names", "seat2", "Bo"});
    app_store(app, (StoredValue){"names", "seat3", "Cy"});
    app_store(app, (StoredValue){"tanks", "seats", "keys1, idle, keys2"});
    app_store(app, (StoredValue){"snake", "seats", "keys1, keys2, keys3"});
    app_relaunch(app);
    app_click(app, "Custom match");
    app_click_at(app,
                 (Point){app_place_of(app, "Keys 1").x + 108, app_place_of(app, "Idle").y + 10});
    assert_int_equal(app_draft(app)->lineup.seat_count, 2);

    app_relaunch(app);
    app_click(app, "Custom match");
    app_assert_shown(app, "Ann");
    app_assert_shown(app, "Cy");
    assert_null(app_find(app, "Bo"));

    choose(app, &SNAKE_GAME);
    app_click(app, "Custom match");
    assert_true(app_place_of(app, "Ann").y < app_place_of(app, "Bo").y);
    assert_true(app_place_of(app, "Bo").y < app_place_of(app, "Cy").y);
}

TEST(no_two_seats_share_a_name_however_seats_come_and_go)
{
    Random random = random_stream(1, 0);
    Lineup lineup = lineup_standard(&SNAKE_GAME, 1);
    for (int step = 0; step < 500; step++) {
        if (lineup.seat_count == MAX_SEATS ||
            (lineup.seat_count > 1 && random_chance(&random, 45))) {
            lineup_remove_seat(&lineup, random_below(&random, lineup.seat_count));
        } else {
            EntrantKind kind = random_chance(&random, 50) ? ENTRANT_PERSON : ENTRANT_BOT;
            lineup_add_seat(&lineup, (Entrant){.kind = kind});
        }

        SeatSet used = 0;
        for (int seat = 0; seat < lineup.seat_count; seat++) {
            assert_in_range(lineup_name_index(&lineup, seat), 0, MAX_SEATS - 1);
            used |= seat_bit(lineup_name_index(&lineup, seat));
        }
        assert_int_equal(seats_count(used), lineup.seat_count);
    }
}

static void store_custom_match(AppFixture *app)
{
    app_store(app, (StoredValue){"tanks", "seats", "keys1, idle, neo"});
    app_store(app, (StoredValue){"tanks", "loops", "25"});
    app_relaunch(app);
}

static void assert_custom_match_is_as_stored(AppFixture *app)
{
    app_relaunch(app);
    assert_string_equal(app_stored(app, "tanks", "seats"), "keys1, idle, neo");
    assert_string_equal(app_stored(app, "tanks", "loops"), "25");
}

APP_TEST(play_together_keeps_a_set_up_of_its_own)
{
    store_custom_match(app);
    app_click(app, "Play together");
    app_click(app, "+  Add a seat");
    app_click(app, "+  Add a seat");
    remove_seat_of(app, "Keys 1");
    app_click(app, "Start");
    assert_custom_match_is_as_stored(app);
    assert_string_equal(app_stored(app, "tanks.together", "seats"), "keys2, smith, smith");

    app_store(app, (StoredValue){"tanks.together", "seats", "keys2, keys3, cadet"});
    app_relaunch(app);
    app_click(app, "Play together");
    app_assert_shown(app, "Cadet");
    app_click(app, "More");
    app_assert_shown(app, "25 %");
}

static void lose_and_change_the_set_up(AppFixture *app)
{
    Match *match = (Match *)app_scene(app)->match;
    match->phase = PHASE_FINISHED;
    app_wait(app, 2);
    app_click(app, "Change the set-up");
    app_click(app, "+  Add a seat");
}

APP_TEST(changing_the_set_up_after_play_leaves_the_custom_match)
{
    store_custom_match(app);
    app_play_mode(app, "Last tank");
    lose_and_change_the_set_up(app);
    app_assert_shown(app, "For now only. Your custom match stays as it is");
    app_click(app, "Start");
    assert_int_equal(app_scene(app)->match->config.seat_count, 3);
    assert_custom_match_is_as_stored(app);
}

APP_TEST(changing_the_set_up_after_a_custom_match_is_kept)
{
    store_custom_match(app);
    app_click(app, "Custom match");
    app_click(app, "Start");
    lose_and_change_the_set_up(app);
    app_relaunch(app);
    assert_string_equal(app_stored(app, "tanks", "seats"), "keys1, idle, neo, smith");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(higher_score_from_another_window_stands),
        cmocka_unit_test(saved_record_is_the_best_score_and_the_best_time_of_both),
        cmocka_unit_test(records_of_own_levels_stop_at_a_limit_and_all_else_is_still_saved),
        cmocka_unit_test(record_that_could_not_be_saved_is_saved_later),
        cmocka_unit_test(kept_replay_is_never_more_than_two_seconds_behind),
        cmocka_unit_test(saving_a_replay_in_mid_round_changes_none_of_its_bytes),
        cmocka_unit_test(unseen_window_pauses_its_match_and_draws_nothing),
        cmocka_unit_test(removing_a_bot_in_one_game_leaves_every_name_in_another),
        cmocka_unit_test(no_two_seats_share_a_name_however_seats_come_and_go),
        cmocka_unit_test(play_together_keeps_a_set_up_of_its_own),
        cmocka_unit_test(changing_the_set_up_after_play_leaves_the_custom_match),
        cmocka_unit_test(changing_the_set_up_after_a_custom_match_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
