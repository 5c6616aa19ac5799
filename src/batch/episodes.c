/* Plays an episode's log again, to give its replay. */
#include "batch/batch.h"
#include "match/replay.h"

#include <stdlib.h>
#include <string.h>

static const EpisodeLog *find_log(const BankshotBatch *batch, int env, bool finished,
                                  BankshotError *error)
{
    if (!batch_check_env(batch, env, error)) {
        return NULL;
    }
    const Environment *source = &batch->envs[env];
    bool is_earlier = finished && !environment_has_ended(source, &batch->setup);
    const EpisodeLog *log = is_earlier ? &source->finished : &source->log;
    if (finished && log->ticks == 0) {
        Error cause;
        error_set(&cause, "no episode has ended in env %d yet", env);
        batch_fail(&cause, error);
        return NULL;
    }
    return log;
}

/* Returns the hash of its last state. `file` may be NULL. */
static Hash play_again(const BatchSetup *setup, const EpisodeLog *log, Buffer *file)
{
    MatchConfig config = setup->match;
    config.seed = log->seed;
    Match match = match_create(&config);
    StreamWriter writer = {setup->all_seats};
    match_skip_wait(&match);

    size_t seats = (size_t)setup->all_seats;
    for (int tick = 0; tick < log->ticks; tick++) {
        Buttons buttons[MAX_SEATS] = {0};
        memcpy(buttons, log->buttons + (size_t)tick * seats, seats);
        stream_record_tick(&writer, &match, buttons, NULL);
    }
    if (file) {
        replay_encode_so_far(&config, &writer, file);
    }

    Hash hash = world_hash(&match.world);
    buffer_free(&writer.bytes);
    match_destroy(&match);
    return hash;
}

/* What the program reports for a match of one round that ends in that state. */
static Hash reported_hash(Hash state)
{
    Standings standings = {0};
    standings_add(&standings, &(RoundResult){.hash = state});
    return standings.hash;
}

bool bankshot_episode(const BankshotBatch *batch, int env, bool finished, BankshotEpisode *episode,
                      BankshotError *error)
{
    const EpisodeLog *log = find_log(batch, env, finished, error);
    if (log) {
        Hash hash =
            finished ? play_again(&batch->setup, log, NULL) : world_hash(&batch->envs[env].world);
        *episode = (BankshotEpisode){log->seed, reported_hash(hash), log->ticks};
    }
    return log != NULL;
}

void *bankshot_replay(const BankshotBatch *batch, int env, bool finished, size_t *size,
                      BankshotError *error)
{
    Buffer file = {0};
    const EpisodeLog *log = find_log(batch, env, finished, error);
    if (log) {
        play_again(&batch->setup, log, &file);
        *size = file.size;
    }
    return file.data;
}

void bankshot_free(void *replay)
{
    free(replay);
}
