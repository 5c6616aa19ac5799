#include "lab/observer.h"

#include <assert.h>
#include <openssl/evp.h>
#include <stdio.h>
#include <string.h>

void observer_free(Observer *observer)
{
    buffer_free(&observer->cache);
    buffer_free(&observer->values);
}

static void make_zeroed(Buffer *buffer, size_t size)
{
    buffer->size = 0;
    if (size > 0) {
        memset(buffer_extend(buffer, size), 0, size);
    }
}

static bool choose_sensor(Observer *observer, ObservationRequest request, const Match *match,
                          Error *error)
{
    RoundSetup setup = config_round(&match->config, match->round);
    setup.absent = match->absent;
    if (!sensor_choose(&setup, &match->world, request.kind, request.view, &observer->sensor,
                       error)) {
        return false;
    }

    make_zeroed(&observer->cache, observer->sensor.kit->cache_size);
    make_zeroed(&observer->values, observer->sensor.size);
    sensor_begin_round(&observer->sensor, &match->world, observer->cache.data);
    observer->owes_format = true;
    return true;
}

bool observer_request(Observer *observer, ObservationRequest request, const Match *match,
                      Error *error)
{
    if (!choose_sensor(observer, request, match, error)) {
        return false;
    }
    observer->request = request;
    observer->game = match->config.game;
    return true;
}

/* Every game has every kind, but a size of view is one game's. */
void observer_begin_round(Observer *observer, const Match *match)
{
    if (observer->game) {
        ObservationRequest request = observer->request;
        request.view = observer->game == match->config.game ? request.view : 0;
        bool chosen = choose_sensor(observer, request, match, &(Error){0});
        assert(chosen);
        (void)chosen;
    }
}

static void write_format(const ObservationFormat *format, Buffer *out)
{
    buffer_append_text(out, ",\"format\":{\"dtype\":");
    buffer_append_text(out, format->is_float ? "\"float32\"" : "\"uint8\"");
    for (int axis = 0; axis < format->rank; axis++) {
        char text[32];
        snprintf(text, sizeof text, "%s%d", axis == 0 ? ",\"shape\":[" : ",", format->shape[axis]);
        buffer_append_text(out, text);
    }
    buffer_append_text(out, "]}");
}

static void make_little_endian(Buffer *floats)
{
    for (size_t at = 0; __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ && at < floats->size;
         at += sizeof(float)) {
        uint32_t bits;
        memcpy(&bits, floats->data + at, sizeof bits);
        bits = __builtin_bswap32(bits);
        memcpy(floats->data + at, &bits, sizeof bits);
    }
}

static void write_observation(Observer *observer, const Match *match, int seat, Buffer *out)
{
    Buffer *values = &observer->values;
    sensor_observe(&observer->sensor, &match->world, seat, observer->cache.data, values->data);
    if (observer->sensor.format.is_float) {
        make_little_endian(values);
    }

    /* The closing quote takes the place of the encoder's NUL. */
    size_t length = (values->size + 2) / 3 * 4;
    buffer_put_u8(out, '"');
    uint8_t *text = buffer_extend(out, length + 1);
    EVP_EncodeBlock(text, values->data, (int)values->size);
    text[length] = '"';
}

void observer_write(Observer *observer, const Match *match, int seat, Buffer *out)
{
    if (!observer->game) {
        return;
    }
    if (observer->owes_format) {
        write_format(&observer->sensor.format, out);
        observer->owes_format = false;
    }

    if (seat != NO_SEAT) {
        SeatSet playing = observer->sensor.kit->playing(match->world.stage, match->world.state);
        buffer_append_text(out, playing & seat_bit(seat) ? "" : ",\"playing\":false");
        buffer_append_text(out, ",\"observation\":");
        write_observation(observer, match, seat, out);
        return;
    }
    for (int player = 0; player < match->config.seat_count; player++) {
        buffer_append_text(out, player == 0 ? ",\"observations\":[" : ",");
        write_observation(observer, match, player, out);
    }
    buffer_put_u8(out, ']');
}
