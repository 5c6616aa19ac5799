/* What a server has to know of a level that someone else has made. */
#pragma once

enum {
    FACTS_TITLE_CHARACTERS = 24,
    FACTS_HINT_CHARACTERS = 80,
};

/* Estimates in microseconds, on top of those of the game and of its bots. */
typedef struct LevelCosts {
    int tick;
    int start; /* of a round */
    /* For each bot that plans ahead, which may never find a way. */
    int planner_usual;
    int planner_peak;
} LevelCosts;

typedef struct LevelFacts {
    char title[4 * FACTS_TITLE_CHARACTERS + 1]; /* both may be empty */
    char hint[4 * FACTS_HINT_CHARACTERS + 1];
    int tiles;
    int entities;
    LevelCosts costs;
} LevelFacts;
