#include "game/tanks/missions.h"

#include "game/tanks/lives.h"

enum {
    USUAL_PAR_SECONDS = 60,
    USUAL_SHOTS_AN_ENEMY = 5,
};

/* The next of that seat's enemies, or ENEMY_NONE. */
static EnemyKind next_kind(const TanksStage *stage, const TanksState *state, int seat)
{
    const TankMap *map = &stage->map;
    int passed = state->mode.seats[seat].lives;
    for (int i = 0; i < map->enemy_count; i++) {
        if (map->enemies[i].seat == seat && passed-- == 0) {
            return map->enemies[i].kind;
        }
    }
    return ENEMY_NONE;
}

int mission_enemies_left(const TanksStage *stage, const TanksState *state)
{
    int left = 0;
    for (int i = 0; i < stage->map.enemy_count; i++) {
        left += seat_is_enemy(stage, stage->map.enemies[i].seat);
    }
    for (int seat = stage->player_count; seat < MAX_SEATS; seat++) {
        left -= state->mode.seats[seat].deaths;
    }
    return int_max(left, 0);
}

int mission_par_seconds(const TankMap *map)
{
    return map->par_seconds > 0 ? map->par_seconds : USUAL_PAR_SECONDS;
}

int mission_par_shots(const TankMap *map)
{
    return map->par_shots > 0 ? map->par_shots : USUAL_SHOTS_AN_ENEMY * map->enemy_count;
}

int mission_shots(const TanksStage *stage, const TanksState *state)
{
    int shots = 0;
    for (int seat = 0; seat < stage->player_count; seat++) {
        shots += state->mode.seats[seat].shots;
    }
    return shots;
}

unsigned mission_stars_in_reach(const TanksStage *stage, const TanksState *state)
{
    bool in_time = state->tick <= mission_par_seconds(&stage->map) * TICKS_PER_SECOND;
    bool few_shots = mission_shots(stage, state) <= mission_par_shots(&stage->map);
    return STAR_CLEARED | (in_time ? STAR_IN_TIME : 0U) | (few_shots ? STAR_FEW_SHOTS : 0U);
}

static void send_in_enemies(TanksTick *tick)
{
    const TanksStage *stage = tick->stage;
    for (int seat = stage->player_count; seat < MAX_SEATS; seat++) {
        EnemyKind kind = lives_seat_is_ready(tick->state, seat)
                             ? next_kind(stage, tick->state, seat)
                             : ENEMY_NONE;
        if (kind != ENEMY_NONE) {
            lives_enter(tick, seat, kind, stage->map.starts[seat]);
        }
    }
}

void mission_start(TanksTick *tick)
{
    const TankMap *map = &tick->stage->map;
    TanksState *state = tick->state;
    send_in_enemies(tick);
    for (int i = 0; i < map->crates.count; i++) {
        if (map->supplies[i] != WEAPON_CANNON) {
            state->crates[state->crate_count++] = (Crate){map->crates.cells[i], map->supplies[i]};
        }
    }
}

void mission_step(TanksTick *tick)
{
    const TanksStage *stage = tick->stage;
    TanksState *state = tick->state;
    if (!(living_seats(stage, state) & stage->players)) {
        state->decided_tick = state->tick;
    } else if (mission_enemies_left(stage, state) == 0) {
        state->decided_tick = state->tick;
        state->mode.winners = stage->players;
    } else {
        send_in_enemies(tick);
    }
}
