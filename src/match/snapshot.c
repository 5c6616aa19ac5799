#include "match/snapshot.h"

#include "base/codec.h"

static void code_scores(Codec codec, Standings *standings, RoundResult *latest, int seat_count)
{
    uint64_t ticks = (uint64_t)standings->ticks;
    codec_u64(codec, &ticks);
    codec_require(codec, ticks < INT64_MAX / 2);
    standings->ticks = (int64_t)ticks;
    codec_int(codec, &standings->rounds, 0, MAX_ROUNDS);
    codec_int(codec, &standings->draws, 0, MAX_ROUNDS);
    codec_int(codec, &standings->timeouts, 0, MAX_ROUNDS);
    codec_u64(codec, &standings->hash);

    codec_u8(codec, &latest->outcome.winners);
    codec_require(codec, latest->outcome.winners >> seat_count == 0);
    codec_bool(codec, &latest->outcome.timed_out);
    codec_int(codec, &latest->ticks, 0, MAX_ROUND_TICKS);
    codec_u64(codec, &latest->hash);

    for (int seat = 0; seat < seat_count; seat++) {
        codec_int(codec, &standings->wins[seat], 0, MAX_ROUNDS);
        code_tally(codec, &standings->totals[seat]);
        code_tally(codec, &latest->outcome.seats[seat]);
    }
}

/* Everything but the config and the world. */
static void code_progress(Codec codec, Match *match)
{
    codec_int(codec, &match->round, 1, MAX_ROUNDS);
    match->phase = (MatchPhase)codec_choice(codec, (int)match->phase, PHASE_FINISHED + 1);
    codec_int(codec, &match->wait, 0, match_countdown_ticks(1));
    codec_u8(codec, &match->vacant);
    codec_u8(codec, &match->absent);
    codec_u8(codec, &match->departed);
    code_scores(codec, &match->standings, &match->latest, config_all_seats(&match->config));

    for (int seat = 0; seat < match->config.seat_count; seat++) {
        int color = codec_choice(codec, color_of(match->config.colors, seat), SEAT_COLOR_COUNT);
        color_assign(&match->config.colors, seat, color);
    }
    code_contestants(codec, &match->contestants, match->config.seat_count);
}

static void save_after_config(const Match *match, Buffer *out)
{
    Match copy = *match;
    code_progress((Codec){.out = out}, &copy);
    world_save(&match->world, out);
}

void match_save(const Match *match, Buffer *out)
{
    config_write(&match->config, out);
    save_after_config(match, out);
}

void match_save_without_level(const Match *match, Buffer *out)
{
    config_write_without_level(&match->config, out);
    save_after_config(match, out);
}

static bool restore_after_config(Match *match, const MatchConfig *config, Reader *in)
{
    Match restored = {.config = *config};
    code_progress((Codec){.in = in}, &restored);
    if (in->failed) {
        contestants_free(&restored.contestants);
        return false;
    }

    config_keep_level(&restored.config, &restored.level);
    RoundSetup setup = config_round(&restored.config, restored.round);
    setup.absent = restored.absent;
    restored.world = world_create(restored.config.game);
    world_start(&restored.world, &setup);
    restored.world.colors = restored.config.colors;
    restored.world.scenery = config_scenery(&restored.config, restored.round);
    world_restore(&restored.world, in);
    reader_require(in, restored.world.over == (restored.phase >= PHASE_INTERMISSION));

    if (in->failed) {
        match_destroy(&restored);
        return false;
    }
    *match = restored;
    return true;
}

bool match_restore(Match *match, Reader *in, GameList games, Missing *missing)
{
    MatchConfig config;
    return config_read(&config, in, games, missing) && restore_after_config(match, &config, in);
}

bool match_restore_on_level(Match *match, Reader *in, Span level, GameList games, Missing *missing)
{
    MatchConfig config;
    return config_read_on_level(&config, in, level, games, missing) &&
           restore_after_config(match, &config, in);
}
