/* What a learning agent is shown of one game, as arrays of numbers. docs/observations.md has the
 * layouts. All of it is static data.
 *
 * An observation follows from the stage, the state and the seat alone, and holds nothing that the
 * seat's player could not see. Making one allocates nothing. */
#pragma once

#include "game/game.h"

enum {
    /* Goes up when a released layout changes, so that no policy is shown one that it has not
     * learned. */
    OBSERVATION_VERSION = 1,
    MAX_OBSERVATION_RANK = 3,
};

typedef enum ObservationKind {
    OBSERVATION_VIEW,    /* what is around the player, in its own frame */
    OBSERVATION_STATE,   /* all that can be seen, in the world's frame */
    OBSERVATION_PICTURE, /* rows of red, green and blue bytes */
    OBSERVATION_KINDS,
} ObservationKind;

typedef struct ObservationFormat {
    bool is_float; /* and otherwise bytes */
    int rank;
    int shape[MAX_OBSERVATION_RANK];
    float low; /* no value is outside these */
    float high;
} ObservationFormat;

/* All of it is borrowed for the call. */
typedef struct Viewpoint {
    const void *stage;
    const void *state;
    int seat;
    const ObservationFormat *format;
    /* Shared by all seats and kinds. It may save work but never changes a result, whatever states
     * of the round it has seen. */
    void *cache;
} Viewpoint;

typedef struct ObservationMethod {
    /* It is the same for every seed. `view` is the side of a grid around the player. */
    ObservationFormat (*format)(const RoundSetup *setup, const void *stage, int view);
    /* Writes every element. */
    void (*observe)(const Viewpoint *viewpoint, void *out);
} ObservationMethod;

/* How far a seat has come in a round. A shaped reward is a weighted sum of the changes in these. */
typedef struct Progress {
    float kills;
    float deaths;
    float score;    /* in the game's smallest gain: a point, a meal, an orb */
    float approach; /* rises by 1 for each cell or tile that it comes nearer to its goal */
    /* Changes when a goal comes or goes, which is no approach and no retreat. */
    int goals;
} Progress;

typedef struct ObservationKit {
    const Game *game;
    int usual_view; /* both are odd, or 0 in a game whose view is no grid */
    int max_view;
    ObservationMethod methods[OBSERVATION_KINDS];

    size_t cache_size;
    /* Makes a cache, zeroed or from another round, ready for this one. May be NULL. */
    void (*begin_round)(const void *stage, void *cache);

    /* Asks the processor for the memory that a step and its observations will soon need. It reads
     * none of it. May be NULL. */
    void (*prefetch)(const void *stage, const void *state, const void *cache);

    /* The seats whose buttons can still do something in this round, now or later. */
    SeatSet (*playing)(const void *stage, const void *state);
    /* `format` is not set. */
    Progress (*progress)(const Viewpoint *viewpoint);
} ObservationKit;

const ObservationKit *observation_kit_of(const Game *game);

static inline size_t observation_size(const ObservationFormat *format)
{
    size_t size = format->is_float ? sizeof(float) : 1;
    for (int axis = 0; axis < format->rank; axis++) {
        size *= (size_t)format->shape[axis];
    }
    return size;
}
