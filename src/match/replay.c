#include "match/replay.h"

#include "base/memory.h"
#include "match/format_1.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static const char MAGIC[] = "BANKSHOT";

static const float MIN_SAVE_SECONDS = 2;
static const float SAVED_BYTES_PER_SECOND = 1000 * 1000;

enum {
    MAGIC_SIZE = sizeof MAGIC - 1
};

void replay_encode(const MatchConfig *config, const Buffer *stream, Buffer *file)
{
    Buffer body = {0};
    config_write(config, &body);
    buffer_append(&body, stream->data, stream->size);

    buffer_append(file, MAGIC, MAGIC_SIZE);
    buffer_put_u32(file, REPLAY_FORMAT_VERSION);
    buffer_put_u32(file, (uint32_t)body.size);
    buffer_put_u64(file, hash_add_bytes(HASH_START, body.data, body.size));
    buffer_append(file, body.data, body.size);
    buffer_free(&body);
}

void replay_encode_so_far(const MatchConfig *config, const StreamWriter *writer, Buffer *file)
{
    StreamWriter copy = *writer;
    copy.bytes = (Buffer){0};
    buffer_append(&copy.bytes, writer->bytes.data, writer->bytes.size);
    stream_flush(&copy);
    replay_encode(config, &copy.bytes, file);
    buffer_free(&copy.bytes);
}

bool replay_update(const Match *match, const StreamWriter *writer, Buffer *file)
{
    if (replay_is_blank(match->standings.rounds, match->world.tick)) {
        return false;
    }
    file->size = 0;
    replay_encode_so_far(&match->config, writer, file);
    return true;
}

float replay_save_interval(size_t size)
{
    float for_size = (float)size / SAVED_BYTES_PER_SECOND;
    return for_size > MIN_SAVE_SECONDS ? for_size : MIN_SAVE_SECONDS;
}

/* Leaves the reader at the start of a body that is all there. */
static bool read_envelope(Reader *in, int *format, Error *error)
{
    if (in->size > REPLAY_MAX_SIZE) {
        return error_say(error, "it is larger than a replay may be ({size} MiB)",
                         ARG("size", REPLAY_MAX_SIZE >> 20));
    }
    if (in->size == 0) {
        return error_say(error, "the file is empty");
    }
    if (memcmp(in->data, MAGIC, in->size < MAGIC_SIZE ? in->size : MAGIC_SIZE) != 0) {
        return error_say(error, "it is not a Bankshot replay");
    }

    (void)reader_u64(in); /* the magic */
    uint32_t version = reader_u32(in);
    if (version > REPLAY_FORMAT_VERSION) {
        return error_say(error, "it is in replay format {format}; get a newer Bankshot",
                         ARG("format", version));
    }

    uint32_t size = reader_u32(in);
    Hash checksum = reader_u64(in);
    if (in->failed || size > reader_remaining(in)) {
        return error_say(error, "the replay is truncated: it ends after {size} bytes",
                         ARG("size", (int64_t)in->size));
    }
    if (version == 0 || size < reader_remaining(in) ||
        checksum != hash_add_bytes(HASH_START, in->data + in->position, size)) {
        return error_say(error, "the replay is corrupted: its checksum does not match");
    }
    *format = (int)version;
    return true;
}

static bool read_config(Replay *replay, Reader *in, GameList games, Error *error)
{
    Missing missing;
    bool playable = replay->format == 1 ? format_1_read_config(&replay->config, in, games, &missing)
                                        : config_read(&replay->config, in, games, &missing);
    if (missing_any(&missing)) {
        return error_say(error, "it needs {cause}; get a newer Bankshot", ARG_CAUSE(&missing));
    }
    return playable || error_say(error, "its description of the match is malformed");
}

static StreamReader reader_at(const Replay *replay, size_t position)
{
    StreamReader reader = {
        .in = reader_over(replay->stream.data, replay->stream.size),
        .seat_count = config_all_seats(&replay->config),
        .player_count = replay->config.seat_count,
        .always_scored = replay->format == 1 && format_1_has_scores(replay->config.game),
    };
    reader.in.position = position;
    return reader;
}

/* The parts of a match or a replay that say who has won what. */
typedef struct Scores {
    Contestants *contestants;
    MatchConfig *config;
    Standings *standings;
} Scores;

/* Returns whether there were any. */
static bool scan_handovers(StreamReader *reader, Scores scores)
{
    bool found = false;
    for (Handover handover; stream_read_handover(reader, &handover); found = true) {
        if (handover.contestant != NO_CONTESTANT) {
            contestants_seat(scores.contestants, scores.config, scores.standings, &handover);
        }
    }
    return found;
}

static ReplayRound scan_round(StreamReader *reader, Scores scores)
{
    ReplayRound round = {.opening = reader->in.position};
    round.has_handovers = scan_handovers(reader, scores);
    round.absent = stream_read_absent(reader);
    round.start = reader->in.position;
    while (!round.result && !reader->in.failed && reader_remaining(&reader->in) > 0) {
        bool handed_over = scan_handovers(reader, scores);
        reader_require(&reader->in, !handed_over || reader->tick > 0);
        round.has_handovers |= handed_over;
        if (stream_read_run(reader) == 0) {
            reader_require(&reader->in, !handed_over);
            round.result = reader->in.position;
            RoundResult result = stream_read_result(reader);
            round.scored = reader->scored;
            standings_add(scores.standings, &result);
        }
    }
    round.ticks = reader->tick;
    return round;
}

/* A recording that stops in a countdown ends with the handovers for a round that never began. */
static bool has_round_left(StreamReader reader)
{
    Handover skipped;
    while (stream_read_handover(&reader, &skipped)) {
    }
    return reader.in.failed || reader_remaining(&reader.in) > 0;
}

static bool index_rounds(Replay *replay, Error *error)
{
    Scores scores = {&replay->contestants, &replay->last_config, &replay->standings};
    int capacity = 0;
    replay->last_config = replay->config;
    for (size_t position = 0; has_round_left(reader_at(replay, position));) {
        if (replay->round_count == capacity) {
            capacity = 2 * capacity + 16;
            replay->rounds = memory_resize(replay->rounds, (size_t)capacity * sizeof(ReplayRound));
        }

        StreamReader reader = reader_at(replay, position);
        reader_require(&reader.in, !standings_final(&replay->standings, replay->config.goal));
        replay->rounds[replay->round_count++] = scan_round(&reader, scores);
        if (reader.in.failed) {
            return error_say(error, "round {round} of the replay is malformed",
                             ARG("round", replay->round_count));
        }
        position = reader.in.position;
    }
    return true;
}

bool replay_open(Replay *replay, const void *file, size_t size, Error *error)
{
    return replay_open_among(ALL_GAMES, replay, file, size, error);
}

bool replay_open_among(GameList games, Replay *replay, const void *file, size_t size, Error *error)
{
    *replay = (Replay){0};
    Reader in = reader_over(file, size);
    if (!read_envelope(&in, &replay->format, error) || !read_config(replay, &in, games, error)) {
        return false;
    }

    config_keep_level(&replay->config, &replay->level);
    buffer_append(&replay->stream, in.data + in.position, reader_remaining(&in));
    if (!index_rounds(replay, error)) {
        replay_close(replay);
        return false;
    }
    return true;
}

void replay_close(Replay *replay)
{
    buffer_free(&replay->level);
    buffer_free(&replay->stream);
    free(replay->rounds);
    contestants_free(&replay->contestants);
    *replay = (Replay){0};
}

StreamReader replay_round_reader(const Replay *replay, int round)
{
    assert(round >= 1 && round <= replay->round_count);
    return reader_at(replay, replay->rounds[round - 1].start);
}

RoundResult replay_round_result(const Replay *replay, int round)
{
    assert(round >= 1 && round <= replay->standings.rounds);
    StreamReader reader = reader_at(replay, replay->rounds[round - 1].result);
    reader.tick = replay->rounds[round - 1].ticks;
    return stream_read_result(&reader);
}

static Scores scores_of(Match *match)
{
    return (Scores){&match->contestants, &match->config, &match->standings};
}

void replay_open_round(const Replay *replay, int round, Match *match)
{
    assert(round >= 1 && round <= replay->round_count);
    StreamReader reader = reader_at(replay, replay->rounds[round - 1].opening);
    scan_handovers(&reader, scores_of(match));
}

void replay_skip_round(const Replay *replay, int round, Match *match)
{
    match->latest = replay_round_result(replay, round);
    if (replay->rounds[round - 1].has_handovers) {
        StreamReader reader = reader_at(replay, replay->rounds[round - 1].opening);
        scan_round(&reader, scores_of(match));
    } else {
        standings_add(&match->standings, &match->latest);
    }
}

/* A recording that stops in mid-round may have cut its last run short. */
static bool round_continues(StreamReader later, StreamReader earlier, int ticks)
{
    bool same = stream_read_absent(&later) == stream_read_absent(&earlier);
    while (same && earlier.tick < ticks) {
        same = later.tick == earlier.tick && stream_read_run(&later) >= stream_read_run(&earlier) &&
               memcmp(later.held, earlier.held, sizeof later.held) == 0;
    }
    return same;
}

bool replay_continues(const Replay *later, const Replay *earlier)
{
    bool same = later->config.game == earlier->config.game &&
                later->config.seed == earlier->config.seed &&
                later->config.seat_count == earlier->config.seat_count &&
                memcmp(&later->config.rules, &earlier->config.rules, sizeof(Rules)) == 0 &&
                later->round_count >= earlier->round_count;
    for (int round = 1; same && round <= earlier->round_count; round++) {
        int ticks = earlier->rounds[round - 1].ticks;
        same = later->rounds[round - 1].ticks >= ticks &&
               round_continues(replay_round_reader(later, round),
                               replay_round_reader(earlier, round), ticks);
    }
    return same;
}
