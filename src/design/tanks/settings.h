/* What is chosen for a tank map and not drawn: its mode, its theme, its rules and a mission's par.
 */
#pragma once

#include "design/kit.h"
#include "game/tanks/rules.h"

typedef enum MapSetting {
    SETTING_MODE, /* 0 for any, or 1 + a TankMode */
    SETTING_THEME,
    SETTING_POINTS,
    SETTING_TEAMS,
    SETTING_FIRST_RULE, /* the options from TANKS_SLIDE on */
    SETTING_PAR_SECONDS = SETTING_FIRST_RULE + TANKS_OPTION_COUNT - TANKS_SLIDE,
    SETTING_PAR_SHOTS,
    MAP_SETTING_COUNT,
} MapSetting;

enum {
    ANY_MODE = -1
};

/* A TankMode, or ANY_MODE. */
int map_chosen_mode(const Design *design);
/* The rules that it is played by, unless the players ask for others. */
Rules map_chosen_rules(const Design *design);

DesignSetting map_setting(const Design *design, int index);
void map_change_setting(Design *design, int index, int value);
/* For a new place for crates, which would otherwise stay empty. */
void map_turn_on_crates(Design *design);
