/* Neo plays one plan while it searches on from that plan's end. It keeps only the first half of
 * each way that it finds, so that what it commits to is known to lead somewhere. */
#include "bot/platformer/bots.h"
#include "bot/platformer/plan.h"
#include "bot/platformer/scout.h"

#include <limits.h>

enum {
    STEPS_PER_TICK = 1000,

    MAX_CELLS = 20480,
    MAX_WAITING_CELLS = 2 * MAX_CELLS,
    MAX_NODES = 1 << 14,
    SEEN_SLOTS = 1 << 16,
    SHELF_BYTES = 1 << 19,
};

/* In columns. With no time for a whole guide, it gets going on a narrow one. */
enum {
    COLUMNS_AHEAD = 48,
    EDGE_COLUMNS = 2, /* a search ends this far before the guide does */
    NARROW_COLUMNS = 64
};

/* In ticks. */
enum {
    PROGRESS_WANTED = 500,
    PROGRESS_ACCEPTED = 250,
    /* With a plan this long it has time for a whole guide; with this long, it can rest. */
    TIME_TO_SURVEY = 100,
    TIME_TO_REST = 300,
    LONGEST_NARROW_LEG = 180,
    LONGEST_LEG = 1000,
    SAFE_FOR = 80,
    /* It stands and thinks for twice as long after each search that finds nothing. */
    SHORTEST_PAUSE = 4,
    LONGEST_PAUSE = 1024,
    FLAIL_TICKS = 5 * TICKS_PER_SECOND,
};

typedef struct Storage {
    uint8_t cells[MAX_CELLS];
    Way ways[MAX_CELLS * GUIDE_WAYS_PER_CELL];
    QueueEntry waiting_cells[MAX_WAITING_CELLS];
    Node nodes[MAX_NODES];
    QueueEntry waiting_nodes[MAX_NODES];
    uint32_t seen[SEEN_SLOTS];
    uint8_t shelf[SHELF_BYTES];
} Storage;

typedef struct Neo {
    bool awake;
    int budget; /* steps; what one tick overspends, the next goes without */
    Plan plan;

    Guide guide;
    bool narrow;
    Scout scout;
    bool searching;
    bool threatened; /* its last plan was heading for trouble */
    int pause;

    int flail_until;
    Buttons mashed;
    Storage storage;
} Neo;

static void survey(Neo *neo, Solo solo, const PlatformerState *state, bool narrow)
{
    guide_begin(&neo->guide, solo.stage, tile_of(state->camera.x),
                narrow ? NARROW_COLUMNS : GUIDE_MAX_COLUMNS);
    neo->narrow = narrow;
}

static void wake(Neo *neo, Solo solo, const PlatformerState *state)
{
    Storage *storage = &neo->storage;
    neo->guide.chart = (Chart){storage->cells, MAX_CELLS};
    neo->guide.ways = storage->ways;
    neo->guide.queue = (Queue){storage->waiting_cells, MAX_WAITING_CELLS};
    neo->scout.nodes = storage->nodes;
    neo->scout.queue = (Queue){storage->waiting_nodes, MAX_NODES};
    neo->scout.seen = storage->seen;
    neo->scout.seen_count = SEEN_SLOTS;
    neo->scout.shelf = (Shelf){storage->shelf, SHELF_BYTES};

    neo->awake = true;
    neo->pause = SHORTEST_PAUSE;
    plan_restart(&neo->plan, solo, state);
    survey(neo, solo, state, true);
}

static bool covers(const Chart *chart, Solo solo, const PlatformerState *state)
{
    int x = tile_of(state->heroes[solo.seat].position.x);
    return tile_of(state->camera.x) >= chart->left &&
           (chart_reaches_end(chart) || x + COLUMNS_AHEAD <= chart->right);
}

static void begin_search(Neo *neo, Solo solo, Random *random)
{
    const Chart *chart = &neo->guide.chart;
    const PlatformerState *outlook = &neo->plan.outlook;
    Target target = {guide_estimate(&neo->guide, outlook, solo.seat) - PROGRESS_WANTED,
                     chart_reaches_end(chart) ? INT_MAX : (chart->right - EDGE_COLUMNS) * TILE};
    scout_begin(&neo->scout, &neo->guide, solo.seat, outlook, target, random_next(random));
    neo->searching = true;
}

/* A guide starts at the present view, not the planned one, because a plan may be cut short. */
static void begin_thinking(Neo *neo, Solo solo, const Senses *senses)
{
    const Plan *plan = &neo->plan;
    const Chart *chart = &neo->guide.chart;
    const PlatformerState *state = senses->state;
    bool hurried = plan_ticks_left(plan) < TIME_TO_SURVEY;
    bool fresh = chart->left == tile_of(state->camera.x);

    if ((!covers(chart, solo, &plan->outlook) && !fresh) ||
        (neo->narrow && !hurried && !chart_reaches_end(chart))) {
        survey(neo, solo, state, hurried);
    } else {
        begin_search(neo, solo, senses->random);
    }
}

static void commit(Neo *neo, int node)
{
    Buttons buttons[LONGEST_LEG];
    scout_spell(&neo->scout, node, buttons);
    for (int tick = 0; tick < neo->scout.nodes[node].ticks; tick++) {
        plan_add(&neo->plan, buttons[tick]);
    }
}

static int first_half(const Scout *scout, int goal, int longest)
{
    int node = scout_foothold(scout, goal, int_min(scout->nodes[goal].ticks / 2, longest));
    return node != ROOT_NODE ? node : scout_first_move(scout, goal);
}

/* A way that is known for only a moment may lead straight into the danger. */
static int choose_escape(const Scout *scout)
{
    int goal = scout->nodes[scout->best].ticks >= SAFE_FOR ? scout->best : scout->longest;
    return first_half(scout, goal != ROOT_NODE ? goal : scout->current, LONGEST_NARROW_LEG);
}

static bool can_stand(Neo *neo)
{
    Scout *scout = &neo->scout;
    PlatformerState *trial = &scout->trial;
    solo_isolate(scout->solo, trial, &scout->root);
    neo->budget -= solo_move(scout->solo, trial, &(Move){0, SAFE_FOR});
    return hero_alive(&trial->heroes[scout->solo.seat]) &&
           scout->root.heroes[scout->solo.seat].grounded;
}

/* Where the next leg should end, or the root if it is better to stand and think. */
static int choose_leg(Neo *neo)
{
    const Scout *scout = &neo->scout;
    const Node *best = &scout->nodes[scout->best];
    int longest = neo->narrow && scout->status != SCOUT_WON ? LONGEST_NARROW_LEG : LONGEST_LEG;
    if (scout->status == SCOUT_WON && best->ticks <= longest) {
        return scout->best;
    }
    if (scout_has_arrived(scout) ||
        scout->nodes[ROOT_NODE].estimate - best->estimate >= PROGRESS_ACCEPTED) {
        return first_half(scout, scout->best, longest);
    }
    return neo->threatened || !can_stand(neo) ? choose_escape(scout) : ROOT_NODE;
}

static void stand(Neo *neo, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        plan_add(&neo->plan, 0);
    }
}

/* Flailing gets it unstuck or loses a life, which brings back the mushes and the view. */
static void end_search(Neo *neo)
{
    int node = choose_leg(neo);
    neo->searching = false;
    neo->threatened = false;

    if (node != ROOT_NODE) {
        commit(neo, node);
        neo->pause = SHORTEST_PAUSE;
    } else if (neo->pause < LONGEST_PAUSE) {
        neo->pause *= 2;
        stand(neo, neo->pause);
    } else {
        neo->flail_until = neo->plan.end + FLAIL_TICKS;
        neo->pause = SHORTEST_PAUSE;
    }
}

static void keep_plan_true(Neo *neo, Solo solo, const PlatformerState *state)
{
    if (!plan_follow(&neo->plan, solo, state)) {
        plan_restart(&neo->plan, solo, state);
        neo->searching = false;
    }
    if (plan_ticks_left(&neo->plan) == 0 && neo->searching) {
        end_search(neo);
    }
    if (plan_ticks_left(&neo->plan) == 0) {
        stand(neo, SHORTEST_PAUSE);
    }
    if (!plan_rehearse(&neo->plan, solo, state, &neo->budget)) {
        neo->searching = false;
        neo->threatened = true;
    }
}

static void look_ahead(Neo *neo, Solo solo, const Senses *senses)
{
    bool needed = plan_ticks_left(&neo->plan) < TIME_TO_REST || neo->pause > SHORTEST_PAUSE;
    if (neo->guide.ready && !neo->searching && needed && plan_awaits_more(&neo->plan, solo)) {
        begin_thinking(neo, solo, senses);
    }
    neo->budget -= guide_resume(&neo->guide, neo->budget);
    if (!neo->searching) {
        return;
    }

    neo->budget -= scout_resume(&neo->scout, neo->budget);
    if (scout_has_arrived(&neo->scout) && plan_ticks_left(&neo->plan) < TIME_TO_REST) {
        end_search(neo);
    }
}

static Buttons think(void *mind, const Senses *senses)
{
    Neo *neo = mind;
    const PlatformerState *state = senses->state;
    Solo solo = {senses->stage, senses->seat};
    if (!neo->awake) {
        wake(neo, solo, state);
    }
    if (!hero_alive(&state->heroes[solo.seat])) {
        neo->flail_until = 0;
        return 0;
    }
    if (state->tick < neo->flail_until) {
        return RANDOM_BOT.think(&neo->mashed, senses);
    }

    neo->budget = int_min(neo->budget, 0) + STEPS_PER_TICK;
    keep_plan_true(neo, solo, state);
    look_ahead(neo, solo, senses);
    return plan_buttons(&neo->plan);
}

const Bot PLATFORMER_NEO_BOT = {
    .name = "neo",
    .title = "Neo",
    .help = "Finds a way to the exit",
    .mind_size = sizeof(Neo),
    .weight = 10,
    .think = think,
};
