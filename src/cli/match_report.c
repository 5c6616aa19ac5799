#include "cli/match_report.h"

#include "base/text.h"
#include "cli/output.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum {
    NAME_COLUMN = 24
};

static double to_hundredths(double value)
{
    return round(value * 100) / 100;
}

/* One line of the report: a seat's last holder, or someone whose seat another took. */
typedef struct ReportRow {
    int seat;
    const char *name;
    int wins;
    const SeatTally *total;
    bool left;
} ReportRow;

static int count_rows(const MatchReport *report)
{
    return config_all_seats(report->config) +
           (report->contestants ? report->contestants->leaver_count : 0);
}

/* The seats come first, in their order: the players, and then any enemies. */
static ReportRow row_at(const MatchReport *report, int index)
{
    int seats = config_all_seats(report->config);
    if (index < seats) {
        const char *name = index < report->config->seat_count ? report->names[index] : "enemy";
        return (ReportRow){index, name, report->standings->wins[index],
                           &report->standings->totals[index]};
    }
    const Leaver *leaver = &report->contestants->leavers[index - seats];
    return (ReportRow){leaver->seat, leaver->name, leaver->wins, &leaver->total, .left = true};
}

static json_t *player_json(const MatchReport *report, ReportRow row)
{
    const SeatTally *total = row.total;
    /* A name that is not UTF-8 cannot be a JSON string, and becomes null. */
    json_t *player =
        json_pack("{s:o?, s:i, s:i, s:i, s:i}", "name", json_string(row.name), "wins", row.wins,
                  "kills", total->kills, "deaths", total->deaths, "own_goals", total->own_goals);
    if (row.left) {
        json_object_set_new(player, "left_seat", json_integer(row.seat));
    }
    if (config_contest(report->config).score_name) {
        json_object_set_new(player, "best_score", json_integer(total->score));
    }
    if (report->thinking) {
        const ThinkTimes *times = &report->thinking[row.seat];
        json_object_set_new(player, "think_us_mean",
                            json_real(to_hundredths(think_times_mean(times))));
        json_object_set_new(player, "think_us_p99",
                            json_real(to_hundredths(think_times_p99(times))));
    }
    return player;
}

static void print_json(const MatchReport *report, const char *hash)
{
    json_t *players = json_array();
    for (int i = 0; i < count_rows(report); i++) {
        json_array_append_new(players, player_json(report, row_at(report, i)));
    }

    const Standings *standings = report->standings;
    json_t *root =
        json_pack("{s:s, s:I, s:i, s:i, s:i, s:I, s:s, s:o}", "game", report->config->game->name,
                  "seed", (json_int_t)report->config->seed, "rounds", standings->rounds, "draws",
                  standings->draws, "timeouts", standings->timeouts, "ticks",
                  (json_int_t)standings->ticks, "hash", hash, "players", players);
    output_json(root);
    json_decref(root);
}

static void print_row(const MatchReport *report, ReportRow row)
{
    const Standings *standings = report->standings;
    const SeatTally *total = row.total;
    char name[NAME_SIZE];
    output_fit_name(name, sizeof name, row.name, NAME_COLUMN);
    if (row.left) {
        printf("left");
    } else {
        printf("%4d", row.seat);
    }

    printf("  %s%*s %7d %6.1f %% %7d %7d %10d", name, NAME_COLUMN - text_characters(name), "",
           row.wins, 100.0 * row.wins / int_max(standings->rounds, 1), total->kills, total->deaths,
           total->own_goals);
    if (config_contest(report->config).score_name) {
        printf(" %11d", total->score);
    }
    if (report->thinking) {
        printf(" %9.1f", think_times_mean(&report->thinking[row.seat]));
    }
    printf("\n");
}

/* An enemy's seat in which nothing has happened is left out. */
static void print_table(const MatchReport *report, const char *hash)
{
    const Standings *standings = report->standings;
    printf("%s, seed %" PRIu64 ": rounds %d, draws %d, timeouts %d, ticks %" PRId64 ", hash %s\n\n",
           report->config->game->name, report->config->seed, standings->rounds, standings->draws,
           standings->timeouts, standings->ticks, hash);

    printf("seat  %-*s    wins    share   kills  deaths  own goals%s%s\n", NAME_COLUMN, "player",
           config_contest(report->config).score_name ? "  best score" : "",
           report->thinking ? "  think µs" : "");
    for (int i = 0; i < count_rows(report); i++) {
        ReportRow row = row_at(report, i);
        bool is_enemy = row.seat >= report->config->seat_count;
        if (!is_enemy || row.total->kills + row.total->deaths > 0) {
            print_row(report, row);
        }
    }
}

void match_report_print(const MatchReport *report, bool json)
{
    HashText hash = output_hash(report->standings->hash);
    if (json) {
        print_json(report, hash.text);
    } else {
        print_table(report, hash.text);
    }
}
