/* What tanks says of its modes: what each is for, what it is called, and how a run went. Those that
 * take a World or a MatchConfig are parts of the View. */
#pragma once

#include "game/tanks/rules.h"
#include "game/tanks/state.h"
#include "views/view.h"

/* The message of one line, which holds under any rules. */
const char *mode_summary(TankMode mode);

/* Translated if the map is built in, and as its author wrote them if not. */
const char *tanks_map_title(const TanksStage *stage);
const char *tanks_map_hint(const TanksStage *stage);

const char *tanks_aim(const World *world);
void tanks_brief(const World *world, const MatchConfig *config, Briefing *briefing);
void tanks_deadline(const World *world, int seconds, char text[LABEL_SIZE]);

const char *tanks_caption(const World *world);
void tanks_name_level(const MatchConfig *config, char text[LABEL_SIZE]);
void tanks_sum_up(const World *world, char text[LABEL_SIZE]);
void tanks_name_record(const MatchConfig *config, char name[RECORD_NAME_SIZE]);
