#include "views/tanks/sights.h"

#include "game/tanks/beams.h"
#include "game/tanks/pool.h"
#include "game/tanks/shields.h"
#include "game/tanks/weapons.h"
#include "media/shapes.h"
#include "views/tanks/weapon_looks.h"

enum {
    AIM_LENGTH = 5 * CELL_SIZE,
    SHIELD_FAILING_TICKS = 3 * TICKS_PER_SECOND / 2,
    RADIO_WAVES = 3,
};

static const float AIM_WIDTH = 2;
static const float DASH = 5;
static const float GAUGE_RADIUS = 20;
static const float GAUGE_WIDTH = 2.2f;
static const float RADIO_REACH = 42;
static const float RADIO_SWEEP = TAU / 5;
static const float FUEL_RADIUS = 13;
static const float RADIO_HERTZ = 1.2f;
static const float FLICKER_HERTZ = 5;
/* Of the gatling's barrels at full speed. */
static const float TURNS_A_TICK = 0.09f;

static Point muzzle_of(Point tank, float radians)
{
    return point_toward(tank, radians, length_from_fixed(MUZZLE_DISTANCE));
}

/* How far it is to either end of a range, at that rate. */
static float distance_out(float from, float rate, float size)
{
    return rate == 0 ? INFINITY : ((rate > 0 ? size : 0) - from) / rate;
}

Beam sight_ray_line(const Maze *maze, Point tank, float radians)
{
    Rect whole = maze_rect(maze);
    Point from = muzzle_of(tank, radians);
    float length = fminf(distance_out(from.x, cosf(radians), whole.width),
                         distance_out(from.y, sinf(radians), whole.height));
    return (Beam){from, point_toward(from, radians, fmaxf(length, 0))};
}

void beam_draw(Canvas *canvas, Beam beam, float width, Color color)
{
    draw_streak(canvas, (StreakEnd){beam.from, width, color}, (StreakEnd){beam.to, width, color});
}

const Projectile *steered_missile(const TanksState *state, int seat)
{
    const Tank *tank = &state->tanks[seat];
    int index = tank->weapon == WEAPON_REMOTE ? pool_find(state, tank->tether) : -1;
    bool steered = index >= 0 && state->projectiles[index].weapon == WEAPON_REMOTE;
    return steered ? &state->projectiles[index] : NULL;
}

static Color hue_of(const Picture *picture, WeaponKind weapon)
{
    return picture_mark(picture, WEAPON_LOOKS[weapon].hue);
}

/* An aim line, as far as it has been drawn. */
typedef struct AimLine {
    StreakEnd end;
    Color color;
    float length;
    float left;
    float last_opacity;
} AimLine;

/* Draws it on to a point, as far as it has length left. */
static void extend_aim(Canvas *canvas, AimLine *line, Vec corner)
{
    Point to = point_from_vec(corner);
    float length = point_length(point_subtract(to, line->end.point));
    if (line->left <= 0 || length == 0) {
        return;
    }

    to = point_mix(line->end.point, to, fminf(line->left / length, 1));
    line->left -= length;
    float opacity = mix(line->last_opacity, 1, line->left / line->length);
    StreakEnd next = {to, line->end.width, color_fade(line->color, opacity)};
    draw_dashes(canvas, line->end, next, DASH);
    line->end = next;
}

/* From 0 to 1 while an enemy makes ready to fire. */
static float aim_progress(const Picture *picture, int seat)
{
    int full = enemy_type_of(picture->state, seat)->aim_ticks;
    return full > 0 ? fminf((float)picture->state->mode.seats[seat].aim_ticks / (float)full, 1) : 0;
}

/* A player's fades out early. An enemy's shows all that its beam would cross, and thickens as it
 * makes ready. */
static AimLine start_aim(const Picture *picture, int seat)
{
    Color hue = hue_of(picture, WEAPON_LASER);
    AimLine line = {
        {picture->tanks[seat].position, AIM_WIDTH, hue}, hue, AIM_LENGTH, .last_opacity = 0.3f};
    if (seat_is_enemy(picture->stage, seat)) {
        float progress = aim_progress(picture, seat);
        line.color = line.end.color = progress > 0 ? picture_mark(picture, COLOR_DANGER) : hue;
        line.end.width = mix(0.75f, 2, progress) * AIM_WIDTH;
        line.length = length_from_fixed(LASER_RANGE);
        line.last_opacity = 0.7f;
    }
    line.left = line.length;
    return line;
}

/* A copy of the real beam flies the line, so that the two cannot disagree. */
static void draw_laser(const Picture *picture, int seat)
{
    const TanksStage *stage = picture->stage;
    const Maze *walls = tanks_walls(stage, picture->state);
    AimLine line = start_aim(picture, seat);
    Projectile beam = {.owner = seat, .weapon = WEAPON_LASER};
    EventList bounces;
    bounces.count = 0;

    bool flying =
        projectile_launch(&beam, picture->state->tanks[seat].pose, walls, &stage->rules, &bounces);
    Fixed speed = projectile_speed(&beam, &stage->rules);
    for (Fixed flown = 0; flying && length_from_fixed(flown) < line.length; flown += speed) {
        flying = projectile_age_one_tick(&beam, &stage->rules) &&
                 projectile_fly(&beam, walls, &stage->rules, &bounces);
    }

    for (int i = 0; i < bounces.count; i++) {
        extend_aim(picture->canvas, &line, bounces.items[i].position);
    }
    extend_aim(picture->canvas, &line, beam.position);
}

/* It fills from behind the tank, along both sides, and closes at the muzzle. */
static void draw_gauge(const Picture *picture, int seat, float progress)
{
    const TankLook *tank = &picture->tanks[seat];
    Arc arc = {tank->position, GAUGE_RADIUS, tank->radians + TAU / 2 * (1 - progress),
               TAU * progress};
    draw_arc(picture->canvas, arc, GAUGE_WIDTH, hue_of(picture, tank->weapon));
}

static void draw_gatling(const Picture *picture, int seat)
{
    const TankLook *tank = &picture->tanks[seat];
    float ticks = (float)picture->state->tanks[seat].busy_ticks;
    float progress = fminf(ticks / GATLING_SPIN_TICKS, 1);
    if (ticks == 0) {
        return;
    }

    Point muzzle = muzzle_of(tank->position, tank->radians);
    float spin = picture->calm ? 0 : TAU * TURNS_A_TICK * ticks * progress;
    draw_glow(picture->canvas, muzzle, mix(6, 16, progress), hue_of(picture, tank->weapon));
    for (int barrel = 0; barrel < 3; barrel++) {
        Point glint = point_toward(muzzle, spin + TAU / 3 * (float)barrel, 6.5f);
        draw_disc(picture->canvas, glint, 1.3f, picture->theme->shell);
    }
    if (progress < 1) {
        draw_gauge(picture, seat, progress);
    }
}

/* The ring around the missile is the time that it has left. */
static void draw_remote(const Picture *picture, int seat)
{
    const Projectile *missile = steered_missile(picture->state, seat);
    if (!missile) {
        return;
    }

    Point tank = picture->tanks[seat].position;
    Point place = point_from_vec(missile->position);
    Color hue = hue_of(picture, WEAPON_REMOTE);
    float bearing = atan2f(place.y - tank.y, place.x - tank.x);
    for (int wave = 0; wave < RADIO_WAVES; wave++) {
        float spread = (picture_phase(picture, RADIO_HERTZ) + (float)wave) / RADIO_WAVES;
        Arc arc = {tank, mix(GAUGE_RADIUS, RADIO_REACH, spread), bearing - RADIO_SWEEP / 2,
                   RADIO_SWEEP};
        draw_arc(picture->canvas, arc, mix(GAUGE_WIDTH, 0.5f, spread), hue);
    }
    draw_dashes(picture->canvas, (StreakEnd){tank, 1.2f, color_fade(hue, 0.5f)},
                (StreakEnd){place, 1.2f, color_fade(hue, 0.2f)}, DASH);

    int life = projectile_ballistics(missile, &picture->stage->rules)->ticks;
    float left = fmaxf(1 - (float)missile->age / (float)life, 0);
    draw_arc(picture->canvas, (Arc){place, FUEL_RADIUS, picture->upright - TAU / 4, TAU * left},
             1.2f, hue);
}

/* The band is as wide as the ray will be, so whoever is clear of it is safe. */
static void draw_ray(const Picture *picture, int seat)
{
    const TankLook *tank = &picture->tanks[seat];
    int ticks = picture->state->tanks[seat].busy_ticks;
    if (ticks == 0 || ticks >= RAY_WARM_TICKS) {
        return;
    }

    float progress = (float)ticks / RAY_WARM_TICKS;
    Color hue = hue_of(picture, tank->weapon);
    Beam line = sight_ray_line(&picture->stage->maze, tank->position, tank->radians);
    float width = mix(1.5f, 3.5f, progress);
    beam_draw(picture->canvas, line, 2 * length_from_fixed(RAY_RADIUS),
              color_fade(hue, mix(0.12f, 0.35f, progress)));
    draw_dashes(picture->canvas, (StreakEnd){line.from, width, hue},
                (StreakEnd){line.to, width, hue}, 2 * DASH);
    draw_glow(picture->canvas, line.from, mix(8, 24, progress), hue);
    draw_gauge(picture, seat, progress);
}

/* That of a tank which has just come in is steady, and its rim runs down. */
void sight_draw_shield(const Picture *picture, int seat)
{
    int ticks = picture->state->tanks[seat].shield_ticks;
    if (ticks == 0) {
        return;
    }

    Point centre = picture->tanks[seat].position;
    float radius = length_from_fixed(SHIELD_RADIUS);
    bool is_entry = picture->tanks[seat].fresh > 0 && ticks <= ENTRY_SHIELD_TICKS;
    float failing = picture->calm ? 0.45f : mix(0.15f, 1, picture_pulse(picture, FLICKER_HERTZ));
    Color color = color_fade(hue_of(picture, WEAPON_SHIELD),
                             ticks < SHIELD_FAILING_TICKS && !is_entry ? failing : 1);
    draw_disc(picture->canvas, centre, radius, color_fade(color, 0.14f));
    draw_ring(picture->canvas, centre, radius - 2.5f, 5, color_fade(color, 0.2f));
    if (is_entry) {
        Arc left = {centre, radius, picture->upright - TAU / 4,
                    TAU * (float)ticks / ENTRY_SHIELD_TICKS};
        draw_arc(picture->canvas, left, 2.6f, color);
    } else {
        draw_ring(picture->canvas, centre, radius, 1.8f, color);
    }
}

/* A glow grows at the muzzle, and a ring closes on it. */
void sight_draw_aiming(const Picture *picture, int seat)
{
    float progress = aim_progress(picture, seat);
    if (progress > 0) {
        Point muzzle = muzzle_of(picture->tanks[seat].position, picture->tanks[seat].radians);
        Color color = picture_mark(picture, COLOR_DANGER);
        draw_glow(picture->canvas, muzzle, mix(5, 15, progress), color);
        draw_ring(picture->canvas, muzzle, mix(14, 5, progress), 1.5f,
                  color_fade(color, mix(0.4f, 1, progress)));
    }
}

void sight_draw_empty(const Picture *picture, int seat)
{
    static const Point PLACE = {17, -20};
    static const float RADIUS = 8;
    static const float STROKE = 2;
    static const float FADE_SHARE = 0.3f;
    const Tank *tank = &picture->state->tanks[seat];
    float opacity = fminf(picture->tanks[seat].dry / FADE_SHARE, 1);
    if (opacity <= 0 || tank->ammo > 0 || tank->weapon != WEAPON_CANNON) {
        return;
    }

    Canvas *canvas = picture->canvas;
    Color red = color_fade(COLOR_DANGER, opacity);
    Transform outside = canvas_place(canvas, picture->tanks[seat].position, picture->upright, 1);
    draw_disc(canvas, PLACE, RADIUS + STROKE, color_fade(COLOR_SHADOW, opacity));
    draw_disc(canvas, PLACE, RADIUS / 2, color_fade(COLOR_TEXT, opacity));
    draw_ring(canvas, PLACE, RADIUS, STROKE, red);
    draw_line(canvas, point_toward(PLACE, TAU / 8, RADIUS), point_toward(PLACE, TAU / 8, -RADIUS),
              STROKE, red);
    canvas->transform = outside;
}

void sight_draw(const Picture *picture, int seat)
{
    static void (*const SIGHTS[WEAPON_COUNT])(const Picture *, int) = {
        [WEAPON_LASER] = draw_laser,
        [WEAPON_GATLING] = draw_gatling,
        [WEAPON_REMOTE] = draw_remote,
        [WEAPON_DEATH_RAY] = draw_ray,
    };
    WeaponKind weapon = picture->tanks[seat].weapon;
    if (SIGHTS[weapon]) {
        SIGHTS[weapon](picture, seat);
    }
}
