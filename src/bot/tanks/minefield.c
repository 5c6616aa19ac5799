#include "bot/tanks/minefield.h"

#include "game/tanks/mines.h"

enum {
    /* It begins to swerve this far from a mine, and passes its centre by this much. */
    SWERVE_RANGE = FIXED(60),
    SWERVE_WIDTH = FIXED(21),
};

static bool is_known(const Minefield *field, int id)
{
    for (int i = 0; i < field->count; i++) {
        if (field->mines[i].id == id) {
            return true;
        }
    }
    return false;
}

void minefield_look(Minefield *field, const Sight *sight, Fixed range)
{
    const TanksState *state = sight->state;
    Minefield now = {0};
    for (int i = state->projectile_count - 1; i >= 0; i--) {
        const Projectile *mine = &state->projectiles[i];
        if (!projectile_is_mine(mine)) {
            continue;
        }

        bool noticed =
            mine_visible(mine) && (mine->owner == sight->seat ||
                                   vec_within(mine->position, sight->self->pose.position, range));
        if ((noticed || is_known(field, mine->id)) && now.count < MAX_KNOWN_MINES) {
            now.mines[now.count++] = (KnownMine){mine->id, mine->position};
        }
        now.underfoot |= noticed && (mine->marked & seat_bit(sight->seat));
    }
    *field = now;
}

bool minefield_touches(const Minefield *field, Pose pose)
{
    for (int i = 0; i < field->count; i++) {
        if (circle_hits_hull(field->mines[i].position, MINE_RADIUS, pose)) {
            return true;
        }
    }
    return false;
}

const KnownMine *minefield_nearest(const Minefield *field, Vec point, Fixed range)
{
    const KnownMine *nearest = NULL;
    int64_t least = (int64_t)range * range;
    for (const KnownMine *mine = field->mines; mine < field->mines + field->count; mine++) {
        int64_t gap = vec_distance_squared(mine->position, point);
        if (gap < least) {
            nearest = mine;
            least = gap;
        }
    }
    return nearest;
}

Vec minefield_swerve(const Minefield *field, Vec position, Vec point)
{
    const KnownMine *mine = minefield_nearest(field, position, SWERVE_RANGE);
    if (!mine) {
        return point;
    }

    Vec along = angle_direction(angle_toward(position, point));
    Vec across = vec_perpendicular(along);
    Vec offset = vec_subtract(mine->position, position);
    Fixed aside = vec_along(offset, across);
    if (vec_along(offset, along) < 0 || fixed_abs(aside) > SWERVE_WIDTH) {
        return point;
    }
    return vec_add(mine->position, vec_scale(across, aside > 0 ? -SWERVE_WIDTH : SWERVE_WIDTH));
}
