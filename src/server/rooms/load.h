/* What matches cost a server, and whether it can take on another. Costs are estimates, so that they
 * are known before a match starts and do not depend on the machine. */
#pragma once

#include "base/error.h"
#include "bot/bot.h"
#include "net/rooms.h"
#include "server/rooms/rate_limit.h"

/* Of some matches. Zeroed, it is that of none. */
typedef struct MatchLoad {
    int usual_cost; /* microseconds a tick */
    int peak_cost;  /* the same when all their bots think hard at once, as like matches do */
    int bot_weight;
} MatchLoad;

typedef struct Budget {
    int max_bot_weight;
    int share;      /* per cent of a tick and of the bots that one address can always have */
    MatchLoad load; /* of all running matches */
    int64_t max_level_memory; /* in bytes */
    int64_t level_memory;     /* of all playlists */
} Budget;

/* What one address uses for levels. Zeroed, it uses nothing. */
typedef struct LevelUsage {
    int64_t memory;    /* of the playlists that its hosts have given */
    RateLimit batches; /* in either direction */
} LevelUsage;

/* `bots` may hold NULLs. `level` is zeroed for a built-in one. */
MatchLoad load_of_match(const RoomSettings *settings, const Bot *const bots[MAX_SEATS],
                        LevelCosts level);

/* `sign` is 1 to add it, and -1 to take it off again. */
void load_add(MatchLoad *sum, MatchLoad load, int sign);

/* Whether an address whose matches have that load is using more than its share of a tick. */
bool budget_is_passed(const Budget *budget, MatchLoad own);
/* Whether an address whose matches have the load `own` may start one more. */
bool budget_allows(const Budget *budget, MatchLoad own, MatchLoad match, Error *error);

/* Whether an address may have that much more memory for levels. */
bool budget_allows_levels(const Budget *budget, const LevelUsage *own, int memory, Error *error);
/* Counts a batch of that many bytes against the address's rate, and takes its pieces off what the
 * server has left for now. Returns false, and counts nothing, if it has to wait. */
bool level_usage_take_batch(LevelUsage *usage, int size, int *pieces_left, int64_t now);
