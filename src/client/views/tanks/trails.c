#include "client/views/tanks/trails.h"

#include "client/draw/shapes.h"
#include "client/views/tanks/art.h"

static const float BASE_LENGTH = 20;
static const float LENGTH_PER_SPEED = 10;
static const float HEAD_WIDTH = 5;

enum {
    MAX_STEP = FIXED(5)
};

static Trail trail_new(const Projectile *shell)
{
    Point at = point_from_vec(shell->position);
    return (Trail){*shell, at, {at, at}};
}

static Trail trail_moved(Trail trail, const Projectile *shell)
{
    /* Online, a correction can move a shell or give its id to another. */
    if (!vec_within(shell->position, trail.shell.position, MAX_STEP)) {
        return trail_new(shell);
    }

    trail.before = point_from_vec(trail.shell.position);
    if (shell->bounces != trail.shell.bounces) {
        trail.corners[1] = trail.corners[0];
        trail.corners[0] = trail.before;
    }
    trail.shell = *shell;
    return trail;
}

void trails_follow(Trails *trails, const TanksState *state)
{
    /* Both lists are in order of id and new shells come last, so a trail only ever moves down. */
    int known = 0;
    for (int i = 0; i < state->projectile_count; i++) {
        const Projectile *shell = &state->projectiles[i];
        while (known < trails->count && trails->items[known].shell.id < shell->id) {
            known++;
        }
        bool seen = known < trails->count && trails->items[known].shell.id == shell->id;
        trails->items[i] = seen ? trail_moved(trails->items[known++], shell) : trail_new(shell);
        known = seen ? known : trails->count;
    }
    trails->count = state->projectile_count;
}

/* `strength` falls from 1 at the shell to 0 at the tip of its tail. */
static StreakEnd tail_at(Point point, float strength, int seat)
{
    return (StreakEnd){point, mix(1, HEAD_WIDTH, strength),
                       color_fade(SEAT_COLORS[seat], 0.6f * strength)};
}

static void draw_tail(const Trail *trail, Canvas *canvas, Point head, float length)
{
    float left = length;
    for (int i = 0; i < TRAIL_CORNERS && left > 0; i++) {
        float distance = point_length(point_subtract(trail->corners[i], head));
        if (distance < 0.5f) {
            continue;
        }

        float used = fminf(distance, left);
        Point end = point_mix(head, trail->corners[i], used / distance);
        draw_streak(canvas, tail_at(head, left / length, trail->shell.owner),
                    tail_at(end, (left - used) / length, trail->shell.owner));
        head = end;
        left -= used;
    }
}

void trails_draw(const Trails *trails, Canvas *canvas, const TankRules *rules, float between)
{
    float length = BASE_LENGTH + LENGTH_PER_SPEED * (float)rules->shell.speed / FIXED_ONE;
    for (int i = 0; i < trails->count; i++) {
        const Trail *trail = &trails->items[i];
        Point head = point_mix(trail->before, point_from_vec(trail->shell.position), between);
        draw_tail(trail, canvas, head, length);
        art_shell(canvas, head, trail->shell.owner);
    }
}
