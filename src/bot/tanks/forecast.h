/* Where the shells near a tank will be, tick by tick, and which stretch of their paths threatens
 * it. Times are the round's own tick numbers, so a forecast stays usable as it ages. */
#pragma once

#include "bot/tanks/sight.h"

enum {
    FORECAST_RANGE = FIXED(150),
    FORECAST_TICKS = 150,
    /* With more shells than this in range, the oldest are left out. */
    MAX_TRACES = 24,
};

typedef struct TracePoint {
    Vec position;
    int16_t heading;
    int16_t bounces;
    bool harmful; /* to the seat whose forecast it is */
} TracePoint;

typedef struct Trace {
    Fixed radius;
    int length;
    TracePoint at[FORECAST_TICKS + 1]; /* at[0] is where the shell was seen */
} Trace;

/* A zeroed forecast is empty. */
typedef struct Forecast {
    int tick; /* when it was made */
    int count;
    Trace traces[MAX_TRACES];
} Forecast;

/* A straight stretch of a trace, between two bounces. It borrows from the forecast. */
typedef struct Threat {
    const Trace *trace;
    int first;
    int last;
} Threat;

/* Traces the projectiles in range whose ids are at most `newest_id`, and the death rays that have
 * been warming up for `reaction_ticks`. */
void forecast_make(Forecast *forecast, const Sight *sight, int newest_id, int reaction_ticks);

/* Whether a tank in that pose at the end of that tick is hit by a shell. */
bool forecast_hits(const Forecast *forecast, int tick, Pose pose);

/* Whether a tank in that pose lies in the way of a shell at any time from that tick on. */
bool forecast_crosses(const Forecast *forecast, int tick, Pose pose);

/* Of the stretches that cross a tank, finds the one that starts nearest to it. */
bool forecast_find_threat(const Forecast *forecast, Pose pose, Threat *threat);

/* As forecast_crosses, for the threat's shell alone. Its other stretches count too: a tank that
 * stepped out of one strip into the next would be sent straight back by its next look. */
bool forecast_threat_crosses(const Forecast *forecast, const Threat *threat, int tick, Pose pose);
