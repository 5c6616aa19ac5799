#include "game/tanks/beams.h"

#include "game/tanks/walls.h"

bool laser_touches(const Projectile *beam, const Maze *maze, Pose pose)
{
    Vec back = vec_scale(angle_direction(beam->heading), -LASER_SPEED / 2);
    WallHit hit;
    return circle_hits_hull(beam->position, LASER_RADIUS, pose) ||
           (circle_hits_hull(vec_add(beam->position, back), LASER_RADIUS, pose) &&
            !walls_sweep(maze, beam->position, back, LASER_RADIUS, &hit));
}

bool ray_touches(const Projectile *ray, const Maze *maze, Pose pose)
{
    (void)maze;
    Vec along = angle_direction(ray->heading);
    Vec across = vec_perpendicular(along);
    Vec forward = angle_direction(pose.heading);
    Vec offset = vec_subtract(pose.position, ray->position);

    Fixed breadth = (HULL_HALF_LENGTH - HIT_INSET) * fixed_abs(vec_along(forward, across)) +
                    (HULL_HALF_WIDTH - HIT_INSET) * fixed_abs(vec_along(forward, along));
    return vec_along(offset, along) > 0 &&
           fixed_abs(vec_along(offset, across)) < breadth + RAY_RADIUS;
}
