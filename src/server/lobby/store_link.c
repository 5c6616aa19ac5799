#include "server/lobby/store_link.h"

#include "server/lobby/account.h"
#include "server/lobby/login.h"
#include "server/lobby/room_list.h"
#include "server/lobby/search_answers.h"

#include <stdlib.h>
#include <string.h>

_Static_assert((int)GAME_COUNT <= (int)MAX_STORED_GAMES, "the store has a place for every game");

StoreGames lobby_store_games(void)
{
    StoreGames games = {GAME_COUNT};
    for (int game = 0; game < GAME_COUNT; game++) {
        games.names[game] = GAMES[game]->name;
    }
    return games;
}

void lobby_finish_job(Lobby *lobby, StoreJob *job)
{
    if (job->kind == JOB_LOGIN) {
        login_finish(lobby, &job->login);
    } else if (job->kind == JOB_ACCOUNT) {
        account_finish(lobby, &job->account);
    } else if (job->kind == JOB_ROOM) {
        search_answers_take(lobby, &job->room);
    }
    store_job_free(job);
    free(job);
}

static void add_leaders(LeaderboardView *view, const Ranking *ranking, int most)
{
    for (int i = 0; i < int_min(ranking->count, most); i++) {
        const AccountScore *score = &ranking->scores[i];
        LeaderView *entry = &view->entries[view->count++];
        *entry = (LeaderView){.wins = score->wins,
                              .rounds = score->rounds,
                              .rating = score->rating,
                              .rated = score->rated,
                              .program = score->program};
        memcpy(entry->name, score->name, NAME_SIZE);
    }
}

void lobby_set_leaderboards(Lobby *lobby, const Leaderboards *leaderboards)
{
    for (int game = 0; game < GAME_COUNT; game++) {
        const Ranking *rankings = leaderboards->games[game].rankings;
        LeaderboardView *view = &lobby->stored.leaderboards[game];
        view->count = 0;
        add_leaders(view, &rankings[RANKING_PEOPLE], MAX_SENT_PEOPLE);
        add_leaders(view, &rankings[RANKING_PROGRAMS], MAX_SENT_PROGRAMS);
        lobby->stored.most_wins[game] = rankings[RANKING_BY_WINS];
    }
}

const LeaderboardView *lobby_leaderboard(const Lobby *lobby, const Game *game)
{
    return &lobby->stored.leaderboards[game_index(game)];
}

const Ranking *lobby_most_wins(const Lobby *lobby, const Game *game)
{
    return &lobby->stored.most_wins[game_index(game)];
}

/* A node of a newer release may have a game that this one lacks. */
void lobby_set_fleet_rooms(Lobby *lobby, const RoomOffer offers[], int count)
{
    RoomList list = {0};
    for (int i = 0; i < count && list.count < MAX_LISTED_ROOMS; i++) {
        const RoomOffer *offer = &offers[i];
        RoomListing *room = &list.rooms[list.count];
        memcpy(room->code, offer->code, CODE_SIZE);
        memcpy(room->name, offer->name, NAME_SIZE);
        memcpy(room->level, offer->level, NAME_SIZE);
        room->game = game_find(offer->game, &(Error){0});
        room->seat_count = offer->seats;
        room->players = offer->players;
        room->spectators = offer->spectators;
        room->playing = offer->playing;
        list.count += room->game != NULL;
    }
    lobby->stored.fleet_rooms = list;
    room_list_mark_changed(lobby);
}
