/* What the walls alone look like from a tank: the rays to them, and the line that its shell would
 * take. It holds for as long as the tank and the walls stay as they are. */
#pragma once

#include "observation/tanks/grid_walk.h"
#include "observation/tanks/view_layout.h"

/* A shell's three straight flights from wall to wall, in the world's directions, with the tank's
 * centre as the origin. One of no length is not flown. */
typedef struct Legs {
    Points start;
    Points direction;
    Floats flown; /* before it */
    Floats length;
} Legs;

typedef struct Surroundings {
    Pose pose; /* a position of (0, 0), where no tank fits, stands for none */
    float wall_ahead;
    bool is_breakable;
    float flight_to_self;
    float rays[RAY_COUNT];
    Legs legs;
    GridSpots spots;       /* these two have the tank's in every lane: among bare walls, */
    GridSpots shell_spots; /* and among those grown by a shell's radius */
} Surroundings;

/* Longer than any flight. */
#define NO_FLIGHT 1e6f

/* `bounces` is how often a shell may. */
void surroundings_update(Surroundings *around, const WallGrid *grid, Pose pose, int bounces);

/* How far the tank's shell flies before it meets another's hull, or NO_FLIGHT. */
float surroundings_flight_to(const Surroundings *around, Pose hull);

/* Whether a shell could fly straight to the point at that offset from the tank. */
bool surroundings_is_clear(const Surroundings *around, const WallGrid *grid, Point offset);
