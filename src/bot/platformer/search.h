/* A best-first search for a way through a level without losing a life, over the real simulation.
 * It can be stopped and resumed; see docs/solver.md. It borrows its storage and the heuristic. */
#pragma once

#include "bot/platformer/heuristic.h"
#include "bot/platformer/moves.h"
#include "bot/platformer/state_cache.h"

/* A state, as the move that leads to it. */
typedef struct Node {
    CacheKey key;
    int parent;
    int ticks;  /* from the root */
    int effort; /* the ticks, and what the moves count as on top */
    uint16_t estimate;
    uint8_t move;
    bool grounded;
} Node;

enum {
    ROOT_NODE = 0,
    NO_NODE = -1,
    VISIT_SLOTS = 1 << 15
};

/* A win always ends a search. So does standing this near to an exit, or this far right. */
typedef struct SearchGoal {
    int estimate;
    int x;
} SearchGoal;

typedef enum SearchStatus {
    SEARCH_UNDER_WAY,
    SEARCH_WON,
    SEARCH_ON_TARGET,
    SEARCH_EXHAUSTED,
    SEARCH_FULL,
} SearchStatus;

typedef struct MoveInPlay {
    const Move *move; /* NULL between two */
    Node *rebuilt;    /* the one that it leads to, if that is no new one */
    int tick;
    int steps; /* that have been counted for it */
} MoveInPlay;

typedef struct LevelSearch {
    /* The caller sets these once. There are as many nodes as the queue has room for. */
    Node *nodes;
    Queue queue;
    uint32_t *seen;
    int seen_count; /* a power of two */
    StateCache cache;

    const Heuristic *heuristic;
    Solo solo;
    SearchGoal target;
    Hash salt;

    SearchStatus status;
    int best; /* the node that ended it, or else the nearest to an exit that stands on the ground */
    int longest; /* the latest that stands on the ground */
    int farthest_x;

    int node_count;
    int current; /* the node whose moves are being tried */
    int next_move;
    MoveInPlay playing;
    uint16_t visits[VISIT_SLOTS]; /* how often it has tried each place */
    PlatformerState root;
    PlatformerState base; /* of the current node */
    PlatformerState trial;
} LevelSearch;

/* The heuristic must be ready, and the hero alive. `salt` breaks ties. */
void level_search_begin(LevelSearch *search, const Heuristic *heuristic, int seat,
                        const PlatformerState *state, SearchGoal target, Hash salt);
/* Goes on until it ends, or the budget is spent. Returns the steps that it took. */
int level_search_resume(LevelSearch *search, int budget);

static inline bool level_search_has_arrived(const LevelSearch *search)
{
    return search->status == SEARCH_WON || search->status == SEARCH_ON_TARGET;
}

/* The last node within so many ticks of the root, on the way to `node`, that is on the ground. */
int level_search_last_grounded(const LevelSearch *search, int node, int ticks);
/* The child of the root on the way to a node, or the root for itself. */
int level_search_first_move(const LevelSearch *search, int node);
/* Writes the buttons that lead to a node, one for each of its ticks. */
void level_search_buttons(const LevelSearch *search, int node, Buttons buttons[]);
