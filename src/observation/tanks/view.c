/* The `view` of tanks: what is around one tank, in its own frame. */
#include "game/tanks/flags.h"
#include "game/tanks/hill.h"
#include "game/tanks/mines.h"
#include "game/tanks/zone.h"
#include "observation/tanks/gauges.h"
#include "observation/tanks/methods.h"
#include "observation/tanks/nearest.h"
#include "observation/tanks/view_shots.h"

#include <string.h>

enum {
    WAY_SCALE = 4,
    FULL_ZONE_MARGIN = FIXED(2 * CELL_SIZE),
};

static inline SeenPlace see_place(const Lookout *lookout, Vec point)
{
    return seen_place(lookout_locate(lookout, point));
}

static inline SeenWay see_way(const Lookout *lookout, const Path *path)
{
    return (SeenWay){nearness_of(path->length / WAY_SCALE),
                     point_direction(lookout_locate(lookout, path->points[0])),
                     point_direction(lookout_locate(lookout, path->points[1]))};
}

static void see_self(const Lookout *lookout, SeenSelf *seen)
{
    const Tank *tank = &lookout->state->tanks[lookout->seat];
    *seen = (SeenSelf){
        .alive = tank_alive(tank),
        .ammo = gauge_ammo(lookout->stage, tank),
        .trigger_held = tank->trigger_held,
        .east = lookout->forward,
        .time = gauge_time(lookout->stage, lookout->state),
        .decided = one_if(lookout->state->decided_tick > 0),
    };
}

static inline void see_tank(const Lookout *lookout, int seat, Point offset, SeenTank *seen)
{
    const TanksStage *stage = lookout->stage;
    const TanksState *state = lookout->state;
    const Tank *tank = &state->tanks[seat];
    seen->place = seen_place(frame_turn(lookout->forward, offset));
    seen->heading = frame_heading(lookout->pose.heading, tank->pose.heading);
    seen->facing = clamp(-frame_turn(seen->heading, seen->place.direction).x, -1, 1);
    seen->ammo = gauge_ammo(stage, tank);
    if (stage->has_weapons) {
        seen->weapon = gauge_weapon(tank->weapon);
        seen->busy = gauge_busy(state, seat);
        seen->shield = gauge_shield(tank);
        seen->armor = gauge_armor(state, seat);
        seen->has_flag = seat_carries_flag(stage, state, seat);
    }
}

static inline void see_tanks(const Lookout *lookout, const Surroundings *around, SeatSet tanks,
                             SeenTank seen[], int room)
{
    const Tank *all = lookout->state->tanks;
    Nearest nearest = nearest_none();
    for (unsigned rest = tanks; rest; rest &= rest - 1) {
        int seat = __builtin_ctz(rest);
        nearest_offer(&nearest, seat, lookout->pose.position, all[seat].pose.position);
    }

    for (int i = 0; i < nearest.count && i < room; i++) {
        int seat = nearest_index(&nearest, i);
        Point offset = point_between(lookout->pose.position, all[seat].pose.position);
        see_tank(lookout, seat, offset, &seen[i]);
        seen[i].in_sight = surroundings_is_clear(around, lookout->grid, offset);
    }
}

static void see_gear(const Lookout *lookout, SeenGear *seen)
{
    const Tank *tank = &lookout->state->tanks[lookout->seat];
    for (int i = 0; i < COUNT_OF(seen->weapons); i++) {
        seen->weapons[i] = one_if((int)tank->weapon == FIRST_CRATED_WEAPON + i);
    }
    seen->charges = gauge_charges(tank);
    seen->busy = gauge_busy(lookout->state, lookout->seat);
    seen->shield = gauge_shield(tank);
}

/* The nearest by path, of those to which there is one. */
static void see_crate(const Lookout *lookout, SeenCrate *seen)
{
    for (int i = 0; i < lookout->state->crate_count; i++) {
        const Crate *crate = &lookout->state->crates[i];
        Vec centre = maze_cell_centre(&lookout->stage->maze, crate->cell);
        Path path;
        if (lookout_path_to(lookout, centre, &path) &&
            nearness_of(path.length / WAY_SCALE) > seen->way.nearness) {
            *seen = (SeenCrate){see_place(lookout, centre), see_way(lookout, &path),
                                gauge_weapon(crate->weapon)};
        }
    }
}

static void see_mines(const Lookout *lookout, SeenMine seen[VIEW_MINES])
{
    const Projectile *projectiles = lookout->state->projectiles;
    Nearest nearest = nearest_none();
    for (int i = 0; i < lookout->state->projectile_count; i++) {
        if (projectile_is_mine(&projectiles[i]) && mine_visible(&projectiles[i])) {
            nearest_offer(&nearest, i, lookout->pose.position, projectiles[i].position);
        }
    }
    for (int i = 0; i < nearest.count && i < VIEW_MINES; i++) {
        const Projectile *mine = &projectiles[nearest_index(&nearest, i)];
        seen[i] = (SeenMine){see_place(lookout, mine->position), one_if(mine->marked)};
    }
}

static void see_zone(const Lookout *lookout, SeenZone *seen)
{
    Box safe = zone_safe(lookout->stage, lookout->state);
    if (safe.min.x == 0) {
        return;
    }

    Vec at = lookout->pose.position;
    Vec size = maze_size(&lookout->stage->maze);
    Fixed margin = int_min(int_min(at.x - safe.min.x, safe.max.x - at.x),
                           int_min(at.y - safe.min.y, safe.max.y - at.y));
    seen->closed = share_of(safe.min.x, size.x / 2);
    seen->margin = share_of(margin, FULL_ZONE_MARGIN);
    seen->exposure = gauge_exposure(&lookout->state->tanks[lookout->seat]);

    Path path;
    if (lookout_path_to(lookout, (Vec){size.x / 2, size.y / 2}, &path)) {
        seen->way = see_way(lookout, &path);
    }
}

static SeenFlag see_flag(const Lookout *lookout, int side)
{
    const TeamFlag *flag = &lookout->state->mode.flags[side];
    return (SeenFlag){see_place(lookout, flag->position), flag_is_home(flag),
                      one_if(flag->carrier != NO_SEAT)};
}

static float best_rival_points(const Lookout *lookout)
{
    const TanksStage *stage = lookout->stage;
    unsigned rivals = stage->players & (SeatSet)~stage->allies[lookout->seat];
    float best = rivals ? -1 : 0;
    for (; rivals; rivals &= rivals - 1) {
        best = fmaxf(best, gauge_points(stage, lookout->state, __builtin_ctz(rivals)));
    }
    return best;
}

static void see_mode(const Lookout *lookout, SeenMode *seen)
{
    const TanksStage *stage = lookout->stage;
    const TanksState *state = lookout->state;
    seen->points = gauge_points(stage, state, lookout->seat);
    seen->rival_points = best_rival_points(lookout);
    seen->enemies_left = gauge_enemies_left(stage, state);

    Path path;
    if (lookout_path_to_objective(lookout, &path)) {
        seen->way = see_way(lookout, &path);
    }
    if (stage->rules.mode == MODE_FLAG) {
        seen->has_flag = seat_carries_flag(stage, state, lookout->seat);
        seen->own_flag = see_flag(lookout, stage->sides[lookout->seat]);
        seen->other_flag = see_flag(lookout, 1 - stage->sides[lookout->seat]);
    } else if (stage->rules.mode == MODE_HILL) {
        seen->hill = (SeenHill){
            see_place(lookout, maze_cell_centre(&stage->maze, hill_cell(stage, state, 0))),
            gauge_hill_holder(stage, state, lookout->seat),
            share_of(hill_ticks_left(state), HILL_MOVE_TICKS)};
    }
}

static void see_line_of_fire(const Lookout *lookout, const Surroundings *around,
                             SeenLineOfFire *line)
{
    line->wall = nearness_of(around->wall_ahead);
    line->breakable = around->is_breakable;

    float shortest = around->flight_to_self;
    float *struck = &line->self;
    for (unsigned rest = lookout->enemies | lookout->allies; rest; rest &= rest - 1) {
        int seat = __builtin_ctz(rest);
        float flight = surroundings_flight_to(around, lookout->state->tanks[seat].pose);
        if (flight < shortest) {
            shortest = flight;
            struck = lookout->enemies & seat_bit(seat) ? &line->enemy : &line->ally;
        }
    }
    *struck = shortest < NO_FLIGHT ? nearness_of(shortest) : 0;
}

static void see_fight(const Lookout *lookout, Surroundings *around, TanksView *view)
{
    surroundings_update(around, lookout->grid, lookout->pose, lookout->stage->rules.shell.bounces);
    memcpy(view->rays, around->rays, sizeof view->rays);
    see_line_of_fire(lookout, around, &view->line_of_fire);
    view_shots(lookout, around, &view->shots, &view->threat);

    Path path;
    if (lookout_path_to_nearest(lookout, lookout->enemies, &path)) {
        view->way_to_enemy = see_way(lookout, &path);
    }
    if (lookout->enemies) {
        see_tanks(lookout, around, lookout->enemies, view->enemies, VIEW_ENEMIES);
    }
    if (lookout->allies) {
        see_tanks(lookout, around, lookout->allies, &view->ally, 1);
    }
}

static void see_extras(const Lookout *lookout, TanksView *view)
{
    if (lookout->stage->has_weapons) {
        see_gear(lookout, &view->gear);
        see_crate(lookout, &view->crate);
        see_mines(lookout, view->mines);
    }
    if (lookout->stage->rules.zone_tick > 0) {
        see_zone(lookout, &view->zone);
    }
    if (stage_has_mode(lookout->stage)) {
        see_mode(lookout, &view->mode);
    }
}

ObservationFormat tanks_view_format(const RoundSetup *setup, const void *stage, int view)
{
    (void)setup, (void)stage, (void)view;
    return (ObservationFormat){true, 1, {TANKS_VIEW_LENGTH}, -1, 1};
}

void tanks_observe_view(const Viewpoint *viewpoint, void *out)
{
    /* With a constant size, gcc would use a slower string instruction. */
    TanksView *view = memset(out, 0, (size_t)viewpoint->format->shape[0] * sizeof(float));
    TanksCache *cache = viewpoint->cache;
    Lookout lookout = lookout_from(viewpoint);
    see_self(&lookout, &view->self);
    /* A wreck cannot drive, fire or be hit. */
    if (tank_alive(&lookout.state->tanks[lookout.seat])) {
        see_fight(&lookout, &cache->surroundings[lookout.seat], view);
    }
    if (!lookout.stage->is_plain) {
        see_extras(&lookout, view);
    }
}
