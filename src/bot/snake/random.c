#include "bot/snake/bots.h"
#include "bot/snake/sight.h"

static Buttons think(void *mind, const Senses *senses)
{
    TapTimer *timer = mind;
    SnakeSight sight = snake_sight_from(senses);
    if (!tap_timer_is_due(timer, &sight)) {
        return 0;
    }

    Direction choice = sight.self->heading;
    int seen = 0;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (snake_sight_can_go(&sight, direction) && random_below(sight.random, ++seen) == 0) {
            choice = direction;
        }
    }
    return tap_timer_tap(timer, &sight, choice);
}

const Bot SNAKE_RANDOM_BOT = {
    .name = "random",
    /* TRANSLATORS: A bot's name. */
    .title = N_("Random"),
    .help = N_("Wanders about"),
    .mind_size = sizeof(TapTimer),
    .think = think,
};
