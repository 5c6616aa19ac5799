/* What a step has brought an environment's agents. */
#pragma once

#include "batch/environment.h"

typedef struct Ending {
    bool truncated; /* and otherwise it is terminated */
    SeatSet winners;
    SeatSet losers;
} Ending;

/* Of an episode that has ended, with those seats still playing. */
Ending rewards_judge(const Environment *env, const BatchSetup *setup, SeatSet playing);

/* For what the agent has done since the last call, or since its episode began. */
float rewards_take_shaped(Environment *env, const BatchSetup *setup, int agent);
