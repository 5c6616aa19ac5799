#include "lab/tournament/job.h"

#include "lab/lockstep_bot.h"
#include "lab/tournament/replays.h"

#include <assert.h>

enum {
    STOPPED_GRACE_SECONDS = 1
};

typedef struct Round Round;

typedef struct RoundSeat {
    Round *round;
    int seat;
    Player built_in;     /* or else none */
    BotProcess *process; /* NULL if it is built in or withdrawn */
} RoundSeat;

struct Round {
    FixtureQueue *queue;
    const Fixture *fixture;
    RoundSeat seats[FIXTURE_SEATS];
    SeatSet forfeits;
    Error causes[FIXTURE_SEATS];
};

static bool begin_round(void *self, const Match *match, int seat, Error *error)
{
    RoundSeat *own = self;
    if (own->process) {
        bot_process_send_round(own->process, match, own->round->fixture->round, seat);
    }
    return !own->built_in.type ||
           own->built_in.type->begin_round(own->built_in.self, match, seat, error);
}

static void ask_program(RoundSeat *own, const Match *match, Buttons *buttons)
{
    Round *round = own->round;
    bool was_starting = !own->process->has_played;
    if (!lockstep_bot_decide(own->process, match, &round->queue->stopped, buttons,
                             &round->causes[own->seat])) {
        round->forfeits |= seat_bit(own->seat);
    } else if (was_starting) {
        fixture_queue_note_start(round->queue, round->fixture->players[own->seat]);
    }
}

/* A failure ends the round only once both seats have been asked, so that neither wins by being
 * asked second. */
static bool decide(void *self, const Match *match, Buttons *buttons, Error *error)
{
    RoundSeat *own = self;
    if (own->process) {
        ask_program(own, match, buttons);
    } else if (own->built_in.type) {
        own->built_in.type->decide(own->built_in.self, match, buttons, error);
    }
    return own->seat + 1 < own->round->fixture->seat_count || own->round->forfeits == 0;
}

static void destroy(void *self)
{
    player_destroy(&((RoundSeat *)self)->built_in);
}

static const PlayerType ROUND_SEAT = {begin_round, decide, .destroy = destroy};

/* Each round is a match of its own, which `bankshot match --seed` can play again. Its seed has 32
 * bits, so that any reader of JSON keeps it whole. */
static MatchConfig config_of(const TournamentPlan *plan, const Fixture *fixture)
{
    Lineup lineup = plan->lineup;
    lineup.goal = (Goal){GOAL_ROUNDS, 1};
    lineup.seat_count = 0;
    for (int seat = 0; seat < fixture->seat_count; seat++) {
        lineup_add_seat(&lineup, plan->players[fixture->players[seat]]);
    }
    return lineup_config(&lineup, NULL,
                         (uint32_t)config_round_seed(plan->seed, fixture->seed_number));
}

static bool take_seat(TournamentJob *job, Round *round, int seat, Error *error)
{
    assert(seat < FIXTURE_SEATS);
    const TournamentPlan *plan = job->queue->plan;
    int player = round->fixture->players[seat];
    const Entrant *entrant = &plan->players[player];
    RoundSeat *own = &round->seats[seat];
    *own = (RoundSeat){round, seat};
    if (entrant->kind == ENTRANT_BOT) {
        own->built_in = player_from_bot(entrant->bot);
    } else if (!(round->forfeits & seat_bit(seat))) {
        own->process = &job->processes[player];
        return own->process->child ||
               bot_process_start(own->process, entrant_command(entrant), plan->limits, error);
    }
    return true;
}

/* Returns true if the round has a result. */
static bool play(TournamentJob *job, Round *round, Referee *referee, Error *error)
{
    for (int seat = 0; seat < round->fixture->seat_count; seat++) {
        if (!take_seat(job, round, seat, error)) {
            return false;
        }
        referee->players[seat] = (Player){&ROUND_SEAT, &round->seats[seat]};
    }

    match_skip_wait(&referee->match);
    bool fine = true;
    while (fine && referee->match.phase == PHASE_PLAYING && !job->queue->stopped) {
        fine = referee_tick(referee, NULL, NULL, error);
    }
    return !job->queue->stopped && (fine || round->forfeits != 0);
}

/* Tells the bots that are left who has won, and kills those that have failed. */
static FixtureResult conclude(Round *round, Match *match)
{
    Outcome *outcome = &match->latest.outcome;
    int seat_count = round->fixture->seat_count;
    for (int seat = 0; seat < seat_count && round->forfeits != 0; seat++) {
        outcome->winners |= seat_bit(seat) & (SeatSet)~round->forfeits;
    }

    for (int seat = 0; seat < seat_count; seat++) {
        BotProcess *process = round->seats[seat].process;
        if (process && process->failed) {
            bot_process_stop(process, 0);
        } else if (process) {
            bot_process_send_end(process, match);
        }
    }
    return (FixtureResult){true, outcome->winners, round->forfeits, outcome->seats[0].score,
                           match->world.tick};
}

static void play_assignment(TournamentJob *job, const Assignment *assignment)
{
    FixtureQueue *queue = job->queue;
    MatchConfig config = config_of(queue->plan, &assignment->fixture);
    Referee referee = referee_create(&config);
    Round round = {queue, &assignment->fixture, .forfeits = assignment->withdrawn};

    Error error = {0};
    bool played = play(job, &round, &referee, &error);
    if (!played || !tournament_replays_save(queue->plan, round.fixture, &referee, &error)) {
        fixture_queue_stop(queue, &error);
    }
    if (played) {
        fixture_queue_submit(queue, assignment, conclude(&round, &referee.match), round.causes);
    }
    referee_destroy(&referee);
}

void tournament_job_play(TournamentJob *job)
{
    for (Assignment assignment; fixture_queue_claim(job->queue, &assignment);) {
        play_assignment(job, &assignment);
    }
}

/* All are told first, so that their graces run together. */
void tournament_job_finish(TournamentJob *job)
{
    for (BotProcess *bot = job->processes; bot < job->processes + MAX_TOURNAMENT_PLAYERS; bot++) {
        if (bot->child) {
            bot_process_close(bot);
        }
    }
    for (BotProcess *bot = job->processes; bot < job->processes + MAX_TOURNAMENT_PLAYERS; bot++) {
        if (bot->child) {
            bot_process_stop(bot,
                             job->queue->stopped ? STOPPED_GRACE_SECONDS : LOCKSTEP_GRACE_SECONDS);
        }
    }
}
