/* The menus by keyboard, gamepad and mouse. */
#include "bot/registry.h"
#include "game/tanks/tanks.h"
#include "support/app_fixture.h"
#include "support/check.h"

/* The keys and the gamepad buttons that do the same in a menu. */
static const struct {
    char letter;
    Key key;
    PadButton button;
} MOVES[] = {
    {'u', KEY_UP, PAD_UP},        {'d', KEY_DOWN, PAD_DOWN},   {'l', KEY_LEFT, PAD_LEFT},
    {'r', KEY_RIGHT, PAD_RIGHT},  {'a', KEY_ENTER, PAD_SOUTH}, {'b', KEY_ESCAPE, PAD_EAST},
    {'p', KEY_ESCAPE, PAD_START},
};

static void press(AppFixture *app, bool gamepad, const char *letters, const char *then_title)
{
    for (; *letters != '\0'; letters++) {
        for (int i = 0; i < COUNT_OF(MOVES); i++) {
            if (MOVES[i].letter == *letters && gamepad) {
                app_tap_pad(app, 0, MOVES[i].button);
            } else if (MOVES[i].letter == *letters) {
                app_tap(app, MOVES[i].key);
            }
        }
    }
    assert_contains(app->title, then_title);
}

static void tour(AppFixture *app, bool gamepad)
{
    press(app, gamepad, "drrra", "Set-up");
    press(app, gamepad, "dddddddlllllllll", "Set-up");
    assert_int_equal(app_draft(app)->lineup.goal.count, 1);
    press(app, gamepad, "uuuuuuua", "Playing");
    press(app, gamepad, "p", "Paused");
    press(app, gamepad, "dda", "Settings");
    press(app, gamepad, "ddddll", "Settings");
    app_assert_shown(app, "60 %");
    press(app, gamepad, "b", "Paused");
    press(app, gamepad, "a", "Playing");

    app_wait_for(app, "Results");
    app_wait(app, 1.5f);
    app_assert_shown(app, "You lost the match to Smith");
    press(app, gamepad, "ra", "Replay -");
    press(app, gamepad, "b", "Results");
    app_wait(app, 0.5f);
    press(app, gamepad, "b", "Bankshot");
    press(app, gamepad, "ura", "Replays");
    press(app, gamepad, "a", "Replay -");
    press(app, gamepad, "bb", "Bankshot");
    press(app, gamepad, "urrr", "Bankshot");
    assert_true(app->running);
    press(app, gamepad, "a", "Bankshot");
    assert_false(app->running);
}

APP_TEST(every_screen_works_by_keyboard_alone)
{
    tour(app, false);
}

APP_TEST(every_screen_works_by_gamepad_alone)
{
    app_plug(app, 0, true);
    tour(app, true);
}

static void click_left_arrow_of(AppFixture *app, const char *value)
{
    app_click_at(app, point_add(app_place_of(app, value), (Point){-60, 0}));
}

APP_TEST(every_screen_works_by_mouse_alone)
{
    app_click(app, "Custom match");
    Point first_to = app_place_of(app, "10");
    for (int click = 0; click < 9; click++) {
        app_click_at(app, point_add(first_to, (Point){-60, 0}));
    }
    app_click(app, "Start");
    app_click(app, "Pause");
    app_click(app, "Settings");
    click_left_arrow_of(app, "80 %");
    app_assert_shown(app, "70 %");
    app_click(app, "Back");
    app_click(app, "Resume");

    app_wait_for(app, "Results");
    app_wait(app, 1.5f);
    app_click(app, "Watch the replay");
    app_click(app, "Leave");
    app_wait(app, 0.5f);
    app_click(app, "Home");
    app_click(app, "Replays");
    app_click(app, "You  0 – 1  Smith");
    assert_string_equal(app->title, "Replay - Bankshot");
    app_click(app, "Leave");
    app_click(app, "Back");
    app_click(app, "Quit");
    assert_false(app->running);
}

APP_TEST(held_stick_repeats_like_a_key)
{
    app_click(app, "Settings");
    press(app, true, "dddd", "Settings");
    app_send(app, (InputEvent){INPUT_PAD_STICK, .point = {-1, 0}});
    app_wait(app, 0.3f);
    app_assert_shown(app, "70 %");
    app_wait(app, 1.5f);
    assert_int_equal(app->client->profile.settings.preferences.values[PREFERENCE_VOLUME], 0);
}

APP_TEST(seat_is_offered_only_free_controls_that_are_plugged_in)
{
    static const char *const EXPECTED[] = {"Keys 3", "Mouse or touch", "Gamepad 2", "Idle",
                                           "Random", "Cadet",          "Smith",     "Neo"};
    app_click(app, "Play together");
    app_plug(app, 1, true);
    Point chooser = app_place_of(app, "Keys 2");
    for (int i = 0; i < COUNT_OF(EXPECTED); i++) {
        app_click_at(app, chooser);
        app_assert_shown(app, EXPECTED[i]);
    }

    const Roster *roster = roster_of(&TANKS_GAME);
    for (int i = 0; i <= roster->rival_count; i++) {
        app_click_at(app, chooser);
        app_assert_shown(app, i < roster->rival_count ? roster->rivals[i]->title : "Keys 2");
    }
}

APP_TEST(match_does_not_start_while_a_seats_gamepad_is_missing)
{
    app_plug(app, 0, true);
    app_click(app, "Play together");
    app_plug(app, 0, false);
    app_click(app, "Start");
    assert_string_equal(app->title, "Set-up - Bankshot");
    app_assert_shown(app, "Not plugged in");
}

APP_TEST(rebound_key_swaps_with_its_old_use_and_is_kept)
{
    app_click(app, "Settings");
    app_click(app, "M");
    app_tap(app, KEY_LETTER('W'));
    app_click(app, "Q");
    app_tap(app, KEY_ESCAPE);
    assert_string_equal(app->title, "Settings - Bankshot");

    app_relaunch(app);
    app_start_practice(app, 2);
    app_tap(app, KEY_LETTER('W'));
    app_tap(app, KEY_LETTER('M'));
    assert_int_equal(app_tanks(app)->launched, 1);
    assert_int_equal(app_tanks(app)->projectiles[0].owner, 0);
    assert_int_equal(app_tanks(app)->tanks[1].pose.position.y, FIXED(329));
}

APP_TEST(set_up_and_preferences_are_kept)
{
    app_tap(app, KEY_F11);
    app_click(app, "Custom match");
    app_click(app, "+  Add a seat");
    app_click(app, "More");
    app_click(app, "Maze width");
    app->full_screen = false;

    app_relaunch(app);
    app_click(app, "Custom match");
    app_click(app, "Start");
    assert_true(app->full_screen);
    app_assert_shown(app, "Smith 2");
    assert_int_equal(app_scene(app)->match->config.rules.values[TANKS_WIDTH], 12);
}

APP_TEST(names_move_up_with_their_people_when_a_seat_is_removed)
{
    app->client->profile.settings.nicknames = (Nicknames){{"Ann", "Bo"}};
    app_click(app, "Play together");
    app_click(app, "+  Add a seat");
    app_click(app, "Remove this seat");

    assert_int_equal(app_draft(app)->lineup.seats[0].control, CONTROL_FIRST_KEYS + 1);
    app_assert_shown(app, "Bo");
    assert_null(app_find(app, "Ann"));

    app_click(app, "Start");
    assert_string_equal(app_scene(app)->match->config.names[0], "Bo");
}

static void type(AppFixture *app, InputKind kind, const char *text)
{
    app_send(app, (InputEvent){kind, .text = text});
    app_wait(app, 0);
}

APP_TEST(name_field_takes_typing_and_an_input_method)
{
    app_click(app, "Custom match");
    app_click(app, "Name");
    assert_true(app->typing);
    type(app, INPUT_TEXT, "Zośś");
    app_tap(app, KEY_BACKSPACE);
    app_tap(app, KEY_SPACE);
    app_tap(app, KEY_HOME);

    type(app, INPUT_COMPOSITION, "xiao");
    app_assert_shown(app, "xiao");
    app_tap(app, KEY_ENTER);
    assert_true(app->typing);
    type(app, INPUT_TEXT, "小");
    app_tap(app, KEY_ENTER);
    assert_false(app->typing);

    app_relaunch(app);
    app_tap(app, KEY_ENTER);
    app_assert_shown(app, "小Zoś");
}

APP_TEST(pasted_name_is_cut_to_one_line_and_escape_drops_a_change)
{
    app_click(app, "Custom match");
    app_click(app, "Name");
    type(app, INPUT_TEXT, "  <b>%s</b>\n0123456789012345678901234567890");
    app_tap(app, KEY_ENTER);
    assert_string_equal(app->client->profile.settings.nicknames.seats[0], "<b>%s</b>0123456789012");

    app_tap(app, KEY_ENTER);
    app_tap(app, KEY_BACKSPACE);
    app_tap(app, KEY_ESCAPE);
    app_assert_shown(app, "<b>%s</b>0123456789012");
}

/* Also a test that no order of presses and clicks can break a screen, under the sanitizers. */
APP_TEST(text_stays_in_the_window_through_random_use_at_any_size)
{
    static const int SIZES[][2] = {{640, 480}, {800, 600}, {1920, 1080}, {3440, 1000}, {700, 1200}};
    static const Key KEYS[] = {KEY_UP,    KEY_DOWN,  KEY_DOWN,   KEY_LEFT,
                               KEY_RIGHT, KEY_ENTER, KEY_ESCAPE, KEY_TAB};
    Random random = random_stream(1, 0);

    for (int step = 0; step < 3000 && app->replay_count < KEPT_REPLAYS - 1; step++) {
        app->width = SIZES[step / 100 % COUNT_OF(SIZES)][0];
        app->height = SIZES[step / 100 % COUNT_OF(SIZES)][1];
        if (random_chance(&random, 10)) {
            app_send(app, (InputEvent){.kind = INPUT_BACK + (InputKind)random_below(&random, 3)});
        } else if (random_chance(&random, 50)) {
            app_tap(app, KEYS[random_below(&random, COUNT_OF(KEYS))]);
        } else {
            app_click_at(app, rect_centre(app->texts[random_below(&random, app->text_count)].box));
        }
        app_frame(app, 0.25f);
        app_assert_texts_on_screen(app);

        /* Back takes a press for each open screen, and up to two more to leave a match. */
        const ScreenStack *stack = &app->client->stack;
        int depth = client_status(app->client).depth;
        int extra = stack_has(stack, SCREEN_MATCH) ? 2 : 0;
        if (depth != CHANGING_DEPTH) {
            assert_in_range(depth, stack->count - 1, stack->count - 1 + extra);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_screen_works_by_keyboard_alone),
        cmocka_unit_test(every_screen_works_by_gamepad_alone),
        cmocka_unit_test(every_screen_works_by_mouse_alone),
        cmocka_unit_test(held_stick_repeats_like_a_key),
        cmocka_unit_test(seat_is_offered_only_free_controls_that_are_plugged_in),
        cmocka_unit_test(match_does_not_start_while_a_seats_gamepad_is_missing),
        cmocka_unit_test(rebound_key_swaps_with_its_old_use_and_is_kept),
        cmocka_unit_test(set_up_and_preferences_are_kept),
        cmocka_unit_test(names_move_up_with_their_people_when_a_seat_is_removed),
        cmocka_unit_test(name_field_takes_typing_and_an_input_method),
        cmocka_unit_test(pasted_name_is_cut_to_one_line_and_escape_drops_a_change),
        cmocka_unit_test(text_stays_in_the_window_through_random_use_at_any_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
