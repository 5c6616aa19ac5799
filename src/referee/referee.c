#include "referee/referee.h"

#include "bot/registry.h"
#include "match/replay.h"

#include <string.h>

Referee referee_create(const MatchConfig *config)
{
    return (Referee){.match = match_create(config),
                     .recording.seat_count = config_all_seats(config)};
}

void referee_destroy(Referee *referee)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        player_destroy(&referee->players[seat]);
    }
    buffer_free(&referee->recording.bytes);
    match_destroy(&referee->match);
}

/* Leaves `buttons` alone if there is no player to ask. */
static bool ask_player(Player player, const Match *match, int seat, Buttons *buttons, Error *error)
{
    if (!player.type) {
        return true;
    }
    if (match->world.tick == 0 && !player.type->begin_round(player.self, match, seat, error)) {
        return false;
    }
    return player.type->decide(player.self, match, buttons, error);
}

/* They are made at their first tick, which after a restart may be in mid-round. */
static void wake_enemies(Referee *referee)
{
    const Match *match = &referee->match;
    for (int seat = match->config.seat_count; seat < referee->recording.seat_count; seat++) {
        Player *enemy = &referee->players[seat];
        if (!enemy->type) {
            *enemy = player_from_bot(roster_of(match->config.game)->enemy);
            enemy->type->begin_round(enemy->self, match, seat, &(Error){0});
        }
    }
}

static bool gather_buttons(Referee *referee, const Buttons people[], Buttons buttons[],
                           Error *error)
{
    const Match *match = &referee->match;
    wake_enemies(referee);
    for (int seat = 0; seat < referee->recording.seat_count; seat++) {
        buttons[seat] = people ? people[seat] : 0;
        if (!ask_player(referee->players[seat], match, seat, &buttons[seat], error)) {
            return false;
        }
        buttons[seat] &= match->config.game->buttons;
    }
    return true;
}

static bool end_round(Referee *referee, Error *error)
{
    const Match *match = &referee->match;

    bool told = true;
    for (int seat = 0; told && seat < match->config.seat_count; seat++) {
        told = player_end_round(referee->players[seat], match, error);
    }
    return told;
}

bool referee_tick(Referee *referee, const Buttons people[], EventList *events, Error *error)
{
    Match *match = &referee->match;
    if (match->phase != PHASE_PLAYING) {
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            referee->buttons[seat] = people ? people[seat] & match->config.game->buttons : 0;
        }
        match_tick(match, NULL, events);
        return true;
    }
    if (match->world.tick == MAX_ROUND_TICKS) {
        return error_say(error,
                         "round {round} is still going after a day of play; set a time limit",
                         ARG("round", match->round));
    }

    Buttons buttons[MAX_SEATS] = {0};
    if (!gather_buttons(referee, people, buttons, error)) {
        return false;
    }
    memcpy(referee->buttons, buttons, sizeof buttons);
    stream_record_tick(&referee->recording, match, buttons, events);
    return !match->world.over || end_round(referee, error);
}

void referee_write_replay(const Referee *referee, Buffer *file)
{
    replay_encode_so_far(&referee->match.config, &referee->recording, file);
}
