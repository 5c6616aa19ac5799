/* The menus by touch, on phones and tablets, and on a platform like a browser's. */
#include "game/platformer/platformer.h"
#include "game/tanks/tanks.h"
#include "online/account.h"
#include "screens/common/rule_rows.h"
#include "support/app_fixture.h"
#include "support/check.h"
#include "support/network.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    DRAG_FRAMES = 10,
    MAX_DRAGS = 20
};

static const Point TABLET = {1024, 768};
static const Point PHONES[] = {{390, 844}, {844, 390}, {360, 640}, {667, 375}, {844, 330}};
static const Address HOME_SERVER = {.host = "example.test", .port = 7777};

/* Runs only the frame that a browser runs during the gesture itself. */
static void tap_at(AppFixture *app, Point pixel)
{
    app_flick(app, 0, pixel);
    app_frame(app, 0);
}

static void tap(AppFixture *app, const char *label)
{
    tap_at(app, app_place_of_item(app, label));
    app_wait(app, 0);
}

/* A finger that rests before it lifts leaves the page still. */
static void drag_up(AppFixture *app, Point from, float distance, float rest_seconds)
{
    for (int frame = 0; frame <= DRAG_FRAMES; frame++) {
        app_touch(app, 0, (Point){from.x, from.y - distance * (float)frame / DRAG_FRAMES}, true);
        app_frame(app, 1.0f / 60);
    }
    app_wait(app, rest_seconds);
    app_touch(app, 0, (Point){from.x, from.y - distance}, false);
    app_frame(app, 0);
}

/* Scrolls the last column, until the text is there and one drag more. */
static void drag_to(AppFixture *app, const char *text)
{
    Point from = {0.85f * (float)app->width, 0.7f * (float)app->height};
    bool found = false;
    for (int drags = 0; drags < MAX_DRAGS && !found; drags++) {
        found = app_find(app, text) != NULL;
        drag_up(app, from, 0.25f * (float)app->height, 0.5f);
    }
}

static const char *last_rule(void)
{
    return "More";
}

static float scrolled(const AppFixture *app)
{
    return app->client->ui.scrolls[0].offset;
}

/* The app's clipboard stands for whatever the platform was asked. */
static void download_replay(void *self, const char *name)
{
    snprintf(((AppFixture *)self)->clipboard, LABEL_SIZE, "download %s", name);
}

static void ask_for_replay(void *self)
{
    snprintf(((AppFixture *)self)->clipboard, LABEL_SIZE, "ask");
}

static void become_browser(AppFixture *app, Network *network, const Address *home)
{
    app->platform.window.can_quit = false;
    app->platform.window.edits_text = true;
    app->platform.window.set_full_screen = NULL;
    app->platform.storage.download_replay = download_replay;
    app->platform.storage.ask_for_replay = ask_for_replay;
    app->hooks =
        (ClientHooks){.online = {.wire = network_wire(network, (Conditions){0}), .home = home}};
    app_relaunch(app);
}

/* Like APP_TEST, for a page that came from `home`, or from a static host if that is NULL. */
#define BROWSER_TEST(name, home)                                \
    static void name##_with(AppFixture *app, Network *network); \
    TEST(name)                                                  \
    {                                                           \
        Network *network = network_create(1, "");               \
        AppFixture *app = app_create();                         \
        become_browser(app, network, home);                     \
        name##_with(app, network);                              \
        app_destroy(app);                                       \
        network_destroy(network);                               \
    }                                                           \
    static void name##_with(AppFixture *app, Network *network __attribute__((unused)))

static void wait_online(AppFixture *app, Network *network)
{
    for (int frame = 0; frame < 10; frame++) {
        network_advance(network, 20);
        app_frame(app, 0.02f);
    }
}

static void tap_online(AppFixture *app, Network *network, const char *text)
{
    tap(app, text);
    wait_online(app, network);
}

static void make_room(AppFixture *app, Network *network)
{
    client_join_home(app->client, false);
    app_pick_up(app, UPRIGHT);
    tap_online(app, network, "Join");
    tap_online(app, network, "New public room");
    assert_contains(app->title, "Room");
}

static void check_layout(AppFixture *app)
{
    const Ui *ui = &app->client->ui;
    for (int i = 0; i < COUNT_OF(PHONES); i++) {
        app_pick_up(app, PHONES[i]);
        assert_null(app_find(app, "Enter"));
        for (const Item *item = ui->items.items; item < ui->items.items + ui->items.count; item++) {
            /* The name of a room on a phone's side is as low as any other title there. */
            Rect rect = item->rect;
            bool is_title = ui->form == FORM_SHORT && rect_bottom(rect) < FINGERTIP;
            bool small = fminf(rect.width, rect.height) < FINGERTIP - 0.5f && !is_title;
            /* What scrolls can be brought into view. */
            bool off_screen =
                rect.x < 0 || rect_right(rect) > ui->screen.width ||
                (item->visible.height > 0 &&
                 (item->visible.y < 0 || rect_bottom(item->visible) > ui->screen.height));
            if (item->focusable && (small || off_screen)) {
                fail_msg("\"%s\" on \"%s\" is out of a finger's reach at %d by %d", item->label,
                         app->title, app->width, app->height);
            }
        }
    }
}

BROWSER_TEST(offline_menus_fit_every_phone_and_take_a_finger, NULL)
{
    const Route routes[] = {
        {SCREEN_HOME},        {SCREEN_SETUP, .setup.lineup = lineup_standard(&TANKS_GAME, 3)},
        {SCREEN_SETTINGS},    {SCREEN_REPLAYS},
        {SCREEN_CONNECT},     {SCREEN_LEVELS},
        {SCREEN_LEVEL_ERROR}, {SCREEN_MY_LEVELS},
        {SCREEN_NEW_LEVEL},   {SCREEN_LEVEL_PAGE},
        {SCREEN_SHARE_LEVEL},
    };
    app_start_practice(app, 1);
    navigation_go_home(app->client);
    library_begin(app->client->library, design_kit_of(&TANKS_GAME)->start_blank());
    library_save(app->client->library);
    app->client->profile.game = &PLATFORMER_GAME;
    for (int i = 0; i < COUNT_OF(routes); i++) {
        navigation_follow(app->client, (Transition){TRANSITION_PUSH, routes[i]}, false);
        check_layout(app);
    }
}

BROWSER_TEST(choosers_fit_every_phone_and_take_a_finger, NULL)
{
    static const char *const PATH[] = {"Modes", "Ladder", "Back", "Missions",     "Paint",
                                       "Back",  "Back",   "Back", "Custom match", "Map"};
    for (int i = 0; i < COUNT_OF(PATH); i++) {
        app_pick_up(app, UPRIGHT);
        tap(app, PATH[i]);
        check_layout(app);
    }
    assert_contains(app->title, "Maps");
}

BROWSER_TEST(online_menus_fit_every_phone_and_take_a_finger, &HOME_SERVER)
{
    client_join_home(app->client, false);
    check_layout(app);
    tap_online(app, network, "Join");
    check_layout(app);
    tap_online(app, network, "Leaderboard");
    check_layout(app);
    tap_online(app, network, "Back");
    tap_online(app, network, "New public room");
    tap_online(app, network, "Add a bot");
    check_layout(app);
    tap_online(app, network, "Choose your colour");
    check_layout(app);
}

BROWSER_TEST(account_screens_fit_every_phone_and_take_a_finger, &HOME_SERVER)
{
    app_store(app, (StoredValue){"online", "nickname", "Ann"});
    app_relaunch(app);
    client_join_home(app->client, false);
    wait_online(app, network);
    navigation_follow(app->client, go_push(SCREEN_ACCOUNT), false);
    wait_online(app, network);
    app_assert_shown(app, "This device");
    check_layout(app);

    const AccountRequestKind codes[] = {ASK_LINK_CODE, ASK_RECOVERY_CODE};
    for (int i = 0; i < COUNT_OF(codes); i++) {
        online_ask_account(app->client->online, codes[i]);
        wait_online(app, network);
        assert_int_not_equal(online_server(app->client->online)->account.code.kind, CODE_NONE);
        check_layout(app);
    }

    /* Another wire has no key for the nickname. */
    become_browser(app, network, &HOME_SERVER);
    client_join_home(app->client, false);
    wait_online(app, network);
    check_layout(app);
    tap_online(app, network, "Sign in with a code");
    check_layout(app);
}

APP_TEST(key_hints_give_way_to_a_finger_and_come_back_with_a_key)
{
    app_pick_up(app, TABLET);
    assert_null(app_find(app, "Enter"));
    app_tap(app, KEY_DOWN);
    app_assert_shown(app, "Enter");
}

APP_TEST(drag_reaches_the_last_rule_and_changes_none)
{
    for (int i = 0; i < COUNT_OF(PHONES); i++) {
        app_pick_up(app, PHONES[i]);
        tap(app, "Custom match");
        Rules before = app_draft(app)->lineup.rules;
        drag_to(app, last_rule());
        app_assert_shown(app, last_rule());
        assert_memory_equal(&before, &app_draft(app)->lineup.rules, sizeof before);
        tap(app, "Back");
    }
}

APP_TEST(flick_glides_on_until_a_finger_catches_it)
{
    app_pick_up(app, UPRIGHT);
    tap(app, "Settings");
    Point row = app_place_of(app, "Off");
    drag_up(app, row, 60, 0);
    float at_release = scrolled(app);
    app_wait(app, 0);
    assert_true(scrolled(app) > at_release);

    Settings before = app->client->profile.settings;
    row = app_place_of(app, "Off");
    app_touch(app, 0, row, true);
    app_wait(app, 0);
    float at_catch = scrolled(app);
    app_touch(app, 0, row, false);
    app_wait(app, 0.5f);
    assert_true(scrolled(app) == at_catch);
    assert_memory_equal(&before.preferences, &app->client->profile.settings.preferences,
                        sizeof before.preferences);
}

/* Tanks' rules, with the first of them repeated until the table is full. */
static Transition long_rules_frame(const ScreenContext *context, void *state)
{
    Option options[MAX_OPTIONS];
    char labels[MAX_OPTIONS][NAME_SIZE];
    for (int i = 0; i < MAX_OPTIONS; i++) {
        options[i] = TANKS_GAME.rulebook.options[0];
        snprintf(labels[i], sizeof labels[i], "Rule %d", i);
        options[i].label = labels[i];
    }
    options[MAX_OPTIONS - 1].label = "The last";

    Ui *ui = context->ui;
    ui->in_order = true;
    ui_begin_layout(ui, ui->screen);
    RuleRows rows = rule_rows_open(ui, &TANKS_GAME, 0, true);
    for (int i = 0; i < MAX_OPTIONS; i++) {
        rule_row(&rows, &options[i], &((Rules *)state)->values[i]);
    }
    rule_rows_close(&rows);
    ui_end_layout(ui);
    return go_stay();
}

APP_TEST(long_rule_list_follows_the_focus_and_the_wheel_on_a_desktop)
{
    static const Screen LONG_RULES = {"Rules", sizeof(Rules), long_rules_frame};
    client_leave_screen(app->client);
    ui_reset(&app->client->ui);
    app->client->screen = &LONG_RULES;
    app->client->screen_state = calloc(1, sizeof(Rules));
    app_wait(app, 0);
    assert_null(app_find(app, "The last"));
    app_tap(app, KEY_UP);
    Point row = app_place_of(app, "The last");
    Rules before = *(const Rules *)app->client->screen_state;

    app_send(app, (InputEvent){INPUT_POINTER_MOVE, .point = {(float)app->width - 100, row.y}});
    app_send(app, (InputEvent){INPUT_WHEEL, 1});
    app_wait(app, 0);
    assert_null(app_find(app, "The last"));
    assert_memory_equal(app->client->screen_state, &before, sizeof before);
}

APP_TEST(row_that_has_scrolled_away_cannot_be_tapped)
{
    app_pick_up(app, SIDEWAYS);
    tap(app, "Custom match");
    drag_to(app, last_rule());
    tap(app, "Back");
    assert_string_equal(app->title, "Bankshot");
}

APP_TEST(finger_that_was_down_before_a_screen_opened_does_not_tap_on_it)
{
    app_pick_up(app, UPRIGHT);
    tap(app, "Settings");
    Point back = app_place_of(app, "Back");
    tap(app, "Back");

    app_touch(app, 0, back, true);
    navigation_follow(app->client, go_push(SCREEN_SETTINGS), false);
    app_wait(app, 0);
    app_touch(app, 0, back, false);
    app_wait(app, 0);
    assert_contains(app->title, "Settings");
}

APP_TEST(tap_closes_a_notice_and_spares_what_is_under_it)
{
    static const char TEXT[] = "Something has gone wrong, and this sentence says at length what.";
    app_pick_up(app, UPRIGHT);
    tap(app, "Settings");
    Point back = app_place_of(app, "Back");
    client_notify(app->client, TEXT);
    tap_at(app, back);
    app_wait(app, 0);
    assert_null(app_find(app, TEXT));
    assert_contains(app->title, "Settings");
}

BROWSER_TEST(browser_offers_no_quitting_hosting_or_missing_full_screen, NULL)
{
    assert_null(app_find(app, "Quit"));
    assert_null(app_find(app, "Host, or join"));
    assert_null(app_find(app, "Full screen"));
    app_click(app, "Settings");
    assert_null(app_find(app, "Full screen"));
    app_click(app, "Back");
    app_click(app, "Play online");
    assert_null(app_find(app, "Host"));
    app_assert_shown(app, "Join a friend's server by its link");
}

BROWSER_TEST(replays_download_and_open_in_the_frame_of_the_tap, NULL)
{
    app_start_practice(app, 1);
    navigation_go_home(app->client);
    navigation_follow(app->client, go_push(SCREEN_REPLAYS), false);
    app_pick_up(app, UPRIGHT);

    tap_at(app, app_place_of_item(app, "Download this replay"));
    assert_string_equal(app->clipboard, "download A");
    tap_at(app, app_place_of(app, "Open a file"));
    assert_string_equal(app->clipboard, "ask");
}

BROWSER_TEST(room_copies_and_starts_typing_in_the_frame_of_the_tap, &HOME_SERVER)
{
    make_room(app, network);
    tap_at(app, app_place_of(app, "Copy link"));
    assert_contains(app->clipboard, client_status(app->client).room_code);

    drag_to(app, "Say something");
    tap_at(app, app_place_of(app, "Say something"));
    assert_true(app->typing);
}

BROWSER_TEST(room_shows_its_link_at_once_and_scrolls_to_its_last_rule, &HOME_SERVER)
{
    make_room(app, network);
    for (int i = 0; i < COUNT_OF(PHONES); i++) {
        navigation_follow(app->client, go_push(SCREEN_ROOM), false);
        app_pick_up(app, PHONES[i]);
        app_assert_shown(app, online_server(app->client->online)->invitation.link);
        drag_to(app, last_rule());
        app_assert_shown(app, last_rule());
    }
}

BROWSER_TEST(welcome_says_what_to_type_and_escape_leads_offline, &HOME_SERVER)
{
    client_join_home(app->client, false);
    app_wait(app, 0);
    assert_true(app->typing);
    app_assert_shown(app, "Your nickname");
    app_send(app, (InputEvent){INPUT_EDITED, .text = "Ann"});
    app_wait(app, 0);
    assert_null(app_find(app, "Your nickname"));

    app_tap(app, KEY_ESCAPE);
    assert_false(app->typing);
    app_tap(app, KEY_ESCAPE);
    assert_string_equal(app->title, "Bankshot");
}

/* A page reports a finger that lifts without having landed, to say that it has a touch screen. */
BROWSER_TEST(welcome_opens_for_typing_on_a_touch_screen, &HOME_SERVER)
{
    client_join_home(app->client, false);
    app_touch(app, 0, (Point){0, 0}, false);
    app_wait(app, 0.2f);
    assert_true(app->client->ui.touch_in_use);
    assert_true(app->typing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(offline_menus_fit_every_phone_and_take_a_finger),
        cmocka_unit_test(choosers_fit_every_phone_and_take_a_finger),
        cmocka_unit_test(online_menus_fit_every_phone_and_take_a_finger),
        cmocka_unit_test(account_screens_fit_every_phone_and_take_a_finger),
        cmocka_unit_test(key_hints_give_way_to_a_finger_and_come_back_with_a_key),
        cmocka_unit_test(drag_reaches_the_last_rule_and_changes_none),
        cmocka_unit_test(flick_glides_on_until_a_finger_catches_it),
        cmocka_unit_test(long_rule_list_follows_the_focus_and_the_wheel_on_a_desktop),
        cmocka_unit_test(row_that_has_scrolled_away_cannot_be_tapped),
        cmocka_unit_test(finger_that_was_down_before_a_screen_opened_does_not_tap_on_it),
        cmocka_unit_test(tap_closes_a_notice_and_spares_what_is_under_it),
        cmocka_unit_test(browser_offers_no_quitting_hosting_or_missing_full_screen),
        cmocka_unit_test(replays_download_and_open_in_the_frame_of_the_tap),
        cmocka_unit_test(room_copies_and_starts_typing_in_the_frame_of_the_tap),
        cmocka_unit_test(room_shows_its_link_at_once_and_scrolls_to_its_last_rule),
        cmocka_unit_test(welcome_says_what_to_type_and_escape_leads_offline),
        cmocka_unit_test(welcome_opens_for_typing_on_a_touch_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
