/* Seats that change hands, and hosts that go away, as real clients see them. */
#include "game/platformer/platformer.h"
#include "game/platformer/state.h"
#include "match/playback.h"
#include "net/connection_match.h"
#include "support/check.h"
#include "support/crowd.h"

static const Conditions PERFECT = {0};
static const Conditions LOSSY = {120, 40, 15, 5};

static Hash assert_replay_verifies(const TestClient *client)
{
    const PredictedMatch *predicted = &client->connection->predicted;
    Buffer file = {0};
    Replay replay;
    Error error;
    assert_true(predicted->recorded &&
                replay_update(&predicted->confirmed, &predicted->recording, &file));
    assert_true(replay_open(&replay, file.data, file.size, &error));
    assert_true(playback_verify(&replay, &error));
    assert_memory_equal(replay.standings.wins, predicted->confirmed.standings.wins,
                        sizeof replay.standings.wins);

    Hash hash = replay.standings.hash;
    replay_close(&replay);
    buffer_free(&file);
    return hash;
}

static int wins_in_match(const Match *match, const char *name)
{
    int wins = 0;
    for (int seat = 0; seat < match->config.seat_count; seat++) {
        wins += strcmp(match->config.names[seat], name) == 0 ? match->standings.wins[seat] : 0;
    }
    for (int i = 0; i < match->contestants.leaver_count; i++) {
        const Leaver *leaver = &match->contestants.leavers[i];
        wins += strcmp(leaver->name, name) == 0 ? leaver->wins : 0;
    }
    return wins;
}

/* The first two stay in their seats, so that the match goes on. */
static void shuffle_people(Crowd *crowd, Random *random)
{
    TestClient *client = &crowd->clients[random_between(random, 2, crowd->count - 1)];
    int choice = random_below(random, 6);
    if (!client->connection->in_room) {
        crowd_join(crowd, client, "DEN", 1);
    } else if (choice == 0) {
        crowd_ask(crowd, client, (Request){.kind = REQUEST_LEAVE});
    } else if (choice == 1 && connection_slot_count(client->connection) > 0) {
        network_cut(client->wire, 300);
    } else {
        crowd_ask(crowd, client, (Request){REQUEST_SIT, .number = choice > 2});
    }
    crowd_run(crowd, random_between(random, 1500, 3000));
}

TEST(clients_their_replays_and_the_leaderboard_agree_on_who_won_what)
{
    static const char *const NAMES[] = {"Ann", "Bo", "Cy", "Di", "Ed", "Flo"};
    Crowd *crowd = crowd_create(3, "");
    Random random = random_stream(3, 0);
    TestClient *host = crowd_add(crowd, NAMES[0], PERFECT);
    crowd_create_room(crowd, host, "DEN",
                      tanks_room(4, MAX_ROUNDS, "width=3 height=3 aftermath=0 time_limit=8"));
    host->before_tick = press_at_random;
    for (int i = 1; i < COUNT_OF(NAMES); i++) {
        crowd_join(crowd, crowd_add(crowd, NAMES[i], LOSSY), "DEN", i < 3);
        crowd->clients[i].before_tick = press_at_random;
    }
    crowd_start(crowd, host);
    for (int step = 0; step < SAMPLE_SIZE(150); step++) {
        shuffle_people(crowd, &random);
    }
    for (int i = 0; i < crowd->count; i++) {
        if (!crowd->clients[i].connection->in_room) {
            crowd_join(crowd, &crowd->clients[i], "DEN", 0);
        }
    }
    crowd_run(crowd, 2000);
    crowd_ask(crowd, host, (Request){REQUEST_END_MATCH, .number = 1});
    crowd_run(crowd, 3000);

    crowd_ask(crowd, host, (Request){REQUEST_LEADERBOARD, .game = GAMES[0]});
    const LeaderboardView *board = &host->connection->leaderboard;
    const Match *match = &host->connection->predicted.confirmed;
    int total = 0;
    for (int i = 0; i < board->count; i++) {
        assert_int_equal(board->entries[i].wins, wins_in_match(match, board->entries[i].name));
        total += board->entries[i].wins;
    }
    assert_int_equal(total, match->standings.rounds - match->standings.draws);
    assert_int_not_equal(match->contestants.leaver_count, 0);

    for (int i = 0; i < crowd->count; i++) {
        const ServerConnection *connection = crowd->clients[i].connection;
        assert_int_equal(connection->desyncs, 0);
        assert_int_equal(connection_own_wins(connection), wins_in_match(match, NAMES[i]));
        assert_int_equal(assert_replay_verifies(&crowd->clients[i]), match->standings.hash);
        for (int seat = 0; seat < match->config.seat_count; seat++) {
            assert_int_equal(connection_seat_wins(connection, seat),
                             wins_in_match(match, connection_seat_name(connection, seat)));
        }
    }
    crowd_destroy(crowd);
}

TEST(wins_of_earlier_matches_follow_their_winner_to_another_seat)
{
    Crowd *crowd = crowd_create(1, "");
    TestClient *host = crowd_add(crowd, "", PERFECT);
    const char *rules = "width=3 height=3 aftermath=0";
    crowd_create_room(crowd, host, "DEN", tanks_room(3, 2, rules));
    TestClient *leaver = crowd_add_guest(crowd, "DEN", 1);
    TestClient *mover = crowd_add_guest(crowd, "DEN", 1);
    for (int i = 0; i < crowd->count; i++) {
        crowd->clients[i].before_tick = press_at_random;
    }
    while (connection_own_wins(mover->connection) == 0 ||
           !connection_match_is_over(host->connection)) {
        crowd_run(crowd, 1000);
    }

    int wins = connection_own_wins(mover->connection);
    test_client_quit(leaver);
    crowd_run(crowd, MOMENT);
    crowd_ask(crowd, host, (Request){REQUEST_CONFIGURE, .settings = tanks_room(2, 2, rules)});
    crowd_start(crowd, host);
    assert_string_equal(connection_seat_name(host->connection, 1), mover->connection->self.name);
    assert_int_equal(connection_seat_wins(host->connection, 1), wins);
    crowd_destroy(crowd);
}

TEST(latecomer_joins_a_level_at_once_and_a_leaver_goes_from_it)
{
    Crowd *crowd = crowd_create(1, "");
    TestClient *host = crowd_add(crowd, "", LOSSY);
    crowd_create_room(crowd, host, "DEN", room_settings_standard(&PLATFORMER_GAME));
    crowd_start(crowd, host);
    TestClient *late = crowd_add(crowd, "Bo", LOSSY);
    crowd_join(crowd, late, "DEN", 1);
    crowd_run(crowd, 1000);
    const Hero *hero =
        &((const PlatformerState *)host->connection->predicted.confirmed.world.state)->heroes[1];
    assert_int_equal(hero->standing, HERO_ALIVE);
    assert_string_equal(host->connection->predicted.confirmed.config.names[1], "Bo");

    int before = hero->position.x;
    late->held[0] = BUTTON_RIGHT;
    crowd_run(crowd, 600);
    assert_in_range(hero->position.x, before + 1, INT32_MAX);
    crowd_ask(crowd, late, (Request){REQUEST_SIT, .number = 0});
    crowd_run(crowd, 1000);
    assert_int_equal(hero->standing, HERO_ABSENT);

    crowd_ask(crowd, late, (Request){REQUEST_SIT, .number = 1});
    crowd_run(crowd, 1000);
    assert_int_equal(hero->standing, HERO_ALIVE);
    assert_int_equal(host->connection->desyncs + late->connection->desyncs, 0);
    assert_int_equal(host->connection->snapshots, 1);
    assert_replay_verifies(host);
    assert_replay_verifies(late);
    crowd_destroy(crowd);
}

/* The last client gets no frames, as on a phone that has switched apps, and its socket closes. */
static void switch_away(Crowd *crowd, int milliseconds)
{
    network_cut(crowd->clients[--crowd->count].wire, 0);
    crowd_run(crowd, milliseconds);
    crowd->count++;
}

TEST(room_waits_ten_minutes_for_its_host_seated_or_watching)
{
    for (int seats = 0; seats < 2; seats++) {
        Crowd *crowd = crowd_create(1, "");
        TestClient *host = crowd_add(crowd, "", PERFECT);
        crowd_create_room(crowd, host, "DEN", tanks_room(2, 1, ""));
        crowd_ask(crowd, host, (Request){REQUEST_SIT, .number = seats});
        switch_away(crowd, 10 * MINUTE - 5 * SECOND);
        crowd_run(crowd, 2000);
        assert_true(connection_is_host(host->connection));
        assert_int_equal(connection_slot_count(host->connection), seats);

        switch_away(crowd, 10 * MINUTE + 3 * SECOND);
        assert_int_equal(crowd_stats(crowd).rooms, 0);
        crowd_destroy(crowd);
    }
}

static TestClient *quick_match(Crowd *crowd, RoomSettings settings)
{
    TestClient *client = crowd_add(crowd, "", PERFECT);
    crowd_ask(
        crowd, client,
        (Request){REQUEST_QUICK_MATCH, .join = {.seats = 1, .create = true, .settings = settings}});
    client->before_tick = press_at_random;
    return client;
}

TEST(quick_match_pairs_those_who_are_waiting)
{
    Crowd *crowd = crowd_create(1, "");
    const RoomView *room = &quick_match(crowd, tanks_room(2, 100, ""))->connection->room;
    crowd_run(crowd, 3000);
    quick_match(crowd, tanks_room(2, 100, ""));
    crowd_run(crowd, 2500);
    assert_int_equal(room->phase, ROOM_PLAYING);
    assert_int_equal(room_count_seats(room, SEAT_PERSON), 2);
    crowd_destroy(crowd);
}

TEST(lone_quick_match_starts_against_a_bot_whose_seat_the_next_visitor_takes)
{
    Crowd *crowd = crowd_create(1, "");
    const ServerConnection *first = quick_match(crowd, tanks_room(2, 100, ""))->connection;
    const Match *match = &first->predicted.confirmed;
    crowd_run(crowd, 4500);
    assert_int_equal(first->room.phase, ROOM_STARTING);
    crowd_run(crowd, 1000);
    assert_string_equal(match->config.names[1], "Smith");
    while (match->standings.wins[1] == 0 || match->phase != PHASE_COUNTDOWN) {
        crowd_frame(crowd);
    }

    int round = match->round;
    const ServerConnection *second = quick_match(crowd, tanks_room(2, 100, ""))->connection;
    assert_string_equal(second->room.code, first->room.code);
    while (match->round == round) {
        assert_int_equal(match->vacant, 0);
        assert_int_equal(second->predicted.own_seats, 0);
        crowd_frame(crowd);
    }
    assert_string_equal(match->config.names[1], second->self.name);
    assert_int_equal(match->standings.wins[1], 0);
    assert_string_equal(match->contestants.leavers[0].name, "Smith");
    crowd_destroy(crowd);
}

TEST(quick_match_passes_over_a_room_whose_people_have_all_dropped)
{
    Crowd *crowd = crowd_create(1, "");
    TestClient *gone = quick_match(crowd, tanks_room(2, 100, ""));
    network_cut(gone->wire, MINUTE);
    crowd_run(crowd, MOMENT);
    assert_string_not_equal(quick_match(crowd, tanks_room(2, 100, ""))->connection->room.code,
                            gone->connection->room.code);
    crowd_destroy(crowd);
}

TEST(person_who_hosts_goes_on_trying_to_reconnect_while_the_room_waits)
{
    Crowd *crowd = crowd_create(1, "");
    crowd->programs = false;
    TestClient *host = crowd_add(crowd, "", PERFECT);
    crowd_create_room(crowd, host, "DEN", tanks_room(2, 1, ""));
    network_cut(host->wire, 3 * MINUTE);
    crowd_run(crowd, 3 * MINUTE + 2 * SECOND);
    assert_int_equal(host->connection->status, CONNECTION_ONLINE);
    assert_true(connection_is_host(host->connection));
    crowd_destroy(crowd);
}

TEST(new_name_reaches_a_running_round_and_its_replay_and_changes_nothing_else)
{
    const RoomSettings rooms[] = {tanks_room(2, 5, ""), room_settings_standard(&PLATFORMER_GAME)};
    for (int i = 0; i < COUNT_OF(rooms); i++) {
        Crowd *crowd = crowd_create(1, "");
        TestClient *ann = crowd_add(crowd, "Ann", PERFECT);
        TestClient *bo = crowd_add(crowd, "Bo", PERFECT);
        crowd_create_room(crowd, ann, "DEN", rooms[i]);
        crowd_join(crowd, bo, "DEN", 1);
        crowd_start(crowd, ann);
        crowd_run(crowd, 500);

        const Match *match = &bo->connection->predicted.confirmed;
        connection_send(ann->connection,
                        &(Request){REQUEST_ACCOUNT, .account = {ASK_RENAME, .name = "Bea"}});
        for (int frame = 0; frame < FRAMES_PER_SECOND; frame++) {
            crowd_frame(crowd);
            const PlatformerState *state = match->world.state;
            assert_true(i == 0 || state->heroes[0].standing == state->heroes[1].standing);
        }
        assert_string_equal(match->config.names[0], "Bea");
        assert_int_equal(
            match->contestants.leaver_count | match->departed | bo->connection->desyncs, 0);
        assert_string_equal(chat_log_line(&bo->connection->chat, 1)->name, "Bea");
        assert_contains(chat_log_line(&bo->connection->chat, 1)->notice, "is the new name");
        assert_replay_verifies(bo);
        crowd_destroy(crowd);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clients_their_replays_and_the_leaderboard_agree_on_who_won_what),
        cmocka_unit_test(wins_of_earlier_matches_follow_their_winner_to_another_seat),
        cmocka_unit_test(latecomer_joins_a_level_at_once_and_a_leaver_goes_from_it),
        cmocka_unit_test(room_waits_ten_minutes_for_its_host_seated_or_watching),
        cmocka_unit_test(quick_match_pairs_those_who_are_waiting),
        cmocka_unit_test(lone_quick_match_starts_against_a_bot_whose_seat_the_next_visitor_takes),
        cmocka_unit_test(quick_match_passes_over_a_room_whose_people_have_all_dropped),
        cmocka_unit_test(person_who_hosts_goes_on_trying_to_reconnect_while_the_room_waits),
        cmocka_unit_test(new_name_reaches_a_running_round_and_its_replay_and_changes_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
