/* What one address may take of a server's time and bots. */
#include "game/platformer/platformer.h"
#include "game/snake/snake.h"
#include "support/check.h"
#include "support/crowd.h"

#include <stdio.h>

#define GREEDY "192.0.2.1"
#define SCHOOL "192.0.2.2"

/* A guest from that address, in a new room with a bot of that name in each of the other seats. */
static TestClient *open_room(Crowd *crowd, const char *ip, const Game *game, int seats,
                             const char *bot)
{
    Wire wire = network_wire(crowd->network, (Conditions){0});
    network_set_ip(wire, ip);
    TestClient *host = crowd_add_on(crowd, "", wire);
    RoomSettings settings = room_settings_standard(game);
    settings.seat_count = seats;
    crowd_create_room(crowd, host, "", settings);
    assert_true(host->connection->in_room);

    connection_send(host->connection, &(Request){REQUEST_HOLD, .number = 1});
    for (int seat = 1; seat < seats; seat++) {
        Request request = {REQUEST_SET_BOT, .bot.seat = seat};
        snprintf(request.bot.name, BOT_NAME_SIZE, "%s", bot);
        connection_send(host->connection, &request);
    }
    crowd_run(crowd, MOMENT);
    return host;
}

/* All at once, and before their countdowns end, so that no bot has to think. */
static void start_all(Crowd *crowd, int first)
{
    for (int i = first; i < crowd->count; i++) {
        connection_send(crowd->clients[i].connection, &(Request){.kind = REQUEST_START});
    }
    crowd_run(crowd, MOMENT);
}

TEST(bots_cost_nothing_until_their_match_starts_or_after_it_ends)
{
    Crowd *crowd = crowd_create(1, "bots=100");
    for (int i = 0; i < 5; i++) {
        open_room(crowd, GREEDY, &SNAKE_GAME, 3, "neo");
    }
    assert_int_equal(crowd_stats(crowd).bots, 10);
    assert_int_equal(crowd_stats(crowd).load.bot_weight, 0);

    start_all(crowd, 0);
    assert_int_equal(crowd_stats(crowd).matches, 1);
    assert_contains(test_client_refusal(&crowd->clients[4]), "at most 100 bots");
    crowd_ask(crowd, &crowd->clients[0], (Request){REQUEST_END_MATCH, .number = 1});
    assert_int_equal(crowd_stats(crowd).load.usual_cost, 0);
    crowd_destroy(crowd);
}

TEST(greedy_address_gets_half_a_tick_and_thirty_people_behind_another_still_play)
{
    Crowd *crowd = crowd_create(1, "");
    for (int i = 0; i < 16; i++) {
        open_room(crowd, GREEDY, &PLATFORMER_GAME, 4, "neo");
    }
    for (int i = 0; i < 30; i++) {
        open_room(crowd, SCHOOL, GAMES[0], 2, "smith");
    }
    start_all(crowd, 0);

    for (int i = 16; i < crowd->count; i++) {
        assert_int_equal(crowd->clients[i].connection->room.phase, ROOM_PLAYING);
    }
    assert_int_equal(crowd->clients[0].connection->room.phase, ROOM_PLAYING);
    assert_contains(test_client_refusal(&crowd->clients[15]), "has had its share");
    assert_in_range(crowd_stats(crowd).load.peak_cost, 4000, 5000 + 500);

    TestClient *late = open_room(crowd, GREEDY, &PLATFORMER_GAME, 2, "neo");
    assert_contains(test_client_refusal(late), "fewer or weaker bots");
    assert_int_equal(late->connection->room.seats[1].kind, SEAT_OPEN);
    crowd_destroy(crowd);
}

TEST(address_passes_its_share_of_the_bots_only_while_half_are_free)
{
    Crowd *crowd = crowd_create(1, "bots=40");
    for (int i = 0; i < 5; i++) {
        open_room(crowd, GREEDY, GAMES[0], 8, "smith");
    }
    open_room(crowd, SCHOOL, GAMES[0], 3, "smith");
    open_room(crowd, SCHOOL, GAMES[0], 2, "smith");
    start_all(crowd, 0);
    assert_int_equal(crowd_stats(crowd).load.bot_weight, 3 * 7 + 2);
    assert_int_equal(crowd->clients[5].connection->room.phase, ROOM_PLAYING);
    crowd_destroy(crowd);
}

TEST(room_that_must_wait_is_told_once_and_starts_when_there_is_room)
{
    Crowd *crowd = crowd_create(1, "bots=1");
    TestClient *first = open_room(crowd, GREEDY, GAMES[0], 2, "idle");
    TestClient *second = open_room(crowd, SCHOOL, GAMES[0], 2, "idle");
    crowd_start(crowd, first);
    crowd_ask(crowd, second, (Request){REQUEST_HOLD, .number = 0});
    crowd_run(crowd, 12 * SECOND);
    assert_int_equal(second->connection->chat.urgent_count, 1);
    assert_contains(second->connection->chat.urgent.notice, "too busy");

    test_client_quit(first);
    crowd_run(crowd, 6 * SECOND);
    assert_int_equal(second->connection->room.phase, ROOM_PLAYING);
    crowd_destroy(crowd);
}

TEST(share_of_a_hundred_turns_the_limit_off)
{
    Crowd *crowd = crowd_create(1, "share=100");
    for (int i = 0; i < 10; i++) {
        open_room(crowd, GREEDY, &PLATFORMER_GAME, 4, "neo");
    }
    start_all(crowd, 0);
    assert_int_equal(crowd_stats(crowd).matches, 10);
    crowd_destroy(crowd);
}

TEST(matches_that_one_address_starts_together_play_out_of_step)
{
    Crowd *crowd = crowd_create(1, "");
    for (int i = 0; i < 16; i++) {
        open_room(crowd, GREEDY, GAMES[0], 8, "smith");
    }
    start_all(crowd, 0);
    assert_int_equal(crowd_stats(crowd).matches, 16);

    int in_step = 0;
    const PredictedMatch *first = &crowd->clients[0].connection->predicted;
    for (int i = 1; i < crowd->count; i++) {
        const PredictedMatch *other = &crowd->clients[i].connection->predicted;
        in_step += other->confirmed_tick + other->confirmed.wait ==
                   first->confirmed_tick + first->confirmed.wait;
    }
    assert_in_range(in_step, 0, 2);
    crowd_destroy(crowd);
}

TEST(matches_beyond_a_share_tick_after_the_others_but_just_as_often)
{
    Crowd *crowd = crowd_create(1, "share=0");
    const ServerConnection *greedy = open_room(crowd, GREEDY, GAMES[0], 2, "idle")->connection;
    TestClient *host = crowd_add(crowd, "", (Conditions){0});
    crowd_create_room(crowd, host, "DEN", tanks_room(2, 1, ""));
    crowd_ask(crowd, host, (Request){REQUEST_SIT, .number = 2});
    start_all(crowd, 0);
    crowd_run(crowd, 20 * SECOND);
    int64_t ticks = crowd_stats(crowd).ticks;
    assert_in_range(greedy->predicted.known_tick, ticks - INT64_C(2) * HEARTBEAT_GAP, ticks);

    Lobby *lobby = network_lobby(crowd->network);
    while (crowd_stats(crowd).ticks == ticks) {
        network_advance(crowd->network, 1);
    }
    int64_t next_tick = network_now(crowd->network) + TICK_MILLISECONDS;
    lobby_set_time(lobby, next_tick);
    lobby_advance(lobby);
    assert_in_range(lobby_next_deadline(lobby), 0, next_tick);
    lobby_advance(lobby);
    assert_in_range(lobby_next_deadline(lobby), next_tick + 1, next_tick + TICK_MILLISECONDS);
    crowd_destroy(crowd);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_cost_nothing_until_their_match_starts_or_after_it_ends),
        cmocka_unit_test(
            greedy_address_gets_half_a_tick_and_thirty_people_behind_another_still_play),
        cmocka_unit_test(address_passes_its_share_of_the_bots_only_while_half_are_free),
        cmocka_unit_test(room_that_must_wait_is_told_once_and_starts_when_there_is_room),
        cmocka_unit_test(share_of_a_hundred_turns_the_limit_off),
        cmocka_unit_test(matches_that_one_address_starts_together_play_out_of_step),
        cmocka_unit_test(matches_beyond_a_share_tick_after_the_others_but_just_as_often),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
