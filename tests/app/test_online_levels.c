/* A host's own levels, as the people in the room see them. */
#include "game/platformer/platformer.h"
#include "game/tanks/tanks.h"
#include "net/connection_levels.h"
#include "online/requests.h"
#include "support/pair_fixture.h"
#include "support/sample_levels.h"

static const char CARD[] = "The room's levels";
static const char PICK[] = "Play one of My levels";

static void keep(const AppFixture *app, const Game *game, Buffer packed)
{
    library_keep_packed(app->client->library, game, buffer_span(&packed));
    buffer_free(&packed);
}

static const RoomView *room_of(const AppFixture *app)
{
    return &online_server(app->client->online)->room;
}

static void choose(Pair *pair, const char *title)
{
    pair_click(pair, pair->ann, PICK);
    pair_click(pair, pair->ann, title);
    pair_click(pair, pair->ann, "Play this one");
    pair_run(pair, 1);
}

static void meet_on_a_map(Pair *pair)
{
    keep(pair->ann, &TANKS_GAME, sample_map("title <b>Yard</b> %s\nset time_limit=5"));
    pair_meet(pair, 1);
    choose(pair, "<b>Yard</b> %s");
}

static void meet_on_three_maps(Pair *pair)
{
    keep(pair->ann, &TANKS_GAME, sample_map("title One"));
    keep(pair->ann, &TANKS_GAME, sample_map("title Two"));
    keep(pair->ann, &TANKS_GAME, sample_map("title Three"));
    pair_meet(pair, 1);
    static const char *const PRESSES[] = {"Hold", PICK, "Two", "Three", "One", "Play these 3"};
    for (int i = 0; i < COUNT_OF(PRESSES); i++) {
        pair_click(pair, pair->ann, PRESSES[i]);
    }
    pair_run(pair, 1.5f);
}

static void assert_has_the_level_played(const AppFixture *app)
{
    Library *library = app->client->library;
    Span played = app_scene(app)->match->config.level;
    assert_int_equal(library_count(library), 1);
    assert_true(library_load(library, library_level(library, 0)));
    assert_int_equal(library_level(library, 0)->packed.size, played.size);
    assert_memory_equal(library_level(library, 0)->packed.data, played.data, played.size);
}

static void everyone_sees_the_hosts_level_and_keeps_one_copy_from_anywhere(void **state)
{
    Pair *pair = *state;
    meet_on_a_map(pair);
    assert_contains(pair->ann->title, "Room");
    app_assert_shown(pair->bo, "<b>Yard</b> %s");
    assert_null(app_find(pair->bo, "Random maze"));

    pair_click(pair, pair->bo, CARD);
    assert_null(app_find(pair->bo, "Change"));
    pair_click(pair, pair->bo, "Keep a copy");
    assert_string_equal(pair->bo->client->ui.notice.text, "“<b>Yard</b> %s” is now in My levels.");

    pair_run_until(pair, pair->bo, "Playing");
    app_tap(pair->bo, KEY_ESCAPE);
    pair_click(pair, pair->bo, "Keep this level");
    assert_contains(pair->bo->client->ui.notice.text, "already in My levels");
    pair_click(pair, pair->bo, "Back to the game");
    while (!strstr(pair->ann->title, "Results")) {
        app_tap(pair->ann, KEY_SPACE);
        app_tap(pair->bo, KEY_LEFT);
        pair_run(pair, 0.5f);
    }
    pair_run(pair, 2);
    pair_click(pair, pair->ann, "Keep this level");
    assert_contains(pair->ann->client->ui.notice.text, "already in My levels");
    assert_has_the_level_played(pair->ann);
    assert_has_the_level_played(pair->bo);
}

static void a_spectator_who_comes_late_keeps_a_copy(void **state)
{
    Pair *pair = *state;
    keep(pair->ann, &TANKS_GAME, sample_map("title Yard"));
    pair_click(pair, pair->ann, "New private room");
    pair_click(pair, pair->ann, "Copy link");
    choose(pair, "Yard");
    while (room_count_seats(room_of(pair->ann), SEAT_OPEN) > 0) {
        pair_click(pair, pair->ann, "Add a bot");
    }
    pair_click(pair, pair->ann, "Start now");

    pair_log_in(pair, pair->bo, "Bo", pair->ann->clipboard);
    pair_run(pair, 1);
    assert_int_equal(connection_slot_count(online_server(pair->bo->client->online)), 0);
    app_tap(pair->bo, KEY_ESCAPE);
    pair_click(pair, pair->bo, "Keep this level");
    assert_has_the_level_played(pair->bo);
}

static void a_guest_sees_the_whole_list_and_still_gets_into_the_match(void **state)
{
    Pair *pair = *state;
    meet_on_three_maps(pair);
    app_assert_shown(pair->bo, "Next is level 1 of 3");
    app_assert_shown(pair->bo, "Two");
    pair_click(pair, pair->bo, CARD);
    pair_run(pair, 1);
    assert_true(app_place_of(pair->bo, "Two").x < app_place_of(pair->bo, "Three").x);
    assert_true(app_place_of(pair->bo, "Three").x < app_place_of(pair->bo, "One").x);

    pair_click(pair, pair->ann, CARD);
    pair_click(pair, pair->ann, "Skip one");
    assert_string_equal(room_of(pair->bo)->playlist.title, "Three");
    pair_click(pair, pair->ann, "Back");
    pair_click(pair, pair->ann, "Start now");
    assert_contains(pair->bo->title, "Playing");
    assert_int_equal(level_hash(app_scene(pair->bo)->match->config.level),
                     room_of(pair->bo)->playlist.levels[1].hash);
}

static void the_host_changes_the_list_and_goes_back_to_the_built_in_maps(void **state)
{
    Pair *pair = *state;
    meet_on_three_maps(pair);
    pair_click(pair, pair->ann, CARD);
    pair_click(pair, pair->ann, "Change");
    pair_click(pair, pair->ann, "Two");
    pair_click(pair, pair->ann, "Play these 2");
    app_assert_shown(pair->bo, "Next is level 1 of 2");
    app_assert_shown(pair->bo, "Three");

    pair_click(pair, pair->bo, CARD);
    pair_click(pair, pair->ann, CARD);
    pair_click(pair, pair->ann, "Use built-in");
    app_assert_shown(pair->ann, "Random maze");
    app_assert_shown(pair->bo, "Random maze");
}

static void another_mode_keeps_the_level(void **state)
{
    Pair *pair = *state;
    meet_on_a_map(pair);
    pair_click(pair, pair->ann, "Mode");
    pair_click(pair, pair->ann, "Deathmatch");
    pair_run(pair, 1);
    app_assert_shown(pair->bo, "Deathmatch");
    app_assert_shown(pair->bo, "<b>Yard</b> %s");
}

static void the_start_waits_while_the_host_chooses_and_while_the_level_travels(void **state)
{
    Pair *pair = *state;
    keep(pair->ann, &PLATFORMER_GAME, sample_course((CourseShape){"Far", 3000, 20, 0, 40000}));
    pair_meet(pair, 1);
    pair_click(pair, pair->ann, PICK);
    pair_run(pair, 6);
    assert_int_equal(room_of(pair->bo)->phase, ROOM_HELD);

    pair_click(pair, pair->ann, "Far");
    app_click(pair->ann, "Play this one");
    pair_run(pair, 0.3f);
    app_assert_shown(pair->ann, "Sending, 0%");
    app_assert_shown(pair->bo, "On its way, 0%");
    pair_run_until(pair, pair->ann, "Room");
    app_assert_shown(pair->bo, "Loading, 0%");
    pair_run_until(pair, pair->bo, "Playing");
    assert_ptr_equal(app_scene(pair->bo)->match->config.game, &PLATFORMER_GAME);
}

static void a_level_that_is_refused_says_why_and_the_choice_stays(void **state)
{
    Pair *pair = *state;
    keep(pair->ann, &PLATFORMER_GAME, sample_course((CourseShape){"Huge", 10000, 21}));
    keep(pair->ann, &TANKS_GAME, sample_map("title Yard"));
    pair_meet(pair, 1);
    pair_click(pair, pair->ann, PICK);
    pair_click(pair, pair->ann, "Huge");
    assert_contains(pair->ann->client->ui.notice.text, "up to 200000 tiles");
    assert_null(app_find(pair->ann, "Play this one"));

    Rules limits = rules_standard(&LIMITS);
    limits.values[LIMIT_LEVELS] = 0;
    lobby_set_limits(network_lobby(pair->network), limits);
    pair_click(pair, pair->ann, "Yard");
    pair_click(pair, pair->ann, "Play this one");
    assert_string_equal(pair->ann->client->ui.notice.text,
                        "This server plays only the built-in levels.");
    app_assert_shown(pair->ann, "Chosen");
    app_assert_shown(pair->ann, "Play this one");
}

static bool has_focus(const AppFixture *app, const char *label)
{
    const Ui *ui = &app->client->ui;
    const Item *item = items_find(&ui->items, ui->focus);
    return item && strcmp(item->label, label) == 0;
}

static void walk_to_and_press(Pair *pair, PadButton way, const char *label)
{
    for (int steps = 0; !has_focus(pair->ann, label); steps++) {
        assert_in_range(steps, 0, 30);
        app_tap_pad(pair->ann, 0, way);
    }
    app_tap_pad(pair->ann, 0, PAD_SOUTH);
    pair_run(pair, 1);
}

static void a_gamepad_alone_chooses_a_list_and_keeps_a_copy(void **state)
{
    Pair *pair = *state;
    keep(pair->ann, &TANKS_GAME, sample_map("title One"));
    keep(pair->ann, &TANKS_GAME, sample_map("title Two"));
    pair_click(pair, pair->ann, "New private room");
    app_plug(pair->ann, 0, true);
    walk_to_and_press(pair, PAD_DOWN, PICK);
    walk_to_and_press(pair, PAD_RIGHT, "Two");
    walk_to_and_press(pair, PAD_RIGHT, "One");
    walk_to_and_press(pair, PAD_UP, "Clear");
    walk_to_and_press(pair, PAD_DOWN, "One");
    walk_to_and_press(pair, PAD_UP, "Back");
    assert_int_equal(room_of(pair->ann)->playlist.count, 0);

    walk_to_and_press(pair, PAD_DOWN, PICK);
    walk_to_and_press(pair, PAD_RIGHT, "One");
    walk_to_and_press(pair, PAD_LEFT, "Two");
    app_tap_pad(pair->ann, 0, PAD_START);
    pair_run(pair, 1.5f);
    assert_int_equal(room_of(pair->ann)->playlist.count, 2);
    walk_to_and_press(pair, PAD_DOWN, CARD);
    walk_to_and_press(pair, PAD_DOWN, "Keep a copy");
    assert_contains(pair->ann->client->ui.notice.text, "already in My levels");
}

static void the_lobby_names_a_rooms_own_level(void **state)
{
    Pair *pair = *state;
    keep(pair->ann, &TANKS_GAME, sample_map("title Yard"));
    pair_click(pair, pair->ann, "New public room");
    choose(pair, "Yard");
    pair_log_in(pair, pair->bo, "Bo", "example.test");
    app_assert_shown(pair->bo, "1 of 4  ·  waiting  ·  own level “Yard”");
}

static void bring_level(Pair *pair, AppFixture *app)
{
    navigation_go_home(app->client);
    navigation_follow(app->client, go_push(SCREEN_MY_LEVELS), false);
    navigation_follow(app->client, go_play_with_friends(&TANKS_GAME, sample_map("title Yard")),
                      false);
    pair_run(pair, 0.1f);
}

static void play_with_friends_asks_for_a_server_and_makes_a_room_there(void **state)
{
    Pair *pair = *state;
    bring_level(pair, pair->bo);
    app_assert_shown(pair->bo, "Play with friends");
    pair_log_in(pair, pair->bo, "Bo", "example.test");
    pair_run(pair, 1);
    assert_contains(pair->bo->title, "Room");
    assert_false(room_of(pair->bo)->settings.listed);
    assert_int_equal(room_of(pair->bo)->settings.seat_count, 4);
    app_assert_shown(pair->bo, "Yard");
}

static void a_level_that_is_not_taken_online_after_all_is_forgotten(void **state)
{
    Pair *pair = *state;
    bring_level(pair, pair->bo);
    pair_click(pair, pair->bo, "Back");
    assert_contains(pair->bo->title, "My levels");
    pair_click(pair, pair->bo, "Back");
    pair_click(pair, pair->bo, "Play online");
    pair_log_in(pair, pair->bo, "Bo", "example.test");
    assert_contains(pair->bo->title, "Lobby");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PAIR_TEST(everyone_sees_the_hosts_level_and_keeps_one_copy_from_anywhere),
        PAIR_TEST(a_spectator_who_comes_late_keeps_a_copy),
        PAIR_TEST(a_guest_sees_the_whole_list_and_still_gets_into_the_match),
        PAIR_TEST(the_host_changes_the_list_and_goes_back_to_the_built_in_maps),
        PAIR_TEST(another_mode_keeps_the_level),
        PAIR_TEST(the_start_waits_while_the_host_chooses_and_while_the_level_travels),
        PAIR_TEST(a_level_that_is_refused_says_why_and_the_choice_stays),
        PAIR_TEST(a_gamepad_alone_chooses_a_list_and_keeps_a_copy),
        PAIR_TEST(the_lobby_names_a_rooms_own_level),
        PAIR_TEST(play_with_friends_asks_for_a_server_and_makes_a_room_there),
        PAIR_TEST(a_level_that_is_not_taken_online_after_all_is_forgotten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
