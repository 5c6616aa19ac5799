#include "support/check.h"
#include "support/crowd.h"

#include <stdio.h>

static const Conditions PERFECT = {0};

static TestClient *add_room(Crowd *crowd, const char *code, int seat_count, bool listed)
{
    RoomSettings settings = tanks_room(seat_count, 100, "");
    TestClient *host = crowd_add(crowd, "", PERFECT);
    settings.listed = listed;
    crowd_create_room(crowd, host, code, settings);
    return host;
}

static const ServerConnection *quick_match(Crowd *crowd, int seats)
{
    TestClient *client = crowd_add(crowd, "", PERFECT);
    Join join = {.seats = seats, .create = true, .settings = tanks_room(4, 100, "")};
    crowd_ask(crowd, client, (Request){REQUEST_QUICK_MATCH, .join = join});
    assert_int_equal(connection_slot_count(client->connection), seats);
    return client->connection;
}

static TestClient *add_from(Crowd *crowd, const char *ip, const char *name)
{
    Wire wire = network_wire(crowd->network, PERFECT);
    network_set_ip(wire, ip);
    return crowd_add_on(crowd, name, wire);
}

static void assert_online(const TestClient *client)
{
    assert_int_equal(client->connection->status, CONNECTION_ONLINE);
}

static void assert_limited(const TestClient *client, const char *words)
{
    assert_int_equal(client->connection->ending.reason, REASON_LIMIT);
    assert_contains(client->connection->ending.error.text, words);
}

TEST(quick_match_takes_the_fullest_public_room_that_fits_or_makes_one)
{
    Crowd *crowd = crowd_create(1, "");
    add_room(crowd, "PRIVATE", 8, false);
    add_room(crowd, "QUIET", 4, true);
    add_room(crowd, "BUSY", 4, true);
    crowd_add_guest(crowd, "PRIVATE", 3);
    crowd_add_guest(crowd, "BUSY", 1);

    assert_string_equal(quick_match(crowd, 1)->room.code, "BUSY");
    assert_string_equal(quick_match(crowd, 2)->room.code, "QUIET");
    const ServerConnection *creator = quick_match(crowd, 3);
    assert_true(connection_is_host(creator));
    assert_true(creator->room.settings.listed);
    crowd_destroy(crowd);
}

TEST(list_follows_the_public_rooms)
{
    Crowd *crowd = crowd_create(1, "");
    const RoomList *list = &crowd_add(crowd, "", PERFECT)->connection->rooms;
    add_room(crowd, "PRIVATE", 4, false);
    TestClient *host = add_room(crowd, "OPEN", 4, true);
    crowd_run(crowd, 1100);
    assert_int_equal(list->count, 1);
    assert_string_equal(list->rooms[0].code, "OPEN");
    assert_string_equal(list->rooms[0].name, "Guest 3's room");

    test_client_quit(host);
    crowd_run(crowd, 1100);
    assert_int_equal(list->count, 0);
    crowd_destroy(crowd);
}

TEST(list_has_the_hundred_most_joinable_rooms)
{
    Crowd *crowd = crowd_create(1, "");
    for (int i = 0; i < MAX_LISTED_ROOMS + 5; i++) {
        char code[CODE_SIZE];
        snprintf(code, sizeof code, "R%d", i);
        add_room(crowd, code, 4, true);
    }
    crowd_add_guest(crowd, "R0", 2);
    crowd_add_guest(crowd, "R50", 1);
    crowd_add_guest(crowd, "R104", 3);

    const RoomList *list = &crowd_add(crowd, "", PERFECT)->connection->rooms;
    assert_int_equal(list->count, MAX_LISTED_ROOMS);
    assert_string_equal(list->rooms[0].code, "R0");
    assert_string_equal(list->rooms[1].code, "R50");
    for (int i = 0; i < list->count; i++) {
        assert_in_range(list->rooms[i].players, 0, list->rooms[i].seat_count - 1);
    }
    crowd_destroy(crowd);
}

TEST(room_keeps_its_name_when_new_settings_have_none)
{
    Crowd *crowd = crowd_create(1, "");
    TestClient *host = add_room(crowd, "DEN", 4, true);
    crowd_ask(crowd, host, (Request){REQUEST_CONFIGURE, .settings = tanks_room(3, 5, "")});
    assert_string_equal(test_client_refusal(host), "");
    assert_string_equal(host->connection->room.settings.name, "Guest 1's room");
    crowd_destroy(crowd);
}

TEST(connections_are_limited_by_address_by_ipv6_network_and_in_all)
{
    Crowd *crowd = crowd_create(1, "connections=1 clients=4");
    TestClient *first = add_from(crowd, "192.0.2.1", "");
    assert_limited(add_from(crowd, "192.0.2.1", ""), "1 connection from one address");
    assert_online(add_from(crowd, "192.0.2.2", ""));
    assert_online(add_from(crowd, "2001:db8:0:1::1", ""));
    assert_limited(add_from(crowd, "2001:db8:0:1::2", ""), "from one address");
    assert_online(add_from(crowd, "2001:db8:0:2::1", ""));
    assert_limited(add_from(crowd, "192.0.2.3", ""), "the server is full");

    test_client_quit(first);
    assert_online(add_from(crowd, "192.0.2.1", ""));
    crowd_destroy(crowd);
}

TEST(open_rooms_are_limited_by_address)
{
    Crowd *crowd = crowd_create(1, "rooms=1");
    TestClient *first = add_from(crowd, "192.0.2.1", "");
    TestClient *second = add_from(crowd, "192.0.2.1", "");
    crowd_create_room(crowd, first, "ONE", tanks_room(2, 1, ""));
    crowd_create_room(crowd, second, "TWO", tanks_room(2, 1, ""));
    assert_contains(test_client_refusal(second), "1 room from one address");

    test_client_quit(first);
    crowd_create_room(crowd, second, "TWO", tanks_room(2, 1, ""));
    assert_true(second->connection->in_room);
    crowd_destroy(crowd);
}

TEST(guessing_room_codes_is_slowed_down)
{
    Crowd *crowd = crowd_create(1, "joins=3");
    add_room(crowd, "DEN", 4, false);
    TestClient *guesser = crowd_add(crowd, "", PERFECT);
    for (int i = 0; i < 3; i++) {
        crowd_join(crowd, guesser, "WRONG", 1);
        assert_contains(test_client_refusal(guesser), "no room");
    }
    crowd_join(crowd, guesser, "DEN", 1);
    assert_contains(test_client_refusal(guesser), "3 joins a minute");

    crowd_run(crowd, 20000);
    crowd_join(crowd, guesser, "DEN", 1);
    assert_true(guesser->connection->in_room);
    crowd_destroy(crowd);
}

TEST(only_new_accounts_use_up_the_limit_of_an_address)
{
    Crowd *crowd = crowd_create(1, "accounts=2");
    TestClient *ann = add_from(crowd, "192.0.2.1", "Ann");
    assert_int_equal(add_from(crowd, "192.0.2.1", "Ann")->connection->ending.reason,
                     REASON_NAME_TAKEN);
    assert_online(add_from(crowd, "192.0.2.1", "Bob"));
    assert_limited(add_from(crowd, "192.0.2.1", "Cat"), "2 new accounts an hour");
    assert_online(add_from(crowd, "192.0.2.1", ""));
    assert_online(add_from(crowd, "192.0.2.2", "Cat"));

    test_client_quit(ann);
    assert_online(crowd_add_on(crowd, "Ann", ann->wire));
    crowd_destroy(crowd);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quick_match_takes_the_fullest_public_room_that_fits_or_makes_one),
        cmocka_unit_test(list_follows_the_public_rooms),
        cmocka_unit_test(list_has_the_hundred_most_joinable_rooms),
        cmocka_unit_test(room_keeps_its_name_when_new_settings_have_none),
        cmocka_unit_test(connections_are_limited_by_address_by_ipv6_network_and_in_all),
        cmocka_unit_test(open_rooms_are_limited_by_address),
        cmocka_unit_test(guessing_room_codes_is_slowed_down),
        cmocka_unit_test(only_new_accounts_use_up_the_limit_of_an_address),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
