#include "observation/tanks/surroundings.h"

/* The four lanes cover a quarter turn. */
static void cast_rays(const WallGrid *grid, const GridSpots *spots, Point forward,
                      float rays[RAY_COUNT])
{
    const Floats cosines = {1, 0.92387953f, 0.70710678f, 0.38268343f};
    const Floats sines = {0, 0.38268343f, 0.70710678f, 0.92387953f};
    const uint8_t *tile = &grid->tiles[spots->tile[0]];
    Points directions = {cosines * forward.x + sines * forward.y,
                         cosines * forward.y - sines * forward.x};

    for (int first = 0; first < RAY_COUNT; first += LANES) {
        GridWalks walks = grid_walks(grid, spots, directions);
        float lengths[LANES];
        for (int lane = 0; lane < LANES; lane++) {
            GridWalk walk = grid_walk_of(&walks, lane, tile);
            lengths[lane] = grid_walk_to_wall(&walk, TILE_STOPS_TANKS);
        }
        floats_store(rays + first, nearness_of_each(floats_load(lengths)));
        directions = (Points){directions.y, -directions.x};
    }
}

/* Narrows the stretch of each line to where it is within `reach` of zero on one axis. */
static inline void clip_to_slab(Floats start, Floats direction, float reach, Floats *enters,
                                Floats *leaves)
{
    Floats stretch = stretch_of(direction);
    Floats middle = (Floats)((Ints)start ^ (~(Ints)direction & INT32_MIN));
    *enters = floats_max((middle - reach) * stretch, *enters);
    *leaves = floats_min((middle + reach) * stretch, *leaves);
}

/* A hull's corners are taken as square. `enters` is where on each leg the shell becomes harmful. */
static inline float flight_to_hull(const Legs *legs, Point centre, Point heading, Floats enters)
{
    Points forward = points_all(heading);
    Points start =
        frame_turn_each(forward, (Points){legs->start.x - centre.x, legs->start.y - centre.y});
    Points direction = frame_turn_each(forward, legs->direction);

    const float margin = units_of(SHELL_RADIUS) - HIT_INSET;
    Floats leaves = legs->length;
    clip_to_slab(start.x, direction.x, HULL_HALF_LENGTH + margin, &enters, &leaves);
    clip_to_slab(start.y, direction.y, HULL_HALF_WIDTH + margin, &enters, &leaves);
    return floats_least(
        floats_choose(enters < leaves, legs->flown + enters, floats_all(NO_FLIGHT)));
}

/* The value of the lane before each, and 0 for the first. */
static inline Floats shift_up(Floats values)
{
    return (Floats){0, values[0], values[1], values[2]};
}

/* Where each leg starts, from the moves along all of them. */
static inline Floats sum_earlier(Floats moves)
{
    Floats earlier = shift_up(moves);
    return earlier + shift_up(earlier);
}

static inline Point bounce(GridWalk *walk, Point direction)
{
    return grid_walk_bounce(walk) ? (Point){-direction.x, direction.y}
                                  : (Point){direction.x, -direction.y};
}

static inline GridWalk walk_from_tank(const Surroundings *around, const WallGrid *grid,
                                      Point direction)
{
    GridWalks walks = grid_walks(grid, &around->shell_spots, points_all(direction));
    return grid_walk_of(&walks, 0, &grid->tiles[around->shell_spots.tile[0]]);
}

static void trace_line_of_fire(Surroundings *around, const WallGrid *grid, Point first, int bounces)
{
    GridWalk walk = walk_from_tank(around, grid, first);
    float first_end = grid_walk_to_wall(&walk, TILE_STOPS_SHOTS);
    around->wall_ahead = first_end;
    around->is_breakable = *walk.tile & TILE_BREAKABLE;

    Point second = bounce(&walk, first);
    float second_end = grid_walk_to_wall(&walk, TILE_STOPS_SHOTS);
    Point third = bounce(&walk, second);
    Floats ends = {first_end, second_end, grid_walk_to_wall(&walk, TILE_STOPS_SHOTS)};

    Legs *legs = &around->legs;
    legs->direction = (Points){{first.x, second.x, third.x}, {first.y, second.y, third.y}};
    legs->flown = shift_up(ends);
    legs->length = floats_where((Ints){0, 1, 2, INT32_MAX} <= bounces, ends - legs->flown);
    legs->start = (Points){sum_earlier(legs->direction.x * legs->length),
                           sum_earlier(legs->direction.y * legs->length)};
    around->flight_to_self = flight_to_hull(legs, (Point){0}, first, (Floats){NO_FLIGHT});
}

void surroundings_update(Surroundings *around, const WallGrid *grid, Pose pose, int bounces)
{
    if (!vec_equal(around->pose.position, pose.position)) {
        GridSpots both = grid_spots(grid, ints_all(pose.position.x), ints_all(pose.position.y),
                                    (Ints){0, SHELL_RADIUS});
        around->spots = grid_spots_all(&both, 0);
        around->shell_spots = grid_spots_all(&both, 1);
    } else if (around->pose.heading == pose.heading) {
        return;
    }

    Point forward = heading_direction(pose.heading);
    around->pose = pose;
    cast_rays(grid, &around->spots, forward, around->rays);
    trace_line_of_fire(around, grid, forward, bounces);
}

float surroundings_flight_to(const Surroundings *around, Pose hull)
{
    return flight_to_hull(&around->legs, point_between(around->pose.position, hull.position),
                          heading_direction(hull.heading), floats_all(0));
}

bool surroundings_is_clear(const Surroundings *around, const WallGrid *grid, Point offset)
{
    GridWalk walk = walk_from_tank(around, grid, offset);
    return grid_walk_to_wall(&walk, TILE_STOPS_SHOTS) >= 1;
}
