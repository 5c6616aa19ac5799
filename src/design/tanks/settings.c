#include "design/tanks/settings.h"

#include "design/tanks/pieces.h"
#include "game/tanks/map_rules.h"
#include "game/tanks/modes.h"
#include "game/tanks/tanks.h"

static const Option MODE = {
    .name = "mode",
    .label = N_("Mode"),
    .help = N_("What wins a round; with Any, the players choose"),
    .kind = OPTION_CHOICE,
    .max = MODE_COUNT,
    .titles =
        /* NOLINTNEXTLINE(bugprone-suspicious-missing-comma): NC_ joins literals */
    (const char *const[MODE_COUNT + 1]){NC_("mode", "Any"), N_("Last tank"), N_("Deathmatch"),
                                        N_("Capture the flag"), N_("King of the hill"), N_("Waves"),
                                        N_("Mission")},
};

static const Option THEME = {
    .name = "theme",
    .label = N_("Theme"),
    .help = N_("How the arena looks; with Any, it changes from round to round"),
    .kind = OPTION_CHOICE,
    .max = MAP_THEME_COUNT,
    .titles =
        (const char *const[MAP_THEME_COUNT + 1]){
            NC_("theme", "Any"), NC_("look of a level", "Slate"), NC_("look of a level", "Desert"),
            NC_("look of a level", "Snow"), NC_("look of a level", "Circuit"),
            NC_("look of a level", "Paper")},
};

static const Option PAR_SECONDS = {
    .name = "par_seconds",
    /* TRANSLATORS: As in golf: the time to beat. */
    .label = N_("Par time"),
    .help = N_("Clearing the mission within this time gives a star"),
    .max = MAX_PAR,
    .step = 5,
    .unit = N_("{count} s"),
    .zero = NC_("par", "Usual"),
};

static const Option PAR_SHOTS = {
    .name = "par_shots",
    .label = N_("Par shots"),
    .help = N_("Clearing the mission with no more shots gives a star"),
    .max = MAX_PAR,
    .zero = NC_("par", "Usual"),
};

static bool has_enemies(const Design *design)
{
    PieceList pieces = map_pieces(design);
    for (int i = 0; i < pieces.count; i++) {
        if (pieces.items[i].kind == PIECE_ENEMY) {
            return true;
        }
    }
    return false;
}

static bool is_given(const Design *design, int option)
{
    return design->head.given >> option & 1;
}

static void give(Design *design, int option, bool given, int value)
{
    DesignHead *head = design_edit_head(design);
    head->given = (head->given & ~(1U << option)) | (OptionSet)given << option;
    head->values[option] = given ? value : 0;
}

/* The option `mission` holds that choice until the first enemy is drawn. */
int map_chosen_mode(const Design *design)
{
    if (is_given(design, TANKS_MODE)) {
        return design->head.values[TANKS_MODE];
    }
    return is_given(design, TANKS_MISSION) || has_enemies(design) ? MODE_MISSION : ANY_MODE;
}

static Rules preset_rules(const Design *design)
{
    int mode = map_chosen_mode(design);
    return map_rules_of_mode(mode == ANY_MODE ? MODE_LAST_TANK : (TankMode)mode);
}

Rules map_chosen_rules(const Design *design)
{
    Rules rules = preset_rules(design);
    for (int option = 0; option < TANKS_OPTION_COUNT; option++) {
        if (is_given(design, option) && option != TANKS_MISSION) {
            rules.values[option] = design->head.values[option];
        }
    }
    return rules;
}

static int option_of(int index)
{
    if (index >= SETTING_FIRST_RULE) {
        return TANKS_SLIDE + index - SETTING_FIRST_RULE;
    }
    return index == SETTING_POINTS ? TANKS_POINTS : TANKS_TEAMS;
}

static bool mode_uses(int mode, int option)
{
    switch (option) {
    case TANKS_POINTS:
        return mode != ANY_MODE && MODES[mode].usual_points > 0;
    case TANKS_TEAMS:
        return mode == ANY_MODE || (MODES[mode].teams == 0 && !MODES[mode].contest.cooperative);
    case TANKS_AFTERMATH:
    case TANKS_ZONE:
        return mode == ANY_MODE || mode == MODE_LAST_TANK;
    default:
        return true;
    }
}

static DesignSetting rule_setting(const Design *design, int index)
{
    const Option *option = &TANKS_OPTIONS[index];
    Rules rules = map_chosen_rules(design);
    bool in_use = mode_uses(map_chosen_mode(design), index) &&
                  rules_use(&TANKS_GAME.rulebook, &rules, option);
    return (DesignSetting){*option, rules.values[index], in_use};
}

DesignSetting map_setting(const Design *design, int index)
{
    const int *fields = design->head.fields;
    int mode = map_chosen_mode(design);
    switch (index) {
    case SETTING_MODE: {
        /* With enemies, a map that names no mode is a mission. */
        DesignSetting setting = {MODE, 1 + mode, true};
        setting.option.min = has_enemies(design);
        return setting;
    }
    case SETTING_THEME:
        return (DesignSetting){THEME, fields[FIELD_THEME], true};
    case SETTING_PAR_SECONDS:
        return (DesignSetting){PAR_SECONDS, fields[FIELD_PAR_SECONDS], mode == MODE_MISSION};
    case SETTING_PAR_SHOTS:
        return (DesignSetting){PAR_SHOTS, fields[FIELD_PAR_SHOTS], mode == MODE_MISSION};
    default:
        return rule_setting(design, option_of(index));
    }
}

/* A rule that is put back to its mode's value is no longer the map's own. */
static void change_rule(Design *design, int option, int value)
{
    give(design, option, value != preset_rules(design).values[option], value);
}

void map_change_setting(Design *design, int index, int value)
{
    switch (index) {
    case SETTING_MODE:
        give(design, TANKS_MODE, value - 1 != ANY_MODE && value - 1 != MODE_MISSION, value - 1);
        give(design, TANKS_MISSION, value - 1 == MODE_MISSION, 1);
        break;
    case SETTING_THEME:
        design_edit_head(design)->fields[FIELD_THEME] = value;
        break;
    case SETTING_PAR_SECONDS:
        design_edit_head(design)->fields[FIELD_PAR_SECONDS] = value;
        break;
    case SETTING_PAR_SHOTS:
        design_edit_head(design)->fields[FIELD_PAR_SHOTS] = value;
        break;
    default:
        change_rule(design, option_of(index), value);
        break;
    }
}

void map_turn_on_crates(Design *design)
{
    give(design, TANKS_CRATES, true, 1);
}
