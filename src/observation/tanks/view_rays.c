/* The rays from a tank: those to the walls around it, and the line that its shell would take. */
#include "observation/tanks/view_parts.h"

static const float NEVER = 1e6f;

/* The four lanes cover a quarter turn. */
void view_rays(const Lookout *lookout, const GridSpots *spots, float rays[RAY_COUNT])
{
    const Floats cosines = {1, 0.92387953f, 0.70710678f, 0.38268343f};
    const Floats sines = {0, 0.38268343f, 0.70710678f, 0.92387953f};
    const WallGrid *grid = lookout->grid;
    const uint8_t *tile = &grid->tiles[spots->tile[0]];
    Point forward = lookout->forward;
    Points directions = {cosines * forward.x + sines * forward.y,
                         cosines * forward.y - sines * forward.x};

    for (int first = 0; first < RAY_COUNT; first += LANES) {
        GridWalks walks = grid_walks(grid, spots, directions);
        float lengths[LANES];
#pragma GCC unroll 4
        for (int lane = 0; lane < LANES; lane++) {
            GridWalk walk = grid_walk_of(&walks, lane, tile);
            lengths[lane] = grid_walk_to_wall(&walk, TILE_STOPS_TANKS);
        }
        floats_store(rays + first, nearness_of_each(floats_load(lengths)));
        directions = (Points){directions.y, -directions.x};
    }
}

/* The straight flights of a shell from wall to wall, in the world's directions, with the tank's
 * centre as the origin. There are three; one of no length is unused. */
typedef struct Legs {
    Points start;
    Points direction;
    Floats flown; /* before it */
    Floats length;
} Legs;

/* Narrows the stretch of each line to where it is within `reach` of zero on one axis. */
static inline void clip_to_slab(Floats start, Floats direction, float reach, Floats *enters,
                                Floats *leaves)
{
    Floats stretch = stretch_of(direction);
    Floats middle = (Floats)((Ints)start ^ (~(Ints)direction & INT32_MIN));
    *enters = floats_max((middle - reach) * stretch, *enters);
    *leaves = floats_min((middle + reach) * stretch, *leaves);
}

/* How far a shell flies before it meets that seat's hull, whose corners are taken as square. */
static inline float flight_to_hull(const Lookout *lookout, const Legs *legs, int seat)
{
    Pose pose = lookout->state->tanks[seat].pose;
    Point centre = point_between(lookout->pose.position, pose.position);
    Points forward = points_all(heading_direction(pose.heading));
    Points start =
        frame_turn_each(forward, (Points){legs->start.x - centre.x, legs->start.y - centre.y});
    Points direction = frame_turn_each(forward, legs->direction);

    const float margin = units_of(SHELL_RADIUS) - HIT_INSET;
    Floats enters = {seat == lookout->seat ? NEVER : 0};
    Floats leaves = legs->length;
    clip_to_slab(start.x, direction.x, HULL_HALF_LENGTH + margin, &enters, &leaves);
    clip_to_slab(start.y, direction.y, HULL_HALF_WIDTH + margin, &enters, &leaves);
    return floats_least(floats_choose(enters < leaves, legs->flown + enters, floats_all(NEVER)));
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

void view_line_of_fire(const Lookout *lookout, GridWalk walk, SeenLineOfFire *line)
{
    Point first = lookout->forward;
    float first_end = grid_walk_to_wall(&walk, TILE_STOPS_SHOTS);
    line->wall = nearness_of(first_end);
    line->breakable = (grid_walk_wall(&walk) & TILE_BREAKABLE) != 0;

    Point second =
        grid_walk_bounce(&walk) ? (Point){-first.x, first.y} : (Point){first.x, -first.y};
    float second_end = grid_walk_to_wall(&walk, TILE_STOPS_SHOTS);
    Point third =
        grid_walk_bounce(&walk) ? (Point){-second.x, second.y} : (Point){second.x, -second.y};
    Floats ends = {first_end, second_end, grid_walk_to_wall(&walk, TILE_STOPS_SHOTS)};

    Legs legs = {.direction = {{first.x, second.x, third.x}, {first.y, second.y, third.y}},
                 .flown = shift_up(ends)};
    Ints is_flown = (Ints){0, 1, 2, INT32_MAX} <= lookout->stage->rules.shell.bounces;
    legs.length = floats_where(is_flown, ends - legs.flown);
    legs.start = (Points){sum_earlier(legs.direction.x * legs.length),
                          sum_earlier(legs.direction.y * legs.length)};

    float shortest = flight_to_hull(lookout, &legs, lookout->seat);
    float *struck = &line->self;
    for (unsigned rest = lookout->enemies | lookout->allies; rest; rest &= rest - 1) {
        int seat = __builtin_ctz(rest);
        float flight = flight_to_hull(lookout, &legs, seat);
        if (flight < shortest) {
            shortest = flight;
            struck = lookout->enemies & seat_bit(seat) ? &line->enemy : &line->ally;
        }
    }
    *struck = shortest < NEVER ? nearness_of(shortest) : 0;
}
