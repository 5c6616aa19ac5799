#include "bot/platformer/state_cache.h"

#include <assert.h>
#include <string.h>

CacheKey state_cache_put(StateCache *cache, const PlatformerState *state)
{
    int64_t size = (int64_t)(state_front_size(state) + state_broken_size(state));
    assert(size <= cache->capacity);
    int64_t room = cache->capacity - cache->filled % cache->capacity;
    CacheKey key = cache->filled + (size > room ? room : 0);

    uint8_t *bytes = &cache->bytes[key % cache->capacity];
    memcpy(bytes, state, state_front_size(state));
    memcpy(bytes + state_front_size(state), state->broken, state_broken_size(state));
    cache->filled = key + size;
    return key;
}

/* The fixed part says how long the rest is. */
void state_cache_fetch(const StateCache *cache, CacheKey key, PlatformerState *state)
{
    assert(state_cache_holds(cache, key));
    const uint8_t *bytes = &cache->bytes[key % cache->capacity];
    memcpy(state, bytes, offsetof(PlatformerState, entities));
    memcpy(state, bytes, state_front_size(state));
    memcpy(state->broken, bytes + state_front_size(state), state_broken_size(state));
}
