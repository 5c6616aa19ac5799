/* A best-first search for a way through a level without losing a life, over the real simulation.
 * It can be stopped and resumed; see docs/solver.md. It borrows its storage and the guide. */
#pragma once

#include "bot/platformer/guide.h"
#include "bot/platformer/moves.h"
#include "bot/platformer/shelf.h"

/* A state, as the move that leads to it. */
typedef struct Node {
    Ticket ticket;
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
    WEAR_SLOTS = 1 << 15
};

/* A win always ends a search. So does standing this near to an exit, or this far right. */
typedef struct Target {
    int estimate;
    int x;
} Target;

typedef enum ScoutStatus {
    SCOUT_UNDER_WAY,
    SCOUT_WON,
    SCOUT_ON_TARGET,
    SCOUT_EXHAUSTED,
    SCOUT_FULL,
} ScoutStatus;

typedef struct Scout {
    /* The caller sets these once. There are as many nodes as the queue has room for. */
    Node *nodes;
    Queue queue;
    uint32_t *seen;
    int seen_count; /* a power of two */
    Shelf shelf;

    const Guide *guide;
    Solo solo;
    Target target;
    Hash salt;

    ScoutStatus status;
    int best; /* the node that ended it, or else the nearest to an exit that stands on the ground */
    int longest; /* the latest that stands on the ground */
    int farthest_x;

    int node_count;
    int current; /* the node whose moves are being tried */
    int next_move;
    uint16_t wear[WEAR_SLOTS]; /* how often it has tried each place */
    PlatformerState root;
    PlatformerState base; /* of the current node */
    PlatformerState trial;
} Scout;

/* The guide must be ready, and the hero alive. `salt` breaks ties. */
void scout_begin(Scout *scout, const Guide *guide, int seat, const PlatformerState *state,
                 Target target, Hash salt);
/* Goes on until it ends, or the budget is spent. Returns the steps that it took. */
int scout_resume(Scout *scout, int budget);

static inline bool scout_has_arrived(const Scout *scout)
{
    return scout->status == SCOUT_WON || scout->status == SCOUT_ON_TARGET;
}

/* The last node within so many ticks of the root, on the way to `node`, that is on the ground. */
int scout_foothold(const Scout *scout, int node, int ticks);
/* The child of the root on the way to a node, or the root for itself. */
int scout_first_move(const Scout *scout, int node);
/* Writes the buttons that lead to a node, one for each of its ticks. */
void scout_spell(const Scout *scout, int node, Buttons buttons[]);
