#include "game/tanks/modes.h"

#include "game/tanks/flags.h"
#include "game/tanks/hill.h"
#include "game/tanks/lives.h"
#include "game/tanks/missions.h"
#include "game/tanks/waves.h"

static void score_kills(TanksTick *tick)
{
    const TanksStage *stage = tick->stage;
    for (int seat = 0; tick->fallen >> seat != 0; seat++) {
        int killer = tick->state->tanks[seat].killer;
        if ((tick->fallen & seat_bit(seat)) && killer >= 0) {
            tick->state->mode.points[stage->sides[killer]] +=
                seats_allied(stage, seat, killer) ? -1 : 1;
        }
    }
}

static int wave_reached(const TanksStage *stage, const TanksState *state)
{
    (void)stage;
    return state->mode.wave;
}

static int stars_won(const TanksStage *stage, const TanksState *state)
{
    return state->mode.winners ? __builtin_popcount(mission_stars_in_reach(stage, state)) : 0;
}

const Mode MODES[MODE_COUNT] = {
    /* TRANSLATORS: A mode: the last tank alive wins. */
    [MODE_LAST_TANK] = {N_("Last tank"), {2, MAX_SEATS}},
    [MODE_DEATHMATCH] = {N_("Deathmatch"),
                         {2, MAX_SEATS, .first_to = 2},
                         .usual_points = 5,
                         .point_size = 1,
                         .step = score_kills},
    [MODE_FLAG] = {N_("Capture the flag"),
                   {2, MAX_SEATS, .first_to = 2},
                   .teams = FLAG_SIDES,
                   .usual_points = 2,
                   .point_size = 1,
                   .start = flags_start,
                   .step = flags_step},
    [MODE_HILL] = {N_("King of the hill"),
                   {2, MAX_SEATS, .first_to = 2},
                   .usual_points = 20,
                   .point_size = TICKS_PER_SECOND,
                   .start = hill_start,
                   .step = hill_step},
    /* TRANSLATORS: A mode: waves of enemies. */
    [MODE_WAVES] = {N_("Waves"),
                    {1, 4, .cooperative = true, .score_name = N_("Wave"), .shares_score = true,
                     .has_enemies = true},
                    .start = waves_start,
                    .step = waves_step,
                    .score = wave_reached},
    [MODE_MISSION] = {N_("Mission"),
                      {1, 2, .cooperative = true, .score_name = N_("Stars"), .shares_score = true,
                       .has_enemies = true},
                      .start = mission_start,
                      .step = mission_step,
                      .score = stars_won},
};

int mode_points_to_win(const TanksStage *stage)
{
    int usual = stage_mode(stage)->usual_points;
    return usual > 0 && stage->rules.points > 0 ? stage->rules.points : usual;
}

int mode_points(const TanksStage *stage, const TanksState *state, int seat)
{
    int size = stage_mode(stage)->point_size;
    return size > 0 ? state->mode.points[stage->sides[seat]] / size : state->mode.seats[seat].kills;
}

void mode_start(TanksTick *tick)
{
    const TanksStage *stage = tick->stage;
    for (int seat = 0; seat < stage->player_count; seat++) {
        tick->state->mode.seats[seat].lives = (stage->players & seat_bit(seat)) != 0;
    }
    if (stage_mode(stage)->start) {
        stage_mode(stage)->start(tick);
    }
}

/* A seat of the one side that has the most points, or NO_SEAT if two share the lead. */
static int find_leader(const TanksStage *stage, const TanksState *state)
{
    int leader = NO_SEAT;
    int most = INT32_MIN;
    bool is_shared = false;
    for (int seat = 0; seat < stage->player_count; seat++) {
        int points = state->mode.points[stage->sides[seat]];
        if (!(stage->players & seat_bit(seat)) || points < most) {
            continue;
        }
        is_shared = leader != NO_SEAT && points == most &&
                    (is_shared || !seats_allied(stage, seat, leader));
        leader = seat;
        most = points;
    }
    return is_shared ? NO_SEAT : leader;
}

/* Two sides that reach the goal together play on until one leads. */
static void judge_points(const TanksStage *stage, TanksState *state, bool is_time_up)
{
    int leader = find_leader(stage, state);
    if (leader != NO_SEAT &&
        (is_time_up || mode_points(stage, state, leader) >= mode_points_to_win(stage))) {
        state->decided_tick = state->tick;
        state->mode.winners = stage->allies[leader];
    }
}

bool mode_step(TanksTick *tick)
{
    const TanksStage *stage = tick->stage;
    TanksState *state = tick->state;
    const Mode *mode = stage_mode(stage);
    bool is_time_up = stage->rules.limit_ticks > 0 && state->tick >= stage->rules.limit_ticks;

    lives_step(tick);
    mode->step(tick);
    if (mode->usual_points > 0) {
        lives_respawn_players(tick);
        judge_points(stage, state, is_time_up);
    }
    return state->decided_tick == 0 && !is_time_up;
}

Outcome mode_outcome(const TanksStage *stage, const TanksState *state)
{
    const Mode *mode = stage_mode(stage);
    Outcome outcome = {(SeatSet)state->mode.winners, .timed_out = state->decided_tick == 0};
    for (int seat = 0; seat < stage->seat_count; seat++) {
        const TankStatus *status = &state->mode.seats[seat];
        bool scores = mode->score && (stage->players & seat_bit(seat));
        outcome.seats[seat] = (SeatTally){
            int_min(status->kills, MAX_TALLY),
            int_min(status->deaths, MAX_TALLY),
            int_min(status->own_goals, MAX_TALLY),
            scores ? mode->score(stage, state) : 0,
        };
    }
    return outcome;
}
