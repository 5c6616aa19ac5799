/* The flags that give external bots their time, and traces their observations. */
#pragma once

#include "cli/flags.h"
#include "lab/observer.h"
#include "referee/lineup.h"

#define TIME_FLAGS (FLAG_BIT(FLAG_THINK) | FLAG_BIT(FLAG_STARTUP))
#define TRACE_FLAGS (FLAG_BIT(FLAG_TRACE) | FLAG_BIT(FLAG_OBSERVE) | FLAG_BIT(FLAG_VIEW))

bool bot_flags_read_limits(const Arguments *arguments, ProgramLimits *limits, Error *error);

/* Reads --observe and --view, and checks them against the match. Without them, the request's kind
 * is empty. */
bool bot_flags_read_observation(const Arguments *arguments, const MatchConfig *config,
                                ObservationRequest *request, Error *error);
