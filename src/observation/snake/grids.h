/* Snake's `view` and `state`, which give each cell a code. docs/observations.md has the tables. */
#pragma once

#include "game/snake/state.h"
#include "observation/kit.h"

enum {
    SNAKE_USUAL_VIEW = 11,
    SNAKE_MAX_VIEW = BOARD_MAX_SIDE - 1,
};

typedef enum SnakeCode {
    CODE_EMPTY = CONTENT_NOTHING,
    CODE_FOOD = CONTENT_FOOD,
    CODE_WALL = CONTENT_WALL,
    CODE_OTHER_BODY = CONTENT_FIRST_SEAT,
    CODE_OWN_BODY,
    CODE_TAIL, /* which moves on, unless its snake eats */
    CODE_WAY_TO_FOOD,
    CODE_WAY_TO_RIVAL,
    CODE_OWN_HEAD, /* and the same for each Direction after the first */
    CODE_OTHER_HEAD = CODE_OWN_HEAD + DIRECTION_COUNT,
    SNAKE_CODES = CODE_OTHER_HEAD + DIRECTION_COUNT,
} SnakeCode;

typedef enum SnakePlane {
    SNAKE_PLANE_CODES,
    SNAKE_PLANE_OWNERS,
    SNAKE_PLANE_LINKS,
    SNAKE_PLANE_TIME,
    SNAKE_PLANES,
} SnakePlane;

ObservationFormat snake_view_format(const RoundSetup *setup, const void *stage, int view);
void snake_observe_view(const Viewpoint *viewpoint, void *out);

ObservationFormat snake_state_format(const RoundSetup *setup, const void *stage, int view);
void snake_observe_state(const Viewpoint *viewpoint, void *out);

/* The moves from a cell to the nearest food, if nothing is in the way; 0 if there is no food. */
int snake_food_distance(Grid grid, const SnakeState *state, int cell);
