/* What a server sends, into a real ServerConnection. The first byte says who listens: the
 * ServerConnection alone, which is quick, or the whole client with its screens. Each piece after it
 * is a step: a byte that says what happens, and then the bytes that it needs. */
#include "fuzz/pieces.h"
#include "fuzz/refusals.h"
#include "fuzz/samples.h"
#include "fuzz/target.h"
#include "net/connection_levels.h"
#include "support/check.h"
#include "support/crowd.h"
#include "support/matches.h"
#include "support/room_levels.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    MAX_FRAMES = 100,
    MAX_DRAWN_FRAMES = 12,
    SEED_FRAME_MILLISECONDS = 200,
    SEED_ROUND_TICKS = 10 * TICKS_PER_SECOND,
};

typedef enum ListenerBit {
    LISTENER_CLIENT = 1,
    LISTENER_BOT = 2, /* plays in the client's first seat */
    LISTENER_PHONE = 4,
    LISTENER_SIDEWAYS = 8,
    LISTENER_ONE_GAME = 16, /* the connection alone, with only the first game */
} ListenerBit;

typedef enum Step {
    STEP_MESSAGE,
    STEP_FAST_MESSAGE,
    STEP_FRAME,      /* milliseconds; the messages before it come in that frame */
    STEP_KEEP_ALIVE, /* tenths of a second */
    STEP_BREAK,      /* the connection */
    STEP_MENU,       /* a frame that opens the leaderboard, a room's levels, or a match's menu */
    STEP_COUNT,
} Step;

static const Address SERVER = {.host = "server", .port = STANDARD_PORT};

static Step step_take(Span *piece)
{
    return (Step)(span_take_byte(piece) % STEP_COUNT);
}

/* The wire's `self` is a Span of the steps that have not been delivered. */
static WireState poll_steps(void *self, Deliver *deliver, void *context, Error *error)
{
    for (Span *steps = self; steps->size > 0;) {
        Span piece = piece_take(steps);
        Step step = step_take(&piece);
        if (step == STEP_BREAK) {
            error_set(error, "the connection closed");
            return WIRE_CLOSED;
        }
        if (step == STEP_MESSAGE || step == STEP_FAST_MESSAGE) {
            uint8_t *message = span_copy(piece);
            deliver(context, message, piece.size, step == STEP_MESSAGE ? LANE_RELIABLE : LANE_FAST);
            free(message);
        }
    }
    return WIRE_OPEN;
}

static void open_nothing(void *self, const Destination *destination, const Credentials *credentials)
{
    (void)credentials;
    (void)self;
    (void)destination;
}

static void close_nothing(void *self)
{
    (void)self;
}

static void check_size(void *self, const Buffer *message, Lane lane)
{
    (void)self;
    (void)lane;
    assert_in_range(message->size, 1, MAX_REQUEST_SIZE);
}

static void ignore_keys(void *self, const Welcome *welcome)
{
    (void)self;
    (void)welcome;
}

static Lane always_fast(void *self)
{
    (void)self;
    return LANE_FAST;
}

static const WireType SCRIPTED = {open_nothing, close_nothing, poll_steps,
                                  check_size,   ignore_keys,   always_fast};

/* Moves the steps up to the next that takes time from `rest` to the end of `due`. */
static Step await_time(Span *rest, Span *due, int *milliseconds)
{
    Step step = STEP_MESSAGE;
    while (rest->size > 0 && step != STEP_FRAME && step != STEP_KEEP_ALIVE && step != STEP_MENU) {
        Span piece = piece_take(rest);
        step = step_take(&piece);
        *milliseconds = span_take_byte(&piece) * (step == STEP_KEEP_ALIVE ? 100 : 1);
    }
    due->size = (size_t)(rest->data - due->data);
    return step;
}

static PlaylistOffer keep_playlist(ServerConnection *connection, const Game *game, int count)
{
    Buffer levels[SAMPLE_PLAYLIST_LEVELS];
    sample_playlist(game, levels);
    PlaylistOffer offer = offer_of(game, levels, count);
    connection_keep_offer(connection, &offer,
                          (Span[]){buffer_span(&levels[0]), buffer_span(&levels[1])});
    for (int i = 0; i < SAMPLE_PLAYLIST_LEVELS; i++) {
        buffer_free(&levels[i]);
    }
    return offer;
}

/* It has a map of its own to be asked for. Returns whether it has been in a match on a host's
 * level. */
static bool listen_with_remote(Span rest, int listener)
{
    Span due = {rest.data, 0};
    TestClient client = {.connection = connection_create((Wire){&SCRIPTED, &due}, &SERVER, "Bo", 0),
                         .random = random_stream(1, 0)};
    client.connection->games.count = listener & LISTENER_ONE_GAME ? 1 : GAME_COUNT;
    keep_playlist(client.connection, GAMES[0], 1);
    bool has_played_level = false;
    int64_t now = 0;
    for (int frame = 0; frame < MAX_FRAMES && rest.size > 0; frame++) {
        int milliseconds = 0;
        Step step = await_time(&rest, &due, &milliseconds);
        now += milliseconds;
        if (step == STEP_KEEP_ALIVE) {
            connection_keep_alive(client.connection, now);
        } else {
            client.before_tick = press_at_random;
            test_client_frame(&client, now, (float)milliseconds / TICK_MILLISECONDS);
        }
        has_played_level |= connection_match_has_own_level(client.connection);
    }
    refusal_translate(&client.connection->refusal.error);
    refusal_translate(&client.connection->ending.error);
    refusal_translate(&client.connection->lost_because);
    test_client_quit(&client);
    return has_played_level;
}

static void arrive(AppFixture *app, int listener, Wire wire)
{
    Point size = listener & LISTENER_PHONE ? (Point){390, 844} : (Point){720, 1280};
    bool wide = !(listener & LISTENER_PHONE) || listener & LISTENER_SIDEWAYS;
    app->width = (int)(wide ? size.y : size.x);
    app->height = (int)(wide ? size.x : size.y);

    Client *client = app->client;
    JoinOptions options = usual_join_options(&client->profile, &client->devices);
    options.address = SERVER;
    options.party.seats[0].kind = listener & LISTENER_BOT ? ENTRANT_BOT : ENTRANT_PERSON;
    online_destroy(client->online);
    client->online = online_create((OnlineHooks){.wire = wire}, (ProgramLauncher){0});
    client->ui.notice.seconds_left = 0;
    app->allows_twins = true;
    client_join(client, &options);
}

static void listen_with_client(Span rest, AppFixture *app, int listener)
{
    Client *client = app->client;
    Span due = {rest.data, 0};
    arrive(app, listener, (Wire){&SCRIPTED, &due});

    for (int frame = 0; frame < MAX_DRAWN_FRAMES && rest.size > 0 && client_is_online(client);
         frame++) {
        int milliseconds = 0;
        Step step = await_time(&rest, &due, &milliseconds);
        if (step == STEP_MENU && stack_top(&client->stack) == SCREEN_LOBBY) {
            navigation_follow(client, go_push(SCREEN_LEADERBOARD), false);
        }
        if (step == STEP_MENU && stack_top(&client->stack) == SCREEN_ROOM) {
            navigation_follow(client, go_push(SCREEN_PLAYLIST), false);
        }
        client->match.paused |= step == STEP_MENU && stack_top(&client->stack) == SCREEN_MATCH;
        if (step == STEP_KEEP_ALIVE) {
            client_keep_alive(client, (float)milliseconds / 1000);
        } else {
            app_frame(app, (float)milliseconds / 1000);
        }
    }

    navigation_go_home(client);
    while (app->replay_count > 0) {
        buffer_free(&app->replays[--app->replay_count]);
    }
}

static void run(Span input, AppFixture *app)
{
    int listener = span_take_byte(&input);
    if (listener & LISTENER_CLIENT) {
        listen_with_client(input, app, listener);
    } else {
        listen_with_remote(input, listener);
    }
}

/* A client of a real lobby, which takes down what it is sent. */
typedef struct Scribe {
    Crowd *crowd;
    Wire wire;
    Buffer steps;
} Scribe;

static void take_down(void *context, const uint8_t *message, size_t size, Lane lane)
{
    Scribe *scribe = context;
    buffer_put_u8(&scribe->steps, lane == LANE_FAST ? STEP_FAST_MESSAGE : STEP_MESSAGE);
    buffer_append(&scribe->steps, message, size);
    piece_end(&scribe->steps);
}

static void scribe_listen(Scribe *scribe, Step step)
{
    Error error;
    crowd_run(scribe->crowd, SEED_FRAME_MILLISECONDS);
    scribe->wire.type->poll(scribe->wire.self, take_down, scribe, &error);
    buffer_put_u8(&scribe->steps, (uint8_t)step);
    buffer_put_u8(&scribe->steps, SEED_FRAME_MILLISECONDS);
    piece_end(&scribe->steps);
}

/* The wire logs in as it is polled, and delivers nothing until the welcome. */
static void scribe_log_in(Scribe *scribe)
{
    Error error;
    for (size_t before = scribe->steps.size; scribe->steps.size == before;) {
        crowd_frame(scribe->crowd);
        scribe->wire.type->poll(scribe->wire.self, take_down, scribe, &error);
    }
    scribe_listen(scribe, STEP_FRAME);
}

static void scribe_ask(Scribe *scribe, Request request)
{
    Buffer message = {0};
    request_write(&request, &message);
    scribe->wire.type->send(scribe->wire.self, &message, LANE_RELIABLE);
    buffer_free(&message);
    scribe_listen(scribe, request.kind == REQUEST_LEADERBOARD ? STEP_MENU : STEP_FRAME);
}

typedef enum Entrance {
    ENTRANCE_BEFORE_MATCH,
    ENTRANCE_IN_ROUND,
    ENTRANCE_AFTER_ROUND,
    ENTRANCE_COUNT,
} Entrance;

static void await_entrance(Crowd *crowd, TestClient *host, Entrance entrance)
{
    if (entrance == ENTRANCE_BEFORE_MATCH) {
        return;
    }

    const Match *match = &host->connection->predicted.confirmed;
    crowd_start(crowd, host);
    while (entrance == ENTRANCE_AFTER_ROUND && match->phase == PHASE_PLAYING &&
           match->world.tick < SEED_ROUND_TICKS) {
        crowd_frame(crowd);
    }
    crowd_run(crowd, 4 * SEED_FRAME_MILLISECONDS);
}

static Buffer take_down_visit(const Sample *sample, int listener, Entrance entrance)
{
    Crowd *crowd = crowd_create(1, "");
    const Game *game = sample_game(sample);
    RoomSettings settings = {
        "Den", game, rules_with(game, sample->settings), 1 + listener / LISTENER_PHONE % 2,
        4,     true};
    settings.seat_count = int_min(settings.seat_count, room_settings_contest(&settings).max_seats);
    int people = strchr(sample->bots, ' ') ? 2 : 1;
    TestClient *host = crowd_add(crowd, "Ann", (Conditions){0});
    host->before_tick = press_at_random;
    crowd_ask(crowd, host,
              (Request){REQUEST_JOIN, .join = {"DEN", people, true, settings, .seeded = true}});
    await_entrance(crowd, host, entrance);

    Scribe scribe = {crowd, network_wire(crowd->network, (Conditions){0})};
    buffer_put_u8(&scribe.steps, (uint8_t)listener);
    scribe.wire.type->open(scribe.wire.self, &(Destination){SERVER}, &(Credentials){"Bo"});
    scribe_log_in(&scribe);
    scribe_ask(&scribe, (Request){REQUEST_ACCOUNT, .account.kind = ASK_LINK_CODE});
    if (entrance == ENTRANCE_BEFORE_MATCH) {
        scribe_ask(&scribe, (Request){REQUEST_LEADERBOARD, .game = game});
    }
    scribe_ask(&scribe, (Request){REQUEST_JOIN, .join = {"DEN", 1}});
    scribe_ask(&scribe, (Request){REQUEST_CHAT, .chat = "gg"});
    connection_send(host->connection, &(Request){.kind = REQUEST_START});
    scribe_ask(&scribe, (Request){REQUEST_PING, .ping = {0, 30}});
    scribe_listen(&scribe, STEP_MENU);
    scribe_listen(&scribe, STEP_FRAME);
    scribe_ask(&scribe, (Request){.kind = REQUEST_LEAVE});
    scribe_ask(&scribe, (Request){REQUEST_JOIN, .join = {"NONE", 1}});

    crowd_destroy(crowd);
    return scribe.steps;
}

/* The scribe fetches both of a room's levels and plays the first. Then it offers that one to a room
 * of its own, and is asked for it. */
static Buffer take_down_levels(const Game *game)
{
    Crowd *crowd = crowd_create(1, "");
    TestClient *host = crowd_add(crowd, "Ann", (Conditions){0});
    PlaylistOffer offer = keep_playlist(host->connection, game, SAMPLE_PLAYLIST_LEVELS);
    Join join = {"DEN", 1, true, room_settings_standard(game), .offer = offer};
    crowd_ask(crowd, host, (Request){REQUEST_JOIN, .join = join});
    crowd_run(crowd, SECOND);

    Scribe scribe = {crowd, network_wire(crowd->network, (Conditions){0})};
    buffer_put_u8(&scribe.steps, 0);
    scribe.wire.type->open(scribe.wire.self, &(Destination){SERVER}, &(Credentials){"Bo"});
    scribe_log_in(&scribe);
    scribe_ask(&scribe, (Request){REQUEST_JOIN, .join = {"DEN", 1}});
    scribe_listen(&scribe, STEP_MENU);
    for (int i = 0; i < SAMPLE_PLAYLIST_LEVELS; i++) {
        scribe_ask(&scribe, (Request){REQUEST_LEVEL_WANTED, .wanted = {offer.levels[i].id.hash}});
    }
    LevelRef first = offer.levels[0].id;
    connection_send(host->connection, &(Request){.kind = REQUEST_START});
    scribe_ask(&scribe, (Request){REQUEST_LEVEL_WANTED, .wanted = {first.hash, first.size}});
    scribe_listen(&scribe, STEP_MENU);
    snprintf(join.code, CODE_SIZE, "OWN");
    join.offer.count = 1;
    scribe_ask(&scribe, (Request){REQUEST_JOIN, .join = join});

    crowd_destroy(crowd);
    assert_true(listen_with_remote((Span){scribe.steps.data + 1, scribe.steps.size - 1}, 0));
    return scribe.steps;
}

static void plant_for(Seedbed *bed, const Buffer *seed, ListenerBit listener)
{
    Buffer copy = {0};
    buffer_append(&copy, seed->data, seed->size);
    copy.data[0] |= (uint8_t)listener;
    seedbed_plant(bed, &copy);
}

static Buffer take_down_goodbye(void)
{
    Buffer steps = {0};
    buffer_put_u8(&steps, 0);
    buffer_put_u8(&steps, STEP_MESSAGE);
    reply_write(&(Reply){REPLY_GOODBYE, .refusal = refusal_sample()}, &steps);
    piece_end(&steps);
    return steps;
}

static void sow(Seedbed *bed)
{
    Buffer goodbye = take_down_goodbye();
    seedbed_plant(bed, &goodbye);
    for (int i = 0; i < GAME_COUNT; i++) {
        if (GAMES[i]->levels) {
            Buffer seed = take_down_levels(GAMES[i]);
            plant_for(bed, &seed, LISTENER_CLIENT);
            seedbed_plant(bed, &seed);
        }
    }
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        for (Entrance entrance = 0; entrance < ENTRANCE_COUNT; entrance++) {
            Buffer seed = take_down_visit(&SAMPLES[i], i << 1, entrance);
            plant_for(bed, &seed, LISTENER_CLIENT);
            plant_for(bed, &seed, LISTENER_ONE_GAME);
            seedbed_plant(bed, &seed);
        }
    }
}

const Target REPLIES_TARGET = {"replies", run, sow, .has_ints = true};
