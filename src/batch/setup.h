/* What all the environments of a batch have in common, worked out once from its config.
 * A BatchSetup owns its level until batch_setup_free. */
#pragma once

#include "batch/bankshot.h"
#include "bot/bot.h"
#include "match/config.h"
#include "observation/sensor.h"

typedef struct BatchSetup {
    MatchConfig match; /* of one round, with no seed; it borrows `level`, even a built-in one */
    Buffer level;
    int all_seats;              /* with any enemies' */
    const Bot *bots[MAX_SEATS]; /* NULL for an agent */
    int agent_count;
    int agent_seats[MAX_SEATS];
    SeatSet agents;
    Hash identity; /* of all the above */

    int envs;
    int threads;
    int frame_skip;
    int time_limit; /* in ticks, or 0 */
    int max_ticks;
    bool defer_reset;
    int view;
    Sensor sensor;
    bool is_shaped;
    BankshotShaping shaping;
    size_t stage_size;
} BatchSetup;

/* On failure there is nothing to free. */
bool batch_setup_read(const BankshotConfig *config, BatchSetup *setup, Error *error);
void batch_setup_free(BatchSetup *setup);

RoundSetup batch_setup_round(const BatchSetup *setup, uint64_t seed);
