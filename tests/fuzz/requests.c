/* What clients send, into a real Lobby. Each piece of the input is a step by one of a few clients:
 * a byte that says who does what, and then the bytes that it needs. Whatever they do, all that the
 * lobby says must be well formed, and it must be empty once they have gone. */
#include "fuzz/pieces.h"
#include "fuzz/samples.h"
#include "fuzz/target.h"
#include "net/snapshot.h"
#include "support/check.h"
#include "support/matches.h"
#include "support/room_levels.h"
#include "support/sealed_client.h"
#include "support/toy_game.h"

enum {
    CLIENTS = 4,
    /* Milliseconds of one match without bots. Enough for a kept seat to be given up. */
    PLAY_BUDGET = 40 * 1000,
    BOT_COST = 8,
    WAIT_SLICE = 250,
};

typedef enum StepKind {
    STEP_SEND,      /* a message */
    STEP_SEND_FAST, /* a message, on the fast lane */
    STEP_CONNECT,   /* whose key to prove */
    STEP_LOG_IN,    /* the same, and a nickname to claim if it is free */
    STEP_CLOSE,
    STEP_WAIT, /* the square root of the milliseconds */
    STEP_COUNT,
} StepKind;

typedef struct FuzzRun {
    Network *network;
    SealedClient clients[CLIENTS];
    int budget;
    int level_pieces; /* that the clients have been sent */
    int level_snapshots;
} FuzzRun;

static void check_reply(void *context, const uint8_t *message, size_t size, Lane lane)
{
    FuzzRun *fuzz = context;
    Reader in = reader_over(message, size);
    Reply reply;
    assert_in_range(size, 0, MAX_REPLY_SIZE);
    assert_true(reply_read(&reply, &in, ALL_GAMES));
    assert_string_equal(reply.missing.text, "");
    if (lane == LANE_FAST) {
        assert_int_equal(reply.kind, REPLY_TICKS);
    }

    /* A snapshot that leaves its level out cannot be read without it. */
    fuzz->level_pieces += reply.kind == REPLY_LEVEL_PIECE;
    if (reply.kind == REPLY_SNAPSHOT && snapshot_peek_level(in) != NO_LEVEL) {
        fuzz->level_snapshots++;
    } else if (reply.kind == REPLY_SNAPSHOT) {
        Snapshot snapshot;
        assert_true(snapshot_read(&snapshot, &in, (Span){0}, ALL_GAMES, &(Missing){0}));
        match_destroy(&snapshot.match);
        buffer_free(&snapshot.recording.bytes);
    }
}

static void advance(FuzzRun *fuzz, int milliseconds)
{
    network_advance(fuzz->network, milliseconds);
    for (int i = 0; i < CLIENTS; i++) {
        sealed_client_poll(&fuzz->clients[i], check_reply, fuzz);
    }
}

static void let_time_pass(FuzzRun *fuzz, int milliseconds)
{
    for (; milliseconds > 0 && fuzz->budget > 0; milliseconds -= WAIT_SLICE) {
        LobbyStats stats = lobby_stats(network_lobby(fuzz->network));
        int slice = int_min(milliseconds, WAIT_SLICE);
        fuzz->budget -= 1 + slice * stats.matches * (1 + BOT_COST * stats.bots);
        advance(fuzz, slice);
    }
}

static void connect_client(const FuzzRun *fuzz, SealedClient *client, Span *step)
{
    KeyPair keys = key_pair_from(&(SecretKey){{0, (uint8_t)(span_take_byte(step) % CLIENTS)}});
    sealed_client_connect(client, fuzz->network, &keys);
}

static void log_in(SealedClient *client, Span name)
{
    Request request = {REQUEST_HELLO, .hello = {.came_by = "http://localhost:7777",
                                                .enrols = true,
                                                .device = client->keys.public}};
    memcpy(request.hello.name, name.data, name.size < CHAT_SIZE ? name.size : CHAT_SIZE - 1);

    Buffer message = {0};
    request_write(&request, &message);
    sealed_client_send(client, buffer_span(&message), LANE_RELIABLE);
    buffer_free(&message);
}

static void take_step(FuzzRun *fuzz, Span step)
{
    int head = span_take_byte(&step);
    SealedClient *client = &fuzz->clients[head % CLIENTS];
    Wire wire = client->wire;
    StepKind kind = (StepKind)(head / CLIENTS % STEP_COUNT);

    if (kind == STEP_CONNECT) {
        connect_client(fuzz, client, &step);
    } else if (kind == STEP_LOG_IN) {
        connect_client(fuzz, client, &step);
        log_in(client, step);
    } else if (kind == STEP_CLOSE) {
        wire.type->close(wire.self);
    } else if (kind == STEP_WAIT) {
        int root = span_take_byte(&step);
        let_time_pass(fuzz, root * root);
    } else {
        sealed_client_send(client, step, kind == STEP_SEND ? LANE_RELIABLE : LANE_FAST);
    }
    advance(fuzz, 0);
}

/* The clock jumps, so that the matches that are left take no time to run. */
static void check_that_it_empties(FuzzRun *fuzz)
{
    for (int i = 0; i < CLIENTS; i++) {
        fuzz->clients[i].wire.type->close(fuzz->clients[i].wire.self);
    }
    advance(fuzz, 0);

    Lobby *lobby = network_lobby(fuzz->network);
    lobby_set_time(lobby, network_now(fuzz->network) + HOUR);
    lobby_advance(lobby);
    LobbyStats left = lobby_stats(lobby);
    assert_int_equal(left.clients | left.rooms | left.matches | left.bots, 0);
}

/* Only the counts in the result can still be used. */
static FuzzRun take_steps(Span input)
{
    FuzzRun fuzz = {network_create(1, "connections=2 rooms=2 joins=12 accounts=3"),
                    .budget = PLAY_BUDGET};
    for (int i = 0; i < CLIENTS; i++) {
        fuzz.clients[i].wire = network_wire(fuzz.network, (Conditions){0});
    }
    network_set_ip(fuzz.clients[0].wire, "127.0.0.1");
    network_set_ip(fuzz.clients[2].wire, "2001:db8::1");
    network_set_ip(fuzz.clients[3].wire, "2001:db8::2");

    while (input.size > 0) {
        take_step(&fuzz, piece_take(&input));
    }
    check_that_it_empties(&fuzz);
    network_destroy(fuzz.network);
    return fuzz;
}

static void run(Span input, AppFixture *app)
{
    (void)app;
    take_steps(input);
}

static void add_step(Buffer *seed, int client, StepKind kind, int number, const char *text)
{
    buffer_put_u8(seed, (uint8_t)((int)kind * CLIENTS + client));
    buffer_put_u8(seed, (uint8_t)number);
    buffer_add_text(seed, text);
    piece_end(seed);
}

static void add_request(Buffer *seed, int client, Request request)
{
    StepKind kind = request.kind == REQUEST_INPUT ? STEP_SEND_FAST : STEP_SEND;
    buffer_put_u8(seed, (uint8_t)((int)kind * CLIENTS + client));
    request_write(&request, seed);
    piece_end(seed);
}

static Join creating_join(const Sample *sample)
{
    const Game *game = sample_game(sample);
    RoomSettings settings = {"Den", game, rules_with(game, sample->settings), 1, 4, true};
    return (Join){"DEN", 1, true, settings, true, 1};
}

static void add_match(Buffer *seed, const Sample *sample)
{
    Input input = {1, 310, 320, 0, 3, {{330, 0, BUTTON_UP}, {335, 0, BUTTON_FIRE}, {350, 1, 0}}};
    add_step(seed, 0, STEP_LOG_IN, 0, "Ann");
    add_step(seed, 1, STEP_LOG_IN, 1, "");
    add_request(seed, 0, (Request){REQUEST_JOIN, .join = creating_join(sample)});
    add_request(seed, 1, (Request){REQUEST_JOIN, .join = {"den", 2}});
    add_request(seed, 0, (Request){.kind = REQUEST_START});
    add_step(seed, 0, STEP_WAIT, 57, "");
    add_request(seed, 0, (Request){REQUEST_INPUT, .input = input});
    add_request(seed, 1, (Request){REQUEST_INPUT, .input = input});
    add_step(seed, 2, STEP_LOG_IN, 2, "Bo");
    add_request(seed, 2, (Request){REQUEST_JOIN, .join = {"DEN", 0}});
    add_request(seed, 1, (Request){.kind = REQUEST_SNAPSHOT});
    add_step(seed, 0, STEP_WAIT, 20, "");
    add_step(seed, 1, STEP_CLOSE, 0, "");
    add_step(seed, 3, STEP_LOG_IN, 1, "");
    add_request(seed, 2, (Request){REQUEST_SIT, .number = 1});
    add_request(seed, 0, (Request){REQUEST_KICK, .number = 3});
    for (RequestKind kind = REQUEST_ACCOUNT + 1; kind < REQUEST_KINDS; kind++) {
        Request request = {kind, .number = kind < REQUEST_PLAYLIST};
        add_request(seed, (int)kind % 2, request);
    }
    add_step(seed, 0, STEP_WAIT, 20, "");
}

static void add_lobby(Buffer *seed, const Sample *sample, const Sample *next)
{
    Hello hello = {"Zoë",          "secret",        "https://a.test/b", .has_token = true,
                   .enrols = true, .label = "Phone"};
    add_step(seed, 0, STEP_CONNECT, 0, "");
    add_request(seed, 0, (Request){REQUEST_HELLO, .hello = hello});
    add_step(seed, 1, STEP_LOG_IN, 1, "");
    add_request(seed, 1, (Request){REQUEST_LEADERBOARD, .game = sample_game(sample)});
    add_request(seed, 0, (Request){REQUEST_QUICK_MATCH, .join = creating_join(sample)});
    add_request(seed, 1, (Request){REQUEST_QUICK_MATCH, .join = creating_join(sample)});
    add_request(seed, 0, (Request){REQUEST_SET_BOT, .bot = {2, "random"}});
    add_request(seed, 1, (Request){REQUEST_PING, .ping = {1, 80}});
    add_request(seed, 1, (Request){REQUEST_CHAT, .chat = "gg"});
    add_request(seed, 1, (Request){REQUEST_SIT, .number = 2});
    add_request(seed, 0, (Request){REQUEST_HOLD, .number = 1});
    RoomSettings unknown = room_settings_standard(&TOY_SECOND_RELEASE);
    add_request(seed, 0, (Request){REQUEST_CONFIGURE, .settings = unknown});
    add_request(seed, 1, (Request){REQUEST_QUICK_MATCH, .join = {"", 1, true, unknown}});
    add_request(seed, 1, (Request){REQUEST_LEADERBOARD, .game = unknown.game});
    add_step(seed, 0, STEP_WAIT, 30, "");
    add_request(seed, 0, (Request){REQUEST_CONFIGURE, .settings = creating_join(next).settings});
    add_request(seed, 0, (Request){.kind = REQUEST_START});
    add_step(seed, 0, STEP_WAIT, 10, "");
    add_request(seed, 0, (Request){.kind = REQUEST_LEAVE});
}

static void add_account(Buffer *seed)
{
    add_step(seed, 0, STEP_LOG_IN, 0, "Ann");
    add_request(seed, 0, (Request){REQUEST_JOIN, .join = creating_join(&SAMPLES[0])});
    add_step(seed, 1, STEP_LOG_IN, 1, "ann");
    add_step(seed, 2, STEP_CONNECT, 2, "");
    add_request(seed, 2, (Request){REQUEST_HELLO, .hello = {.by_code = true}});
    add_step(seed, 3, STEP_CONNECT, 0, "");
    add_request(seed, 3, (Request){REQUEST_HELLO, .hello = {"Ann", .account_only = true}});
    for (AccountRequestKind kind = 0; kind < ASK_KINDS; kind++) {
        add_request(seed, 3, (Request){REQUEST_ACCOUNT, .account = {kind, 2, "Bea"}});
    }
}

static void add_upload(Buffer *seed, const Buffer *level)
{
    Span packed = buffer_span(level);
    add_step(seed, 0, STEP_WAIT, 10, "");
    for (int offset = 0; offset < (int)packed.size; offset += LEVEL_PIECE_SIZE) {
        LevelPiece piece = level_piece_at(packed, level_hash(packed), offset);
        add_request(seed, 0, (Request){REQUEST_LEVEL_PIECE, .piece = piece});
    }
}

/* A room is made with one level and given a second, which a player fetches during the match. */
static void add_levels(Buffer *seed, const Game *game)
{
    Buffer levels[SAMPLE_PLAYLIST_LEVELS];
    sample_playlist(game, levels);
    Join join = {"DEN", 1, true, room_settings_standard(game), .offer = offer_of(game, levels, 1)};
    LevelRef second = offer_of(game, levels, 2).levels[1].id;

    add_step(seed, 0, STEP_LOG_IN, 0, "Ann");
    add_step(seed, 1, STEP_LOG_IN, 1, "");
    add_request(seed, 0, (Request){REQUEST_JOIN, .join = join});
    add_upload(seed, &levels[0]);
    add_request(seed, 1, (Request){REQUEST_JOIN, .join = {"DEN", 1}});
    add_request(seed, 0, (Request){REQUEST_PLAYLIST, .offer = offer_of(game, levels, 2)});
    add_upload(seed, &levels[1]);
    add_request(seed, 0, (Request){.kind = REQUEST_SKIP_LEVEL});
    add_request(seed, 0, (Request){.kind = REQUEST_START});
    add_request(seed, 1, (Request){REQUEST_LEVEL_WANTED, .wanted = {second.hash, 0}});
    add_step(seed, 0, STEP_WAIT, 20, "");
    add_request(seed, 1, (Request){REQUEST_LEVEL_WANTED, .wanted = {second.hash, second.size}});
    add_request(seed, 0, (Request){REQUEST_END_MATCH, .number = 1});
    add_request(seed, 0, (Request){.kind = REQUEST_PLAYLIST});
    for (int i = 0; i < SAMPLE_PLAYLIST_LEVELS; i++) {
        buffer_free(&levels[i]);
    }

    FuzzRun tried = take_steps(buffer_span(seed));
    assert_int_not_equal(tried.level_pieces, 0);
    assert_int_not_equal(tried.level_snapshots, 0);
}

static void sow(Seedbed *bed)
{
    for (int i = 0; i < GAME_COUNT; i++) {
        if (GAMES[i]->levels) {
            Buffer seed = {0};
            add_levels(&seed, GAMES[i]);
            seedbed_plant(bed, &seed);
        }
    }

    Buffer account = {0};
    add_account(&account);
    seedbed_plant(bed, &account);
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        Buffer seed = {0};
        add_match(&seed, &SAMPLES[i]);
        seedbed_plant(bed, &seed);
        add_lobby(&seed, &SAMPLES[i], &SAMPLES[(i + 1) % SAMPLE_COUNT]);
        seedbed_plant(bed, &seed);
    }
}

const Target REQUESTS_TARGET = {"requests", run, sow, .has_ints = true};
