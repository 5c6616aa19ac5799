#include "cli/tournament_report.h"

#include "base/text.h"
#include "cli/output.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    MAX_NAME_COLUMN = 32,
    /* With more, the results of the pairs do not fit beside the standings. */
    MAX_PLAYERS_WITH_GRID = 10,
};

typedef struct PlayerLabel {
    char text[4 * MAX_NAME_COLUMN + 16];
} PlayerLabel;

static int shown_rating(const PlayerRecord *record)
{
    return (int)lround(record->rating.value);
}

static int shown_error(const PlayerRecord *record)
{
    return (int)ceil(record->rating.error);
}

/* A name that is not UTF-8 cannot be a JSON string, and becomes null. */
static json_t *name_json(const TournamentPlan *plan, int player)
{
    json_t *name = json_string(plan->players[player].spec);
    return name ? name : json_null();
}

static json_t *player_json(const TournamentPlan *plan, const Scoreboard *board, int player)
{
    const PlayerRecord *record = &board->players[player];
    return json_pack("{s:o, s:i, s:i, s:i, s:i, s:i, s:i, s:i}", "name", name_json(plan, player),
                     "rating", shown_rating(record), "rating_error", shown_error(record), "wins",
                     record->wins, "losses", record->losses, "draws", record->draws, "forfeits",
                     record->forfeits, "entry", player + 1);
}

static json_t *pair_json(const TournamentPlan *plan, const Scoreboard *board, int a, int b)
{
    const PairRecord *pair = &board->pairs[a][b];
    return json_pack("{s:[o,o], s:[i,i], s:i, s:i, s:[i,i]}", "players", name_json(plan, a),
                     name_json(plan, b), "wins", pair->wins, board->pairs[b][a].wins, "draws",
                     pair->draws, "both_forfeited", pair->both_forfeited, "entries", a + 1, b + 1);
}

static void print_json(const TournamentPlan *plan, const Scoreboard *board)
{
    json_t *players = json_array();
    json_t *pairs = json_array();
    for (int a = 0; a < board->player_count; a++) {
        json_array_append_new(players, player_json(plan, board, board->ranking[a]));
        for (int b = a + 1; b < board->player_count; b++) {
            json_array_append_new(pairs, pair_json(plan, board, a, b));
        }
    }

    json_t *root = json_pack("{s:s, s:I, s:i, s:b, s:o, s:o}", "game", plan->lineup.game->name,
                             "seed", (json_int_t)plan->seed, "rounds", plan->schedule.rounds,
                             "complete", board->played == schedule_length(&plan->schedule),
                             "players", players, "pairs", pairs);
    output_json(root);
    json_decref(root);
}

static PlayerLabel plain_label(const TournamentPlan *plan, int player)
{
    PlayerLabel label;
    output_fit_name(label.text, sizeof label.text, plan->players[player].spec, MAX_NAME_COLUMN);
    return label;
}

/* Names that look the same get their places among the --player flags. */
static PlayerLabel label_of(const TournamentPlan *plan, int player)
{
    PlayerLabel label = plain_label(plan, player);
    int alike = 0;
    for (int other = 0; other < plan->schedule.player_count; other++) {
        alike += strcmp(plain_label(plan, other).text, label.text) == 0;
    }
    if (alike > 1) {
        size_t used = strlen(label.text);
        snprintf(label.text + used, sizeof label.text - used, " (%d)", player + 1);
    }
    return label;
}

/* The share of the points that it took from each opponent, in their order of rank. */
static void print_grid_row(const Scoreboard *board, int player)
{
    for (int place = 0; place < board->player_count; place++) {
        int opponent = board->ranking[place];
        const PairRecord *pair = &board->pairs[player][opponent];
        int even = pair->draws + pair->both_forfeited;
        int rounds = pair->wins + board->pairs[opponent][player].wins + even;
        if (rounds > 0) {
            printf(" %4.0f %%", 100 * (pair->wins + even / 2.0) / rounds);
        } else {
            printf(" %6s", "-");
        }
    }
}

static void print_heading(const TournamentPlan *plan, const Scoreboard *board, int name_width)
{
    const Schedule *schedule = &plan->schedule;
    printf("%s, seed %" PRIu64 ": rounds %d for each %s", plan->lineup.game->name, plan->seed,
           schedule->rounds, schedule->is_solo ? "player, alone" : "pair");
    if (board->played < schedule_length(schedule)) {
        printf("; stopped after %d of all %d", board->played, schedule_length(schedule));
    }

    printf("\n\nrank  %-*s  rating  ± 95 %%    wins  losses   draws  forfeits", name_width,
           "player");
    for (int place = 1;
         board->player_count <= MAX_PLAYERS_WITH_GRID && place <= board->player_count; place++) {
        printf("%*s%d", place < 10 ? 6 : 5, "vs ", place);
    }
    printf("\n");
}

static void print_table(const TournamentPlan *plan, const Scoreboard *board)
{
    int width = (int)strlen("player");
    for (int player = 0; player < board->player_count; player++) {
        width = int_max(width, text_characters(label_of(plan, player).text));
    }

    print_heading(plan, board, width);
    for (int place = 0; place < board->player_count; place++) {
        int player = board->ranking[place];
        const PlayerRecord *record = &board->players[player];
        PlayerLabel label = label_of(plan, player);
        printf("%4d  %s%*s %7d %7d %7d %7d %7d %9d", place + 1, label.text,
               width - text_characters(label.text), "", shown_rating(record), shown_error(record),
               record->wins, record->losses, record->draws, record->forfeits);
        if (board->player_count <= MAX_PLAYERS_WITH_GRID) {
            print_grid_row(board, player);
        }
        printf("\n");
    }
}

void tournament_report_print(const TournamentPlan *plan, const Scoreboard *board, bool json)
{
    if (json) {
        print_json(plan, board);
    } else {
        print_table(plan, board);
    }
}
