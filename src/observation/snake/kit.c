#include "observation/snake/kit.h"

#include "game/snake/round.h"
#include "game/snake/snake.h"
#include "observation/snake/grids.h"
#include "observation/snake/picture.h"

static SeatSet playing(const void *stage, const void *state)
{
    return living_snakes(stage, state);
}

/* Food is drawn from the state's random stream, so that stream's count tells when it changes. */
static Progress progress(const Viewpoint *viewpoint)
{
    const SnakeStage *stage = viewpoint->stage;
    const SnakeState *state = viewpoint->state;
    const Snake *own = &state->snakes[viewpoint->seat];
    SeatTally tally = snake_outcome(stage, state).seats[viewpoint->seat];
    return (Progress){
        .kills = (float)tally.kills,
        .deaths = (float)tally.deaths,
        .score = stage->rules.trail ? 0 : (float)(own->length - START_LENGTH),
        .approach = (float)-snake_food_distance(stage->grid, state, own->head),
        .goals = (int)state->random.counter,
    };
}

const ObservationKit SNAKE_OBSERVATIONS = {
    &SNAKE_GAME,
    .usual_view = SNAKE_USUAL_VIEW,
    .max_view = SNAKE_MAX_VIEW,
    .methods =
        {
            [OBSERVATION_VIEW] = {snake_view_format, snake_observe_view},
            [OBSERVATION_STATE] = {snake_state_format, snake_observe_state},
            [OBSERVATION_PICTURE] = {snake_picture_format, snake_observe_picture},
        },
    .playing = playing,
    .progress = progress,
};
