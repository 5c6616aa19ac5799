#include "client/screens/verdict.h"

#include <stdio.h>

/* The seat of the only person here, if they played the round. */
static int lone_seat(const Session *session)
{
    SeatSet people = session_people(session) & (SeatSet)~session->scene.match->absent;
    return seats_count(people) == 1 ? seats_first(people) : NO_SEAT;
}

static Verdict on_contest(const Session *session, SeatSet winners, const char *what)
{
    Verdict verdict = {seats_count(winners) == 1 ? seats_first(winners) : NO_SEAT};
    int own = lone_seat(session);
    if (verdict.winner == NO_SEAT) {
        snprintf(verdict.text, LABEL_SIZE, "The %s is a draw", what);
        return verdict;
    }

    const char *name = session->scene.match->config.names[verdict.winner];
    if (own == NO_SEAT) {
        snprintf(verdict.text, LABEL_SIZE, "%s won the %s", name, what);
    } else if (own == verdict.winner) {
        snprintf(verdict.text, LABEL_SIZE, "You won the %s", what);
    } else {
        snprintf(verdict.text, LABEL_SIZE, "You lost the %s to %s", what, name);
    }
    return verdict;
}

static Verdict on_run(const Session *session)
{
    const Scene *scene = &session->scene;
    SeatSet winners = scene->match->latest.outcome.winners;
    Verdict verdict = {seats_count(winners) == 1 ? seats_first(winners) : NO_SEAT};
    scene->view->sum_up(&scene->match->world, verdict.text);
    snprintf(verdict.detail, LABEL_SIZE, "%s", session->new_best ? "A new best" : "");
    return verdict;
}

Verdict verdict_on_round(const Session *session)
{
    const Match *match = session->scene.match;
    if (!match_has_rivals(match) && match->config.game->score_name) {
        return on_run(session);
    }

    Verdict verdict = on_contest(session, match->latest.outcome.winners, "round");
    if (verdict.winner == NO_SEAT) {
        snprintf(verdict.detail, LABEL_SIZE, "%s",
                 match->latest.outcome.timed_out ? "Time ran out" : "Nobody is left");
    }
    return verdict;
}

Verdict verdict_on_match(const Session *session)
{
    const Match *match = session->scene.match;
    if (!match_has_rivals(match) && match->config.game->score_name) {
        return on_run(session);
    }
    return on_contest(session, standings_leaders(&match->standings), "match");
}
