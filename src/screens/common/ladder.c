#include "screens/common/ladder.h"

#include "base/translation.h"
#include "bot/registry.h"
#include "screens/common/modes.h"

#include <assert.h>

static const char RECORD_NAME[] = "ladder";

int ladder_length(const Game *game)
{
    return roster_of(game)->rival_count;
}

int ladder_beaten(const Profile *profile, const Game *game)
{
    return int_min(records_find(&profile->records, game, RECORD_NAME).score, ladder_length(game));
}

int ladder_next(const Profile *profile, const Game *game)
{
    return int_min(ladder_beaten(profile, game) + 1, ladder_length(game));
}

const char *ladder_name(const Game *game, int rung)
{
    return _(roster_of(game)->rivals[rung - 1]->title);
}

const Rival *ladder_rival(const Game *game, int rung)
{
    assert(rung >= 1 && rung <= catalog_of(game)->rival_count);
    return &catalog_of(game)->rivals[rung - 1];
}

Lineup ladder_lineup(const Game *game, int rung)
{
    Lineup lineup = lineup_standard(game, 1);
    lineup.seats[1].bot = roster_of(game)->rivals[rung - 1];
    lineup.goal.count = LADDER_FIRST_TO;
    return lineup;
}

int ladder_rung_of(const Profile *profile, const Lineup *lineup)
{
    const Game *game = lineup->game;
    Rules standard = lineup_standard(game, 1).rules;
    bool is_duel = lineup->seat_count == 2 && lineup->seats[0].kind == ENTRANT_PERSON &&
                   lineup->seats[1].kind == ENTRANT_BOT;
    bool is_standard = lineup->goal.kind == GOAL_FIRST_TO &&
                       lineup->goal.count == LADDER_FIRST_TO && lineup->level.size == 0 &&
                       modes_play_alike(game, &lineup->rules, &standard);
    int rung = is_duel && is_standard ? roster_rung(roster_of(game), lineup->seats[1].bot) : 0;
    return rung <= ladder_next(profile, game) ? rung : 0;
}

void ladder_note_win(Profile *profile, const Game *game, int rung)
{
    if (records_offer(&profile->records, game, RECORD_NAME, (Best){rung})) {
        profile_save(profile);
    }
}
