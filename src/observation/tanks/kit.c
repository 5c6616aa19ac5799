#include "observation/tanks/kit.h"

#include "game/tanks/modes.h"
#include "game/tanks/tanks.h"
#include "observation/tanks/lookout.h"
#include "observation/tanks/methods.h"

static void begin_round(const void *stage, void *cache)
{
    (void)stage;
    ((TanksCache *)cache)->is_built = false;
}

static SeatSet playing(const void *untyped_stage, const void *state)
{
    const TanksStage *stage = untyped_stage;
    SeatSet living = living_seats(stage, state);
    if (!stage_has_mode(stage)) {
        return living;
    }

    bool come_back = stage_mode(stage)->usual_points > 0 ||
                     (stage->rules.mode == MODE_WAVES && (living & stage->players));
    SeatSet enemies = (SeatSet)((1U << stage->seat_count) - (1U << stage->player_count));
    return living | enemies | (come_back ? stage->players : 0);
}

static SeatSet wrecked_enemies(const Lookout *lookout)
{
    SeatSet wrecked = 0;
    for (int seat = 0; seat < lookout->stage->seat_count; seat++) {
        wrecked |= tank_wrecked(&lookout->state->tanks[seat]) ? seat_bit(seat) : 0;
    }
    return wrecked & (SeatSet)~lookout->stage->allies[lookout->seat];
}

/* A wreck counts from where it lies, and the last enemy's is still the goal. Then neither death
 * makes the distance jump. */
static float cells_to_goal(const Viewpoint *viewpoint)
{
    Lookout lookout = lookout_from(viewpoint);
    Path path;
    bool has_goal = lookout_path_to_objective(&lookout, &path) ||
                    lookout_path_to_nearest(&lookout, lookout.enemies, &path) ||
                    lookout_path_to_nearest(&lookout, wrecked_enemies(&lookout), &path);
    return has_goal ? path.length / CELL_SIZE : 0;
}

static float score_of(const TanksStage *stage, const TanksState *state, int seat)
{
    int size = stage_mode(stage)->point_size;
    if (size > 0) {
        return (float)state->mode.points[stage->sides[seat]] / (float)size;
    }
    return stage->rules.mode == MODE_WAVES ? (float)(state->mode.wave - 1) : 0;
}

static Progress progress(const Viewpoint *viewpoint)
{
    const TanksStage *stage = viewpoint->stage;
    const TanksState *state = viewpoint->state;
    int seat = viewpoint->seat;
    int kills = state->mode.seats[seat].kills;
    int deaths = state->mode.seats[seat].deaths;
    if (!stage_has_mode(stage)) {
        kills = 0;
        deaths = tank_wrecked(&state->tanks[seat]);
        for (int other = 0; other < stage->seat_count; other++) {
            kills += state->tanks[other].killer == seat && !seats_allied(stage, seat, other);
        }
    }
    return (Progress){(float)kills, (float)deaths, score_of(stage, state, seat),
                      -cells_to_goal(viewpoint)};
}

const ObservationKit TANKS_OBSERVATIONS = {
    &TANKS_GAME,
    .methods =
        {
            [OBSERVATION_VIEW] = {tanks_view_format, tanks_observe_view},
            [OBSERVATION_STATE] = {tanks_state_format, tanks_observe_state},
            [OBSERVATION_PICTURE] = {tanks_picture_format, tanks_observe_picture},
        },
    .cache_size = sizeof(TanksCache),
    .begin_round = begin_round,
    .playing = playing,
    .progress = progress,
};
