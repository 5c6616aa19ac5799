#include "game/platformer/hero.h"

#include "game/platformer/platforms.h"
#include "game/platformer/terrain.h"

#include <stdlib.h>

enum {
    BULLET_DROP = 2 * TILE_A_SECOND,
    /* From the hero's position to a bullet's, which starts within the hero's box. */
    MUZZLE_LEFT = 20 * TILE / 100,
    MUZZLE_RIGHT = 35 * TILE / 100,
    MUZZLE_HEIGHT = 35 * TILE / 100,
    /* Below the level, where a predicted hero stays until the server confirms its fall. */
    DEEPEST = -3 * TILE,
};

/* The left edge of the view is a wall. */
static int sweep_x(const Tick *tick, Box box, int distance)
{
    int room_behind = int_max(box.min.x - tick->state->camera.x, 0);
    return terrain_sweep_x(tick_terrain(tick), box, int_max(distance, -room_behind));
}

static void run(const Tick *tick, Hero *hero, Buttons buttons)
{
    int way = buttons_axis(buttons, BUTTON_RIGHT, BUTTON_LEFT);
    int speed = hero->velocity.x;
    hero->facing = way != 0 ? way : hero->facing;
    hero->running = abs(speed) > WALK_SPEED || (way != 0 ? buttons & BUTTON_RUN : hero->running);

    int wanted = way * (buttons & BUTTON_RUN ? RUN_SPEED : WALK_SPEED);
    int rate = (hero->running ? RUN_SPEED : WALK_SPEED) / SPEED_UP_TICKS;
    speed += int_clamp(wanted - speed, -rate, rate);

    int moved = sweep_x(tick, hero_box(hero), speed);
    hero->position.x += moved;
    hero->velocity.x = moved == speed ? speed : 0;
}

static void take_off(Hero *hero, int speed, bool jumping)
{
    hero->velocity.y = speed;
    hero->jumping = jumping;
    hero->cut = false;
    hero->grounded = false;
    hero->ledge_ticks = 0;
    hero->wish_ticks = 0;
}

void hero_bounce(Hero *hero, int speed)
{
    take_off(hero, speed, false);
}

/* A landing is seen on the tick after it, so a buffered press lasts two ticks more than its time.
 */
static void jump(const Tick *tick, int seat, Buttons buttons, Buttons pressed)
{
    Hero *hero = &tick->state->heroes[seat];
    hero->wish_ticks = pressed & BUTTON_UP ? WISH_TICKS + 2 : int_max(hero->wish_ticks - 1, 0);
    hero->ledge_ticks = hero->grounded ? LEDGE_TICKS + 1 : int_max(hero->ledge_ticks - 1, 0);

    if (hero->wish_ticks > 0 && hero->ledge_ticks > 0) {
        take_off(hero, hero->powers & POWER_HIGH_JUMP ? HIGH_JUMP_SPEED : JUMP_SPEED, true);
        tick_report(tick, (Event){PLATFORMER_JUMPED, seat}, hero_box(hero));
    }
    hero->jumping &= hero->velocity.y > 0;
    hero->cut = hero->jumping && (hero->cut || !(buttons & BUTTON_UP));
}

/* How far a box must go to one side to clear the ceiling that is in its way, or 0 if too far. */
static int slip_toward(const Tick *tick, Box box, int rise, int side)
{
    int farthest = sweep_x(tick, box, side * CORNER_SLIP);
    if (farthest == 0 ||
        terrain_sweep_y(tick_terrain(tick), box_at(box, (Vec){farthest, 0}), rise) < rise) {
        return 0;
    }

    /* Coming back at the top of the rise finds the corner's edge. */
    return farthest +
           terrain_sweep_x(tick_terrain(tick), box_at(box, (Vec){farthest, rise}), -farthest);
}

static void slip_past_corner(const Tick *tick, Hero *hero, int rise)
{
    Box box = hero_box(hero);
    if (terrain_sweep_y(tick_terrain(tick), box, rise) < rise) {
        int slip = slip_toward(tick, box, rise, 1);
        hero->position.x += slip != 0 ? slip : slip_toward(tick, box, rise, -1);
    }
}

/* A hero as the tick found it, which is what decides whether a platform holds it. */
typedef struct Stance {
    int feet;
    int grace;
} Stance;

static Stance stance_of(const Tick *tick, const Hero *hero)
{
    bool pinned =
        tick->stage->has_tracks && terrain_sweep_y(tick_terrain(tick), hero_box(hero), 1) == 0;
    return (Stance){hero->position.y, pinned ? PINNED_GRACE : 0};
}

/* As far as the terrain lets it. */
static void move_onto(const Tick *tick, Hero *hero, const Entity *platform)
{
    hero->position.y += terrain_sweep_y(tick_terrain(tick), hero_box(hero),
                                        entity_box(platform).max.y - hero->position.y);
}

/* One with a foot on firm ground is not carried off it. */
static void ride(const Tick *tick, Hero *hero, Stance stance)
{
    if (!tick->stage->has_tracks || !hero->grounded) {
        return;
    }
    const Entity *platform = platform_under(tick->state, hero_box(hero), stance.grace);
    if (platform && terrain_sweep_y(tick_terrain(tick), hero_box(hero), -1) != 0) {
        hero->position.x += sweep_x(tick, hero_box(hero), platform->velocity.x);
        move_onto(tick, hero, platform);
    }
}

static bool land_on_platform(const Tick *tick, Hero *hero, Stance stance, bool falling)
{
    if (!tick->stage->has_tracks) {
        return false;
    }
    int grace = int_max(stance.grace, falling ? PLATFORM_GRACE : 0);
    const Entity *platform = platform_crossed(tick->state, hero_box(hero), stance.feet, grace);
    if (platform) {
        move_onto(tick, hero, platform);
    }
    return platform != NULL;
}

/* Returns whether its head struck something. */
static bool rise_or_fall(const Tick *tick, int seat, Stance stance)
{
    Hero *hero = &tick->state->heroes[seat];
    int before = hero->velocity.y;
    int after = int_max(before - (hero->cut ? CUT_GRAVITY : GRAVITY), -MAX_FALL_SPEED);
    int distance = (before + after) / 2;
    if (distance > 0) {
        slip_past_corner(tick, hero, distance);
    }

    int moved = terrain_sweep_y(tick_terrain(tick), hero_box(hero), distance);
    bool stopped = moved != distance;
    hero->position.y = int_max(hero->position.y + moved, DEEPEST);
    bool caught = land_on_platform(tick, hero, stance, !stopped && distance < 0);
    bool bumped = stopped && distance > 0;
    hero->velocity.y = stopped || caught ? 0 : after;

    if ((stopped || caught) && !hero->grounded) {
        Event event = {bumped ? PLATFORMER_BUMPED : PLATFORMER_LANDED, seat,
                       .detail = abs(distance)};
        tick_report(tick, event, hero_box(hero));
    }
    hero->grounded = caught || (stopped && distance < 0);
    return bumped;
}

static void shoot(const Tick *tick, int seat)
{
    const Hero *hero = &tick->state->heroes[seat];
    Vec muzzle = {hero->facing > 0 ? MUZZLE_RIGHT : MUZZLE_LEFT, MUZZLE_HEIGHT};
    Vec velocity = {hero->facing * ENTITY_TYPES[ENTITY_BULLET].speed + hero->velocity.x,
                    -BULLET_DROP};
    Entity bullet =
        entity_create((EntityPlacement){ENTITY_BULLET, vec_add(hero->position, muzzle), velocity});
    bullet.owner = (int8_t)seat;

    if (tick_add_entity(tick, bullet)) {
        tick_report(tick, (Event){PLATFORMER_FIRED, seat}, entity_box(&bullet));
    }
    if (hero->powers & POWER_TWIN_SHOT) {
        bullet.velocity.y = BULLET_DROP;
        tick_add_entity(tick, bullet);
    }
}

bool hero_move(const Tick *tick, int seat, Buttons buttons)
{
    Hero *hero = &tick->state->heroes[seat];
    Buttons pressed = buttons & (Buttons)~hero->held;
    hero->safe_ticks = int_max(hero->safe_ticks - 1, 0);

    Stance stance = stance_of(tick, hero);
    ride(tick, hero, stance);
    run(tick, hero, buttons);
    jump(tick, seat, buttons, pressed);
    bool bumped = rise_or_fall(tick, seat, stance);
    if ((pressed & BUTTON_FIRE) && (hero->powers & POWER_SHOT)) {
        shoot(tick, seat);
    }
    return bumped;
}

void hero_place(Hero *hero, Vec position)
{
    take_off(hero, 0, false);
    hero->standing = HERO_ALIVE;
    hero->position = position;
    hero->footing = position;
    hero->velocity.x = 0;
    hero->facing = 1;
    hero->lost_ticks = 0;
}
