#include "bot/tanks/neo/course.h"

#include "bot/tanks/neo/moves.h"
#include "bot/tanks/neo/track.h"
#include "game/tanks/walls.h"

#include <stdlib.h>

enum {
    /* This near to a doorway's middle, it looks to the next. */
    DOORWAY_REACH = FIXED(12),
    DRIVING_ERROR = 50, /* farther off course than this, in degrees, it turns on the spot */
    TURNING_ROOM = FIXED(18),
    CRAMPED_TICKS = 20, /* what it costs to end a detour without that room */
    DETOUR_TICKS = 12,
    FACING_RANGE = FIXED(127),
};

/* The middle of the way out of a cell, or in the last cell the goal. */
static Vec doorway(const Maze *maze, const Distances *from_goal, int cell, Vec goal)
{
    int next = maze_step_nearer(maze, from_goal, cell);
    Vec sum = vec_add(maze_cell_centre(maze, cell), maze_cell_centre(maze, next));
    return next == cell ? goal : (Vec){sum.x / 2, sum.y / 2};
}

Vec course_waypoint(const Maze *maze, const Distances *from_goal, Vec position, Vec goal)
{
    int cell = maze_cell_at(maze, position);
    Vec point = doorway(maze, from_goal, cell, goal);
    if (vec_within(position, point, DOORWAY_REACH)) {
        point = doorway(maze, from_goal, maze_step_nearer(maze, from_goal, cell), goal);
    }
    return point;
}

/* Roughly how many ticks it is from a point. */
static int effort(const Maze *maze, Pose pose, Vec point)
{
    Vec offset = vec_subtract(point, pose.position);
    Angle bearing = angle_of(offset);
    return vec_along(offset, angle_direction(bearing)) / HULL_SPEED +
           abs(angle_turn(pose.heading, bearing)) / HULL_TURN_RATE +
           (walls_contain(maze, pose.position, TURNING_ROOM) ? CRAMPED_TICKS : 0);
}

/* Returns for how many of the ticks it moved freely. */
static int drive(const Sight *sight, const Minefield *mines, Pose *pose, Buttons move, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        Pose next = *pose;
        if (!sight_try_move(sight, &next, move) || minefield_touches(mines, next)) {
            return tick;
        }
        *pose = next;
    }
    return ticks;
}

/* The best pair of moves. A little chance keeps it from failing the same way for ever. */
static CommandQueue plan_detour(const Sight *sight, const Minefield *mines, Vec point)
{
    CommandQueue best = {0};
    int least = INT32_MAX;
    for (int first = 1; first < MOVE_COUNT; first++) {
        Pose midway = sight->self->pose;
        int ticks = drive(sight, mines, &midway, MOVES[first],
                          random_between(sight->random, 3, DETOUR_TICKS));
        for (int second = 1; second < MOVE_COUNT && ticks > 0; second++) {
            Pose end = midway;
            int more = drive(sight, mines, &end, MOVES[second], DETOUR_TICKS);
            int cost = effort(sight->maze, end, point) + random_below(sight->random, 4);
            if (cost < least) {
                least = cost;
                best = (CommandQueue){0};
                commands_push(&best, (Command){MOVES[first], ticks});
                commands_push(&best, (Command){MOVES[second], more});
            }
        }
    }
    return best;
}

static bool is_blocked(const Sight *sight, const Minefield *mines, Buttons move)
{
    Pose before = sight->self->pose;
    Pose after = before;
    bool stuck = !sight_try_move(sight, &after, move) && after.heading == before.heading &&
                 gap_between(after.position, before.position) < HULL_SPEED / 2;
    return stuck || (minefield_touches(mines, after) && !minefield_touches(mines, before));
}

/* Nearby it is enough to see the goal, as facing an enemy matters more than scraping a wall. */
static bool can_go_straight(const Sight *sight, const Minefield *mines, Vec goal, bool arrived)
{
    Vec from = sight->self->pose.position;
    if (!sight_line_is_clear(sight, from, goal)) {
        return false;
    }
    if (vec_within(from, goal, FACING_RANGE)) {
        return arrived || !is_blocked(sight, mines, BUTTON_UP);
    }

    Vec aside = vec_scale(vec_perpendicular(angle_direction(angle_of(vec_subtract(goal, from)))),
                          FIXED(HULL_HALF_WIDTH));
    return sight_line_is_clear(sight, vec_add(from, aside), vec_add(goal, aside)) &&
           sight_line_is_clear(sight, vec_subtract(from, aside), vec_subtract(goal, aside));
}

Buttons course_steer(Course *course, const Sight *sight, const Minefield *mines, Errand errand)
{
    Pose pose = sight->self->pose;
    int goal_cell = maze_cell_at(sight->maze, errand.target);
    if (!course->measured || goal_cell != course->goal_cell) {
        course->measured = true;
        course->goal_cell = goal_cell;
        maze_measure(sight->maze, goal_cell, &course->from_goal);
    }
    if (course->detour.count > 0) {
        return commands_next(&course->detour);
    }

    Vec point = course_waypoint(sight->maze, &course->from_goal, pose.position, errand.target);
    bool arrived = vec_within(pose.position, errand.target, errand.standoff) &&
                   course->from_goal.to[maze_cell_at(sight->maze, pose.position)] <= 2;
    if (can_go_straight(sight, mines, errand.target, arrived)) {
        point = errand.target;
    }
    if (arrived && errand.rests) {
        return 0;
    }

    point = minefield_swerve(mines, pose.position, point);
    int error = angle_turn(pose.heading, angle_of(vec_subtract(point, pose.position)));
    int gear = 1;
    if (errand.urgent && abs(error) > QUARTER_TURN) {
        gear = -1;
        error = angle_turn(HALF_TURN, error);
    }
    Buttons move = move_of(error / 2, !arrived && abs(error) <= DRIVING_ERROR ? gear : 0);
    if (is_blocked(sight, mines, move)) {
        course->detour = plan_detour(sight, mines, point);
        return commands_next(&course->detour);
    }
    return move;
}
