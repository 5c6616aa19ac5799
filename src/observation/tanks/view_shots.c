#include "observation/tanks/view_shots.h"

#include "game/tanks/mines.h"
#include "observation/tanks/nearest.h"

_Static_assert(MAX_PROJECTILES <= (int)NEAREST_INDICES, "a key has room for every index");
_Static_assert(VIEW_SHOTS == (int)NEAREST_ROOM, "the nearest fill the lanes");

/* A shot that passes a tank's centre within the first is all danger, and past the second none. No
 * shot that is behind a wall comes within the first. */
static const float HIT_MISS = 16;
static const float SAFE_MISS = 40;
/* A shot that is farther than it flies in this time is not followed. */
static const float FORECAST_TICKS = 150;
static const float HALF_SOON_TICKS = 50;
/* The table of sines is rounded, so a turned direction could come out longer than 1. */
static const float JUST_UNDER_ONE = 0.99995f;
/* A death ray is everywhere on its line at once. */
static const float RAY_SPEED = 1e9f;
static const float RAY_LENGTH = 2 * MAZE_MAX_SIDE * CELL_SIZE;

/* A lane that has no shot of its own repeats the first. */
typedef struct Shots {
    Ints x;
    Ints y;
    Ints direction_x;
    Ints direction_y;
    Ints radius;
    Ints speed;
    Ints bounces_left;
    Ints owner;
    Ints weapon;
    Ints bounces; /* or 1 if it harms its owner without any */
} Shots;

static inline void take_shot(Shots *shots, int lane, const Projectile *shot, const TankRules *rules)
{
    const Ballistics *ballistics = &rules->shell;
    Fixed speed = ballistics->speed;
    if (shot->weapon != WEAPON_CANNON || shot->drag > 0) {
        ballistics = projectile_ballistics(shot, rules);
        speed = projectile_speed(shot, rules);
    }

    Vec direction = angle_direction(shot->heading);
    shots->x[lane] = shot->position.x;
    shots->y[lane] = shot->position.y;
    shots->direction_x[lane] = direction.x;
    shots->direction_y[lane] = direction.y;
    shots->radius[lane] = ballistics->radius;
    shots->speed[lane] = speed;
    shots->bounces_left[lane] = ballistics->bounces - shot->bounces;
    shots->owner[lane] = shot->owner;
    shots->weapon[lane] = shot->weapon;
    shots->bounces[lane] = shot->bounces | shot->armed;
}

/* Returns how many there are, which may be more than the lanes. */
static inline int take_nearest(const Lookout *lookout, Shots *shots)
{
    const TanksState *state = lookout->state;
    Vec centre = lookout->pose.position;
    Nearest nearest = nearest_none();
    /* The newest tend to be the nearest, and then the rest are turned away sooner. */
    for (int i = state->projectile_count - 1; i >= 0; i--) {
        if (!projectile_is_mine(&state->projectiles[i])) {
            nearest_offer(&nearest, i, centre, state->projectiles[i].position);
        }
    }
    if (nearest.count == 0) {
        return 0;
    }

    const int indices[LANES] = {nearest_index(&nearest, 0), nearest_index(&nearest, 1),
                                nearest_index(&nearest, 2), nearest_index(&nearest, 3)};
    const TankRules *rules = &lookout->stage->rules;
    for (int lane = 0; lane < LANES; lane++) {
        int index = indices[lane < nearest.count ? lane : 0];
        take_shot(shots, lane, &state->projectiles[index], rules);
    }
    return nearest.count;
}

/* How far each flies to its next wall, and then to the one after. */
typedef struct Flights {
    Floats first_end;
    Floats second_end;
    Ints mirrors_x;
} Flights;

static inline Flights fly(const WallGrid *grid, const Shots *shots, Points direction, Ints followed)
{
    GridSpots spots = grid_spots(grid, shots->x, shots->y, shots->radius);
    GridWalks walks = grid_walks(grid, &spots, direction);
    float first_ends[LANES] = {0};
    float second_ends[LANES] = {0};
    Ints mirrors_x = {0};
    for (int lane = 0; lane < LANES; lane++) {
        const uint8_t *tile = &grid->tiles[spots.tile[lane]];
        if (followed[lane] && !(*tile & TILE_STOPS_SHOTS)) {
            GridWalk walk = grid_walk_of(&walks, lane, tile);
            first_ends[lane] = grid_walk_to_wall(&walk, TILE_STOPS_SHOTS);
            mirrors_x[lane] = -grid_walk_bounce(&walk);
            second_ends[lane] = grid_walk_to_wall(&walk, TILE_STOPS_SHOTS);
        }
    }
    return (Flights){floats_load(first_ends), floats_load(second_ends), mirrors_x};
}

/* Closest approaches, in the world's directions, with the tank's centre as the origin. */
typedef struct Passes {
    Floats danger;
    Floats soon;
    Points offset;
    Points direction;
} Passes;

/* A shot that has only just passed the centre can still catch a corner of the hull. */
static inline Passes pass_on_leg(Points start, Points direction, Floats flown, Floats length,
                                 Floats speed, Ints harms)
{
    Floats along = -(start.x * direction.x + start.y * direction.y);
    harms &= along > (float)-HULL_HALF_WIDTH;
    along = floats_min(floats_max(along, floats_all(0)), length);

    Points offset = points_advance(start, direction, along);
    Floats danger = (SAFE_MISS - points_length(offset)) * (1 / (SAFE_MISS - HIT_MISS));
    Floats half_way = HALF_SOON_TICKS * speed;
    return (Passes){floats_where(harms & (danger > 0), floats_min(danger, floats_all(1))),
                    half_way / (half_way + flown + along), offset, direction};
}

static inline Passes worse_passes(const Passes *a, const Passes *b)
{
    Ints is_b = b->danger * b->soon > a->danger * a->soon;
    return (Passes){
        floats_choose(is_b, b->danger, a->danger), floats_choose(is_b, b->soon, a->soon),
        points_choose(is_b, b->offset, a->offset), points_choose(is_b, b->direction, a->direction)};
}

/* Over the two legs on either side of the next bounce. */
static inline Passes forecast(const Lookout *lookout, const Shots *shots, Ints present,
                              Points start, Points direction, Floats distance)
{
    Ints is_ray = present & (shots->speed == 0);
    Floats speed = units_of_each(shots->speed);
    Ints followed = present & (distance < FORECAST_TICKS * speed);
    Flights flights = fly(lookout->grid, shots, direction, followed);
    speed += floats_where(shots->speed == 0, floats_all(RAY_SPEED));

    Ints is_own = shots->owner == lookout->seat;
    Ints harms = (followed & (~is_own | (shots->bounces > 0))) | (is_ray & ~is_own);
    Floats length = flights.first_end + floats_where(is_ray, floats_all(RAY_LENGTH));
    Passes first = pass_on_leg(start, direction, floats_all(0), length, speed, harms);

    Points mirrored = {(Floats)((Ints)direction.x ^ (flights.mirrors_x & INT32_MIN)),
                       (Floats)((Ints)direction.y ^ (~flights.mirrors_x & INT32_MIN))};
    Passes second =
        pass_on_leg(points_advance(start, direction, length), mirrored, length,
                    flights.second_end - length, speed, followed & (shots->bounces_left > 0));
    return worse_passes(&first, &second);
}

static inline void drop_those_behind_walls(const WallGrid *grid, const GridSpots *spots,
                                           const Shots *shots, Passes *passes)
{
    Ints doubtful = (passes->danger > 0) & (passes->danger < 1) & (shots->speed > 0);
    GridWalks walks = grid_walks(grid, spots, passes->offset);
    Ints in_sight = ints_all(-1);
    for (int lane = 0; lane < LANES; lane++) {
        if (doubtful[lane]) {
            GridWalk walk = grid_walk_of(&walks, lane, &grid->tiles[spots->tile[0]]);
            in_sight[lane] = -(grid_walk_to_wall(&walk, TILE_STOPS_SHOTS) >= 1);
        }
    }
    passes->danger = floats_where(in_sight, passes->danger);
}

static inline void see_threat(const Lookout *lookout, const Passes *passes, SeenPass *threat)
{
    Floats calm = -(passes->danger * passes->soon);
    float least = floats_least(calm);
    if (least < 0) {
        int lane = 0;
        while (calm[lane] != least) {
            lane++;
        }
        Point forward = point_scale(lookout->forward, JUST_UNDER_ONE);
        *threat = (SeenPass){
            passes->danger[lane], passes->soon[lane],
            point_scale(frame_turn(forward, points_lane(&passes->offset, lane)), 1 / SAFE_MISS),
            frame_turn(forward, points_lane(&passes->direction, lane))};
    }
}

void view_shots(const Lookout *lookout, const Surroundings *around, SeenShots *seen,
                SeenPass *threat)
{
    Shots shots;
    int count = take_nearest(lookout, &shots);
    if (count == 0) {
        return;
    }

    Vec centre = lookout->pose.position;
    Points start = {units_of_each(shots.x - centre.x), units_of_each(shots.y - centre.y)};
    Points direction = {units_of_each(shots.direction_x), units_of_each(shots.direction_y)};
    Floats distance = points_length(start);
    Ints is_present = (Ints){0, 1, 2, 3} < count;
    Floats present = floats_where(is_present, floats_all(1));

    Points forward = {present * (lookout->forward.x * JUST_UNDER_ONE),
                      present * (lookout->forward.y * JUST_UNDER_ONE)};
    Points place = frame_turn_each(forward, start);
    Points heading = frame_turn_each(forward, direction);
    floats_store(seen->nearness, present * nearness_of_each(distance));
    floats_store(seen->ahead, place.x / (distance + 1e-6f));
    floats_store(seen->left, place.y / (distance + 1e-6f));
    floats_store(seen->heading_ahead, heading.x);
    floats_store(seen->heading_left, heading.y);
    floats_store(seen->speed, present * floats_from(shots.speed) / (float)LASER_SPEED);
    floats_store(seen->own, floats_where(shots.owner == lookout->seat, present));
    floats_store(seen->special, floats_where(shots.weapon != WEAPON_CANNON, present));

    Passes passes = forecast(lookout, &shots, is_present, start, direction, distance);
    drop_those_behind_walls(lookout->grid, &around->spots, &shots, &passes);
    floats_store(seen->danger, passes.danger);
    floats_store(seen->soon, floats_where(passes.danger > 0, passes.soon));
    see_threat(lookout, &passes, threat);
}
