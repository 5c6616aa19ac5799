/* What a host's level costs a server: the longest tick while it is uploaded, checked and sent to a
 * full room, and the cost of playing it beside the estimate that its room is charged. Times are
 * this thread's CPU. Every run is the same, so each tick counts at its least over several. */
#include "base/memory.h"
#include "bot/registry.h"
#include "costly_levels.h"
#include "game/platformer/platformer.h"
#include "game/tanks/tanks.h"
#include "net/connection_levels.h"
#include "referee/referee.h"
#include "server/rooms/load.h"
#include "support/check.h"
#include "support/crowd.h"
#include "support/sample_levels.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    RUNS = 3,
    TICKS = 30 * TICKS_PER_SECOND,
    PLAYERS = 4,
    MEMBERS = PLAYERS + MAX_SPECTATORS,
    CROWDS = (MEMBERS + MAX_TEST_CLIENTS - 1) / MAX_TEST_CLIENTS,
};

/* In microseconds. Zeroed, nothing has been timed. */
typedef struct TickTimes {
    double least[TICKS];
} TickTimes;

static double microseconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static void note_time(TickTimes *times, int tick, double began)
{
    double taken = microseconds_now() - began;
    double *least = &times->least[tick];
    *least = *least == 0 || taken < *least ? taken : *least;
}

static double longest(const TickTimes *times, int from, int end)
{
    double most = 0;
    for (int tick = from; tick < end; tick++) {
        most = times->least[tick] > most ? times->least[tick] : most;
    }
    return most;
}

/* The mean tick of the second that costs the most. */
static double busiest_second(const TickTimes *times)
{
    double most = 0;
    for (int first = 0; first < TICKS; first += TICKS_PER_SECOND) {
        double sum = 0;
        for (int tick = first; tick < first + TICKS_PER_SECOND; tick++) {
            sum += times->least[tick];
        }
        most = sum > most ? sum : most;
    }
    return most / TICKS_PER_SECOND;
}

typedef struct FullRoom {
    Crowd *crowds[CROWDS]; /* all on the network of the first */
    ServerConnection *members[MEMBERS];
} FullRoom;

/* It acknowledges ticks without playing them. */
static void run_members(const FullRoom *room)
{
    for (int i = 0; i < MEMBERS && room->members[i]; i++) {
        ServerConnection *member = room->members[i];
        connection_poll(member, network_now(room->crowds[0]->network));
        member->predicted.confirmed_tick = member->predicted.known_tick;
        connection_flush(member);
    }
}

static FullRoom fill_room(const Game *game)
{
    FullRoom room = {{crowd_create(1, "")}};
    RoomSettings settings = room_settings_standard(game);
    settings.seat_count = PLAYERS;
    for (int i = 0; i < MEMBERS; i++) {
        Crowd **crowd = &room.crowds[i / MAX_TEST_CLIENTS];
        if (!*crowd) {
            *crowd = memory_zeroed(sizeof **crowd);
            **crowd = (Crowd){room.crowds[0]->network, .programs = true};
        }
        room.members[i] = crowd_add(*crowd, "", (Conditions){0})->connection;
        connection_send(room.members[i],
                        &(Request){REQUEST_JOIN, .join = {"DEN", i < PLAYERS, true, settings}});
        if (i == 0) {
            crowd_run(*crowd, MOMENT);
            connection_send(room.members[0], &(Request){REQUEST_HOLD, .number = 1});
        }
        run_members(&room);
    }
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        network_advance(room.crowds[0]->network, TICK_MILLISECONDS);
        run_members(&room);
    }
    return room;
}

static void empty_room(FullRoom *room)
{
    for (int i = MAX_TEST_CLIENTS; i < MEMBERS; i++) {
        connection_destroy(room->members[i]);
    }
    for (int i = 1; i < CROWDS; i++) {
        free(room->crowds[i]);
    }
    crowd_destroy(room->crowds[0]);
}

static int count_in_match(const FullRoom *room, int members)
{
    int count = 0;
    for (int i = 0; i < members; i++) {
        count += room->members[i]->snapshots > 0;
    }
    return count;
}

/* The ticks on which the server had the level, and on which people were in the match. */
typedef struct Milestones {
    int uploaded;
    int players;
    int everyone;
} Milestones;

/* The match starts as soon as the server has the level, so most of the sending is during it. */
static Milestones time_transfer(const Game *game, Span level, TickTimes *times)
{
    FullRoom room = fill_room(game);
    ServerConnection *host = room.members[0];
    Request offer = {.kind = REQUEST_PLAYLIST};
    assert_true(playlist_offer_make(&offer.offer, game, &level, level.size > 0, &(Error){0}));
    connection_keep_offer(host, &offer.offer, &level);
    connection_send(host, &offer);

    Milestones reached = {0};
    for (int tick = 1; tick < TICKS && reached.everyone == 0; tick++) {
        double began = microseconds_now();
        network_advance(room.crowds[0]->network, TICK_MILLISECONDS);
        note_time(times, tick, began);
        run_members(&room);

        if (reached.uploaded == 0 && host->room.playlist.count == offer.offer.count) {
            reached.uploaded = tick;
            connection_send(host, &(Request){.kind = REQUEST_START});
        }
        reached.players = count_in_match(&room, PLAYERS) < PLAYERS ? tick + 1 : reached.players;
        reached.everyone = count_in_match(&room, MEMBERS) == MEMBERS ? tick : 0;
    }
    assert_int_not_equal(reached.everyone, 0);
    empty_room(&room);
    return reached;
}

static void print_transfer(const char *name, const Game *game, Buffer level)
{
    TickTimes times = {0};
    Milestones reached;
    for (int run = 0; run < RUNS; run++) {
        reached = time_transfer(game, buffer_span(&level), &times);
    }
    printf("  %-26s %5zu bytes: longest tick %4.0f us in the upload, %4.0f after; players are in "
           "after %.2f s, everyone after %.2f s\n",
           name, level.size, longest(&times, 0, reached.uploaded + 1),
           longest(&times, reached.uploaded + 1, TICKS), reached.players / (double)TICKS_PER_SECOND,
           reached.everyone / (double)TICKS_PER_SECOND);
    buffer_free(&level);
}

static void time_match(const MatchConfig *config, const Bot *bot, TickTimes *times)
{
    double began = microseconds_now();
    Referee referee = referee_create(config);
    for (int seat = 0; seat < config->seat_count; seat++) {
        referee.players[seat] = player_from_bot(bot);
    }
    for (int tick = 0; tick < TICKS && referee.match.phase != PHASE_FINISHED; tick++) {
        assert_true(referee_tick(&referee, NULL, NULL, &(Error){0}));
        note_time(times, tick, began);
        began = microseconds_now();
    }
    referee_destroy(&referee);
}

static void print_cost(const Game *game, Span level, const char *bot_name)
{
    const Bot *bot = roster_find(roster_of(game), bot_name, &(Error){0});
    const Bot *bots[MAX_SEATS] = {0};
    RoomSettings settings = room_settings_standard(game);
    LevelFacts facts;
    assert_true(level_summarize(game, level, &(LevelSummary){0}, &facts, &(Error){0}));
    if (game->levels->set_defaults) {
        game->levels->set_defaults(level, &settings.rules, 0);
    }
    settings.seat_count = room_settings_contest(&settings).max_seats;

    MatchConfig config = {
        game, settings.rules, {GOAL_ROUNDS, MAX_ROUNDS}, .seed = 1, .level = level};
    for (int seat = 0; seat < settings.seat_count; seat++) {
        bots[seat] = bot;
        config_add_seat(&config, bot_name);
    }
    TickTimes times = {0};
    for (int run = 0; run < RUNS; run++) {
        time_match(&config, bot, &times);
    }
    MatchLoad load = load_of_match(&settings, bots, facts.costs);
    printf("  | %d %s: %4.0f of %4d, %5.0f of %5d", settings.seat_count, bot_name,
           busiest_second(&times), load.usual_cost, longest(&times, 0, TICKS), load.peak_cost);
}

int main(void)
{
    printf("A room of %d, from the offer until all are in the match:\n", MEMBERS);
    print_transfer("a built-in level", &PLATFORMER_GAME, (Buffer){0});
    print_transfer("the largest level", &PLATFORMER_GAME, sample_largest_course("Largest"));
    for (int i = 0; i < costly_level_count(); i++) {
        CostlyLevel level = costly_level(i);
        if (level.is_also_sent) {
            print_transfer(level.name, level.game, level.packed);
        } else {
            buffer_free(&level.packed);
        }
    }

    printf("Microseconds, each beside its estimate: a tick of the busiest second, and the longest "
           "tick:\n");
    for (int i = 0; i < costly_level_count(); i++) {
        CostlyLevel level = costly_level(i);
        printf("  %-26s", level.name);
        print_cost(level.game, buffer_span(&level.packed), "random");
        print_cost(level.game, buffer_span(&level.packed), "neo");
        printf("\n");
        buffer_free(&level.packed);
    }
    return EXIT_SUCCESS;
}
