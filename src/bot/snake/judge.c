#include "bot/snake/judge.h"

/* Either of these outweighs all that can be had on the board. */
enum {
    SCORE_AT_LIMIT = SCORE_WIN / 2,
    SCORE_GAMBLE = SCORE_WIN / 8,
};

/* With trails. A cell in the open brings two edges with it. */
enum {
    CONTEST_CELL = 8,
    CONTEST_EDGE = 4,
    FILLING_CELL = 64,
    FILLING_EDGE = 1,
    DRAW_PER_CELL = -2, /* of the board */
};

/* With food. */
enum {
    SEGMENT = 4096,
    FOOD_IN_REACH = 3600,
    WHOLE_BOARD = 1200, /* the next piece goes to whoever is nearer to where it appears */
    CRAMPED = 2 * SEGMENT,
    TRAPPED = 40 * SEGMENT,
    DRAW_WITH_FOOD = -8 * SEGMENT,
    SPARE_ROOM = 8,
};

static Space measure(Judge *judge, const Position *position, const Scene *scene, int runner)
{
    const Bitboard *region =
        &judge->territory.owned[runner == RUNNER_SELF ? CAMP_OWN : CAMP_OTHERS];
    return chambers_measure(&judge->chambers, scene->grid, region,
                            position_head(position, scene, runner), &judge->steps);
}

static int judge_filling(Judge *judge, const Position *position, const Scene *scene)
{
    Space space = chambers_measure(&judge->chambers, scene->grid, &position->open,
                                   position_head(position, scene, RUNNER_SELF), &judge->steps);
    return space.cells * FILLING_CELL + space.edges * FILLING_EDGE;
}

static int space_worth(Judge *judge, const Position *position, const Scene *scene, Camp camp)
{
    if (judge->roughly) {
        const Bitboard *region = &judge->territory.owned[camp];
        return bitboard_count(region) * CONTEST_CELL + bitboard_count_edges(region) * CONTEST_EDGE;
    }
    Space space = measure(judge, position, scene, camp == CAMP_OWN ? RUNNER_SELF : RUNNER_RIVAL);
    return space.cells * CONTEST_CELL + space.edges * CONTEST_EDGE;
}

static bool is_duel(const Position *position, const Scene *scene)
{
    return scene->runner_count == 2 && !position->runners[RUNNER_RIVAL].crashed;
}

/* In a crowd, what the rival loses may go to a bystander, so only its own space counts. */
static int judge_trails(Judge *judge, const Position *position, const Scene *scene)
{
    int own = space_worth(judge, position, scene, CAMP_OWN);
    return is_duel(position, scene) ? own - space_worth(judge, position, scene, CAMP_OTHERS) : own;
}

/* The moves until a tail opens a way out of the camp's territory, as far as `most`. */
static int moves_until_exit(Judge *judge, const Position *position, const Scene *scene, Camp camp,
                            int most)
{
    const Bitboard *owned = judge->territory.owned;
    int soonest = most;
    for (int i = 0; i < scene->runner_count; i++) {
        const Runner *runner = &position->runners[i];
        for (int moves = 1; moves < soonest && moves <= runner_length(runner); moves++) {
            int spot = scene->tracks[runner->tail + moves - 1];
            judge->steps++;
            if (!bitboard_has(&owned[CAMP_OWN], spot) && !bitboard_has(&owned[CAMP_OTHERS], spot) &&
                bitboard_touches(&owned[camp], spot)) {
                soonest = moves;
            }
        }
    }
    return soonest;
}

/* A snake with less room than its length lives only if it can wait for a way out. */
static int danger(Judge *judge, const Position *position, const Scene *scene, int runner, int cells)
{
    int length = runner_length(&position->runners[runner]);
    int wanted = length + SPARE_ROOM;
    if (cells >= 2 * wanted) {
        return 0;
    }

    int room = measure(judge, position, scene, runner).cells;
    int cramp = CRAMPED * int_max(wanted - room, 0) / wanted;
    if (room >= length) {
        return cramp;
    }
    Camp camp = runner == RUNNER_SELF ? CAMP_OWN : CAMP_OTHERS;
    int wait = moves_until_exit(judge, position, scene, camp, length);
    return wait < room ? cramp : cramp + TRAPPED + TRAPPED / length * (wait - room);
}

/* A piece that is this many moves away is worth half as much. */
static int patience(const Scene *scene)
{
    return (scene->grid.width + scene->grid.height) / 2;
}

static int meal_worth(const Scene *scene, int moves)
{
    return moves > scene->moves_left ? 0
                                     : FOOD_IN_REACH * patience(scene) / (patience(scene) + moves);
}

/* The best piece that a camp reaches first, with the best of its others to follow. */
static int food_worth(const Judge *judge, const Position *position, const Scene *scene, Camp camp)
{
    const int *distances = judge->territory.food_distance[camp];
    const int *theirs = judge->territory.food_distance[camp == CAMP_OWN ? CAMP_OTHERS : CAMP_OWN];
    int best = 0;
    for (int first = 0; first < position->food_count; first++) {
        if (distances[first] == 0 || theirs[first] != 0) {
            continue;
        }
        int moves = position->moves + distances[first];
        int sequel = 0;
        for (int second = 0; second < position->food_count; second++) {
            if (second != first && distances[second] != 0) {
                int onward = spot_distance(position->food[first], position->food[second]);
                sequel = int_max(sequel, meal_worth(scene, moves + onward));
            }
        }
        best = int_max(best, meal_worth(scene, moves) + sequel / 2);
    }
    return best;
}

/* Meals are worth more the sooner they come, or a search would always put them off. */
static int prospects(Judge *judge, const Position *position, const Scene *scene, int runner)
{
    Camp camp = runner == RUNNER_SELF ? CAMP_OWN : CAMP_OTHERS;
    int cells = bitboard_count(&judge->territory.owned[camp]);
    int share = scene->runner_count > 1 ? cells * WHOLE_BOARD / grid_area(scene->grid) : 0;
    int delay = position->runners[runner].meal_delay * SEGMENT / (patience(scene) + MAX_FORESIGHT);
    return runner_length(&position->runners[runner]) * SEGMENT - delay + share +
           food_worth(judge, position, scene, camp) - danger(judge, position, scene, runner, cells);
}

static int judge_feeding(Judge *judge, const Position *position, const Scene *scene)
{
    int own = prospects(judge, position, scene, RUNNER_SELF);
    return is_duel(position, scene) ? own - prospects(judge, position, scene, RUNNER_RIVAL) : own;
}

static int judge_lengths(const Position *position, const Scene *scene)
{
    int longest = 0;
    for (int i = RUNNER_RIVAL; i < scene->runner_count; i++) {
        const Runner *runner = &position->runners[i];
        longest = int_max(longest, runner->crashed ? 0 : runner_length(runner));
    }
    int lead = runner_length(&position->runners[RUNNER_SELF]) - longest;
    return int_sign(lead) * SCORE_AT_LIMIT + lead;
}

/* The rival may well swerve, so dying together is better than dying alone even in a crowd. */
static int judge_crash(const Position *position, const Scene *scene)
{
    if (!position->runners[RUNNER_RIVAL].crashed) {
        return -SCORE_WIN + position->moves;
    }
    if (!scene->decisive) {
        return -SCORE_AT_LIMIT + position->moves;
    }
    return scene->trail ? DRAW_PER_CELL * grid_area(scene->grid) : DRAW_WITH_FOOD;
}

static int judge_survival(Judge *judge, const Position *position, const Scene *scene)
{
    if (position->runners[RUNNER_RIVAL].crashed && scene->decisive) {
        return SCORE_WIN - position->moves;
    }
    if (position->moves >= scene->moves_left) {
        return judge_lengths(position, scene);
    }
    if (scene->trail && scene->runner_count == 1) {
        return judge_filling(judge, position, scene);
    }
    judge->steps += territory_divide(&judge->territory, position, scene);
    return scene->trail ? judge_trails(judge, position, scene)
                        : judge_feeding(judge, position, scene);
}

bool judge_is_final(const Position *position, const Scene *scene)
{
    return position->runners[RUNNER_SELF].crashed || position->runners[RUNNER_RIVAL].crashed ||
           position->moves >= scene->moves_left;
}

int judge_position(Judge *judge, const Position *position, const Scene *scene)
{
    if (position->runners[RUNNER_SELF].crashed) {
        return judge_crash(position, scene);
    }
    return judge_survival(judge, position, scene) - (position->gambled ? SCORE_GAMBLE : 0);
}
