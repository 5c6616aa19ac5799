#include "net/snapshot.h"

#include "match/snapshot.h"

#include <string.h>

static void code_record(Codec codec, RoomRecord *record)
{
    codec_int(codec, &record->rounds, 0, INT32_MAX / 2);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        codec_int(codec, &record->wins[seat], 0, INT32_MAX / 2);
    }
}

void code_arrival(Codec codec, Arrival *arrival)
{
    codec_int(codec, &arrival->tick, 1, MAX_MATCH_TICKS);
    code_handover(codec, &arrival->handover, MAX_SEATS);
    codec_require(codec, arrival->handover.contestant != NO_CONTESTANT);
    codec_int(codec, &arrival->member, 0, INT32_MAX);
    code_record(codec, &arrival->earlier);
}

static void code_head(Codec codec, Snapshot *snapshot, int *recording_size)
{
    codec_u8(codec, &snapshot->epoch);
    codec_int(codec, &snapshot->tick, 0, MAX_MATCH_TICKS);
    codec_bytes(codec, snapshot->frame.columns, FRAME_COLUMNS);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        codec_require(codec, snapshot->frame.columns[seat] <= BUTTONS_ALL);
    }
    code_record(codec, &snapshot->earlier);
    codec_u8(codec, &snapshot->own_seats);
    codec_int(codec, &snapshot->own_wins, 0, INT32_MAX / 2);

    bool names_level = snapshot->level != NO_LEVEL;
    codec_bool(codec, &names_level);
    if (names_level) {
        codec_u64(codec, &snapshot->level);
    }

    codec_bool(codec, &snapshot->recorded);
    codec_bytes(codec, snapshot->recording.written, MAX_SEATS);
    codec_int(codec, recording_size, 0, MAX_SENT_RECORDING);
}

void snapshot_write(const Snapshot *snapshot, Buffer *out)
{
    Snapshot copy = *snapshot;
    copy.recorded &= copy.recording.bytes.size <= MAX_SENT_RECORDING;
    int size = copy.recorded ? (int)copy.recording.bytes.size : 0;

    code_head((Codec){.out = out}, &copy, &size);
    buffer_append(out, copy.recording.bytes.data, (size_t)size);
    (snapshot->level != NO_LEVEL ? match_save_without_level : match_save)(&snapshot->match, out);
}

Hash snapshot_peek_level(Reader in)
{
    Snapshot snapshot = {0};
    code_head((Codec){.in = &in}, &snapshot, &(int){0});
    return in.failed ? NO_LEVEL : snapshot.level;
}

bool snapshot_read(Snapshot *snapshot, Reader *in, Span level, GameList games, Missing *missing)
{
    int size = 0;
    *snapshot = (Snapshot){0};
    *missing = (Missing){0};
    code_head((Codec){.in = in}, snapshot, &size);
    reader_require(in, (size_t)size <= reader_remaining(in));
    if (in->failed) {
        return false;
    }

    const uint8_t *recording = in->data + in->position;
    in->position += (size_t)size;
    bool restored = snapshot->level != NO_LEVEL
                        ? match_restore_on_level(&snapshot->match, in, level, games, missing)
                        : match_restore(&snapshot->match, in, games, missing);
    if (!restored) {
        return false;
    }

    StreamWriter *writer = &snapshot->recording;
    writer->seat_count = config_all_seats(&snapshot->match.config);
    memcpy(writer->held, writer->written, sizeof writer->held);
    buffer_append(&writer->bytes, recording, (size_t)size);
    return true;
}
