/* For a game that is played on levels. Outside the game, a level is only bytes: its packed form,
 * which replays and snapshots carry. */
#pragma once

#include "base/buffer.h"
#include "game/options.h"

enum {
    MAX_PACKED_LEVEL_SIZE = 4 * 1000 * 1000
};

typedef struct LevelKit {
    int option; /* the one that chooses among the built-in levels */
    void (*pack_built_in)(int number, Buffer *packed);
    /* The size of a stage for that level, or 0 if the bytes are no level. */
    size_t (*measure)(Span packed);
} LevelKit;

/* The given level, or if that is empty, the built-in one that the rules choose, which is packed
 * into `scratch`. The caller frees that. */
static inline Span level_or_built_in(const LevelKit *kit, const Rules *rules, Span given,
                                     Buffer *scratch)
{
    if (given.size > 0) {
        return given;
    }
    kit->pack_built_in(rules->values[kit->option], scratch);
    return buffer_span(scratch);
}
