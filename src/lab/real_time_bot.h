/* An external bot for which no tick waits more than a moment. A late one keeps its last keys, and
 * is sent fewer ticks until it catches up. */
#pragma once

#include "referee/lineup.h"

/* `*starting` counts it from its first round until its first keys. Both pointers are borrowed for
 * the player's life. */
bool real_time_bot_start(const char *command, ProgramLimits limits, int *starting, Player *player,
                         Error *error);
