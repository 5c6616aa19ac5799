#include "bot/platformer/moves.h"

#include "game/platformer/blocks.h"
#include "game/platformer/hero.h"
#include "game/platformer/round.h"

#include <stdlib.h>

enum {
    DASH_RIGHT = BUTTON_RIGHT | BUTTON_RUN,
    DASH_LEFT = BUTTON_LEFT | BUTTON_RUN,
    SHOOTING_RANGE = 10 * TILE,
    SHOOTING_HEIGHT = 2 * TILE,
    BLOCK_RANGE = 5, /* tiles */
    JUMP_EFFORT = 4,
    FIRE_EFFORT = 1,

    /* An entity at rest is a load of 1. These keep the time that a step takes about even. */
    MOVER_LOAD = 8,
    LOAD_PER_STEP = 32,
};

const Move MOVES[MOVE_COUNT] = {
    {DASH_RIGHT, MOVE_TICKS},
    {DASH_LEFT, MOVE_TICKS},
    {DASH_RIGHT | BUTTON_UP, MOVE_TICKS, JUMP_EFFORT},
    {DASH_LEFT | BUTTON_UP, MOVE_TICKS, JUMP_EFFORT},
    {BUTTON_UP, MOVE_TICKS, JUMP_EFFORT},
    {0, MOVE_TICKS},
    {BUTTON_RIGHT, MOVE_TICKS},
    {BUTTON_LEFT, MOVE_TICKS},
    {BUTTON_RIGHT | BUTTON_UP, MOVE_TICKS, JUMP_EFFORT},
    {BUTTON_LEFT | BUTTON_UP, MOVE_TICKS, JUMP_EFFORT},
    {0, WAIT_TICKS},
    {DASH_RIGHT | BUTTON_FIRE, MOVE_TICKS, FIRE_EFFORT},
    {DASH_LEFT | BUTTON_FIRE, MOVE_TICKS, FIRE_EFFORT},
    {BUTTON_FIRE, MOVE_TICKS, FIRE_EFFORT},
    {BUTTON_FIRE, WAIT_TICKS, FIRE_EFFORT},
};

static bool has_target(const PlatformerState *state, const Hero *hero)
{
    for (int i = 0; i < state->entity_count; i++) {
        const Entity *entity = &state->entities[i];
        Vec offset = vec_subtract(entity->position, hero->position);
        if (entity_type(entity)->shot_points > 0 && abs(offset.x) < SHOOTING_RANGE &&
            abs(offset.y) < SHOOTING_HEIGHT) {
            return true;
        }
    }
    return false;
}

static bool has_block_in_range(Solo solo, const PlatformerState *state)
{
    Vec position = state->heroes[solo.seat].position;
    int middle = tile_of(position.x + TILE / 2);
    for (int x = middle - BLOCK_RANGE; x <= middle + BLOCK_RANGE && solo.stage->has_blocks; x++) {
        for (int y = tile_of(position.y); y <= tile_of(position.y) + 1; y++) {
            if (state_tile(solo.stage, state, x, y) == TILE_BLOCK) {
                return true;
            }
        }
    }
    return false;
}

bool move_is_worth_trying(const Move *move, Solo solo, const PlatformerState *state)
{
    const Hero *hero = &state->heroes[solo.seat];
    bool up_counts = hero_can_jump(hero) || (hero->jumping && !hero->cut);
    if (((move->buttons & BUTTON_UP) && !up_counts) ||
        (move->ticks > MOVE_TICKS && !hero->grounded)) {
        return false;
    }
    return !(move->buttons & BUTTON_FIRE) ||
           ((hero->powers & POWER_SHOT) &&
            (has_target(state, hero) || has_block_in_range(solo, state)));
}

void solo_isolate(Solo solo, PlatformerState *copy, const PlatformerState *state)
{
    state_copy(copy, state);
    for (int seat = 0; seat < MAX_HEROES; seat++) {
        if (seat != solo.seat) {
            copy->heroes[seat] = (Hero){.standing = HERO_ABSENT};
        }
    }
}

int tick_cost(const PlatformerState *state)
{
    int load = 0;
    for (int i = 0; i < state->entity_count; i++) {
        load += entity_type(&state->entities[i])->motion == MOTION_NONE ? 1 : MOVER_LOAD;
    }
    return 1 + load / LOAD_PER_STEP;
}

void solo_tick(Solo solo, PlatformerState *state, Buttons buttons)
{
    Buttons all[MAX_HEROES] = {0};
    all[solo.seat] = buttons;
    platformer_step(solo.stage, state, all, NULL);
}

int solo_move(Solo solo, PlatformerState *state, const Move *move)
{
    int tick = 0;
    for (; tick < move->ticks && solo_goes_on(solo, state); tick++) {
        solo_tick(solo, state, move_buttons(move, tick));
    }
    return tick * tick_cost(state);
}
