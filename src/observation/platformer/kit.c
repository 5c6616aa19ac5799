#include "observation/platformer/kit.h"

#include "game/platformer/platformer.h"
#include "game/platformer/state.h"
#include "observation/platformer/grids.h"
#include "observation/platformer/picture.h"

static SeatSet playing(const void *stage, const void *state)
{
    SeatSet seats = 0;
    for (int seat = 0; seat < ((const PlatformerStage *)stage)->seat_count; seat++) {
        const Hero *hero = &((const PlatformerState *)state)->heroes[seat];
        seats |= hero->standing != HERO_ABSENT && hero->lives > 0 ? seat_bit(seat) : 0;
    }
    return seats;
}

/* The screen never goes back, so the way on is always to the right. */
static Progress progress(const Viewpoint *viewpoint)
{
    const Hero *hero = &((const PlatformerState *)viewpoint->state)->heroes[viewpoint->seat];
    return (Progress){
        .kills = (float)hero->kills,
        .deaths = (float)hero->deaths,
        .score = (float)hero->score / (float)ENTITY_TYPES[ENTITY_ORB].points,
        .approach = (float)hero->position.x / TILE,
    };
}

const ObservationKit PLATFORMER_OBSERVATIONS = {
    &PLATFORMER_GAME,
    .usual_view = 15,
    .max_view = 2 * SCREEN_WIDTH / TILE + 1,
    .methods =
        {
            [OBSERVATION_VIEW] = {platformer_view_format, platformer_observe_view},
            [OBSERVATION_STATE] = {platformer_state_format, platformer_observe_state},
            [OBSERVATION_PICTURE] = {platformer_picture_format, platformer_observe_picture},
        },
    .playing = playing,
    .progress = progress,
};
