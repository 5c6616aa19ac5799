/* The `state` of tanks: all that a player can see, in the world's frame. */
#include "game/tanks/breakables.h"
#include "game/tanks/flags.h"
#include "game/tanks/hill.h"
#include "game/tanks/mines.h"
#include "game/tanks/zone.h"
#include "observation/tanks/gauges.h"
#include "observation/tanks/lookout.h"
#include "observation/tanks/methods.h"
#include "observation/tanks/state_layout.h"

#include <assert.h>
#include <string.h>

enum {
    FULL_WAVE = 50,
    FULL_BOUNCES = 30,
};

static int count_shot_slots(const TanksStage *stage)
{
    return stage->has_weapons ? MAX_PROJECTILES : stage->seat_count * stage->rules.shells;
}

static size_t state_size(const TanksStage *stage)
{
    return sizeof(StateHead) + (size_t)stage->seat_count * sizeof(StateTank) +
           2 * (size_t)maze_cell_count(&stage->maze) * sizeof(float) +
           (size_t)count_shot_slots(stage) * sizeof(StateShot);
}

static Point position_in(const TanksStage *stage, Vec point)
{
    Vec size = maze_size(&stage->maze);
    return (Point){share_of(point.x, size.x), share_of(point.y, size.y)};
}

static Point position_of_cell(const TanksStage *stage, int cell)
{
    return position_in(stage, maze_cell_centre(&stage->maze, cell));
}

static float side_of(const TanksStage *stage, int observer, int seat)
{
    return stage->sides[seat] == stage->sides[observer] ? 1 : -1;
}

static StateFlag flag_of(const TanksStage *stage, const TanksState *state, int side)
{
    const TeamFlag *flag = &state->mode.flags[side];
    return (StateFlag){position_in(stage, flag->position),
                       position_of_cell(stage, stage->map.flags[side]), flag_is_home(flag),
                       one_if(flag->carrier != NO_SEAT)};
}

static void write_head(const TanksStage *stage, const TanksState *state, int seat, StateHead *head)
{
    head->time = gauge_time(stage, state);
    head->decided = one_if(state->decided_tick > 0);
    head->trigger_held = state->tanks[seat].trigger_held;
    head->zone_closed = share_of(zone_safe(stage, state).min.x, maze_size(&stage->maze).x / 2);
    head->enemies_left = gauge_enemies_left(stage, state);
    for (int i = 0; i < state->crate_count; i++) {
        const Crate *crate = &state->crates[i];
        head->crates[i] =
            (StateCrate){gauge_weapon(crate->weapon), position_of_cell(stage, crate->cell)};
    }

    if (stage->rules.mode == MODE_WAVES) {
        head->wave = share_of(state->mode.wave, FULL_WAVE);
    } else if (stage->rules.mode == MODE_HILL) {
        head->hill = position_of_cell(stage, hill_cell(stage, state, 0));
        head->hill_holder = gauge_hill_holder(stage, state, seat);
        head->hill_time_left = share_of(hill_ticks_left(state), HILL_MOVE_TICKS);
    } else if (stage->rules.mode == MODE_FLAG) {
        head->own_flag = flag_of(stage, state, stage->sides[seat]);
        head->other_flag = flag_of(stage, state, 1 - stage->sides[seat]);
    }
}

static void write_tank(const TanksStage *stage, const TanksState *state, int observer, int seat,
                       StateTank *out)
{
    const Tank *tank = &state->tanks[seat];
    out->side = side_of(stage, observer, seat);
    out->points = stage_has_mode(stage) ? gauge_points(stage, state, seat) : 0;
    if (!tank_shows(stage, state, seat)) {
        return;
    }

    out->alive = 1;
    out->position = position_in(stage, tank->pose.position);
    out->heading = heading_direction(tank->pose.heading);
    out->ammo = gauge_ammo(stage, tank);
    out->weapon = gauge_weapon(tank->weapon);
    out->charges = gauge_charges(tank);
    out->busy = gauge_busy(state, seat);
    out->shield = gauge_shield(tank);
    out->exposure = gauge_exposure(tank);
    out->has_flag = seat_carries_flag(stage, state, seat);
    out->kind = share_of(state->mode.seats[seat].kind, ENEMY_KIND_COUNT - 1);
    out->armor = gauge_armor(state, seat);
}

static float special_edge(const TanksStage *stage, const TanksState *state, int edge)
{
    if (stage->map.edges[edge] == EDGE_FENCE) {
        return -1;
    }
    return share_of(breakable_hits_left(stage, state, edge), BREAKABLE_HITS + 1);
}

static void write_edges(const TanksStage *stage, const TanksState *state, float *edges)
{
    const Maze *maze = &stage->maze;
    for (int row = 0, edge = 0; row < maze->height; row++) {
        for (int column = 0; column < maze->width; column++) {
            int arms = maze->arms[row + 1][column + 1];
            edges[edge++] = one_if(arms & ARM_NORTH);
            edges[edge++] = one_if(arms & ARM_WEST);
        }
    }
    for (int edge = 0; stage->has_special_walls && edge < 2 * maze_cell_count(maze); edge++) {
        if (stage->map.edges[edge] == EDGE_FENCE || stage->map.edges[edge] == EDGE_BREAKABLE) {
            edges[edge] = special_edge(stage, state, edge);
        }
    }
}

static StateShot shot_of(const TanksStage *stage, int observer, const Projectile *shot)
{
    const Ballistics *ballistics = projectile_ballistics(shot, &stage->rules);
    return (StateShot){
        .side = side_of(stage, observer, shot->owner),
        .own = one_if(shot->owner == observer),
        .position = position_in(stage, shot->position),
        .heading = projectile_is_mine(shot) ? (Point){0} : heading_direction(shot->heading),
        .speed = share_of(projectile_speed(shot, &stage->rules), LASER_SPEED),
        .weapon = gauge_weapon(shot->weapon),
        .fragment = shot->fragment,
        .bounces_left = share_of(ballistics->bounces - shot->bounces, FULL_BOUNCES),
        .age = ballistics->ticks > 0 ? share_of(shot->age, ballistics->ticks) : 0,
        .marked = one_if(shot->marked & seat_bit(observer)),
    };
}

static void write_shots(const TanksStage *stage, const TanksState *state, int observer,
                        StateShot *shots)
{
    assert(state->projectile_count <= count_shot_slots(stage));
    for (int i = 0; i < state->projectile_count; i++) {
        const Projectile *shot = &state->projectiles[i];
        if (!projectile_is_mine(shot) || mine_visible(shot)) {
            *shots++ = shot_of(stage, observer, shot);
        }
    }
}

ObservationFormat tanks_state_format(const RoundSetup *setup, const void *stage, int view)
{
    (void)setup, (void)view;
    return (ObservationFormat){true, 1, {(int)(state_size(stage) / sizeof(float))}, -1, 1};
}

void tanks_observe_state(const Viewpoint *viewpoint, void *out)
{
    const TanksStage *stage = viewpoint->stage;
    const TanksState *state = viewpoint->state;
    assert(observation_size(viewpoint->format) == state_size(stage));

    StateHead *head = memset(out, 0, state_size(stage));
    StateTank *tanks = (StateTank *)(head + 1);
    float *edges = (float *)(tanks + stage->seat_count);
    StateShot *shots = (StateShot *)(edges + 2 * (ptrdiff_t)maze_cell_count(&stage->maze));

    write_head(stage, state, viewpoint->seat, head);
    for (int i = 0; i < stage->seat_count; i++) {
        write_tank(stage, state, viewpoint->seat, (viewpoint->seat + i) % stage->seat_count,
                   &tanks[i]);
    }
    write_edges(stage, state, edges);
    write_shots(stage, state, viewpoint->seat, shots);
}
