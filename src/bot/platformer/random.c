#include "bot/platformer/bots.h"
#include "game/platformer/state.h"

enum {
    HOLD_TICKS = TICKS_PER_SECOND / 4
};

static Buttons think(void *mind, const Senses *senses)
{
    Buttons *held = mind;
    const PlatformerState *state = senses->state;
    if (state->tick % HOLD_TICKS == 0) {
        *held = (Buttons)(random_next(senses->random) & BUTTONS_ALL);
    }
    return *held;
}

const Bot PLATFORMER_RANDOM_BOT = {
    .name = "random",
    .title = "Random",
    .help = "Mashes the keys",
    .mind_size = sizeof(Buttons),
    .think = think,
};
