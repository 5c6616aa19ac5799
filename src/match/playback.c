#include "match/playback.h"

#include <assert.h>

int playback_round_length(const Replay *replay, int round)
{
    assert(round >= 1 && round <= replay->round_count);
    const ReplayRound *entry = &replay->rounds[round - 1];
    return match_countdown_ticks(round) + entry->ticks + (entry->result ? INTERMISSION_TICKS : 0);
}

/* Seats those who are to play a round that is about to begin. */
static void prepare_round(Playback *playback, int round)
{
    const Replay *replay = playback->replay;
    if (round <= replay->round_count) {
        playback->match.vacant = replay->rounds[round - 1].absent;
        replay_open_round(replay, round, &playback->match);
    }
}

Playback playback_create(const Replay *replay)
{
    Playback playback = {.replay = replay, .match = match_create(&replay->config)};
    for (int round = 1; round <= replay->round_count; round++) {
        playback.length += playback_round_length(replay, round);
    }
    prepare_round(&playback, 1);
    match_begin_round(&playback.match, 1);
    return playback;
}

void playback_destroy(Playback *playback)
{
    match_destroy(&playback->match);
}

static void forget_scores(RoundResult *result)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        result->outcome.seats[seat].score = 0;
    }
}

static bool follows_recording(const Playback *playback)
{
    const Match *match = &playback->match;
    const ReplayRound *round = &playback->replay->rounds[match->round - 1];
    int tick = match->world.tick;

    if (stream_has_check(tick) && stream_check(&match->world) != playback->stream.check) {
        return false;
    }
    if (tick < round->ticks || !round->result) {
        return !match->world.over;
    }
    RoundResult recorded = replay_round_result(playback->replay, match->round);
    RoundResult played = match->latest;
    if (!round->scored || !config_contest(&match->config).score_name) {
        /* The game kept no scores in one of the two releases. */
        forget_scores(&recorded);
        forget_scores(&played);
    }
    return match->world.over && round_results_equal(&played, &recorded);
}

static bool play_recorded_tick(Playback *playback, EventList *events, Error *error)
{
    Match *match = &playback->match;
    int tick = match->world.tick;
    if (tick == 0) {
        playback->stream = replay_round_reader(playback->replay, match->round);
    }
    if (tick == playback->stream.tick) {
        for (Handover handover; stream_read_handover(&playback->stream, &handover);) {
            match_hand_over(match, &handover);
        }
        stream_read_run(&playback->stream);
    }

    match_tick(match, playback->stream.held, events);
    if (!follows_recording(playback)) {
        return error_say(
            error, "round {round} departs from its recording between ticks {first} and {last}",
            ARG("round", match->round), ARG("first", tick - tick % STREAM_CHECK_TICKS + 1),
            ARG("last", tick + 1));
    }
    return true;
}

bool playback_tick(Playback *playback, EventList *events, Error *error)
{
    if (playback->position == playback->length) {
        return true;
    }

    playback->position++;
    if (playback->match.phase == PHASE_PLAYING) {
        return play_recorded_tick(playback, events, error);
    }
    /* The recording of an abandoned match may end here, with no next round to count down to. */
    if (playback->position < playback->length ||
        standings_final(&playback->match.standings, playback->match.config.goal)) {
        if (match_is_between_rounds(&playback->match)) {
            prepare_round(playback, playback->match.round + 1);
        }
        match_tick(&playback->match, NULL, events);
    }
    return true;
}

/* Goes to the start of the round that holds a position, trusting the results before it. */
static void jump_to_round(Playback *playback, int64_t position)
{
    const Replay *replay = playback->replay;
    Match *match = &playback->match;
    match->standings = (Standings){0};
    contestants_free(&match->contestants);
    match->config = replay->config;
    match->config.level = buffer_span(&match->level);
    playback->position = 0;

    int round = 1;
    while (round < replay->round_count &&
           playback->position + playback_round_length(replay, round) <= position) {
        replay_skip_round(replay, round, match);
        playback->position += playback_round_length(replay, round++);
    }
    prepare_round(playback, round);
    match_begin_round(match, round);
}

bool playback_seek(Playback *playback, int64_t position, Error *error)
{
    jump_to_round(playback, position);
    while (playback->position < position && playback->position < playback->length) {
        if (!playback_tick(playback, NULL, error)) {
            return false;
        }
    }
    return true;
}

bool playback_verify(const Replay *replay, Error *error)
{
    Playback playback = playback_create(replay);
    bool faithful = true;
    while (faithful && playback.position < playback.length) {
        faithful = playback_tick(&playback, NULL, error);
    }
    playback_destroy(&playback);
    return faithful;
}
