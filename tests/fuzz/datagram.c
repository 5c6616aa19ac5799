/* The sealed datagrams of the fast lane. The first byte chooses the direction. The rest is opened
 * as it is, and then sealed as the contents of a true datagram, which no input could forge. */
#include "seal/datagram.h"

#include "fuzz/pieces.h"
#include "fuzz/refusals.h"
#include "fuzz/target.h"
#include "support/check.h"

#include <stdlib.h>

static const LaneKeys KEYS = {1, {1}, {2}};

/* Returns whether all of it was understood. A hello of another version is not, nor is a message
 * that names an unknown game or option. */
static bool rewrite(Span message, bool to_server, Buffer *written)
{
    Reader in = reader_over(message.data, message.size);
    Request request;
    Reply reply;
    if (to_server && request_read(&request, &in) && request.kind != REQUEST_HELLO &&
        !missing_any(&request.missing)) {
        request_write(&request, written);
    } else if (!to_server && reply_read(&reply, &in, ALL_GAMES) && !missing_any(&reply.missing)) {
        reply_write(&reply, written);
        if (reply.kind == REPLY_GOODBYE || reply.kind == REPLY_REFUSED) {
            refusal_translate(&reply.refusal.error);
        }
    }
    return written->size > 0;
}

/* What we write of a message that we understood, we understand, and write in the same way. */
static void read_message(Span body, bool to_server)
{
    uint8_t *copy = span_copy(body);
    Buffer once = {0};
    Buffer twice = {0};
    if (rewrite((Span){copy, body.size}, to_server, &once)) {
        assert_true(rewrite(buffer_span(&once), to_server, &twice));
        assert_int_equal(twice.size, once.size);
        assert_memory_equal(twice.data, once.data, once.size);
    }
    buffer_free(&twice);
    buffer_free(&once);
    free(copy);
}

static void open_as_it_is(Span bytes, bool to_server)
{
    Sealer receiver = {KEYS, to_server};
    Datagram datagram = {bytes.size < MAX_DATAGRAM_SIZE ? bytes.size : MAX_DATAGRAM_SIZE};
    Contents contents;
    memcpy(datagram.bytes, bytes.data, datagram.size);

    uint32_t lane = datagram_lane_id(&datagram);
    if (datagram_open(&receiver, &datagram, &contents)) {
        assert_true(!to_server || lane == KEYS.id);
        read_message((Span){contents.body, contents.size}, to_server);
    } else {
        assert_int_equal(receiver.received, 0);
    }
}

static void seal_and_open(Span bytes, bool to_server)
{
    Sealer sender = {KEYS, !to_server};
    Sealer receiver = {KEYS, to_server};
    uint8_t kind = span_take_byte(&bytes);
    Datagram datagram;
    if (!datagram_seal(&sender, (Contents){(DatagramKind)kind, bytes.data, bytes.size},
                       &datagram)) {
        return;
    }

    Datagram repeated = datagram;
    Datagram damaged = datagram;
    Contents contents;
    damaged.bytes[hash_add_bytes(HASH_START, bytes.data, bytes.size) % damaged.size] ^= 1;
    assert_false(datagram_open(&receiver, &damaged, &contents));
    assert_true(datagram_open(&receiver, &datagram, &contents));
    assert_true(contents.kind == kind && contents.size == bytes.size);
    assert_memory_equal(contents.body, bytes.data, bytes.size);
    read_message((Span){contents.body, contents.size}, to_server);
    assert_false(datagram_open(&receiver, &repeated, &contents));
}

static void run(Span input, AppFixture *app)
{
    (void)app;
    bool to_server = span_take_byte(&input) & 1;
    open_as_it_is(input, to_server);
    seal_and_open(input, to_server);
}

/* Plants the message both bare and sealed, and frees it. */
static void plant_message(Seedbed *bed, Buffer *message, bool to_server)
{
    Buffer seed = {0};
    buffer_put_u8(&seed, to_server);
    buffer_put_u8(&seed, DATAGRAM_MESSAGE);
    buffer_append(&seed, message->data, message->size);
    seedbed_plant(bed, &seed);

    Datagram datagram;
    assert_true(datagram_seal(&(Sealer){KEYS, !to_server},
                              (Contents){DATAGRAM_MESSAGE, message->data, message->size},
                              &datagram));
    buffer_put_u8(&seed, to_server);
    buffer_append(&seed, datagram.bytes, datagram.size);
    seedbed_plant(bed, &seed);
    buffer_free(message);
}

static void sow(Seedbed *bed)
{
    Input input = {1, 310, 320, 0, 2, {{330, 0, BUTTON_UP}, {335, 1, BUTTON_FIRE}}};
    Ticks ticks = {1, 340, 360, 2, -3, true, 7, 2, {{341, 0, BUTTON_UP}, {350, VACANT_COLUMN, 2}}};
    Buffer message = {0};
    request_write(&(Request){REQUEST_INPUT, .input = input}, &message);
    plant_message(bed, &message, true);
    reply_write(&(Reply){REPLY_TICKS, .ticks = ticks}, &message);
    plant_message(bed, &message, false);
    reply_write(&(Reply){REPLY_REFUSED, .refusal = refusal_sample()}, &message);
    plant_message(bed, &message, false);
}

const Target DATAGRAM_TARGET = {"datagram", run, sow, .has_ints = true};
