#include "batch/rewards.h"

static SeatSet player_seats(const BatchSetup *setup)
{
    return (SeatSet)((1U << setup->match.seat_count) - 1);
}

/* Those who are playing, and those whom a teammate can still win for. */
static SeatSet contenders(const BatchSetup *setup, SeatSet playing)
{
    const MatchConfig *match = &setup->match;
    SeatSet players = player_seats(setup);
    if (config_contest(match).cooperative) {
        return playing & players ? players : 0;
    }

    int teams = teams_among(game_teams(match->game, &match->rules), players);
    SeatSet contending = 0;
    for (int seat = 0; seat < match->seat_count; seat++) {
        SeatSet team = team_members(team_of(seat, teams), teams, players);
        contending |= team & playing ? team : 0;
    }
    return contending;
}

/* A game may give the round to whoever leads when its time is up. That is a result, but the others
 * could have played on, so it truncates too. */
static bool ran_out_of_time(const Environment *env, const BatchSetup *setup, const Outcome *outcome,
                            SeatSet contending)
{
    bool is_late = setup->time_limit > 0 && env->world.tick >= setup->time_limit;
    return outcome->timed_out || (is_late && outcome->winners && (contending & ~outcome->winners));
}

Ending rewards_judge(const Environment *env, const BatchSetup *setup, SeatSet playing)
{
    const MatchConfig *match = &setup->match;
    Outcome outcome = env->world.over ? world_outcome(&env->world) : (Outcome){.timed_out = true};
    SeatSet contending = contenders(setup, playing);
    bool is_time_up = ran_out_of_time(env, setup, &outcome, contending);

    Ending ending = {is_time_up && (contending & setup->agents), outcome.winners};
    if (outcome.winners ||
        (!is_time_up && !game_has_rivals(match->game, &match->rules, match->seat_count))) {
        ending.losers = (SeatSet)~outcome.winners;
    } else if (is_time_up) {
        ending.losers = (SeatSet)~contending;
    }
    return ending;
}

float rewards_take_shaped(Environment *env, const BatchSetup *setup, int agent)
{
    const BankshotShaping *weights = &setup->shaping;
    Progress before = env->progress[agent];
    Progress now = environment_progress(env, setup, agent);
    env->progress[agent] = now;
    float approach = now.goals == before.goals ? now.approach - before.approach : 0;
    return weights->step + weights->kill * (now.kills - before.kills) +
           weights->death * (now.deaths - before.deaths) +
           weights->score * (now.score - before.score) + weights->approach * approach;
}
