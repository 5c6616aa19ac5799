/* Observes rounds of tanks that tests lay out or play. */
#pragma once

#include "observation/tanks/kit.h"
#include "observation/tanks/view_layout.h"
#include "support/tanks_fixture.h"

/* It owns its bytes until observed_free. */
typedef struct Observed {
    ObservationFormat format;
    size_t size;
    void *bytes;
} Observed;

/* Full of rubbish, as if from another round, and made ready for this one. Release it with free. */
void *watcher_cache(const TanksFixture *fixture);

/* Into memory that is filled with `filler`. A `cache` of NULL stands for a new one. */
Observed watcher_observe(const TanksFixture *fixture, int seat, ObservationKind kind, void *cache,
                         uint8_t filler);
void observed_free(Observed *observed);

TanksView watcher_view(const TanksFixture *fixture, int seat);
Progress watcher_progress(const TanksFixture *fixture, int seat);
SeatSet watcher_playing(const TanksFixture *fixture);

/* A bit for each ObservationKind in which seat 0 can tell the two apart, and the next for its
 * progress. */
unsigned watcher_differences(const TanksFixture *one, const TanksFixture *other);

/* The distance for which a nearness stands. */
static inline float distance_of(float nearness)
{
    return 60 / nearness - 60;
}

#define assert_near(value, expected, tolerance) \
    assert_float_equal((float)(value), (float)(expected), (float)(tolerance))
