/* One shell against one bot. The bot stands at the centre of a cell of a classic maze with a random
 * heading and `slide` off. The shell is aimed at its centre from a random direction, along a clear
 * line. The bot has passed if it is alive three seconds later; the shell goes on bouncing, and an
 * idle enemy stands elsewhere in the maze. */
#pragma once

#include "bot/bot.h"

typedef struct DodgeTrial {
    const Bot *bot;
    int distance;
    /* The shell appears after up to this many ticks, while the bot is held still, so that it does
     * not always meet the same moment in the bot's rhythm. */
    int max_head_start;
} DodgeTrial;

int dodge_trial_survivals(DodgeTrial trial, int tries);
