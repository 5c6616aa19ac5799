/* What a game offers in the menus beyond its options: modes, rivals, maps and missions, each with
 * its words and its picture. All of it is static data. The tables hold messages, and the
 * functions give translated text. */
#pragma once

#include "game/world.h"
#include "match/config.h"
#include "media/label.h"
#include "views/common/faces.h"

enum {
    STARS_PER_MISSION = 3, /* the first is for clearing it */
    MAX_MISSIONS = 24,
    STAR_TEXT_SIZE = 128,
};

/* A way to play. From the home screen, it seats one person, and the usual bot in the other seats.
 */
typedef struct ModeCard {
    const char *title;
    const char *line;
    const char *preset; /* NULL for the menus' default rules */
    int seats;
    int first_to;
} ModeCard;

/* The character of a bot on the ladder. Its name is the bot's title. */
typedef struct Rival {
    const char *lines[MOOD_COUNT];
    Face face;
} Rival;

typedef struct LevelBrief {
    char title[LABEL_SIZE];
    char hint[LABEL_SIZE]; /* may be empty */
    bool has_boss;
    char star_needs[STARS_PER_MISSION][STAR_TEXT_SIZE];
} LevelBrief;

typedef struct MissionReport {
    LevelBrief brief;
    unsigned stars;                                  /* a bit for each that was won */
    char figures[STARS_PER_MISSION][STAR_TEXT_SIZE]; /* what each was judged by */
    char downfall[LABEL_SIZE];                       /* what destroyed a lone player, or empty */
} MissionReport;

/* A campaign whose levels give stars, which open later levels and paints. */
typedef struct MissionKit {
    int mode;
    const char *star_names[STARS_PER_MISSION]; /* in the settings file */
    /* Of a round that has ended. */
    MissionReport (*report)(const World *world, const MatchConfig *config);

    int paint_count;
    const int *paint_stars;               /* that open each, rising from 0 */
    const char *(*paint_name)(int paint); /* a message */
    void (*draw_paint)(Canvas *canvas, Rect area, int paint);
} MissionKit;

/* For a game whose rules start from a mode and a map, which the set-up and rooms show as cards. */
typedef struct RuleMenu {
    int (*mode_of)(const Rules *rules);
    /* Those that make a difference under these rules. */
    OptionSet (*options_in_use)(const Rules *rules);
    OptionSet card_options;  /* which get no row */
    OptionSet first_options; /* whose rows come before More */
    /* An option as these rules word it. If its `min` is raised, a value below that stands for its
     * `standard`. */
    Option (*word_option)(const Rules *rules, int index);

    int map_option;
    /* Both take the number of a built-in level, or 0 for a generated one. */
    LevelBrief (*describe_level)(int level);
    void (*draw_level)(Canvas *canvas, Rect area, int level);
} RuleMenu;

typedef struct Catalog {
    const ModeCard *modes;
    int mode_count;
    void (*draw_mode)(Canvas *canvas, Rect area, int mode);
    const Rival *rivals; /* one for each in the game's Roster */
    int rival_count;

    /* The rest may be NULL. */
    const RuleMenu *rule_menu;
    const MissionKit *missions; /* which needs a `rule_menu` */
    /* What a run under way has scored for good, so that leaving it does not lose that; or 0. */
    int (*secured_score)(const World *world);
} Catalog;
