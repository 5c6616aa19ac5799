#include "views/tanks/catalog/catalog.h"

#include "base/text.h"
#include "base/translation.h"
#include "game/tanks/built_in_maps.h"
#include "game/tanks/missions.h"
#include "game/tanks/modes.h"
#include "views/common/duration.h"
#include "views/common/teams.h"
#include "views/tanks/art.h"
#include "views/tanks/catalog/rivals.h"
#include "views/tanks/catalog/thumbnails.h"
#include "views/tanks/mode_words.h"
#include "views/tanks/paints.h"
#include "views/tanks/words.h"

#define BIT(option) ((OptionSet)1 << (option))

_Static_assert((int)MAX_STARS == (int)STARS_PER_MISSION && STAR_CLEARED == 1, "stars are bits");
_Static_assert((int)MISSION_COUNT <= (int)MAX_MISSIONS, "the menus have room for them");

static const ModeCard CARDS[CARD_COUNT] = {
    [CARD_MISSIONS] = {N_("Missions"), N_("Clear the map of enemies, for stars"), "missions", 1, 1},
    [CARD_LAST_TANK] = {N_("Last tank"), N_("One life each, and any shell kills"), "classic", 2,
                        10},
    /* TRANSLATORS: A mode with many weapons, for a group of friends. */
    [CARD_PARTY] = {N_("Party"), N_("Nine weapons, and a closing zone"), "party", 4, 5},
    [CARD_DEATHMATCH] = {N_("Deathmatch"), N_("Tanks come back. Five kills win"), "deathmatch", 4,
                         2},
    [CARD_FLAG] = {N_("Capture the flag"), N_("Bring the other team's flag home"), "flag", 4, 2},
    [CARD_HILL] = {N_("King of the hill"), N_("Hold the moving hill alone"), "hill", 3, 2},
    [CARD_WAVES] = {N_("Waves"), N_("Outlast ever harder enemies"), "waves", 1, 1},
};

static int mode_of(const Rules *rules)
{
    static const int CARDS_OF_MODES[MODE_COUNT] = {
        [MODE_LAST_TANK] = CARD_LAST_TANK, [MODE_DEATHMATCH] = CARD_DEATHMATCH,
        [MODE_FLAG] = CARD_FLAG,           [MODE_HILL] = CARD_HILL,
        [MODE_WAVES] = CARD_WAVES,         [MODE_MISSION] = CARD_MISSIONS,
    };
    int card = CARDS_OF_MODES[tank_rules_mode(rules)];
    return card == CARD_LAST_TANK && rules->values[TANKS_CRATES] ? CARD_PARTY : card;
}

static OptionSet options_in_use(const Rules *rules)
{
    TankMode kind = tank_rules_mode(rules);
    const Mode *mode = &MODES[kind];
    OptionSet unused = 0;
    if (kind == MODE_MISSION) {
        unused |= BIT(TANKS_MODE) | BIT(TANKS_MAP);
    }
    if (rules_choose_level(&TANKS_LEVELS, rules) > 0) {
        unused |= BIT(TANKS_WIDTH) | BIT(TANKS_HEIGHT) | BIT(TANKS_LOOPS) | BIT(TANKS_BREAKABLE) |
                  BIT(TANKS_FENCES);
    }
    if (kind != MODE_LAST_TANK) {
        unused |= BIT(TANKS_AFTERMATH) | BIT(TANKS_ZONE);
    }
    unused |= mode->usual_points == 0 ? BIT(TANKS_POINTS) : 0;
    unused |= mode->teams > 0 || mode->contest.cooperative ? BIT(TANKS_TEAMS) : 0;
    return ~unused;
}

static Option word_option(const Rules *rules, int index)
{
    static const char *const POINTS[MODE_COUNT][2] = {
        [MODE_DEATHMATCH] = {N_("Kills to win"), N_("Kills that win a round")},
        [MODE_FLAG] = {N_("Captures to win"), N_("Captures that win a round")},
        [MODE_HILL] = {N_("Seconds to hold"), N_("Seconds alone on the hill that win a round")},
    };
    TankMode mode = tank_rules_mode(rules);
    Option option = TANKS_OPTIONS[index];
    if (index == TANKS_POINTS && POINTS[mode][0]) {
        option.label = POINTS[mode][0];
        option.help = POINTS[mode][1];
        option.min = 1;
        option.standard = MODES[mode].usual_points;
    }
    return option;
}

static LevelBrief brief_of(const TankMap *map, const char *title, const char *hint)
{
    LevelBrief brief = {0};
    text_copy(brief.title, LABEL_SIZE, title);
    text_copy(brief.hint, LABEL_SIZE, hint);

    /* TRANSLATORS: These three are what a mission's stars need. */
    text_say(brief.star_needs[0], STAR_TEXT_SIZE, "Destroy every enemy");
    text_say(brief.star_needs[1], STAR_TEXT_SIZE,
             NP_("Within {count} second", "Within {count} seconds"),
             ARG("count", mission_par_seconds(map)));
    text_say(brief.star_needs[2], STAR_TEXT_SIZE,
             NP_("With {count} shot", "With {count} shots or fewer"),
             ARG("count", mission_par_shots(map)));
    for (int i = 0; i < map->enemy_count; i++) {
        brief.has_boss |= ENEMY_TYPES[map->enemies[i].kind].armor > 0;
    }
    return brief;
}

static void load_level(int level, TankMap *map)
{
    if (level <= MISSION_COUNT) {
        built_in_mission(level, map);
    } else {
        built_in_map(level - MISSION_COUNT, map);
    }
}

static LevelBrief describe_level(int level)
{
    if (level == 0) {
        LevelBrief brief = {0};
        text_say(brief.title, LABEL_SIZE, "Random maze");
        text_say(brief.hint, LABEL_SIZE, "A new one for each round");
        return brief;
    }
    TankMap map;
    load_level(level, &map);
    return brief_of(&map, _(map.title), _(map.hint));
}

static void draw_level(Canvas *canvas, Rect area, int level)
{
    if (level == 0) {
        thumbnail_draw_maze(canvas, area);
        return;
    }
    TankMap map;
    load_level(level, &map);
    thumbnail_draw_map(canvas, area, &map, &ARENA_THEMES[level % THEME_COUNT]);
}

static MissionReport report(const World *world, const MatchConfig *config)
{
    const TanksStage *stage = world->stage;
    const TanksState *state = world->state;
    MissionReport report = {brief_of(&stage->map, tanks_map_title(stage), tanks_map_hint(stage)),
                            state->mode.winners ? mission_stars_in_reach(stage, state) : 0};
    char time[DURATION_SIZE];
    duration_format_exactly(state->tick, time);
    text_say(report.figures[0], STAR_TEXT_SIZE, "Enemies left: {number}",
             ARG("number", mission_enemies_left(stage, state)));
    text_say(report.figures[1], STAR_TEXT_SIZE, "Time: {time}", ARG("time", time));
    text_say(report.figures[2], STAR_TEXT_SIZE, "Shots: {number}",
             ARG("number", mission_shots(stage, state)));

    /* With two, the seat of the first one's killer may have gone to another enemy since. */
    int seat = seats_first(stage->players);
    if (seats_count(stage->players) == 1 && tank_wrecked(&state->tanks[seat])) {
        int killer = state->tanks[seat].killer;
        Event fall = {TANKS_DESTROYED, seat, killer == TANK_CAUGHT ? NO_SEAT : killer};
        tanks_narrate(&fall, world, config, report.downfall);
    }
    return report;
}

static void draw_paint(Canvas *canvas, Rect area, int paint)
{
    Spot spot = {rect_centre(area), 0.42f * fminf(area.width, area.height)};
    art_paint_sample(canvas, spot, paint, SEAT_COLORS[0]);
}

/* Everyone starts in the first wave. */
static int secured_score(const World *world)
{
    const TanksStage *stage = world->stage;
    const TanksState *state = world->state;
    return stage->rules.mode == MODE_WAVES && state->mode.wave > 1 ? state->mode.wave : 0;
}

static const int PAINT_STARS[] = {0, 3, 10, 20, 32, 48, 66};
_Static_assert(COUNT_OF(PAINT_STARS) == PAINT_COUNT, "each paint has its price");

static const MissionKit MISSIONS = {
    .mode = CARD_MISSIONS,
    .star_names = {"cleared", "in_time", "few_shots"},
    .report = report,
    .paint_count = PAINT_COUNT,
    .paint_stars = PAINT_STARS,
    .paint_name = paint_name,
    .draw_paint = draw_paint,
};

static const RuleMenu RULE_MENU = {
    .mode_of = mode_of,
    .options_in_use = options_in_use,
    .card_options = BIT(TANKS_MODE) | BIT(TANKS_MISSION) | BIT(TANKS_MAP),
    .first_options =
        BIT(TANKS_POINTS) | BIT(TANKS_TEAMS) | BIT(TANKS_TIME_LIMIT) | BIT(TANKS_CRATES),
    .word_option = word_option,
    .map_option = TANKS_MAP,
    .describe_level = describe_level,
    .draw_level = draw_level,
};

const Catalog TANKS_CATALOG = {
    .modes = CARDS,
    .mode_count = CARD_COUNT,
    .draw_mode = thumbnail_draw_mode,
    .rivals = TANKS_RIVAL_CHARACTERS,
    .rival_count = COUNT_OF(TANKS_RIVAL_CHARACTERS),
    .rule_menu = &RULE_MENU,
    .missions = &MISSIONS,
    .secured_score = secured_score,
};
