/* Neo, the strong opponent. It searches, except when it is alone with food: then it keeps to a
 * cycle. Either way it thinks a slice at a time, and starts afresh whenever the board changes. */
#include "bot/snake/neo.h"

#include "bot/snake/bots.h"
#include "bot/snake/reshape.h"
#include "game/snake/round.h"

#include <string.h>

/* A step is about what it costs to advance a flood in one tile. */
enum {
    STEPS_PER_TICK = 24000,
    STEPS_PER_MOVE = 8 * STEPS_PER_TICK,
    CYCLE_CELLS_PER_STEP = 4,
};

/* Returns whether there was any. */
static bool notice_change(SnakeNeo *neo, const SnakeSight *sight)
{
    int move_tick = snake_next_move_tick(sight->stage, sight->state);
    size_t size = (size_t)grid_cell_count(sight->grid) * sizeof(Cell);
    if (neo->move_tick == move_tick && neo->opponents == snake_sight_opponents(sight) &&
        memcmp(neo->cells, sight->state->cells, size) == 0) {
        return false;
    }

    neo->move_tick = move_tick;
    neo->opponents = snake_sight_opponents(sight);
    memcpy(neo->cells, sight->state->cells, size);
    return true;
}

/* These two return the steps that they took. */
static int begin_thinking(SnakeNeo *neo, const SnakeSight *sight, int depth)
{
    static const NeoMethod METHODS[] = {
        [FIT_CLASHING] = METHOD_SEARCH,
        [FIT_JOINING] = METHOD_JOIN_CYCLE,
        [FIT_EXACT] = METHOD_RESHAPE_CYCLE,
    };
    int steps = 0;
    neo->method = METHOD_SEARCH;
    if (sight->stage->snake_count == 1 && !sight->stage->rules.trail) {
        neo->method = METHODS[cycle_fit(&neo->cycle, sight)];
        steps += neo->cycle.count / CYCLE_CELLS_PER_STEP + sight->self->length;
    }
    return neo->method == METHOD_SEARCH ? steps + search_begin(&neo->search, sight, depth) : steps;
}

static int go_on_thinking(SnakeNeo *neo, const SnakeSight *sight, int budget)
{
    if (budget <= 0 || neo->method == METHOD_JOIN_CYCLE) {
        return 0;
    }
    return neo->method == METHOD_SEARCH ? search_resume(&neo->search, budget)
                                        : reshape_toward_food(&neo->cycle, sight, budget);
}

/* A tap before the search has an answer is worse than one that may be late. */
static bool should_tap(const SnakeNeo *neo, const SnakeSight *sight)
{
    bool ready = neo->method != METHOD_SEARCH || search_has_answer(&neo->search);
    bool last_chance = neo->move_tick - sight->state->tick == 1;
    return tap_timer_is_due(&neo->timer, sight) && (ready || last_chance);
}

Buttons snake_neo_think(SnakeNeo *neo, const SnakeSight *sight, int depth)
{
    if (!tap_timer_is_waiting(&neo->timer, sight)) {
        return 0;
    }

    int budget = STEPS_PER_TICK;
    if (notice_change(neo, sight)) {
        neo->steps = begin_thinking(neo, sight, depth);
        budget -= neo->steps;
    }
    neo->steps += go_on_thinking(neo, sight, int_min(budget, STEPS_PER_MOVE - neo->steps));

    if (!should_tap(neo, sight)) {
        return 0;
    }
    Direction direction =
        neo->method == METHOD_SEARCH ? neo->search.choice : cycle_direction(&neo->cycle, sight);
    return tap_timer_tap(&neo->timer, sight, direction);
}

static Buttons think(void *mind, const Senses *senses)
{
    SnakeSight sight = snake_sight_from(senses);
    return snake_neo_think(mind, &sight, MAX_SEARCH_DEPTH);
}

int snake_neo_peak_cost(const Rules *rules)
{
    (void)rules;
    return 400;
}

const Bot SNAKE_NEO_BOT = {
    .name = "neo",
    /* TRANSLATORS: A bot's name. */
    .title = N_("Neo"),
    .help = N_("Looks ahead, boxes you in"),
    .mind_size = sizeof(SnakeNeo),
    .weight = NEO_WEIGHT,
    .peak_cost = snake_neo_peak_cost,
    .think = think,
};
