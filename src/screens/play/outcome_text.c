#include "screens/play/outcome_text.h"

#include "base/text.h"
#include "views/common/seat_names.h"
#include "views/common/teams.h"

/* All that can be said of a round, or of a match. {winner} is a seat's name, or a team's. */
typedef struct Verdicts {
    const char *draw;
    const char *won;
    const char *own_win[2]; /* of a lone player, and of a team */
    const char *own_loss[2];
} Verdicts;

static const Verdicts OF_ROUND = {
    N_("The round is a draw"),
    /* TRANSLATORS: {winner} is a name of any gender, or a team's, such as "Blue team". */
    N_("{winner} won the round"),
    {N_("You won the round"), N_("Your team won the round")},
    {N_("You lost the round to {winner}"), N_("Your team lost the round to {winner}")},
};
static const Verdicts OF_MATCH = {
    N_("The match is a draw"),
    /* TRANSLATORS: {winner} is a name of any gender, or a team's, such as "Blue team". */
    N_("{winner} won the match"),
    {N_("You won the match"), N_("Your team won the match")},
    {N_("You lost the match to {winner}"), N_("Your team lost the match to {winner}")},
};

/* The team that all these seats are of, or NO_SEAT. Without teams, each seat is its own. */
static int common_team(SeatSet seats, int teams)
{
    int team = team_of(int_max(seats_first(seats), 0), teams);
    return seats != 0 && team_members(team, teams, seats) == seats ? team : NO_SEAT;
}

static OutcomeText describe_contest(const PlaySession *session, SeatSet winners,
                                    const Verdicts *verdicts)
{
    const Match *match = session->scene.match;
    int teams = scene_teams(&session->scene);
    int best = common_team(winners, teams);
    int own = common_team(session_people(session) & (SeatSet)~match->absent, teams);
    OutcomeText outcome = {best != NO_SEAT ? winners : 0};
    if (best == NO_SEAT) {
        text_say(outcome.text, LABEL_SIZE, verdicts->draw);
        return outcome;
    }

    bool is_own =
        own == best || (own == NO_SEAT && teams == 0 && seat_is_you(&match->config, best));
    const char *others = own == NO_SEAT ? verdicts->won : verdicts->own_loss[teams > 0];
    text_say(outcome.text, LABEL_SIZE, is_own ? verdicts->own_win[teams > 0] : others,
             ARG("winner", teams > 0 ? team_name(best) : SEAT_NAME(&match->config, best)));
    return outcome;
}

static OutcomeText describe_run(const PlaySession *session)
{
    const Scene *scene = &session->scene;
    SeatSet winners = scene->match->latest.outcome.winners;
    OutcomeText outcome = {seats_count(winners) == 1 ? winners : 0};
    scene->view->sum_up(&scene->match->world, outcome.text);
    text_copy(outcome.detail, LABEL_SIZE, session->new_best ? _("A new best") : "");
    return outcome;
}

OutcomeText outcome_text_of_round(const PlaySession *session)
{
    const Match *match = session->scene.match;
    if (match_is_run(match)) {
        return describe_run(session);
    }

    OutcomeText outcome = describe_contest(session, match->latest.outcome.winners, &OF_ROUND);
    if (outcome.winners == 0) {
        text_copy(outcome.detail, LABEL_SIZE,
                  match->latest.outcome.timed_out ? _("Time ran out") : _("Nobody is left"));
    }
    return outcome;
}

OutcomeText outcome_text_of_match(const PlaySession *session)
{
    const Match *match = session->scene.match;
    if (match_is_run(match)) {
        return describe_run(session);
    }
    return describe_contest(session, standings_leaders(&match->standings), &OF_MATCH);
}
