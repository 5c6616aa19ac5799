#include "server/rooms/load.h"

#include "bot/registry.h"
#include "net/refusal.h"

#include <assert.h>

enum {
    TICK_MICROSECONDS = 1000 * 1000 / TICKS_PER_SECOND,
    SEAT_COST = 1, /* for its input, and for sending it ticks */
    WHOLE = 100,

    /* Whatever its share, an address can replace one of the largest playlists with another. */
    LEAST_LEVEL_SHARE = 2 * 1024 * 1024,
    BATCH_BURST = 8,
    BATCH_PERIOD = SECOND / 4,
};

MatchLoad load_of_match(const RoomSettings *settings, const Bot *const bots[MAX_SEATS],
                        LevelCosts level)
{
    int cost = settings->game->tick_cost + level.tick + SEAT_COST * settings->seat_count;
    MatchLoad load = {cost, cost + level.start};
    const Bot *enemy =
        room_settings_contest(settings).has_enemies ? roster_of(settings->game)->enemy : NULL;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Bot *bot = seat < settings->seat_count ? bots[seat] : enemy;
        load.usual_cost += MICROSECONDS_PER_WEIGHT * bot_weight(bot);
        load.peak_cost += bot_peak_cost(bot, &settings->rules);
        if (bot_weight(bot) > 1) {
            load.usual_cost += level.planner_usual;
            load.peak_cost += level.planner_peak;
        }
        load.bot_weight += bot_weight(bot);
    }
    return load;
}

void load_add(MatchLoad *sum, MatchLoad load, int sign)
{
    sum->usual_cost += sign * load.usual_cost;
    sum->peak_cost += sign * load.peak_cost;
    sum->bot_weight += sign * load.bot_weight;
    assert(sum->usual_cost >= 0 && sum->peak_cost >= 0 && sum->bot_weight >= 0);
}

bool budget_is_passed(const Budget *budget, MatchLoad own)
{
    return budget->share < WHOLE && own.peak_cost > budget->share * (TICK_MICROSECONDS / WHOLE);
}

/* One address can make all its bots think at the same moment. Those of many addresses do not. */
static bool takes_too_much_time(const Budget *budget, MatchLoad own, MatchLoad match)
{
    int others = budget->load.usual_cost - own.usual_cost;
    load_add(&own, match, 1);
    return budget_is_passed(budget, own) && others + own.peak_cost > TICK_MICROSECONDS / 2;
}

static bool takes_too_many_bots(const Budget *budget, MatchLoad own, MatchLoad match)
{
    int weight = own.bot_weight + match.bot_weight;
    return match.bot_weight > 0 && WHOLE * weight > budget->share * budget->max_bot_weight &&
           2 * budget->load.bot_weight >= budget->max_bot_weight;
}

bool budget_allows(const Budget *budget, MatchLoad own, MatchLoad match, Error *error)
{
    if (budget->load.bot_weight + match.bot_weight > budget->max_bot_weight) {
        return error_say(
            error,
            NP_("this server runs at most {count} bot, and a strong one counts as several; use fewer, or try again later",
                "this server runs at most {count} bots, and a strong one counts as several; use fewer, or try again later"),
            ARG("count", budget->max_bot_weight));
    }
    if (takes_too_much_time(budget, own, match) || takes_too_many_bots(budget, own, match)) {
        return error_say(
            error,
            match.bot_weight > 0
                ? E_("the server is busy, and your address has had its share; use fewer or weaker bots, or try again later")
                : E_("the server is busy, and your address has had its share; try again later"));
    }
    return true;
}

bool budget_allows_levels(const Budget *budget, const LevelUsage *own, int memory, Error *error)
{
    int64_t wanted = own->memory + memory;
    if (budget->max_level_memory == 0) {
        return error_say(error, "this server plays only the built-in levels");
    }
    if (budget->level_memory + memory > budget->max_level_memory) {
        return error_say(error, "the server has no room for more levels; try again later");
    }
    return wanted <= LEAST_LEVEL_SHARE ||
           WHOLE * wanted <= budget->share * budget->max_level_memory ||
           error_say(error, "the rooms of your address hold their share of levels; close one, or "
                            "choose fewer or smaller levels");
}

bool level_usage_take_batch(LevelUsage *usage, int size, int *pieces_left, int64_t now)
{
    if (*pieces_left <= 0 || !rate_limit_take(&usage->batches, BATCH_BURST, BATCH_PERIOD, now)) {
        return false;
    }
    *pieces_left -= (size + LEVEL_PIECE_SIZE - 1) / LEVEL_PIECE_SIZE;
    return true;
}
