#include "game/tanks/hits.h"

#include "game/tanks/pool.h"
#include "game/tanks/shields.h"
#include "game/tanks/weapons.h"

static void destroy(TanksTick *tick, Event event, int killer)
{
    Tank *tank = &tick->state->tanks[event.seat];
    if (tank_alive(tank)) {
        tank->killer = killer;
        tick->fallen |= seat_bit(event.seat);
        tank->shield_ticks = 0;
        tank_equip(tank, WEAPON_CANNON);

        event.kind = TANKS_DESTROYED;
        event.position = tank->pose.position;
        events_add(tick->events, event);
    }
}

/* A boss is shielded after each hit, and against that shield not even a ray counts. */
static bool armor_holds(TanksTick *tick, Event event)
{
    Tank *tank = &tick->state->tanks[event.seat];
    TankStatus *status = &tick->state->mode.seats[event.seat];
    if (!seat_is_enemy(tick->stage, event.seat) ||
        enemy_type_of(tick->state, event.seat)->armor == 0 || !tank_alive(tank)) {
        return false;
    }
    if (tank->shield_ticks > 0 || status->armor == 0) {
        return tank->shield_ticks > 0;
    }

    tank->shield_ticks = ARMOR_SHIELD_TICKS;
    event.kind = TANKS_ARMOR_HIT;
    event.detail = status->armor--;
    event.position = tank->pose.position;
    events_add(tick->events, event);
    return true;
}

static void destroy_by(TanksTick *tick, int seat, const Projectile *projectile)
{
    Event event = {
        .seat = seat,
        .other = projectile->turned_by ? seats_first(projectile->turned_by) : projectile->owner,
        .detail = projectile->bounces,
        .heading = projectile->heading,
        .item = projectile->turned_by ? WEAPON_SHIELD : projectile->weapon,
    };
    if (!armor_holds(tick, event)) {
        destroy(tick, event, event.other);
    }
}

/* An enemy's shot passes through the other enemies, unless a player's shield has turned it. */
static SeatSet spared_by(const TanksStage *stage, const Projectile *projectile)
{
    bool spares =
        seat_is_enemy(stage, projectile->owner) && !(projectile->turned_by & stage->players);
    return spares ? (SeatSet)~stage->players : 0;
}

/* Destroys each of the targets that it touches. Returns whether it touched any. */
static bool strike(TanksTick *tick, const Projectile *projectile, SeatSet targets)
{
    bool struck = false;
    targets &= (SeatSet)~spared_by(tick->stage, projectile);
    for (int seat = 0; targets >> seat != 0; seat++) {
        if ((targets & seat_bit(seat)) && projectile_can_harm(projectile, seat) &&
            projectile_touches(projectile, tick->stage, tick->state->tanks[seat].pose)) {
            struck = true;
            destroy_by(tick, seat, projectile);
        }
    }
    return struck;
}

/* How far a circle is from reaching the nearest of those tanks, at least. */
static Fixed gap_to_tanks(const TanksState *state, Vec centre, Fixed radius, SeatSet tanks)
{
    Fixed nearest = INT32_MAX;
    for (unsigned rest = tanks; rest; rest &= rest - 1) {
        nearest =
            int_min(nearest, vec_gap(state->tanks[__builtin_ctz(rest)].pose.position, centre));
    }
    return nearest - HIT_REACH - radius;
}

/* Returns false if it may touch a tank. Otherwise it notes how long it would need to reach one if
 * they made straight for each other. Without weapons, only a wall can turn it on its owner. */
static bool is_far_from_tanks(const TanksTick *tick, Projectile *projectile, SeatSet living)
{
    const TanksStage *stage = tick->stage;
    const Ballistics *ballistics = projectile_ballistics(projectile, &stage->rules);
    bool spares_owner = !stage->has_weapons && !projectile_can_harm(projectile, projectile->owner);
    SeatSet targets = spares_owner ? living & (SeatSet)~seat_bit(projectile->owner) : living;
    Fixed gap = gap_to_tanks(tick->state, projectile->position, ballistics->radius, targets);
    if (gap <= 0) {
        return false;
    }

    int ticks = gap / (ballistics->speed + HULL_MAX_STEP);
    projectile->tank_free_ticks =
        spares_owner ? int_min(ticks, projectile->wall_free_ticks) : ticks;
    return true;
}

static void try_hit(TanksTick *tick, Projectile *projectile, SeatSet living, SeatSet shielded)
{
    const Weapon *weapon = weapon_of(projectile);
    if (weapon->pierces) {
        strike(tick, projectile, living);
    } else if ((weapon->touches || !is_far_from_tanks(tick, projectile, living)) &&
               strike(tick, projectile, living & (SeatSet)~shielded)) {
        pool_spend(tick, projectile);
    }
}

/* Counts down the projectiles that are far from every tank, as far as the first that is not. */
static Projectile *skip_far(Projectile *projectile, const Projectile *end)
{
    for (; projectile < end && projectile->tank_free_ticks > 0; projectile++) {
        projectile->tank_free_ticks--;
    }
    return projectile;
}

void hits_resolve(TanksTick *tick)
{
    TanksState *state = tick->state;
    const Projectile *end = state->projectiles + state->projectile_count;
    Projectile *projectile = skip_far(state->projectiles, end);
    if (projectile == end) {
        return;
    }

    SeatSet living = living_seats(tick->stage, state);
    SeatSet shielded = tick->stage->has_weapons ? shields_up(tick->stage, state) : 0;
    for (; projectile < end; projectile = skip_far(projectile + 1, end)) {
        try_hit(tick, projectile, living, shielded);
    }
    pool_sweep(tick);
}

void hits_resolve_zone(TanksTick *tick, SeatSet caught)
{
    for (int seat = 0; caught >> seat != 0; seat++) {
        if (caught & seat_bit(seat)) {
            destroy(tick, (Event){.seat = seat, .other = NO_SEAT}, TANK_CAUGHT);
        }
    }
}
