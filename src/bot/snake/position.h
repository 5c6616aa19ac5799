/* The round as a search imagines it: small enough to copy at every move. No new food appears. */
#pragma once

#include "bot/snake/bitboard.h"
#include "bot/snake/glance.h"

enum {
    MAX_FORESIGHT = 24, /* in moves */
    MAX_STALE_MOVES = 3,
    MAX_CHOICES = DIRECTION_COUNT - 1,
};

/* The search chooses for the first two snakes. Any others are bystanders, which drift. */
enum {
    RUNNER_SELF,
    RUNNER_RIVAL,
    RUNNER_FIRST_BYSTANDER
};

typedef struct Runner {
    int tail; /* its body is this stretch of the scene's tracks, both ends included */
    int head;
    Direction heading;
    bool crashed;
    int meal_delay; /* the sum of the moves that it took to reach each piece that it has eaten */
} Runner;

/* What all the positions of one search share. */
typedef struct Scene {
    Grid grid;
    bool trail;
    int runner_count;
    bool decisive;  /* whether the round ends with the rival */
    int moves_left; /* until the longest wins */
    /* Spots. A move writes only beyond a head, so it spoils no position that leads up to it. */
    uint16_t tracks[BOARD_MAX_AREA + MAX_SEATS * (MAX_FORESIGHT + MAX_STALE_MOVES)];
} Scene;

typedef struct Position {
    Bitboard open;
    Runner runners[MAX_SEATS];
    int food_count;
    int food[MAX_SEATS];
    int moves;    /* since the search's first position */
    bool gambled; /* its first move was to a cell that a bystander could enter too */
} Position;

static inline int runner_length(const Runner *runner)
{
    return runner->head - runner->tail + 1;
}

static inline int position_head(const Position *position, const Scene *scene, int runner)
{
    return scene->tracks[position->runners[runner].head];
}

/* The board, with no runner but the snake that is looking. */
void position_read(Position *position, Scene *scene, const Glance *glance);
/* Makes runners of living snakes, the nearest first. */
void position_add_runners(Position *position, Scene *scene, const Glance *glance, SeatSet seats);

/* The directions that may not be fatal, or else just its heading. Returns how many. */
int position_choices(const Position *position, const Scene *scene, int runner,
                     Direction choices[MAX_CHOICES]);

/* `directions` are for RUNNER_SELF and, if there is one, RUNNER_RIVAL. */
void position_play(Position *position, Scene *scene, const Direction directions[2]);
