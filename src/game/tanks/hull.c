#include "game/tanks/hull.h"

#include "game/tanks/walls.h"

enum {
    MAX_NUDGE = FIXED(1),
    /* Two walls can each need a push, and the second can undo a little of the first. */
    MAX_PUSHES = 3,
    /* Covers what is rounded away from a slanted unit vector. */
    ROUNDING = 4,
};

/* The shortest way out of a box that has been found so far. */
typedef struct WayOut {
    Vec direction;
    Fixed length;
} WayOut;

/* Compares two shapes along one axis: their centres are `offset` apart, and they would just touch
 * at `touching`. Returns false if the axis separates them. */
static bool overlaps_along(Vec axis, Fixed offset, Fixed touching, WayOut *way)
{
    Fixed depth = touching - fixed_abs(offset);
    if (depth < way->length) {
        way->direction = offset < 0 ? (Vec){-axis.x, -axis.y} : axis;
        way->length = depth;
    }
    return depth > 0;
}

static bool overlaps_along_hull(Vec axis, Fixed hull_half, Vec offset, Vec box_half, WayOut *way)
{
    Fixed box_reach = vec_along(box_half, (Vec){fixed_abs(axis.x), fixed_abs(axis.y)});
    return overlaps_along(axis, vec_along(offset, axis), hull_half + box_reach, way);
}

/* The separating axis test: two rectangles overlap unless one of their four axes parts them. */
static bool overlaps_box(Vec position, Vec forward, Box box, WayOut *way)
{
    Vec half = {(box.max.x - box.min.x) / 2, (box.max.y - box.min.y) / 2};
    Vec offset = vec_subtract(position, vec_add(box.min, half));
    Vec touching = vec_add(half, hull_extent(forward));
    Vec sideways = vec_perpendicular(forward);

    way->length = INT32_MAX;
    return overlaps_along((Vec){FIXED_ONE, 0}, offset.x, touching.x, way) &&
           overlaps_along((Vec){0, FIXED_ONE}, offset.y, touching.y, way) &&
           overlaps_along_hull(forward, FIXED(HULL_HALF_LENGTH), offset, half, way) &&
           overlaps_along_hull(sideways, FIXED(HULL_HALF_WIDTH), offset, half, way);
}

static bool overlaps_near_wall(const Maze *maze, Vec position, Vec forward, WayOut *way)
{
    Vec extent = hull_extent(forward);
    NearWalls near;
    walls_near(maze, position, int_max(extent.x, extent.y), 0, &near);

    for (int i = 0; i < near.count; i++) {
        if (overlaps_box(position, forward, near.boxes[i], way)) {
            return true;
        }
    }
    return false;
}

static inline bool overlaps_wall(const Maze *maze, Pose pose, WayOut *way)
{
    Vec forward = angle_direction(pose.heading);
    return walls_meet_box(maze, pose.position, hull_extent(forward)) &&
           overlaps_near_wall(maze, pose.position, forward, way);
}

bool hull_fits(const Maze *maze, Pose pose)
{
    WayOut way;
    return !overlaps_wall(maze, pose, &way);
}

/* Pushes a hull out of the walls by the shortest way. Returns false if it is wedged. */
static bool push_clear(const Maze *maze, Pose *pose)
{
    WayOut way;
    for (int pushes = 0; overlaps_wall(maze, *pose, &way); pushes++) {
        if (pushes == MAX_PUSHES) {
            return false;
        }
        bool slanted = way.direction.x != 0 && way.direction.y != 0;
        Vec push = vec_scale(way.direction, way.length + (slanted ? ROUNDING : 0));
        pose->position = vec_add(pose->position, push);
    }
    return true;
}

/* Takes the wanted pose, pushed clear of the walls, unless that lies more than `limit` away. */
static void settle(const Maze *maze, Pose *pose, Pose wanted, Fixed limit)
{
    if (push_clear(maze, &wanted) && vec_within(wanted.position, pose->position, limit)) {
        *pose = wanted;
    }
}

static Pose driven(Pose pose, int throttle)
{
    Vec move = vec_scale(angle_direction(pose.heading), throttle * HULL_SPEED);
    return (Pose){vec_add(pose.position, move), pose.heading};
}

bool hull_step(const Maze *maze, Pose *pose, Buttons buttons, bool slide)
{
    int steering = buttons_axis(buttons, BUTTON_LEFT, BUTTON_RIGHT);
    int throttle = buttons_axis(buttons, BUTTON_UP, BUTTON_DOWN);
    if (steering == 0 && throttle == 0) {
        return true;
    }

    Pose turned = {pose->position, angle_add(pose->heading, steering * HULL_TURN_RATE)};
    Pose wanted = driven(turned, throttle);
    if (hull_fits(maze, wanted)) {
        *pose = wanted;
        return true;
    }

    if (slide && steering != 0) {
        settle(maze, pose, turned, MAX_NUDGE);
    }
    if (slide && throttle != 0) {
        settle(maze, pose, driven(*pose, throttle), HULL_SPEED + ROUNDING);
    }
    return false;
}
