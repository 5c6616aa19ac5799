#include "seal/login_wire.h"

#include "base/memory.h"
#include "net/connect_failure.h"
#include "seal/channel.h"
#include "seal/login.h"

#include <stdlib.h>
#include <string.h>

typedef enum Progress {
    PROGRESS_OPENING,
    PROGRESS_LOGGING_IN,
    PROGRESS_LOGGED_IN,
    /* After these, whatever else comes on the connection is ignored. */
    PROGRESS_RECONNECTING,
    PROGRESS_REFUSED,
    PROGRESS_BROKEN,
    PROGRESS_MISLED, /* the node that it was sent on to has another key */
} Progress;

typedef struct LoginWire {
    Wire plain;
    Keyring keyring;
    bool has_guest_key;
    KeyPair guest;
    PublicKey server; /* at the address that was given, as of the latest connection there */

    Progress progress;
    Login login;
    ClientChannel channel;
    Buffer received;
    Buffer text;
    Buffer outgoing;

    /* During a poll. */
    Deliver *deliver;
    void *deliver_context;
} LoginWire;

static void connect_plain(LoginWire *wire)
{
    wire->progress = PROGRESS_OPENING;
    box_erase(&wire->channel, sizeof wire->channel);
    wire->plain.type->open(wire->plain.self, &wire->login.destination, &wire->login.credentials);
}

static void make_guest_key(LoginWire *wire)
{
    SecretKey secret;
    box_random(&secret, sizeof secret);
    if (wire->keyring.type->recall_guest) {
        wire->keyring.type->recall_guest(wire->keyring.self, &secret);
    }
    wire->guest = key_pair_from(&secret);
    wire->has_guest_key = true;
}

static void open_wire(void *self, const Destination *destination, const Credentials *credentials)
{
    LoginWire *wire = self;
    if (!box_start()) {
        wire->progress = PROGRESS_BROKEN;
        return;
    }
    if (!wire->has_guest_key && credentials->name[0] == '\0') {
        make_guest_key(wire);
    }
    wire->login = (Login){wire->keyring, *destination, *credentials, wire->guest};
    connect_plain(wire);
}

static void close_wire(void *self)
{
    LoginWire *wire = self;
    wire->plain.type->close(wire->plain.self);
    wire->progress = PROGRESS_OPENING;
    box_erase(&wire->channel, sizeof wire->channel);
    box_erase(&wire->login, sizeof wire->login);
}

static void flush(LoginWire *wire)
{
    if (wire->outgoing.size > 0) {
        wire->plain.type->send(wire->plain.self, &wire->outgoing, LANE_RELIABLE);
    }
    wire->outgoing.size = 0;
}

static void send_hello(LoginWire *wire, Request *hello)
{
    wire->text.size = 0;
    request_write(hello, &wire->text);
    client_channel_send(&wire->channel, buffer_span(&wire->text), &wire->outgoing);
    flush(wire);
}

/* To the wire's owner, it is as if the server had said goodbye. */
static void give_up(LoginWire *wire, const Refusal *refusal)
{
    wire->progress = PROGRESS_REFUSED;
    wire->text.size = 0;
    reply_write(&(Reply){REPLY_GOODBYE, .refusal = *refusal}, &wire->text);
    wire->deliver(wire->deliver_context, wire->text.data, wire->text.size, LANE_RELIABLE);
}

static void start_handshake(LoginWire *wire)
{
    KeyPair keys;
    Refusal refusal;
    if (!login_choose_keys(&wire->login, &wire->server, &keys, &refusal)) {
        give_up(wire, &refusal);
    } else if (client_channel_start(&wire->channel, &wire->server, &keys, &wire->outgoing)) {
        flush(wire);
    } else {
        wire->progress = PROGRESS_BROKEN;
    }
}

static void handle_greeting(LoginWire *wire, Span greeting)
{
    PublicKey server;
    if (!channel_read_server_key(greeting, &server)) {
        wire->progress = PROGRESS_BROKEN;
    } else if (address_is_set(&wire->login.destination.node) &&
               memcmp(&server, &wire->server, sizeof server) != 0) {
        wire->progress = PROGRESS_MISLED;
    } else {
        wire->server = server;
        start_handshake(wire);
    }
}

static void handle_unknown_key(LoginWire *wire, const UnknownKey *unknown)
{
    Request request = {.kind = REQUEST_HELLO};
    Refusal refusal;
    switch (login_answer_unknown_key(&wire->login, unknown, &request.hello, &refusal)) {
    case LOGIN_SEND_HELLO:
        send_hello(wire, &request);
        break;
    case LOGIN_RECONNECT:
        wire->progress = PROGRESS_RECONNECTING;
        break;
    case LOGIN_GIVE_UP:
        give_up(wire, &refusal);
        break;
    }
}

static void handle_answer(LoginWire *wire, Span text)
{
    Reader in = reader_over(text.data, text.size);
    Reply reply;
    bool valid = reply_read(&reply, &in, ALL_GAMES);
    if (valid && reply.kind == REPLY_UNKNOWN_KEY) {
        handle_unknown_key(wire, &reply.unknown_key);
    } else if (valid && reply.kind == REPLY_GOODBYE) {
        refusal_phrase_version(&reply.refusal);
        give_up(wire, &reply.refusal);
    } else if (valid && (reply.kind == REPLY_WELCOME || reply.kind == REPLY_REDIRECT)) {
        const char *account = reply.welcome.guest ? "" : reply.welcome.name;
        login_note_account(&wire->login,
                           reply.kind == REPLY_REDIRECT ? reply.redirect.name : account);
        wire->progress = PROGRESS_LOGGED_IN;
        wire->deliver(wire->deliver_context, text.data, text.size, LANE_RELIABLE);
    } else {
        wire->progress = PROGRESS_BROKEN;
    }
}

static void handle_command(LoginWire *wire, Span command)
{
    Span text = {0};
    wire->received.size = 0;
    buffer_append(&wire->received, command.data, command.size);
    ChannelEvent event =
        client_channel_receive(&wire->channel, &wire->received, &text, &wire->outgoing);
    flush(wire);

    if (event == CHANNEL_BROKEN) {
        wire->progress = PROGRESS_BROKEN;
    } else if (event == CHANNEL_OPENED) {
        Request request = {.kind = REQUEST_HELLO};
        login_write_hello(&wire->login, &request.hello);
        send_hello(wire, &request);
    } else if (event == CHANNEL_MESSAGE && wire->progress == PROGRESS_LOGGED_IN) {
        wire->deliver(wire->deliver_context, text.data, text.size, LANE_RELIABLE);
    } else if (event == CHANNEL_MESSAGE) {
        handle_answer(wire, text);
    }
}

static void receive(void *self, const uint8_t *message, size_t size, Lane lane)
{
    LoginWire *wire = self;
    Span bytes = {message, size};
    if (wire->progress > PROGRESS_LOGGED_IN) {
        return;
    }

    if (lane == LANE_FAST) {
        wire->deliver(wire->deliver_context, message, size, lane);
    } else if (channel_is_clear_goodbye(&wire->channel, bytes)) {
        handle_answer(wire, bytes);
    } else if (wire->channel.stage == STAGE_GREETING) {
        handle_greeting(wire, bytes);
    } else {
        handle_command(wire, bytes);
    }
}

static WireState poll_wire(void *self, Deliver *deliver, void *context, Error *error)
{
    LoginWire *wire = self;
    wire->deliver = deliver;
    wire->deliver_context = context;
    WireState state = wire->plain.type->poll(wire->plain.self, receive, wire, error);

    if (wire->progress == PROGRESS_BROKEN) {
        *error = connect_failure(
            E_("what it sends fails the check on its seal"),
            E_("it is no Bankshot server, or something on the way changes its messages"));
        return WIRE_CLOSED;
    }
    if (wire->progress == PROGRESS_MISLED) {
        *error = connect_failure(E_("it sends its players on to a server with another key"),
                                 E_("have its host check --node-url"));
        return WIRE_CLOSED;
    }
    if (wire->progress == PROGRESS_RECONNECTING) {
        connect_plain(wire);
        return WIRE_OPENING;
    }
    if (wire->progress == PROGRESS_OPENING && state == WIRE_OPEN) {
        wire->progress = PROGRESS_LOGGING_IN;
        channel_write_greeting(&wire->outgoing);
        flush(wire);
    }
    return state;
}

static void send_message(void *self, const Buffer *message, Lane lane)
{
    LoginWire *wire = self;
    if (wire->progress != PROGRESS_LOGGED_IN) {
        return;
    }
    if (lane == LANE_FAST) {
        wire->plain.type->send(wire->plain.self, message, lane);
    } else {
        client_channel_send(&wire->channel, buffer_span(message), &wire->outgoing);
        flush(wire);
    }
}

static void open_fast_lane(void *self, const Welcome *welcome)
{
    Wire plain = ((LoginWire *)self)->plain;
    plain.type->open_fast_lane(plain.self, welcome);
}

static Lane best_lane(void *self)
{
    Wire plain = ((LoginWire *)self)->plain;
    return plain.type->best_lane(plain.self);
}

static const WireType LOGIN_WIRE = {open_wire,    close_wire,     poll_wire,
                                    send_message, open_fast_lane, best_lane};

Wire login_wire_create(Wire plain, Keyring keyring)
{
    LoginWire *wire = memory_zeroed(sizeof *wire);
    wire->plain = plain;
    wire->keyring = keyring;
    return (Wire){&LOGIN_WIRE, wire};
}

void login_wire_destroy(Wire wire)
{
    LoginWire *self = wire.self;
    close_wire(self);
    buffer_free(&self->received);
    buffer_free(&self->text);
    buffer_free(&self->outgoing);
    box_erase(self, sizeof *self);
    free(self);
}

Wire login_wire_plain(Wire wire)
{
    return ((const LoginWire *)wire.self)->plain;
}
