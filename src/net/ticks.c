#include "net/ticks.h"

/* Each change is the ticks since the one before, packed with its column, and then its value. */
static void code_changes(Codec codec, Change changes[], int count, int first_tick, int last_tick)
{
    int tick = first_tick;
    for (int i = 0; i < count; i++) {
        Change *change = &changes[i];
        int packed = codec.out ? (change->tick - tick) * FRAME_COLUMNS + change->column : 0;
        codec_int(codec, &packed, 0, (last_tick - tick + 1) * FRAME_COLUMNS - 1);
        tick += packed / FRAME_COLUMNS;

        change->tick = tick;
        change->column = (uint8_t)(packed % FRAME_COLUMNS);
        codec_u8(codec, &change->value);
        codec_require(codec, change->column == VACANT_COLUMN || change->value <= BUTTONS_ALL);
    }
}

void code_ticks(Codec codec, Ticks *ticks)
{
    int span = codec.out ? ticks->through - ticks->from : 0;
    codec_u8(codec, &ticks->epoch);
    codec_int(codec, &ticks->from, 0, MAX_MATCH_TICKS);
    codec_int(codec, &span, 0, MAX_TICK_SPAN);
    ticks->through = ticks->from + span;

    codec_int(codec, &ticks->inputs_received, 0, INT32_MAX);
    codec_int(codec, &ticks->clock_offset, -MAX_CLOCK_OFFSET, MAX_CLOCK_OFFSET);
    codec_bool(codec, &ticks->has_check);
    if (ticks->has_check) {
        codec_u32(codec, &ticks->check);
    }
    codec_int(codec, &ticks->count, 0, span > 0 ? MAX_STREAM_CHANGES : 0);
    code_changes(codec, ticks->changes, ticks->count, ticks->from + 1, ticks->through);
}

void code_input(Codec codec, Input *input)
{
    codec_u8(codec, &input->epoch);
    codec_int(codec, &input->received_through, 0, MAX_MATCH_TICKS);
    codec_int(codec, &input->clock, 0, MAX_MATCH_TICKS);
    codec_int(codec, &input->first, 0, INT32_MAX - MAX_INPUT_CHANGES);
    codec_int(codec, &input->count, 0, MAX_INPUT_CHANGES);
    if (input->count == 0) {
        return;
    }

    int first_tick = codec.out ? input->changes[0].tick : 0;
    codec_int(codec, &first_tick, 0, MAX_MATCH_TICKS);
    code_changes(codec, input->changes, input->count, first_tick, first_tick + MAX_CLOCK_OFFSET);
    for (int i = 0; i < input->count; i++) {
        const Change *change = &input->changes[i];
        codec_require(codec, change->column < MAX_SEATS && change->tick <= MAX_MATCH_TICKS);
    }
}
