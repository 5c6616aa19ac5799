/* An external bot for whose every answer the game waits. */
#pragma once

#include "lab/bot_process.h"

#include <stdatomic.h>

/* Time for a bot that has not failed to save its work. */
enum {
    LOCKSTEP_GRACE_SECONDS = 10
};

/* Waits for the bot's keys, or until `cancelled` is set. The error names the bot. */
bool lockstep_bot_decide(BotProcess *bot, const Match *match, const atomic_bool *cancelled,
                         Buttons *buttons, Error *error);

/* The same as a Player. Both pointers are borrowed for its life. */
bool lockstep_bot_start(const char *command, ProgramLimits limits, const atomic_bool *cancelled,
                        Player *player, Error *error);
