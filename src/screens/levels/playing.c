#include "screens/levels/playing.h"

#include "screens/common/campaign.h"
#include "views/common/duration.h"

enum {
    MOST_SEATS = 4,
    FIRST_TO = 5,
};

/* One person, and against rivals a bot for each other start. */
static Lineup level_lineup(const KeptLevel *level, Span packed)
{
    const DesignKit *kit = level->kit;
    Lineup lineup = lineup_standard(kit->game, 1);
    lineup_set_level(&lineup, packed);

    Contest contest = lineup_contest(&lineup);
    int drawn_for = kit->count_players ? kit->count_players(&level->design) : 1;
    lineup.seat_count = 1;
    while (!contest.cooperative && lineup.seat_count < int_min(drawn_for, MOST_SEATS)) {
        lineup_add_usual_bot(&lineup);
    }
    lineup_fit_seats(&lineup);

    Goal goal = {GOAL_FIRST_TO, contest.first_to > 0 ? contest.first_to : FIRST_TO};
    lineup.goal = goal_for(kit->game, &lineup.rules, lineup.seat_count, goal);
    return lineup;
}

Best level_best(const Profile *profile, const KeptLevel *level)
{
    Lineup lineup = level_lineup(level, buffer_span(&level->packed));
    MatchConfig config = lineup_config(&lineup, NULL, 0);
    return best_run(profile, &config);
}

const char *level_describe_best(Best best, char text[LABEL_SIZE])
{
    if (best.ticks > 0) {
        char time[DURATION_SIZE];
        duration_format_exactly(best.ticks, time);
        return text_say(text, LABEL_SIZE, "Best time {time}", ARG("time", time));
    }
    return best.score > 0
               ? text_say(text, LABEL_SIZE, "Best score {score}", ARG("score", best.score))
               : NULL;
}

int level_count_bots(const KeptLevel *level)
{
    return level_lineup(level, buffer_span(&level->packed)).seat_count - 1;
}

Transition go_play_level(const ScreenContext *context)
{
    Span packed = library_lend(context->library);
    Transition next =
        go_play_lineup(context->ui, level_lineup(library_open_level(context->library), packed));
    next.route.setup.opened_from = context->route->screen;
    return next;
}

Transition go_play_level_with_friends(const ScreenContext *context)
{
    const KeptLevel *level = library_open_level(context->library);
    Buffer packed = {0};
    buffer_append(&packed, level->packed.data, level->packed.size);
    return go_play_with_friends(level->kit->game, packed);
}
