#include "bot/snake/judge.h"

#include "bot/snake/race.h"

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
    WHOLE_BOARD = 1000, /* the next piece goes to whoever is nearer to where it appears */
    CRAMPED = 2 * SEGMENT_WORTH,
    TRAPPED = 40 * SEGMENT_WORTH,
    DRAW_WITH_FOOD = -8 * SEGMENT_WORTH,
    SPARE_ROOM = 8,
};

static Space measure(Judge *judge, const Position *position, const Scene *scene, Camp camp)
{
    return chambers_measure(&judge->chambers, scene->grid, &judge->territory.owned[camp],
                            position_head(position, scene, camp_runner(camp)), &judge->steps);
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
    Space space = measure(judge, position, scene, camp);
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
static int danger(Judge *judge, const Position *position, const Scene *scene, Camp camp, int cells)
{
    int length = runner_length(&position->runners[camp_runner(camp)]);
    int wanted = length + SPARE_ROOM;
    if (cells >= 2 * wanted) {
        return 0;
    }

    int room = measure(judge, position, scene, camp).cells;
    int cramp = CRAMPED * int_max(wanted - room, 0) / wanted;
    if (room >= length) {
        return cramp;
    }
    int wait = moves_until_exit(judge, position, scene, camp, length);
    return wait < room ? cramp : cramp + TRAPPED + TRAPPED / length * (wait - room);
}

static int prospects(Judge *judge, const Position *position, const Scene *scene, Camp camp)
{
    int cells = bitboard_count(&judge->territory.owned[camp]);
    int share = scene->runner_count > 1 ? cells * WHOLE_BOARD / grid_area(scene->grid) : 0;
    return race_worth(&judge->territory, position, scene, camp) + share -
           danger(judge, position, scene, camp, cells);
}

static int judge_feeding(Judge *judge, const Position *position, const Scene *scene)
{
    int own = prospects(judge, position, scene, CAMP_OWN);
    return is_duel(position, scene) ? own - prospects(judge, position, scene, CAMP_OTHERS) : own;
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
