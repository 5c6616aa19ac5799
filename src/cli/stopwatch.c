#include "cli/stopwatch.h"

#include "base/memory.h"
#include "platform/posix/clock.h"

#include <math.h>
#include <stdlib.h>

void think_times_add(ThinkTimes *times, int64_t nanoseconds)
{
    int bucket = (int)(log2f((float)nanoseconds + 1) * BUCKETS_PER_DOUBLING);
    times->decisions++;
    times->nanoseconds += nanoseconds;
    times->buckets[int_min(bucket, THINK_BUCKETS - 1)]++;
}

void think_times_merge(ThinkTimes *into, const ThinkTimes *from)
{
    into->decisions += from->decisions;
    into->nanoseconds += from->nanoseconds;
    for (int bucket = 0; bucket < THINK_BUCKETS; bucket++) {
        into->buckets[bucket] += from->buckets[bucket];
    }
}

double think_times_mean(const ThinkTimes *times)
{
    double microseconds = (double)times->nanoseconds / NANOSECONDS_PER_MICROSECOND;
    return times->decisions > 0 ? microseconds / (double)times->decisions : 0;
}

double think_times_p99(const ThinkTimes *times)
{
    int64_t slower = 0;
    for (int bucket = THINK_BUCKETS - 1; bucket >= 0; bucket--) {
        slower += times->buckets[bucket];
        if (slower * 100 > times->decisions) {
            return exp2((bucket + 0.5) / BUCKETS_PER_DOUBLING) / NANOSECONDS_PER_MICROSECOND;
        }
    }
    return 0;
}

typedef struct Stopwatch {
    Player timed;
    ThinkTimes *times;
} Stopwatch;

static bool begin_round(void *self, const Match *match, int seat, Error *error)
{
    Player timed = ((Stopwatch *)self)->timed;
    return timed.type->begin_round(timed.self, match, seat, error);
}

static bool decide(void *self, const Match *match, Buttons *buttons, Error *error)
{
    Stopwatch *stopwatch = self;
    int64_t start = clock_nanoseconds();
    bool decided = stopwatch->timed.type->decide(stopwatch->timed.self, match, buttons, error);
    think_times_add(stopwatch->times, clock_nanoseconds() - start);
    return decided;
}

static bool end_round(void *self, const Match *match, Error *error)
{
    return player_end_round(((Stopwatch *)self)->timed, match, error);
}

static void destroy(void *self)
{
    player_destroy(&((Stopwatch *)self)->timed);
    free(self);
}

static const PlayerType STOPWATCH = {begin_round, decide, end_round, destroy};

Player stopwatch_player(Player timed, ThinkTimes *times)
{
    Stopwatch *stopwatch = memory_zeroed(sizeof *stopwatch);
    *stopwatch = (Stopwatch){timed, times};
    return (Player){&STOPWATCH, stopwatch};
}
