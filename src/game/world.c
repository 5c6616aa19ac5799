#include "game/world.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

World world_create(const Game *game)
{
    return (World){
        .game = game,
        .stage = memory_zeroed(game->stage_size),
        .stage_size = game->stage_size,
        .state = memory_zeroed(game->state_size),
    };
}

void world_destroy(World *world)
{
    free(world->stage);
    free(world->state);
    *world = (World){0};
}

static void resize_stage(World *world, size_t size)
{
    if (size != world->stage_size) {
        world->stage = memory_resize(world->stage, size);
        world->stage_size = size;
    }
}

void world_start(World *world, const RoundSetup *setup)
{
    const Game *game = world->game;
    assert(setup->seat_count >= game_contest(game, &setup->rules).min_seats &&
           setup->seat_count <= game_contest(game, &setup->rules).max_seats);
    assert(setup->rules.version >= 1 && setup->rules.version <= game->rulebook.version);
    assert(setup->level.size == 0 || game->levels);

    RoundSetup whole = *setup;
    Buffer built_in = {0};
    whole.level = level_or_built_in(game->levels, &setup->rules, setup->level, &built_in);
    resize_stage(world,
                 whole.level.size > 0 ? game->levels->measure(whole.level) : game->stage_size);

    memset(world->stage, 0, world->stage_size);
    memset(world->state, 0, game->state_size);
    game->start(world->stage, world->state, &whole);
    buffer_free(&built_in);
    world->tick = 0;
    world->over = false;
}

void world_restart(World *world, const RoundSetup *setup)
{
    if (!world->game->restart) {
        world_start(world, setup);
        return;
    }
    world->game->restart(world->stage, world->state, setup);
    world->tick = 0;
    world->over = false;
}

void world_step(World *world, const Buttons buttons[], EventList *events)
{
    assert(!world->over);
    world->over = !world->game->step(world->stage, world->state, buttons, events);
    world->tick++;
}

void world_predict(World *world, const Buttons buttons[], SeatSet known, EventList *events)
{
    world->game->predict(world->stage, world->state, buttons, known, events);
    world->tick++;
}

int world_next_decision(const World *world)
{
    const Game *game = world->game;
    return game->next_decision ? game->next_decision(world->stage, world->state) : world->tick + 1;
}

void world_play_turn(World *world, const Buttons taps[], int end)
{
    assert(!world->over && end == world_next_decision(world));
    world->tick = end;
    world->over = !world->game->play_turn(world->stage, world->state, taps, end);
}

size_t world_used_size(const World *world)
{
    const Game *game = world->game;
    return game->used_size ? game->used_size(world->stage, world->state) : game->state_size;
}

void world_copy(World *world, const World *original)
{
    assert(world->game == original->game);
    resize_stage(world, original->stage_size);
    memcpy(world->stage, original->stage, world->stage_size);
    memcpy(world->state, original->state, world_used_size(original));
    world->tick = original->tick;
    world->over = original->over;
    world->colors = original->colors;
    world->scenery = original->scenery;
}

Outcome world_outcome(const World *world)
{
    assert(world->over);
    return world->game->outcome(world->stage, world->state);
}

Hash world_hash(const World *world)
{
    return world->game->hash(world->stage, world->state);
}

void world_save(const World *world, Buffer *out)
{
    buffer_put_int(out, world->tick);
    buffer_put_int(out, world->over);
    world->game->write(world->stage, world->state, out);
}

bool world_restore(World *world, Reader *in)
{
    int tick = reader_int(in, 0, MAX_ROUND_TICKS);
    bool over = reader_bool(in);
    void *state = memory_zeroed(world->game->state_size);
    world->game->read(world->stage, state, in);

    if (!in->failed) {
        memcpy(world->state, state, world->game->state_size);
        world->tick = tick;
        world->over = over;
    }
    free(state);
    return !in->failed;
}
