/* A round of tanks as one seat sees it, and the work that its observations keep between steps. */
#pragma once

#include "observation/kit.h"
#include "observation/tanks/path_tree.h"
#include "observation/tanks/surroundings.h"

typedef struct TanksCache {
    bool is_built;
    WallGrid grid;
    CellExits exits;
    uint8_t hits[MAZE_MAX_EDGES]; /* that the breakable walls had taken when it was built */
    Surroundings surroundings[MAX_SEATS];
    PathTree trees[MAX_SEATS];
} TanksCache;

/* It borrows from the Viewpoint that it is made of. */
typedef struct Lookout {
    const TanksStage *stage;
    const TanksState *state;
    const WallGrid *grid;
    const PathTree *tree; /* from its tank's cell */
    int seat;
    Pose pose; /* of its tank, or of the wreck */
    Point forward;
    SeatSet enemies; /* the living tanks that it can see */
    SeatSet allies;  /* likewise, without itself */
} Lookout;

Lookout lookout_from(const Viewpoint *viewpoint);

/* Whether the seat has a living tank that a player can see. */
static inline bool tank_shows(const TanksStage *stage, const TanksState *state, int seat)
{
    return tank_alive(&state->tanks[seat]) && !tank_is_unseen(stage, state, seat);
}

/* A point of the world in the tank's frame. */
static inline Point lookout_locate(const Lookout *lookout, Vec point)
{
    return frame_turn(lookout->forward, point_between(lookout->pose.position, point));
}

/* These return false if there is no such goal, or no way to it. */
bool lookout_path_to(const Lookout *lookout, Vec goal, Path *path);
bool lookout_path_to_nearest(const Lookout *lookout, SeatSet tanks, Path *path);
/* To the hill; or to the other side's flag, and for its carrier home. */
bool lookout_path_to_objective(const Lookout *lookout, Path *path);
