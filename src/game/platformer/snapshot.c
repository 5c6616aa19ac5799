#include "game/platformer/snapshot.h"

#include "base/codec.h"
#include "game/platformer/motions.h"
#include "game/platformer/rules.h"
#include "game/platformer/team.h"

static Hash hash_hero(Hash hash, const Hero *hero)
{
    const int values[] = {
        (int)hero->standing, hero->position.x,  hero->position.y, hero->velocity.x,
        hero->velocity.y,    hero->footing.x,   hero->footing.y,  hero->facing,
        hero->held,          hero->grounded,    hero->running,    hero->jumping,
        hero->cut,           hero->ledge_ticks, hero->wish_ticks, hero->safe_ticks,
        hero->down_ticks,    hero->lost_ticks,  hero->powers,     hero->lives,
        hero->deaths,        hero->kills,       hero->score,
    };
    return hash_add_ints(hash, values, COUNT_OF(values));
}

static Hash hash_broken_row(Hash hash, const BrokenRow *row)
{
    Reader bits = reader_over(row->bits, sizeof row->bits);
    while (reader_remaining(&bits) > 0) {
        hash = hash_add(hash, reader_u64(&bits));
    }
    return hash;
}

Hash platformer_hash(const PlatformerStage *stage, const PlatformerState *state)
{
    const int whole[] = {state->tick,        state->won,           state->camera.x,
                         state->camera.y,    state->saved,         state->savepoint.x,
                         state->savepoint.y, state->next_placement};
    Hash hash = hash_add_ints(stage->hash, whole, COUNT_OF(whole));
    for (int seat = 0; seat < stage->seat_count; seat++) {
        hash = hash_hero(hash, &state->heroes[seat]);
    }
    if (stage->has_tracks) {
        hash = hash_add_int(hash, state->next_track);
    }
    for (int y = 0; y < state->broken_rows; y++) {
        hash = hash_broken_row(hash, &state->broken[y]);
    }
    for (int i = 0; i < state->entity_count; i++) {
        const Entity *entity = &state->entities[i];
        const int values[] = {entity->kind,       entity->owner,      entity->age,
                              entity->position.x, entity->position.y, entity->velocity.x,
                              entity->velocity.y};
        hash = hash_add_ints(hash, values, COUNT_OF(values));
    }
    return hash;
}

/* Nothing gets farther than this from the level. */
static void code_place(Codec codec, const PlatformerStage *stage, Vec *place)
{
    codec_int(codec, &place->x, -SCREEN_WIDTH, stage->level.width * TILE + SCREEN_WIDTH);
    codec_int(codec, &place->y, -SCREEN_HEIGHT, stage->level.height * TILE + 2 * SCREEN_HEIGHT);
}

static void code_velocity(Codec codec, Vec *velocity)
{
    codec_int(codec, &velocity->x, -MAX_SPEED, MAX_SPEED);
    codec_int(codec, &velocity->y, -MAX_SPEED, MAX_SPEED);
}

static void code_hero(Codec codec, const PlatformerStage *stage, Hero *hero)
{
    hero->standing = (Standing)codec_choice(codec, (int)hero->standing, HERO_STANDINGS);
    code_place(codec, stage, &hero->position);
    code_velocity(codec, &hero->velocity);
    code_place(codec, stage, &hero->footing);
    codec_int(codec, &hero->facing, -1, 1);
    codec_u8(codec, &hero->held);

    codec_bool(codec, &hero->grounded);
    codec_bool(codec, &hero->running);
    codec_bool(codec, &hero->jumping);
    codec_bool(codec, &hero->cut);
    codec_int(codec, &hero->ledge_ticks, 0, TICKS_PER_SECOND);
    codec_int(codec, &hero->wish_ticks, 0, TICKS_PER_SECOND);
    codec_int(codec, &hero->safe_ticks, 0, SAFE_TICKS);
    codec_int(codec, &hero->down_ticks, 0, DOWN_TICKS);
    codec_int(codec, &hero->lost_ticks, 0, LOST_TICKS);

    codec_int(codec, &hero->powers, 0, ALL_POWERS);
    codec_int(codec, &hero->lives, hero_alive(hero), MAX_LIVES);
    codec_int(codec, &hero->deaths, 0, MAX_LIVES);
    codec_int(codec, &hero->kills, 0, MAX_TALLY);
    codec_int(codec, &hero->score, 0, MAX_SCORE / MAX_HEROES);
}

static void code_track(Codec codec, const PlatformerStage *stage, Entity *entity)
{
    int count = stage->level.placement_count;
    codec_int(codec, &entity->placement, 0, count);
    codec_require(codec, entity->placement < count &&
                             stage_placements(stage)[entity->placement].kind == entity->kind);
}

static void code_entity(Codec codec, const PlatformerStage *stage, Entity *entity)
{
    int owner = (int)entity->owner;
    entity->kind = (uint8_t)codec_choice(codec, entity->kind, ENTITY_KINDS);
    codec_int(codec, &owner, NO_SEAT, stage->seat_count - 1);
    entity->owner = (int8_t)owner;
    if (entity_type(entity)->motion == MOTION_TRACK) {
        code_track(codec, stage, entity);
    } else {
        codec_int(codec, &entity->age, 0, TRIGGER_TICKS);
    }
    code_place(codec, stage, &entity->position);
    code_velocity(codec, &entity->velocity);
}

static void code_state(Codec codec, const PlatformerStage *stage, PlatformerState *state)
{
    codec_int(codec, &state->tick, 0, MAX_ROUND_TICKS);
    codec_bool(codec, &state->won);
    code_place(codec, stage, &state->camera);
    codec_bool(codec, &state->saved);
    code_place(codec, stage, &state->savepoint);
    for (int seat = 0; seat < stage->seat_count; seat++) {
        code_hero(codec, stage, &state->heroes[seat]);
    }

    codec_int(codec, &state->next_placement, 0, stage->level.placement_count);
    codec_int(codec, &state->entity_count, 0, MAX_LIVE_ENTITIES);
    for (int i = 0; i < state->entity_count; i++) {
        code_entity(codec, stage, &state->entities[i]);
    }

    if (stage->has_tracks) {
        codec_int(codec, &state->next_track, 0, stage->level.placement_count);
    }
    if (stage->has_blocks) {
        codec_int(codec, &state->broken_rows, 0, stage->level.height);
        codec_bytes(codec, (uint8_t *)state->broken, state_broken_size(state));
    }
}

void platformer_write(const PlatformerStage *stage, const PlatformerState *state, Buffer *out)
{
    PlatformerState copy = *state;
    code_state((Codec){.out = out}, stage, &copy);
}

void platformer_read(const PlatformerStage *stage, PlatformerState *state, Reader *in)
{
    code_state((Codec){.in = in}, stage, state);
}
