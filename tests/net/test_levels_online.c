/* Whole clients and a real lobby, on a seeded network, playing levels that a host has brought. */
#include "game/platformer/platformer.h"
#include "game/tanks/tanks.h"
#include "match/replay.h"
#include "net/connection_levels.h"
#include "net/connection_match.h"
#include "support/check.h"
#include "support/crowd.h"
#include "support/sample_levels.h"

static const Conditions LOSSY = {.round_trip = 80, .jitter = 20, .loss = 5};
static const Conditions BROWSER = {.round_trip = 120, .no_fast_lane = true};

/* A wire that counts the bytes of levels that pass through another. */
typedef struct Meter {
    Wire wire;
    Deliver *deliver;
    void *context;
    size_t fetched;
    size_t sent;
    size_t largest;
} Meter;

static void count_reply(void *self, const uint8_t *message, size_t size, Lane lane)
{
    Meter *meter = self;
    Reader in = reader_over(message, size);
    Reply reply;
    assert_true(reply_read(&reply, &in, ALL_GAMES));
    meter->fetched += reply.kind == REPLY_LEVEL_PIECE ? reply.level_piece.bytes.size : 0;
    meter->largest = size > meter->largest ? size : meter->largest;
    meter->deliver(meter->context, message, size, lane);
}

static WireState meter_poll(void *self, Deliver *deliver, void *context, Error *error)
{
    Meter *meter = self;
    meter->deliver = deliver;
    meter->context = context;
    return meter->wire.type->poll(meter->wire.self, count_reply, meter, error);
}

static void meter_send(void *self, const Buffer *message, Lane lane)
{
    Meter *meter = self;
    Reader in = reader_over(message->data, message->size);
    Request request;
    assert_true(request_read(&request, &in));
    meter->sent += request.kind == REQUEST_LEVEL_PIECE ? request.piece.bytes.size : 0;
    meter->wire.type->send(meter->wire.self, message, lane);
}

static void meter_open(void *self, const Destination *destination, const Credentials *credentials)
{
    Wire wire = ((Meter *)self)->wire;
    wire.type->open(wire.self, destination, credentials);
}

static void meter_close(void *self)
{
    Wire wire = ((Meter *)self)->wire;
    wire.type->close(wire.self);
}

static void meter_open_fast_lane(void *self, const Welcome *welcome)
{
    Wire wire = ((Meter *)self)->wire;
    wire.type->open_fast_lane(wire.self, welcome);
}

static Lane meter_best_lane(void *self)
{
    Wire wire = ((Meter *)self)->wire;
    return wire.type->best_lane(wire.self);
}

static const WireType METERED = {meter_open, meter_close,          meter_poll,
                                 meter_send, meter_open_fast_lane, meter_best_lane};

static TestClient *add_metered(Crowd *crowd, const char *name, Conditions conditions, Meter *meter)
{
    *meter = (Meter){network_wire(crowd->network, conditions)};
    TestClient *client = crowd_add_on(crowd, name, (Wire){&METERED, meter});
    client->before_tick = press_at_random;
    return client;
}

static PlaylistOffer keep_offer(TestClient *host, const Game *game, const Buffer levels[],
                                int count)
{
    Span spans[MAX_PLAYLIST_LEVELS];
    for (int i = 0; i < count; i++) {
        spans[i] = buffer_span(&levels[i]);
    }
    PlaylistOffer offer;
    assert_true(playlist_offer_make(&offer, game, spans, count, &(Error){0}));
    connection_keep_offer(host->connection, &offer, spans);
    return offer;
}

/* Returns as the upload begins. */
static void open_room(Crowd *crowd, TestClient *host, const Game *game, const Buffer levels[],
                      int count)
{
    Join join = {"DEN",          1,
                 true,           room_settings_standard(game),
                 .seeded = true, .offer = keep_offer(host, game, levels, count)};
    join.settings.seat_count = 4;
    join.settings.listed = true;
    connection_send(host->connection, &(Request){REQUEST_JOIN, .join = join});
    while (!host->connection->in_room && !host->connection->refused) {
        crowd_frame(crowd);
    }
}

static void await_level(Crowd *crowd, const TestClient *client, const Buffer *level)
{
    for (int frame = 0; connection_level(client->connection).size != level->size; frame++) {
        assert_in_range(frame, 0, 10 * FRAMES_PER_SECOND);
        crowd_frame(crowd);
    }
    assert_memory_equal(connection_level(client->connection).data, level->data, level->size);
}

static void assert_all_play(Crowd *crowd, const Buffer *level)
{
    for (int i = 0; i < crowd->count; i++) {
        const ServerConnection *connection = crowd->clients[i].connection;
        const PredictedMatch *predicted = &connection->predicted;
        assert_int_equal(connection->status, CONNECTION_ONLINE);
        assert_false(connection_is_stalled(connection));
        assert_int_equal(connection->desyncs, 0);
        assert_int_equal(predicted->confirmed.phase, PHASE_PLAYING);
        assert_in_range(predicted->confirmed.world.tick, CHECK_INTERVAL, INT32_MAX);
        assert_int_equal(predicted->confirmed.config.level.size, level->size);
        assert_memory_equal(predicted->confirmed.config.level.data, level->data, level->size);
    }
}

/* The largest of the levels that came with the original game is 393 by 20 tiles, with 74 entities,
 * in under 1,500 packed bytes. */
TEST(ten_times_the_largest_known_level_is_within_every_limit)
{
    Buffer level = sample_course((CourseShape){"Ten times", 3930, 20, 740, .noise = 15000});
    Span packed = buffer_span(&level);
    PlaylistOffer offer;
    assert_true(playlist_offer_make(&offer, &PLATFORMER_GAME, &packed, 1, &(Error){0}));
    assert_in_range(offer.levels[0].id.size, 15000, MAX_ONLINE_LEVEL_SIZE);
    assert_int_equal(offer.levels[0].tiles, 10 * 393 * 20);
    assert_int_equal(offer.levels[0].entities, 10 * 74);
    buffer_free(&level);
}

TEST(the_largest_level_reaches_players_latecomers_and_spectators_once_each)
{
    Crowd *crowd = crowd_create(1, "");
    Buffer level = sample_largest_course("Far away");
    Meter meters[4];
    TestClient *host = add_metered(crowd, "Ann", LOSSY, &meters[0]);
    TestClient *early = add_metered(crowd, "Bo", BROWSER, &meters[1]);
    open_room(crowd, host, &PLATFORMER_GAME, &level, 1);
    crowd_join(crowd, early, "DEN", 1);
    assert_true(early->connection->room.playlist.is_uploading);
    await_level(crowd, host, &level);
    crowd_start(crowd, host);

    TestClient *late = add_metered(crowd, "Cy", LOSSY, &meters[2]);
    TestClient *watcher = add_metered(crowd, "", BROWSER, &meters[3]);
    assert_string_equal(watcher->connection->rooms.rooms[0].level, "Far away");
    crowd_join(crowd, late, "DEN", 1);
    crowd_join(crowd, watcher, "DEN", 0);
    crowd_ask(crowd, host, (Request){REQUEST_CHAT, .chat = "hello"});
    assert_in_range(connection_level_percent(watcher->connection, 0), 1, 99);
    assert_int_not_equal(watcher->connection->chat.count, 0);
    network_cut(meters[3].wire, 300);
    crowd_run(crowd, 3000);
    network_cut(meters[1].wire, 300);
    crowd_run(crowd, 2000);

    assert_all_play(crowd, &level);
    assert_int_equal(meters[0].sent, level.size);
    assert_int_equal(meters[0].fetched, 0);
    assert_int_equal(meters[1].fetched, level.size);
    assert_int_equal(meters[2].fetched, level.size);
    assert_in_range(meters[3].fetched, level.size, 2 * level.size);
    for (int i = 0; i < COUNT_OF(meters); i++) {
        assert_in_range(meters[i].largest, 1, 2 * LEVEL_PIECE_SIZE);
    }

    Buffer file = {0};
    Replay replay;
    const PredictedMatch *predicted = &late->connection->predicted;
    assert_true(replay_update(&predicted->confirmed, &predicted->recording, &file));
    assert_true(replay_open(&replay, file.data, file.size, &(Error){0}));
    assert_int_equal(level_hash(replay.config.level), level_hash(buffer_span(&level)));
    replay_close(&replay);
    buffer_free(&file);
    crowd_destroy(crowd);
    buffer_free(&level);
}

static void play_through_stop(void (*stop)(Network *network, int milliseconds))
{
    Crowd *crowd = crowd_create(2, "");
    Buffer maps[] = {sample_map("title One\nset mode=flag"),
                     sample_map("title Number two\nset mode=hill")};
    Meter meters[2];
    TestClient *host = add_metered(crowd, "Ann", LOSSY, &meters[0]);
    TestClient *guest = add_metered(crowd, "", BROWSER, &meters[1]);
    open_room(crowd, host, &TANKS_GAME, maps, 2);
    crowd_join(crowd, guest, "DEN", 1);
    for (int match = 0; match < 3; match++) {
        await_level(crowd, guest, &maps[match % 2]);
        crowd_ask(crowd, host, (Request){.kind = REQUEST_START});
        crowd_run(crowd, 1000);
        stop(crowd->network, 500);
        crowd_run(crowd, 8000);
        assert_all_play(crowd, &maps[match % 2]);
        crowd_ask(crowd, host, (Request){REQUEST_END_MATCH, .number = 1});
    }

    assert_int_equal(guest->connection->reconnects, 3);
    assert_int_equal(meters[0].sent, maps[0].size + maps[1].size);
    assert_int_equal(meters[1].fetched, maps[0].size + maps[1].size);
    crowd_destroy(crowd);
    buffer_free(&maps[0]);
    buffer_free(&maps[1]);
}

TEST(a_rotation_goes_on_through_restarts_and_nothing_is_sent_again)
{
    play_through_stop(network_restart);
}

TEST(a_rotation_goes_on_through_crashes_and_nothing_is_sent_again)
{
    play_through_stop(network_crash);
}

TEST(an_upload_that_a_crash_interrupts_at_any_moment_is_made_again)
{
    Buffer level = sample_largest_course("Far away");
    for (int moment = 0; moment <= 1500; moment += 150) {
        Crowd *crowd = crowd_create(3, "");
        TestClient *host = crowd_add(crowd, "Ann", BROWSER);
        open_room(crowd, host, &PLATFORMER_GAME, &level, 1);
        crowd_run(crowd, moment);
        network_crash(crowd->network, 200);
        crowd_run(crowd, 4000);

        await_level(crowd, crowd_add_guest(crowd, "DEN", 0), &level);
        assert_string_equal(test_client_refusal(host), "");
        crowd_destroy(crowd);
    }
    buffer_free(&level);
}

TEST(a_member_who_is_fetching_one_level_gets_the_one_that_replaces_it)
{
    Crowd *crowd = crowd_create(4, "");
    Buffer course = sample_largest_course("Far away");
    Buffer map = sample_map("title Near");
    TestClient *host = crowd_add(crowd, "Ann", (Conditions){0});
    TestClient *guest = crowd_add(crowd, "Bo", BROWSER);
    open_room(crowd, host, &PLATFORMER_GAME, &course, 1);
    await_level(crowd, host, &course);
    crowd_join(crowd, guest, "DEN", 1);
    crowd_run(crowd, 250);
    assert_in_range(connection_level_percent(guest->connection, 0), 1, 99);

    crowd_ask(crowd, host,
              (Request){REQUEST_PLAYLIST, .offer = keep_offer(host, &TANKS_GAME, &map, 1)});
    await_level(crowd, guest, &map);
    crowd_start(crowd, host);
    crowd_run(crowd, 1000);
    assert_all_play(crowd, &map);
    crowd_destroy(crowd);
    buffer_free(&course);
    buffer_free(&map);
}

TEST(a_server_with_no_memory_for_levels_makes_no_room_for_one)
{
    Crowd *crowd = crowd_create(5, "levels=0");
    Buffer map = sample_map("");
    TestClient *host = crowd_add(crowd, "Ann", (Conditions){0});
    open_room(crowd, host, &TANKS_GAME, &map, 1);
    assert_string_equal(test_client_refusal(host), "this server plays only the built-in levels");
    assert_int_equal(crowd_stats(crowd).rooms, 0);
    crowd_destroy(crowd);
    buffer_free(&map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_times_the_largest_known_level_is_within_every_limit),
        cmocka_unit_test(the_largest_level_reaches_players_latecomers_and_spectators_once_each),
        cmocka_unit_test(a_rotation_goes_on_through_restarts_and_nothing_is_sent_again),
        cmocka_unit_test(a_rotation_goes_on_through_crashes_and_nothing_is_sent_again),
        cmocka_unit_test(an_upload_that_a_crash_interrupts_at_any_moment_is_made_again),
        cmocka_unit_test(a_member_who_is_fetching_one_level_gets_the_one_that_replaces_it),
        cmocka_unit_test(a_server_with_no_memory_for_levels_makes_no_room_for_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
