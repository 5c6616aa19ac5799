#include "bot/tanks/forecast.h"

static void trace_shell(Trace *trace, Projectile shell, const Sight *sight)
{
    trace->length = 0;
    do {
        trace->at[trace->length++] = shell;
    } while (trace->length <= FORECAST_TICKS &&
             projectile_fly(&shell, sight->maze, &sight->stage->rules, NULL));
}

void forecast_make(Forecast *forecast, const Sight *sight, int newest_id)
{
    const TanksState *state = sight->state;
    forecast->tick = state->tick;
    forecast->seat = sight->seat;
    forecast->count = 0;

    for (int i = state->projectile_count - 1; i >= 0 && forecast->count < MAX_TRACES; i--) {
        const Projectile *shell = &state->projectiles[i];
        if (shell->id <= newest_id &&
            vec_within(shell->position, sight->self->pose.position, FORECAST_RANGE)) {
            trace_shell(&forecast->traces[forecast->count++], *shell, sight);
        }
    }
}

/* Whether the shell hits that seat in that pose at one of the steps from `first` to `last`. */
static bool trace_hits(const Trace *trace, int first, int last, int seat, Pose pose)
{
    for (int step = int_max(first, 0); step <= last && step < trace->length; step++) {
        if (projectile_can_harm(&trace->at[step], seat) &&
            circle_hits_hull(trace->at[step].position, SHELL_RADIUS, pose)) {
            return true;
        }
    }
    return false;
}

static bool any_trace_hits(const Forecast *forecast, int first, int last, Pose pose)
{
    for (int i = 0; i < forecast->count; i++) {
        if (trace_hits(&forecast->traces[i], first, last, forecast->seat, pose)) {
            return true;
        }
    }
    return false;
}

bool forecast_hits(const Forecast *forecast, int tick, Pose pose)
{
    return any_trace_hits(forecast, tick - forecast->tick, tick - forecast->tick, pose);
}

bool forecast_crosses(const Forecast *forecast, int tick, Pose pose)
{
    return any_trace_hits(forecast, tick - forecast->tick, FORECAST_TICKS, pose);
}

bool forecast_threat_crosses(const Forecast *forecast, const Threat *threat, int tick, Pose pose)
{
    return trace_hits(threat->trace, tick - forecast->tick, FORECAST_TICKS, forecast->seat, pose);
}

static Threat stretch_from(const Trace *trace, int first)
{
    int last = first;
    while (last + 1 < trace->length && trace->at[last + 1].bounces == trace->at[first].bounces) {
        last++;
    }
    return (Threat){trace, first, last};
}

bool forecast_find_threat(const Forecast *forecast, Pose pose, Threat *threat)
{
    int64_t least = INT64_MAX;
    for (int i = 0; i < forecast->count; i++) {
        const Trace *trace = &forecast->traces[i];
        for (int first = 0; first < trace->length;) {
            Threat stretch = stretch_from(trace, first);
            int64_t distance = vec_distance_squared(trace->at[first].position, pose.position);
            if (distance < least && trace_hits(trace, first, stretch.last, forecast->seat, pose)) {
                *threat = stretch;
                least = distance;
            }
            first = stretch.last + 1;
        }
    }
    return least != INT64_MAX;
}
