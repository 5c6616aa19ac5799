/* Logging in to a server, and its lobby, through the screens. */
#include "online/session_private.h"
#include "support/pair_fixture.h"

#include <stdio.h>

static void focus_stays_on_its_link_as_rooms_come_and_go(void **state)
{
    Pair *pair = *state;
    const Ui *ui = &pair->ann->client->ui;
    app_tap(pair->ann, KEY_UP);
    app_tap(pair->ann, KEY_UP);
    assert_string_equal(items_find(&ui->items, ui->focus)->label, "Leave");

    pair_log_in(pair, pair->bo, "Bo", "example.test");
    pair_click(pair, pair->bo, "New public room");
    pair_run(pair, 1);
    assert_non_null(items_find_label(&ui->items, "Bo's room"));
    assert_string_equal(items_find(&ui->items, ui->focus)->label, "Leave");
}

static void servers_that_another_window_has_visited_stay_in_the_list(void **state)
{
    Pair *pair = *state;
    app_store(pair->bo, (StoredValue){"online", "server1", "http://other.test:7777"});
    pair_log_in(pair, pair->bo, "Bo", "example.test");
    pair_run(pair, 1);
    assert_string_equal(app_stored(pair->bo, "online", "server1"), "http://example.test:7777");
    assert_string_equal(app_stored(pair->bo, "online", "server2"), "http://other.test:7777");
}

static void unused_code_asks_before_it_makes_a_room(void **state)
{
    Pair *pair = *state;
    pair_type_into(pair, pair->ann, "Room code", "friday");
    assert_int_equal(lobby_stats(network_lobby(pair->network)).rooms, 0);
    pair_click(pair, pair->ann, "Make the room");
    app_assert_shown(pair->ann, "FRIDAY");
}

static void unused_code_asks_even_someone_who_is_in_another_room(void **state)
{
    Pair *pair = *state;
    pair_click(pair, pair->ann, "New private room");
    online_ask_to_join(pair->ann->client->online, "FRIDAY", false);
    pair_run(pair, 1);
    pair_click(pair, pair->ann, "Make the room");
    assert_string_equal(online_server(pair->ann->client->online)->room.code, "FRIDAY");
}

static void settings_open_over_a_room_and_give_way_to_its_match(void **state)
{
    Pair *pair = *state;
    pair_click(pair, pair->ann, "New private room");
    pair_click(pair, pair->ann, "Settings");
    pair_click(pair, pair->ann, "Back");
    pair_click(pair, pair->ann, "Settings");
    app_assert_shown(pair->ann, "Text size");

    char link[ADDRESS_SIZE];
    snprintf(link, sizeof link, "example.test/r/%s",
             online_server(pair->ann->client->online)->room.code);
    pair_log_in(pair, pair->bo, "Bo", link);
    pair_run(pair, 10);
    assert_contains(pair->ann->title, "Playing");
}

static void taken_nickname_offers_to_play_as_a_guest(void **state)
{
    Pair *pair = *state;
    pair_log_in(pair, pair->bo, "ANN", "example.test");
    app_assert_shown(pair->bo, "Choose another");
    pair_click(pair, pair->bo, "Play as a guest");
    assert_contains(pair->bo->title, "Lobby");
    assert_true(online_server(pair->bo->client->online)->self.guest);
}

static void replaced_login_offers_to_connect_again_and_waits(void **state)
{
    Pair *pair = *state;
    network_share_tokens(pair->bo->hooks.online.wire, pair->ann->hooks.online.wire);
    pair_log_in(pair, pair->bo, "Ann", "example.test");
    pair_run(pair, 5);
    assert_contains(pair->bo->title, "Lobby");
    app_assert_shown(pair->ann, "Join as a guest");

    pair_click(pair, pair->ann, "Connect again");
    assert_contains(pair->ann->title, "Lobby");
    app_assert_shown(pair->bo, "Connect again");
}

static void server_and_nickname_are_kept_for_next_time(void **state)
{
    Pair *pair = *state;
    app_relaunch(pair->ann);
    app_click(pair->ann, "Play online");
    pair_click(pair, pair->ann, "http://example.test:7777");
    assert_string_equal(online_server(pair->ann->client->online)->self.name, "Ann");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PAIR_TEST(focus_stays_on_its_link_as_rooms_come_and_go),
        PAIR_TEST(servers_that_another_window_has_visited_stay_in_the_list),
        PAIR_TEST(unused_code_asks_before_it_makes_a_room),
        PAIR_TEST(unused_code_asks_even_someone_who_is_in_another_room),
        PAIR_TEST(settings_open_over_a_room_and_give_way_to_its_match),
        PAIR_TEST(taken_nickname_offers_to_play_as_a_guest),
        PAIR_TEST(replaced_login_offers_to_connect_again_and_waits),
        PAIR_TEST(server_and_nickname_are_kept_for_next_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
