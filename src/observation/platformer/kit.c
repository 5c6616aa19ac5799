#include "observation/platformer/kit.h"

#include "game/platformer/platformer.h"

static ObservationFormat format(const RoundSetup *setup, const void *stage, int view)
{
    (void)setup, (void)stage, (void)view;
    return (ObservationFormat){false, 1, {1}, 0, 1};
}

static void observe(const Viewpoint *viewpoint, void *out)
{
    *(uint8_t *)out = (uint8_t)(viewpoint->seat & 1);
}

static SeatSet playing(const void *stage, const void *state)
{
    (void)stage, (void)state;
    return ALL_SEATS;
}

static Progress progress(const Viewpoint *viewpoint)
{
    (void)viewpoint;
    return (Progress){0};
}

const ObservationKit PLATFORMER_OBSERVATIONS = {
    &PLATFORMER_GAME,
    .methods = {{format, observe}, {format, observe}, {format, observe}},
    .playing = playing,
    .progress = progress,
};
