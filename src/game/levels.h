/* For a game that is played on levels. Outside the game, a level is only bytes: its packed form,
 * which replays and snapshots carry. */
#pragma once

#include "base/buffer.h"
#include "game/options.h"

enum {
    MAX_PACKED_LEVEL_SIZE = 4 * 1000 * 1000
};

struct LevelFacts; /* game/level_facts.h */

typedef struct LevelKit {
    /* The option that chooses among the levels of the campaign, which count from 1. A game that can
     * also be played without a level lets it be 0. */
    int option;
    void (*pack_built_in)(int number, Buffer *packed);
    /* The size of a stage for that level, or 0 if the bytes are no level. */
    size_t (*measure)(Span packed);
    /* For bytes that `measure` has passed. It fails on a level that has an error, or that passes
     * itself off as a built-in one. */
    bool (*inspect)(Span packed, struct LevelFacts *facts, Error *error);

    /* The rest may be NULL. The number of the built-in level that the rules choose, or 0, in a game
     * that has more of those than its campaign. */
    int (*choose)(const Rules *rules);
    /* Gives the options the defaults that a level has for them, except those in `kept`. */
    void (*set_defaults)(Span packed, Rules *rules, OptionSet kept);
} LevelKit;

/* The number of the built-in level that the rules ask for, or 0. `kit` is NULL in a game without
 * levels. */
static inline int rules_choose_level(const LevelKit *kit, const Rules *rules)
{
    if (!kit) {
        return 0;
    }
    return kit->choose ? kit->choose(rules) : rules->values[kit->option];
}

/* The given level, or if that is empty, the built-in one that the rules choose, which is packed
 * into `scratch`. The caller frees that. The result is empty for a round without a level. */
static inline Span level_or_built_in(const LevelKit *kit, const Rules *rules, Span given,
                                     Buffer *scratch)
{
    if (given.size > 0 || !rules_choose_level(kit, rules)) {
        return given;
    }
    kit->pack_built_in(rules_choose_level(kit, rules), scratch);
    return buffer_span(scratch);
}
