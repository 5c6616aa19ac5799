/* Cadet, a beginner's opponent: it floods the board from each cell that it could enter, and looks
 * no further. Other bots are measured against it, so its method stays as it is. */
#include "bot/snake/bots.h"
#include "bot/snake/sight.h"

#include <string.h>

enum {
    NO_FOOD = BOARD_MAX_AREA
};

typedef struct SnakeCadet {
    TapTimer timer;
    uint16_t queue[BOARD_MAX_AREA];
    uint16_t distance[GRID_MAX_CELLS]; /* from its head; 0 where the flood has not been */
} SnakeCadet;

/* What lies behind one direction, the most important thing first. */
typedef struct DirectionScore {
    int room; /* counted only as far as it matters */
    bool contested;
    int food_distance;
    int exits;
} DirectionScore;

/* Stops early once it has seen both food and `enough` cells. */
static DirectionScore flood(SnakeCadet *cadet, const SnakeSight *sight, int start, int enough)
{
    memset(cadet->distance, 0, (size_t)grid_cell_count(sight->grid) * sizeof cadet->distance[0]);
    cadet->queue[0] = (uint16_t)start;
    cadet->distance[start] = 1;

    int count = 1;
    int food_distance = NO_FOOD;
    for (int next = 0; next < count && (count < enough || food_distance == NO_FOOD); next++) {
        int cell = cadet->queue[next];
        if (sight->state->cells[cell].content == CONTENT_FOOD) {
            food_distance = int_min(food_distance, cadet->distance[cell]);
        }
        for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
            int neighbour = grid_step(sight->grid, cell, direction);
            if (cell_is_open(sight->state->cells[neighbour]) && cadet->distance[neighbour] == 0) {
                cadet->distance[neighbour] = (uint16_t)(cadet->distance[cell] + 1);
                cadet->queue[count++] = (uint16_t)neighbour;
            }
        }
    }
    return (DirectionScore){.room = int_min(count, enough), .food_distance = food_distance};
}

static int count_exits(const SnakeSight *sight, int cell)
{
    int exits = 0;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        exits += cell_is_open(sight->state->cells[grid_step(sight->grid, cell, direction)]);
    }
    return exits;
}

/* A trail never makes way, so there all the room counts, and keeping to the walls saves it. */
static DirectionScore look(SnakeCadet *cadet, const SnakeSight *sight, Direction direction)
{
    bool trail = sight->stage->rules.trail;
    int cell = grid_step(sight->grid, sight->self->head, direction);
    DirectionScore score = flood(cadet, sight, cell, trail ? BOARD_MAX_AREA : sight->self->length);
    score.contested = snake_sight_is_contested(sight, cell);
    score.exits = trail || score.food_distance == NO_FOOD ? count_exits(sight, cell) : 0;
    return score;
}

/* Positive if `a` is the better. */
static int compare(DirectionScore a, DirectionScore b)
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

static Direction choose(SnakeCadet *cadet, const SnakeSight *sight)
{
    Direction choice = sight->self->heading;
    DirectionScore best = {0};
    int ties = 0;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (!snake_sight_can_go(sight, direction)) {
            continue;
        }
        DirectionScore score = look(cadet, sight, direction);
        int order = compare(score, best);
        ties = order > 0 ? 0 : ties;
        if (order >= 0 && random_below(sight->random, ++ties) == 0) {
            best = score;
            choice = direction;
        }
    }
    return choice;
}

static Buttons think(void *mind, const Senses *senses)
{
    SnakeCadet *cadet = mind;
    SnakeSight sight = snake_sight_from(senses);
    if (!tap_timer_is_due(&cadet->timer, &sight)) {
        return 0;
    }
    return tap_timer_tap(&cadet->timer, &sight, choose(cadet, &sight));
}

/* It searches the whole board, on one tick of each move. */
static int peak_cost(const Rules *rules)
{
    static const int CELLS_PER_MICROSECOND = 50;
    return grid_area(snake_grid_from(rules, MAX_SEATS)) / CELLS_PER_MICROSECOND;
}

const Bot SNAKE_CADET_BOT = {
    .name = "cadet",
    /* TRANSLATORS: A bot's name. */
    .title = N_("Cadet"),
    .help = N_("Heads straight for the food"),
    .mind_size = sizeof(SnakeCadet),
    .peak_cost = peak_cost,
    .think = think,
};
