#include "bot/snake/bots.h"
#include "bot/snake/glance.h"

static Buttons think(void *mind, const Senses *senses)
{
    Thumb *thumb = mind;
    Glance glance = glance_from(senses);
    if (!thumb_is_due(thumb, &glance)) {
        return 0;
    }

    Direction choice = glance.self->heading;
    int seen = 0;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (glance_can_go(&glance, direction) && random_below(glance.random, ++seen) == 0) {
            choice = direction;
        }
    }
    return thumb_tap(thumb, &glance, choice);
}

const Bot SNAKE_RANDOM_BOT = {
    .name = "random",
    .title = "Random",
    .help = "Wanders about",
    .mind_size = sizeof(Thumb),
    .think = think,
};
