/* Cadet, a beginner's opponent: it floods the board from each cell that it could enter, and looks
 * no further. Other bots are measured against it, so its method stays as it is. */
#include "bot/snake/bots.h"
#include "bot/snake/glance.h"

#include <string.h>

enum {
    NO_FOOD = BOARD_MAX_AREA
};

typedef struct Cadet {
    Thumb thumb;
    uint16_t queue[BOARD_MAX_AREA];
    uint16_t distance[GRID_MAX_CELLS]; /* from its head; 0 where the flood has not been */
} Cadet;

/* What lies behind one direction, the most important thing first. */
typedef struct Prospect {
    int room; /* counted only as far as it matters */
    bool contested;
    int food_distance;
    int exits;
} Prospect;

/* Stops early once it has seen both food and `enough` cells. */
static Prospect flood(Cadet *cadet, const Glance *glance, int start, int enough)
{
    memset(cadet->distance, 0, (size_t)grid_cell_count(glance->grid) * sizeof cadet->distance[0]);
    cadet->queue[0] = (uint16_t)start;
    cadet->distance[start] = 1;

    int count = 1;
    int food_distance = NO_FOOD;
    for (int next = 0; next < count && (count < enough || food_distance == NO_FOOD); next++) {
        int cell = cadet->queue[next];
        if (glance->state->cells[cell].content == CONTENT_FOOD) {
            food_distance = int_min(food_distance, cadet->distance[cell]);
        }
        for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
            int neighbour = grid_step(glance->grid, cell, direction);
            if (cell_is_open(glance->state->cells[neighbour]) && cadet->distance[neighbour] == 0) {
                cadet->distance[neighbour] = (uint16_t)(cadet->distance[cell] + 1);
                cadet->queue[count++] = (uint16_t)neighbour;
            }
        }
    }
    return (Prospect){.room = int_min(count, enough), .food_distance = food_distance};
}

static int count_exits(const Glance *glance, int cell)
{
    int exits = 0;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        exits += cell_is_open(glance->state->cells[grid_step(glance->grid, cell, direction)]);
    }
    return exits;
}

/* A trail never makes way, so there all the room counts, and keeping to the walls saves it. */
static Prospect look(Cadet *cadet, const Glance *glance, Direction direction)
{
    bool trail = glance->stage->rules.trail;
    int cell = grid_step(glance->grid, glance->self->head, direction);
    Prospect prospect = flood(cadet, glance, cell, trail ? BOARD_MAX_AREA : glance->self->length);
    prospect.contested = glance_is_contested(glance, cell);
    prospect.exits = trail || prospect.food_distance == NO_FOOD ? count_exits(glance, cell) : 0;
    return prospect;
}

/* Positive if `a` is the better. */
static int compare(Prospect a, Prospect b)
{
    if (a.room != b.room) {
        return a.room - b.room;
    }
    if (a.contested != b.contested) {
        return b.contested - a.contested;
    }
    if (a.food_distance != b.food_distance) {
        return b.food_distance - a.food_distance;
    }
    return b.exits - a.exits;
}

static Direction choose(Cadet *cadet, const Glance *glance)
{
    Direction choice = glance->self->heading;
    Prospect best = {0};
    int ties = 0;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (!glance_can_go(glance, direction)) {
            continue;
        }
        Prospect prospect = look(cadet, glance, direction);
        int order = compare(prospect, best);
        ties = order > 0 ? 0 : ties;
        if (order >= 0 && random_below(glance->random, ++ties) == 0) {
            best = prospect;
            choice = direction;
        }
    }
    return choice;
}

static Buttons think(void *mind, const Senses *senses)
{
    Cadet *cadet = mind;
    Glance glance = glance_from(senses);
    if (!thumb_is_due(&cadet->thumb, &glance)) {
        return 0;
    }
    return thumb_tap(&cadet->thumb, &glance, choose(cadet, &glance));
}

const Bot SNAKE_CADET_BOT = {
    .name = "cadet",
    .title = "Cadet",
    .help = "Heads straight for the food",
    .mind_size = sizeof(Cadet),
    .think = think,
};
