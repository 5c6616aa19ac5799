#include "lab/trace.h"

#include "lab/bot_protocol.h"
#include "match/playback.h"

#include <errno.h>
#include <string.h>

void tracer_free(Tracer *tracer)
{
    observer_free(&tracer->observer);
    buffer_free(&tracer->lines);
}

static void open_line(Tracer *tracer, const Match *match)
{
    memset(tracer->held, 0, sizeof tracer->held);
    bot_protocol_open_tick(match, &tracer->lines);
    observer_write(&tracer->observer, match, NO_SEAT, &tracer->lines);
}

static void close_line(Tracer *tracer, const Match *match)
{
    bot_protocol_add_keys(tracer->held, config_all_seats(&match->config), &tracer->lines);
    bot_protocol_close_tick(&tracer->lines);
}

static bool write_lines(Tracer *tracer, Error *error)
{
    size_t size = tracer->lines.size;
    tracer->lines.size = 0;
    return fwrite(tracer->lines.data, 1, size, tracer->file) == size ||
           error_set(error, "cannot write the trace: %s", strerror(errno));
}

void tracer_before_tick(Tracer *tracer, const Match *match)
{
    if (match->world.tick == 0) {
        tracer->latest = 0;
        tracer->lines.size = 0;
        observer_begin_round(&tracer->observer, match);
        bot_protocol_write_round(match, match->round, NO_SEAT, &tracer->lines);
    }
    if (tracer->lines.size == 0 || tracer->latest == 0) {
        tracer->latest = world_next_decision(&match->world);
        open_line(tracer, match);
    }
}

bool tracer_after_tick(Tracer *tracer, const Match *match, const Buttons buttons[], Error *error)
{
    for (int seat = 0, count = config_all_seats(&match->config); seat < count; seat++) {
        tracer->held[seat] |= buttons[seat] & match->config.game->buttons;
    }
    if (!match->world.over && world_next_decision(&match->world) == tracer->latest) {
        return true;
    }

    close_line(tracer, match);
    if (match->world.over) {
        open_line(tracer, match);
        close_line(tracer, match);
        bot_protocol_write_end(match, &tracer->lines);
    }
    return write_lines(tracer, error);
}

/* A round in which no tick was played is in no replay, and so is in no trace. */
bool tracer_abandon_round(Tracer *tracer, const Match *match, Error *error)
{
    if (match->world.tick == 0) {
        return true;
    }
    tracer_before_tick(tracer, match);
    close_line(tracer, match);
    return write_lines(tracer, error);
}

static bool trace_recorded_tick(Tracer *tracer, Playback *playback, Error *error)
{
    const Match *match = &playback->match;
    if (match->phase != PHASE_PLAYING) {
        return playback_tick(playback, NULL, error);
    }
    tracer_before_tick(tracer, match);
    return playback_tick(playback, NULL, error) &&
           tracer_after_tick(tracer, match, playback->stream.held, error);
}

bool tracer_play_replay(Tracer *tracer, const Replay *replay, ObservationRequest request,
                        Error *error)
{
    Playback playback = playback_create(replay);
    bool fine = request.kind[0] == '\0' ||
                observer_request(&tracer->observer, request, &playback.match, error);
    while (fine && playback.position < playback.length) {
        fine = trace_recorded_tick(tracer, &playback, error);
    }
    if (fine && playback.match.phase == PHASE_PLAYING) {
        fine = tracer_abandon_round(tracer, &playback.match, error);
    }
    playback_destroy(&playback);
    return fine;
}
