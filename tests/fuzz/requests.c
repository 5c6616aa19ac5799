/* What clients send, into a real Hall. Each piece of the input is a step by one of a few clients:
 * a byte that says who does what, and then the bytes that it needs. Whatever they do, all that the
 * hall says must be well formed, and it must be empty once they have gone. */
#include "fuzz/pieces.h"
#include "fuzz/samples.h"
#include "fuzz/target.h"
#include "net/snapshot.h"
#include "support/check.h"
#include "support/matches.h"
#include "support/network.h"

enum {
    CALLERS = 4,
    /* Milliseconds of one match without bots. Enough for a kept seat to be given up. */
    PLAY_BUDGET = 40 * 1000,
    BOT_COST = 8,
    WAIT_SLICE = 250,
};

typedef enum Deed {
    DEED_SEND,      /* a message */
    DEED_SEND_FAST, /* likewise */
    DEED_CONNECT,
    DEED_LOG_IN, /* whose token to offer, and a nickname; no input could guess a token */
    DEED_CLOSE,
    DEED_WAIT, /* the square root of the milliseconds */
    DEED_COUNT,
} Deed;

typedef struct Caller {
    Wire wire;
    Token token;
} Caller;

typedef struct Trial {
    Network *network;
    Caller callers[CALLERS];
    int budget;
} Trial;

static void check_reply(void *context, const uint8_t *message, size_t size, Lane lane)
{
    Reader in = reader_over(message, size);
    Reply reply;
    assert_true(size <= MAX_REPLY_SIZE);
    assert_true(reply_read(&reply, &in));
    assert_true(lane == LANE_RELIABLE || reply.kind == REPLY_TICKS);

    if (reply.kind == REPLY_WELCOME) {
        ((Caller *)context)->token = reply.welcome.token;
    } else if (reply.kind == REPLY_SNAPSHOT) {
        Snapshot snapshot;
        assert_true(snapshot_read(&snapshot, &in));
        match_destroy(&snapshot.match);
        buffer_free(&snapshot.recording.bytes);
    }
}

static void settle(Trial *trial, int milliseconds)
{
    Error error;
    network_advance(trial->network, milliseconds);
    for (Caller *caller = trial->callers; caller < trial->callers + CALLERS; caller++) {
        caller->wire.type->poll(caller->wire.self, check_reply, caller, &error);
    }
}

static void let_time_pass(Trial *trial, int milliseconds)
{
    for (; milliseconds > 0 && trial->budget > 0; milliseconds -= WAIT_SLICE) {
        HallFigures figures = hall_figures(network_hall(trial->network));
        int slice = int_min(milliseconds, WAIT_SLICE);
        trial->budget -= 1 + slice * figures.matches * (1 + BOT_COST * figures.bots);
        settle(trial, slice);
    }
}

static void log_in(const Trial *trial, Wire wire, Span step)
{
    Request request = {REQUEST_HELLO,
                       .hello = {PROTOCOL_VERSION, rules_fingerprint(),
                                 .token = trial->callers[span_take_byte(&step) % CALLERS].token,
                                 .came_by = "http://localhost:7777"}};
    memcpy(request.hello.name, step.data, step.size < CHAT_SIZE ? step.size : CHAT_SIZE - 1);

    Buffer message = {0};
    request_write(&request, &message);
    wire.type->open(wire.self, NULL);
    wire.type->send(wire.self, &message, LANE_RELIABLE);
    buffer_free(&message);
}

static void take_step(Trial *trial, Span step)
{
    int head = span_take_byte(&step);
    Wire wire = trial->callers[head % CALLERS].wire;
    Deed deed = (Deed)(head / CALLERS % DEED_COUNT);

    if (deed == DEED_CONNECT) {
        wire.type->open(wire.self, NULL);
    } else if (deed == DEED_LOG_IN) {
        log_in(trial, wire, step);
    } else if (deed == DEED_CLOSE) {
        wire.type->close(wire.self);
    } else if (deed == DEED_WAIT) {
        int root = span_take_byte(&step);
        let_time_pass(trial, root * root);
    } else {
        wire.type->send(wire.self, &(Buffer){(uint8_t *)step.data, step.size},
                        deed == DEED_SEND ? LANE_RELIABLE : LANE_FAST);
    }
    settle(trial, 0);
}

/* The clock jumps, so that the matches that are left take no time to run. */
static void check_that_it_empties(Trial *trial)
{
    for (int i = 0; i < CALLERS; i++) {
        trial->callers[i].wire.type->close(trial->callers[i].wire.self);
    }
    settle(trial, 0);

    Hall *hall = network_hall(trial->network);
    hall_set_time(hall, network_now(trial->network) + (int64_t)2 * SEAT_KEPT_SECONDS * 1000);
    hall_advance(hall);
    HallFigures left = hall_figures(hall);
    assert_int_equal(left.clients | left.rooms | left.matches | left.bots, 0);
}

static void run(Span input, Rig *rig)
{
    (void)rig;
    Trial trial = {network_create(1, "connections=2 rooms=2 joins=12 accounts=3"),
                   .budget = PLAY_BUDGET};
    for (int i = 0; i < CALLERS; i++) {
        trial.callers[i].wire = network_wire(trial.network, (Conditions){0});
    }
    network_set_ip(trial.callers[0].wire, "127.0.0.1");
    network_set_ip(trial.callers[2].wire, "2001:db8::1");
    network_set_ip(trial.callers[3].wire, "2001:db8::2");

    while (input.size > 0) {
        take_step(&trial, piece_take(&input));
    }
    check_that_it_empties(&trial);
    network_destroy(trial.network);
}

static void add_step(Buffer *seed, int caller, Deed deed, int number, const char *text)
{
    buffer_put_u8(seed, (uint8_t)((int)deed * CALLERS + caller));
    buffer_put_u8(seed, (uint8_t)number);
    buffer_add_text(seed, text);
    piece_end(seed);
}

static void add_request(Buffer *seed, int caller, Request request)
{
    Deed deed = request.kind == REQUEST_INPUT ? DEED_SEND_FAST : DEED_SEND;
    buffer_put_u8(seed, (uint8_t)((int)deed * CALLERS + caller));
    request_write(&request, seed);
    piece_end(seed);
}

static Join founding(const Sample *sample)
{
    const Game *game = sample_game(sample);
    RoomSettings settings = {"Den", game, rules_with(game, sample->settings), 1, 4, true};
    return (Join){"DEN", 1, true, settings, true, 1};
}

static void add_match(Buffer *seed, const Sample *sample)
{
    Input input = {1, 310, 320, 0, 3, {{330, 0, BUTTON_UP}, {335, 0, BUTTON_FIRE}, {350, 1, 0}}};
    add_step(seed, 0, DEED_LOG_IN, 0, "Ann");
    add_step(seed, 1, DEED_LOG_IN, 1, "");
    add_request(seed, 0, (Request){REQUEST_JOIN, .join = founding(sample)});
    add_request(seed, 1, (Request){REQUEST_JOIN, .join = {"den", 2}});
    add_request(seed, 0, (Request){.kind = REQUEST_START});
    add_step(seed, 0, DEED_WAIT, 57, "");
    add_request(seed, 0, (Request){REQUEST_INPUT, .input = input});
    add_request(seed, 1, (Request){REQUEST_INPUT, .input = input});
    add_step(seed, 2, DEED_LOG_IN, 2, "Bo");
    add_request(seed, 2, (Request){REQUEST_JOIN, .join = {"DEN", 0}});
    add_request(seed, 1, (Request){.kind = REQUEST_SNAPSHOT});
    add_step(seed, 0, DEED_WAIT, 20, "");
    add_step(seed, 1, DEED_CLOSE, 0, "");
    add_step(seed, 3, DEED_LOG_IN, 1, "");
    add_request(seed, 2, (Request){REQUEST_SIT, .number = 1});
    add_request(seed, 0, (Request){REQUEST_KICK, .number = 3});
    add_step(seed, 0, DEED_WAIT, 20, "");
}

static void add_lobby(Buffer *seed, const Sample *sample, const Sample *next)
{
    Hello hello = {PROTOCOL_VERSION, rules_fingerprint(), "Zoë", .came_by = "https://a.test/b"};
    add_step(seed, 0, DEED_CONNECT, 0, "");
    add_request(seed, 0, (Request){REQUEST_HELLO, .hello = hello});
    add_step(seed, 1, DEED_LOG_IN, 1, "");
    add_request(seed, 1, (Request){REQUEST_BOARD, .game = sample_game(sample)});
    add_request(seed, 0, (Request){REQUEST_QUICK_MATCH, .join = founding(sample)});
    add_request(seed, 1, (Request){REQUEST_QUICK_MATCH, .join = founding(sample)});
    add_request(seed, 0, (Request){REQUEST_SET_BOT, .bot = {2, "random"}});
    add_request(seed, 1, (Request){REQUEST_PING, .ping = {1, 80}});
    add_request(seed, 1, (Request){REQUEST_CHAT, .chat = "gg"});
    add_request(seed, 1, (Request){REQUEST_SIT, .number = 2});
    add_request(seed, 0, (Request){REQUEST_HOLD, .number = 1});
    add_step(seed, 0, DEED_WAIT, 30, "");
    add_request(seed, 0, (Request){REQUEST_CONFIGURE, .settings = founding(next).settings});
    add_request(seed, 0, (Request){.kind = REQUEST_START});
    add_step(seed, 0, DEED_WAIT, 10, "");
    add_request(seed, 0, (Request){.kind = REQUEST_LEAVE});
}

static void sow(Seedbed *bed)
{
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        Buffer seed = {0};
        add_match(&seed, &SAMPLES[i]);
        seedbed_plant(bed, &seed);
        add_lobby(&seed, &SAMPLES[i], &SAMPLES[(i + 1) % SAMPLE_COUNT]);
        seedbed_plant(bed, &seed);
    }
}

const Target REQUESTS_TARGET = {"requests", run, sow, .has_ints = true};
