#include "bot/bot.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* Games number their own streams from 0. */
enum {
    FIRST_BOT_STREAM = 1000
};

static Buttons think_nothing(void *mind, const Senses *senses)
{
    (void)mind;
    (void)senses;
    return 0;
}

const Bot IDLE_BOT = {
    .name = "idle",
    .title = "Idle",
    .help = "Presses nothing",
    .think = think_nothing,
};

Brain brain_create(const Bot *bot)
{
    return (Brain){.bot = bot, .mind = memory_zeroed(bot->mind_size)};
}

void brain_destroy(Brain *brain)
{
    free(brain->mind);
    *brain = (Brain){0};
}

void brain_reset(Brain *brain, int seat, uint64_t round_seed)
{
    memset(brain->mind, 0, brain->bot->mind_size);
    brain->seat = seat;
    brain->random = random_stream(round_seed, FIRST_BOT_STREAM + (uint64_t)seat);
}

Buttons brain_think(Brain *brain, const World *world)
{
    Senses senses = {world->stage, world->state, brain->seat, &brain->random};
    return brain->bot->think(brain->mind, &senses);
}

void brain_reveal(Brain *brain, const World *world, Thoughts *thoughts)
{
    Senses senses = {world->stage, world->state, brain->seat, &brain->random};
    brain->bot->reveal(brain->mind, &senses, thoughts);
}
