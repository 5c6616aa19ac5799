#include "watcher.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void *watcher_cache(const TanksFixture *fixture)
{
    size_t size = TANKS_OBSERVATIONS.cache_size;
    void *cache = memset(memory_uninitialized(size), 1, size);
    TANKS_OBSERVATIONS.begin_round(&fixture->stage, cache);
    return cache;
}

Observed watcher_observe(const TanksFixture *fixture, int seat, ObservationKind kind, void *cache,
                         uint8_t filler)
{
    const ObservationMethod *method = &TANKS_OBSERVATIONS.methods[kind];
    Observed observed = {method->format(NULL, &fixture->stage, 0)};
    observed.size = observation_size(&observed.format);
    observed.bytes = memset(memory_uninitialized(observed.size), filler, observed.size);

    void *fresh = cache ? NULL : watcher_cache(fixture);
    method->observe(&(Viewpoint){&fixture->stage, &fixture->state, seat, &observed.format,
                                 cache ? cache : fresh},
                    observed.bytes);
    free(fresh);
    return observed;
}

void observed_free(Observed *observed)
{
    free(observed->bytes);
}

TanksView watcher_view(const TanksFixture *fixture, int seat)
{
    Observed observed = watcher_observe(fixture, seat, OBSERVATION_VIEW, NULL, 0);
    TanksView view = *(TanksView *)observed.bytes;
    observed_free(&observed);
    return view;
}

Progress watcher_progress(const TanksFixture *fixture, int seat)
{
    void *cache = watcher_cache(fixture);
    Progress progress = TANKS_OBSERVATIONS.progress(
        &(Viewpoint){&fixture->stage, &fixture->state, seat, .cache = cache});
    free(cache);
    return progress;
}

SeatSet watcher_playing(const TanksFixture *fixture)
{
    return TANKS_OBSERVATIONS.playing(&fixture->stage, &fixture->state);
}

unsigned watcher_differences(const TanksFixture *one, const TanksFixture *other)
{
    unsigned differences = 0;
    for (ObservationKind kind = 0; kind < OBSERVATION_KINDS; kind++) {
        Observed a = watcher_observe(one, 0, kind, NULL, 0);
        Observed b = watcher_observe(other, 0, kind, NULL, 0);
        differences |= (unsigned)(memcmp(a.bytes, b.bytes, a.size) != 0) << kind;
        observed_free(&a);
        observed_free(&b);
    }
    Progress a = watcher_progress(one, 0);
    Progress b = watcher_progress(other, 0);
    bool is_same = a.kills == b.kills && a.deaths == b.deaths && a.score == b.score &&
                   a.approach == b.approach;
    return differences | (unsigned)!is_same << OBSERVATION_KINDS;
}
