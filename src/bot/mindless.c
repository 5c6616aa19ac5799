/* The two bots that never look at the game, and so can play any. */
#include "bot/bot.h"

enum {
    HOLD_TICKS = TICKS_PER_SECOND / 4
};

static Buttons think_nothing(void *mind, const Senses *senses)
{
    (void)mind;
    (void)senses;
    return 0;
}

const Bot IDLE_BOT = {
    .name = "idle",
    /* TRANSLATORS: A bot's name. */
    .title = N_("Idle"),
    .help = N_("Presses nothing"),
    .think = think_nothing,
};

static Buttons mash(void *mind, const Senses *senses)
{
    Buttons *held = mind;
    if (senses->tick % HOLD_TICKS == 0) {
        *held = (Buttons)(random_next(senses->random) & BUTTONS_ALL);
    }
    return *held;
}

const Bot RANDOM_BOT = {
    .name = "random",
    /* TRANSLATORS: A bot's name. */
    .title = N_("Random"),
    .help = N_("Mashes the keys"),
    .mind_size = sizeof(Buttons),
    .think = mash,
};
