/* Neo plays one plan while it searches on from that plan's end. It keeps only the first half of
 * each way that it finds, so that what it commits to is known to lead somewhere. */
#include "bot/platformer/bots.h"
#include "bot/platformer/estimate.h"
#include "bot/platformer/plan.h"
#include "bot/platformer/search.h"

#include <limits.h>

enum {
    STEPS_PER_TICK = 1000,

    MAX_CELLS = 20480,
    MAX_WAITING_CELLS = 2 * MAX_CELLS,
    MAX_NODES = 1 << 14,
    SEEN_SLOTS = 1 << 16,
    SHELF_BYTES = 1 << 19,
};

/* In columns. With no time for a full-width heuristic, it starts on a narrow one. */
enum {
    COLUMNS_AHEAD = 48,
    EDGE_COLUMNS = 2, /* a search ends this far before the heuristic does */
    NARROW_COLUMNS = 64
};

/* In ticks. */
enum {
    PROGRESS_WANTED = 500,
    PROGRESS_ACCEPTED = 250,
    /* With a plan this long it has time for a whole heuristic; with this long, it can rest. */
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

typedef struct NeoBuffers {
    Cell cells[MAX_CELLS];
    CostToExit ways[MAX_CELLS * HEURISTIC_WAYS_PER_CELL];
    QueueEntry waiting_cells[MAX_WAITING_CELLS];
    Node nodes[MAX_NODES];
    QueueEntry waiting_nodes[MAX_NODES];
    uint32_t seen[SEEN_SLOTS];
    uint8_t cache[SHELF_BYTES];
} NeoBuffers;

typedef struct PlatformerNeo {
    bool awake;
    int budget; /* steps; what one tick overspends is taken from the next */
    Plan plan;

    Heuristic heuristic;
    bool narrow;
    LevelSearch search;
    bool searching;
    bool threatened; /* its last plan was heading for trouble */
    int pause;

    int flail_until;
    Buttons mashed;
    NeoBuffers storage;
} PlatformerNeo;

static void survey(PlatformerNeo *neo, Solo solo, const PlatformerState *state, bool narrow)
{
    heuristic_begin(&neo->heuristic, solo.stage, tile_of(state->camera.x),
                    narrow ? NARROW_COLUMNS : HEURISTIC_MAX_COLUMNS);
    neo->narrow = narrow;
}

static void wake(PlatformerNeo *neo, Solo solo, const PlatformerState *state)
{
    NeoBuffers *storage = &neo->storage;
    neo->heuristic.cell_map = (CellMap){storage->cells, MAX_CELLS};
    neo->heuristic.ways = storage->ways;
    neo->heuristic.queue = (Queue){storage->waiting_cells, MAX_WAITING_CELLS};
    neo->search.nodes = storage->nodes;
    neo->search.queue = (Queue){storage->waiting_nodes, MAX_NODES};
    neo->search.seen = storage->seen;
    neo->search.seen_count = SEEN_SLOTS;
    neo->search.cache = (StateCache){storage->cache, SHELF_BYTES};

    neo->awake = true;
    neo->pause = SHORTEST_PAUSE;
    plan_restart(&neo->plan, solo, state);
    survey(neo, solo, state, true);
}

static bool covers(const CellMap *cell_map, Solo solo, const PlatformerState *state)
{
    int x = tile_of(state->heroes[solo.seat].position.x);
    return tile_of(state->camera.x) >= cell_map->left &&
           (cell_map_reaches_end(cell_map) || x + COLUMNS_AHEAD <= cell_map->right);
}

static void begin_search(PlatformerNeo *neo, Solo solo, Random *random)
{
    const CellMap *cell_map = &neo->heuristic.cell_map;
    const PlatformerState *outlook = &neo->plan.outlook;
    SearchGoal target = {heuristic_estimate(&neo->heuristic, outlook, solo.seat) - PROGRESS_WANTED,
                         cell_map_reaches_end(cell_map) ? INT_MAX
                                                        : (cell_map->right - EDGE_COLUMNS) * TILE};
    level_search_begin(&neo->search, &neo->heuristic, solo.seat, outlook, target,
                       random_next(random));
    neo->searching = true;
}

/* A heuristic starts at the present view, not the planned one, because a plan may be cut short. */
static void begin_thinking(PlatformerNeo *neo, Solo solo, const Senses *senses)
{
    const Plan *plan = &neo->plan;
    const CellMap *cell_map = &neo->heuristic.cell_map;
    const PlatformerState *state = senses->state;
    bool hurried = plan_ticks_left(plan) < TIME_TO_SURVEY;
    bool fresh = cell_map->left == tile_of(state->camera.x);

    if ((!covers(cell_map, solo, &plan->outlook) && !fresh) ||
        (neo->narrow && !hurried && !cell_map_reaches_end(cell_map))) {
        survey(neo, solo, state, hurried);
    } else {
        begin_search(neo, solo, senses->random);
    }
}

static void commit(PlatformerNeo *neo, int node)
{
    Buttons buttons[LONGEST_LEG];
    level_search_buttons(&neo->search, node, buttons);
    for (int tick = 0; tick < neo->search.nodes[node].ticks; tick++) {
        plan_add(&neo->plan, buttons[tick]);
    }
}

static int first_half(const LevelSearch *search, int goal, int longest)
{
    int node =
        level_search_last_grounded(search, goal, int_min(search->nodes[goal].ticks / 2, longest));
    return node != ROOT_NODE ? node : level_search_first_move(search, goal);
}

/* A way that is known for only a moment may lead straight into the danger. */
static int choose_escape(const LevelSearch *search)
{
    int goal = search->nodes[search->best].ticks >= SAFE_FOR ? search->best : search->longest;
    return first_half(search, goal != ROOT_NODE ? goal : search->current, LONGEST_NARROW_LEG);
}

static bool can_stand(PlatformerNeo *neo)
{
    LevelSearch *search = &neo->search;
    PlatformerState *trial = &search->trial;
    solo_isolate(search->solo, trial, &search->root);
    neo->budget -= solo_move(search->solo, trial, &(Move){0, SAFE_FOR});
    return hero_alive(&trial->heroes[search->solo.seat]) &&
           search->root.heroes[search->solo.seat].grounded;
}

/* Where the next leg should end, or the root if it is better to stand and think. */
static int choose_leg(PlatformerNeo *neo)
{
    const LevelSearch *search = &neo->search;
    const Node *best = &search->nodes[search->best];
    int longest = neo->narrow && search->status != SEARCH_WON ? LONGEST_NARROW_LEG : LONGEST_LEG;
    if (search->status == SEARCH_WON && best->ticks <= longest) {
        return search->best;
    }
    if (level_search_has_arrived(search) ||
        search->nodes[ROOT_NODE].estimate - best->estimate >= PROGRESS_ACCEPTED) {
        return first_half(search, search->best, longest);
    }
    return neo->threatened || !can_stand(neo) ? choose_escape(search) : ROOT_NODE;
}

static void stand(PlatformerNeo *neo, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        plan_add(&neo->plan, 0);
    }
}

/* Random buttons get it unstuck or lose a life, which brings back the mushes and the view. */
static void end_search(PlatformerNeo *neo)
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

static void keep_plan_true(PlatformerNeo *neo, Solo solo, const PlatformerState *state)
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

static void look_ahead(PlatformerNeo *neo, Solo solo, const Senses *senses)
{
    bool needed = plan_ticks_left(&neo->plan) < TIME_TO_REST || neo->pause > SHORTEST_PAUSE;
    if (neo->heuristic.ready && !neo->searching && needed && plan_awaits_more(&neo->plan, solo)) {
        begin_thinking(neo, solo, senses);
    }
    neo->budget -= heuristic_resume(&neo->heuristic, neo->budget);
    if (!neo->searching) {
        return;
    }

    neo->budget -= level_search_resume(&neo->search, neo->budget);
    if (level_search_has_arrived(&neo->search) && plan_ticks_left(&neo->plan) < TIME_TO_REST) {
        end_search(neo);
    }
}

static Buttons think(void *mind, const Senses *senses)
{
    PlatformerNeo *neo = mind;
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

static int peak_cost(const Rules *rules)
{
    (void)rules;
    return 400;
}

const Bot PLATFORMER_NEO_BOT = {
    .name = "neo",
    /* TRANSLATORS: A bot's name. */
    .title = N_("Neo"),
    .help = N_("Finds a way to the exit"),
    .mind_size = sizeof(PlatformerNeo),
    .weight = 10,
    .peak_cost = peak_cost,
    .think = think,
};
