#include "screens/menu/replays/summary.h"

#include "base/text.h"
#include "base/translation.h"
#include "views/common/duration.h"
#include "views/common/seat_names.h"
#include "views/common/teams.h"
#include "views/view.h"

#include <stdio.h>
#include <string.h>

static SeatSet seats_that_played(const Replay *replay)
{
    SeatSet all = (SeatSet)((1U << replay->config.seat_count) - 1);
    SeatSet played = 0;
    for (int i = 0; i < replay->round_count; i++) {
        played |= all & (SeatSet)~replay->rounds[i].absent;
    }
    for (int seat = 0; seat < replay->config.seat_count; seat++) {
        played |= replay->contestants.holders[seat] != NO_CONTESTANT ? seat_bit(seat) : 0;
    }
    return played != 0 ? played : all;
}

/* A run has a score only once it has ended. */
static void summarize_run(const Replay *replay, SeatSet played, ReplaySummary *summary)
{
    const MatchConfig *config = &replay->last_config;
    const Standings *standings = &replay->standings;
    const View *view = view_of(config->game);
    char level[LABEL_SIZE] = "";
    if (view->name_level) {
        view->name_level(config, level);
    }

    char result[LABEL_SIZE];
    Outcome best = {0};
    memcpy(best.seats, standings->totals, sizeof best.seats);
    int score = outcome_score(&best, config_contest(config));
    if (standings->rounds == 0) {
        char duration[DURATION_SIZE];
        duration_format(replay->round_count > 0 ? replay->rounds[0].ticks : 0, duration);
        /* TRANSLATORS: Follows a name or a title and a dot: the game was quit after that time. */
        text_say(result, sizeof result, "left after {time}", ARG("time", duration));
    } else {
        snprintf(result, sizeof result, "%s %d", _(config_contest(config).score_name), score);
    }

    summary->seat = seats_first(played);
    int others = seats_count(played) - 1;
    const char *name = SEAT_NAME(config, summary->seat);
    const char *group = seat_is_you(config, summary->seat)
                            ? NP_("You and {count} more", "You and {count} more")
                            : NP_("{name} and {count} more", "{name} and {count} more");
    const char *players = others > 0 ? F_(group, ARG("name", name), ARG("count", others)) : name;
    if (level[0] == '\0') {
        snprintf(summary->text, LABEL_SIZE, "%s  ·  %s", players, result);
        return;
    }

    bool lost = standings->rounds > 0 && standings_leaders(standings) == 0;
    snprintf(summary->text, LABEL_SIZE, lost && score == 0 ? "%s" : "%.100s  ·  %s", level, result);
    snprintf(summary->detail, LABEL_SIZE, "%s%s%s", lost ? _("Not cleared") : "",
             lost ? "  ·  " : "", players);
}

/* Each team is one side, or without teams each seat. */
typedef struct Sides {
    int count;
    char names[MAX_SEATS][NAME_SIZE];
    int wins[MAX_SEATS];
    int seats[MAX_SEATS]; /* the first of each */
} Sides;

static Sides sides_of(const Replay *replay, SeatSet played, int teams)
{
    Sides sides = {0};
    for (int team = 0; team < MAX_SEATS; team++) {
        SeatSet members = team_members(team, teams, played);
        if (members == 0) {
            continue;
        }
        int side = sides.count++;
        text_copy(sides.names[side], NAME_SIZE,
                  teams > 0 ? team_name(team) : SEAT_NAME(&replay->last_config, team));
        sides.seats[side] = seats_first(members);
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            int wins = members & seat_bit(seat) ? replay->standings.wins[seat] : 0;
            sides.wins[side] = int_max(sides.wins[side], wins);
        }
    }
    return sides;
}

static void summarize_contest(const Replay *replay, SeatSet played, ReplaySummary *summary)
{
    const MatchConfig *config = &replay->last_config;
    summary->teams = teams_among(game_teams(config->game, &config->rules), played);
    Sides sides = sides_of(replay, played, summary->teams);
    int best = 0;
    bool tied = false;
    for (int side = 1; side < sides.count; side++) {
        tied =
            sides.wins[side] == sides.wins[best] || (tied && sides.wins[side] < sides.wins[best]);
        best = sides.wins[side] > sides.wins[best] ? side : best;
    }

    bool finished = standings_final(&replay->standings, config->goal);
    const char *state = finished ? "" : C_("match", "Unfinished");
    summary->seat = sides.seats[best];
    if (sides.count == 2) {
        for (int side = 0; side < 2; side++) {
            snprintf(summary->sides[side], NAME_SIZE, "%s", sides.names[side]);
        }
        snprintf(summary->score, NAME_SIZE, "%d – %d", sides.wins[0], sides.wins[1]);
        snprintf(summary->text, LABEL_SIZE, "%s  %.30s  %s", sides.names[0], summary->score,
                 sides.names[1]);
        snprintf(summary->detail, LABEL_SIZE, "%s", state);
        return;
    }

    snprintf(summary->detail, LABEL_SIZE, "%s%s%s", state, finished ? "" : "  ·  ",
             summary->teams > 0 ? P_("{count} team", "{count} teams", sides.count)
                                : P_("{count} player", "{count} players", sides.count));

    static const char *const LEADS[2][2] = {
        /* TRANSLATORS: How a match stood; the number is of rounds won. A name is that of a person,
         * a bot or a team, so avoid gender. */
        {N_("{name} led with {wins}"), N_("{name} won with {wins}")},
        {N_("You led with {wins}"), N_("You won with {wins}")},
    };
    bool is_you = summary->teams == 0 && seat_is_you(config, summary->seat);
    /* TRANSLATORS: The leaders have each won that many rounds. */
    const char *lead = tied ? N_("A tie at {wins}") : LEADS[is_you][finished];
    lead = sides.wins[best] == 0 ? N_("No round won") : lead;
    text_say(summary->text, LABEL_SIZE, lead, ARG("name", sides.names[best]),
             ARG("wins", sides.wins[best]));
}

ReplaySummary replay_summarize(const Replay *replay)
{
    ReplaySummary summary = {.game = replay->config.game, .colors = replay->last_config.colors};
    SeatSet played = seats_that_played(replay);
    if (config_contest(&replay->config).score_name &&
        !game_has_rivals(summary.game, &replay->config.rules, seats_count(played))) {
        summarize_run(replay, played, &summary);
    } else {
        summarize_contest(replay, played, &summary);
    }
    return summary;
}
