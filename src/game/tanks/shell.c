#include "game/tanks/shell.h"

#include "game/tanks/walls.h"

_Static_assert(MUZZLE_DISTANCE + SHELL_RADIUS <= (int)WALLS_MAX_REACH, "one sweep must do");

static void report(const Shell *shell, TanksEvent kind, EventList *events)
{
    Event event = {
        .kind = (int)kind,
        .seat = shell->owner,
        .position = shell->position,
        .heading = shell->heading,
    };
    events_add(events, event);
}

static bool travel(Shell *shell, Fixed distance, const Maze *maze, const TankRules *rules,
                   EventList *events)
{
    Vec move = vec_scale(angle_direction(shell->heading), distance);
    WallHit hit;
    while (walls_sweep(maze, shell->position, move, SHELL_RADIUS, &hit)) {
        Vec rest = vec_subtract(vec_add(shell->position, move), hit.point);
        shell->position = hit.point;
        if (shell->bounces == rules->max_bounces) {
            report(shell, TANKS_SPENT, events);
            return false;
        }

        shell->bounces++;
        shell->heading = angle_mirror(shell->heading, hit.mirror_x, hit.mirror_y);
        move = (Vec){hit.mirror_x ? -rest.x : rest.x, hit.mirror_y ? -rest.y : rest.y};
        report(shell, TANKS_BOUNCED, events);
    }
    shell->position = vec_add(shell->position, move);
    return true;
}

bool shell_launch(Shell *shell, Pose from, const Maze *maze, const TankRules *rules,
                  EventList *events)
{
    shell->position = from.position;
    shell->heading = from.heading;
    shell->bounces = 0;
    report(shell, TANKS_FIRED, events);
    return travel(shell, MUZZLE_DISTANCE, maze, rules, events);
}

/* One sweep covers many ticks: each moves by exactly the same vector, so they stay on its line. */
static void look_ahead(Shell *shell, const Maze *maze, const TankRules *rules)
{
    int ticks = (WALLS_MAX_REACH - SHELL_RADIUS) / rules->shell_speed;
    shell->velocity = vec_scale(angle_direction(shell->heading), rules->shell_speed);
    Vec move = {shell->velocity.x * ticks, shell->velocity.y * ticks};

    WallHit hit;
    if (walls_sweep(maze, shell->position, move, SHELL_RADIUS, &hit)) {
        ticks = fixed_portion(ticks, hit.when.numerator, hit.when.denominator);
    }
    shell->wall_free_ticks = ticks;
}

bool shell_fly_carefully(Shell *shell, const Maze *maze, const TankRules *rules, EventList *events)
{
    if (!travel(shell, rules->shell_speed, maze, rules, events)) {
        return false;
    }
    look_ahead(shell, maze, rules);
    return true;
}

bool circle_hits_hull(Vec centre, Fixed radius, Pose pose)
{
    Vec offset = vec_subtract(centre, pose.position);
    Fixed range = HIT_RANGE - SHELL_RADIUS + radius;
    if (fixed_abs(offset.x) > range || fixed_abs(offset.y) > range) {
        return false;
    }

    Vec forward = angle_direction(pose.heading);
    Fixed ahead = fixed_abs(vec_along(offset, forward));
    Fixed aside = fixed_abs(vec_along(offset, vec_perpendicular(forward)));
    Vec gap = {
        int_max(ahead - FIXED(HULL_HALF_LENGTH - HIT_INSET), 0),
        int_max(aside - FIXED(HULL_HALF_WIDTH - HIT_INSET), 0),
    };
    return vec_dot(gap, gap) < (int64_t)radius * radius;
}
