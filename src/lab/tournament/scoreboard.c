#include "lab/tournament/scoreboard.h"

#include <math.h>

/* How a round went for one of its two players. The higher merit wins. */
typedef struct Showing {
    int player;
    bool forfeited;
    int64_t merit;
} Showing;

static void count_round(Scoreboard *board, Showing own, Showing other)
{
    PlayerRecord *record = &board->players[own.player];
    PairRecord *pair = &board->pairs[own.player][other.player];
    if (own.forfeited || own.merit < other.merit) {
        record->losses++;
        record->forfeits += own.forfeited;
        pair->both_forfeited += own.forfeited && other.forfeited;
    } else if (own.merit == other.merit) {
        record->draws++;
        pair->draws++;
    } else {
        record->wins++;
        pair->wins++;
    }
}

/* A round that both forfeit is a loss for each, and is rated as a draw. */
static void compare(Scoreboard *board, int seed_number, Showing a, Showing b, Buffer *comparisons)
{
    a.merit = a.forfeited ? -1 : a.merit;
    b.merit = b.forfeited ? -1 : b.merit;
    count_round(board, a, b);
    count_round(board, b, a);

    double score = a.merit == b.merit ? 0.5 : a.merit > b.merit;
    Comparison comparison = {seed_number, a.player, b.player, score};
    buffer_append(comparisons, &comparison, sizeof comparison);
}

static Showing duel_showing(const Fixture *fixture, FixtureResult result, int seat)
{
    return (Showing){fixture->players[seat], result.forfeits & seat_bit(seat),
                     (result.winners & seat_bit(seat)) != 0};
}

/* First whether it was won, then the score, and then how soon it was won. */
static Showing run_showing(int player, FixtureResult result)
{
    bool won = result.winners != 0;
    int64_t merit = (int64_t)won * (MAX_SCORE + 1) + result.score;
    merit = merit * (MAX_ROUND_TICKS + 1) + (won ? MAX_ROUND_TICKS - result.ticks : 0);
    return (Showing){player, result.forfeits != 0, merit};
}

static void add_fixture(Scoreboard *board, const Schedule *schedule, const FixtureResult results[],
                        int index, Buffer *comparisons)
{
    Fixture fixture = schedule_fixture(schedule, index);
    if (!schedule->is_solo) {
        compare(board, fixture.seed_number, duel_showing(&fixture, results[index], 0),
                duel_showing(&fixture, results[index], 1), comparisons);
        return;
    }

    int player = fixture.players[0];
    const FixtureResult *runs = &results[index - player];
    for (int other = 0; other < player; other++) {
        if (runs[other].is_played) {
            compare(board, fixture.seed_number, run_showing(player, runs[player]),
                    run_showing(other, runs[other]), comparisons);
        }
    }
}

/* Ratings are compared in hundredths, so that rounding errors do not order equals. */
static void rank(Scoreboard *board, const Rating ratings[])
{
    for (int player = 0; player < board->player_count; player++) {
        long own = lround(100 * ratings[player].value);
        int place = 0;
        for (int other = 0; other < board->player_count; other++) {
            long theirs = lround(100 * ratings[other].value);
            place += theirs > own || (theirs == own && other < player);
        }
        board->ranking[place] = player;
        board->players[player].rating = ratings[player];
    }
}

void scoreboard_fill(Scoreboard *board, const Schedule *schedule, const FixtureResult results[])
{
    *board = (Scoreboard){.player_count = schedule->player_count};
    Buffer comparisons = {0};
    for (int index = 0; index < schedule_length(schedule); index++) {
        if (results[index].is_played) {
            add_fixture(board, schedule, results, index, &comparisons);
            board->played++;
        }
    }

    Rating ratings[MAX_TOURNAMENT_PLAYERS];
    ratings_fit((const Comparison *)comparisons.data, BUFFER_COUNT(&comparisons, Comparison),
                board->player_count, ratings);
    buffer_free(&comparisons);
    rank(board, ratings);
}
