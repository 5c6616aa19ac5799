#include "screens/common/campaign.h"

#include "base/translation.h"
#include "views/view.h"

_Static_assert((int)RECORD_NAME_SIZE == (int)STORED_NAME_SIZE, "a record's name is a stored key");

Best best_run(const Profile *profile, const MatchConfig *config)
{
    if (!config_contest(config).score_name) {
        return (Best){0};
    }
    char name[RECORD_NAME_SIZE];
    view_of(config->game)->name_record(config, name);
    return records_find(&profile->records, config->game, name);
}

static const Option *level_option(const Game *game)
{
    return &game->rulebook.options[game->levels->option];
}

int campaign_length(const Game *game)
{
    return level_option(game)->max;
}

const char *campaign_title(const Game *game, int level)
{
    return _(level_option(game)->titles[level]);
}

Lineup campaign_lineup(const Game *game, int level)
{
    Lineup lineup = lineup_alone(game);
    lineup.rules.values[game->levels->option] = level;
    return lineup;
}

Best campaign_best(const Profile *profile, const Game *game, int level)
{
    Lineup lineup = campaign_lineup(game, level);
    MatchConfig config = lineup_config(&lineup, NULL, 0);
    return best_run(profile, &config);
}

int campaign_next(const Profile *profile, const Game *game)
{
    for (int level = 1; level <= campaign_length(game); level++) {
        if (campaign_best(profile, game, level).ticks == 0) {
            return level;
        }
    }
    return 1;
}

bool campaign_advance(Lineup *lineup)
{
    return lineup->level.size == 0 && game_advance_level(lineup->game, &lineup->rules);
}
