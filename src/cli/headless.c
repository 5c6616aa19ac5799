#include "cli/headless.h"

#include "bot/registry.h"
#include "cli/interrupts.h"
#include "cli/program.h"
#include "cli/visit_report.h"
#include "client/play/online_controller.h"
#include "platform/posix/clock.h"
#include "platform/posix/files.h"
#include "platform/sockets/link.h"

#include <stdio.h>

enum {
    FRAME_MILLISECONDS = 4,
    /* Time lost beyond this, as when the process was suspended, is not made up. */
    LONGEST_FRAME_MILLISECONDS = 250,
};

typedef struct Headless {
    const HeadlessPlan *plan;
    Remote *remote;
    Player players[MAX_SEATS];
    Controller controller;
    int snapshots; /* the remote's count when the controller was made */
    bool asked;    /* for its room */
    bool entered;
    int seat;
    float owed_ticks;
} Headless;

static bool seat_players(Headless *run, Error *error)
{
    const Lineup *party = &run->plan->visit.party;
    for (int slot = 0; slot < party->seat_count; slot++) {
        const Entrant *entrant = &party->seats[slot];
        if (entrant->kind == ENTRANT_BOT) {
            run->players[slot] = player_from_name(entrant_bot_name(entrant));
        } else if (!program_start_in_real_time(entrant_command(entrant), &run->players[slot],
                                               error)) {
            return false;
        }
    }
    return true;
}

static void drop_controller(Headless *run)
{
    if (run->controller.type) {
        run->controller.type->destroy(run->controller.self);
    }
    run->controller = (Controller){0};
}

static bool bots_can_play(const Lineup *party, const Game *game, Error *error)
{
    for (int slot = 0; slot < party->seat_count; slot++) {
        const Bot *bot = party->seats[slot].bot;
        if (bot && !roster_find(roster_of(game), bot->name, error)) {
            return error_wrap(error, "the room plays %s", game->name);
        }
    }
    return true;
}

/* Returns false if the visit cannot go on. */
static bool follow_room(Headless *run, Error *error)
{
    Remote *remote = run->remote;
    const Visit *visit = &run->plan->visit;
    if (remote->status == REMOTE_ENDED || remote->refused) {
        *error = remote->refused ? remote->refusal.error : remote->ending.error;
        return false;
    }

    if (remote->status == REMOTE_ONLINE && !run->asked) {
        Request request = visit->address.code[0] != '\0'
                              ? visit_join(visit, visit->address.code, true)
                              : visit_quick_match(visit);
        remote_send(remote, &request);
        run->asked = true;
    }
    if (remote->in_room && !run->entered) {
        fprintf(stderr, "%s is in room %s\n", remote->self.name, remote->room.code);
        run->entered = true;
    }
    if (remote->in_room && !bots_can_play(&visit->party, remote->room.settings.game, error)) {
        return false;
    }

    if (remote->snapshots != run->snapshots) {
        drop_controller(run);
        run->controller = online_controller(remote, run->players);
        run->snapshots = remote->snapshots;
    }
    run->seat = remote->in_room ? room_seat_of(&remote->room, remote->self.member, 0) : run->seat;
    return true;
}

/* A hash to report needs a round that has ended. */
static bool has_seen_enough(const Headless *run)
{
    const Remote *remote = run->remote;
    int wanted = run->plan->visit.leave_after;
    if (!run->controller.type || remote->follower.confirmed.standings.rounds == 0) {
        return false;
    }
    return wanted > 0 ? visit_rounds(remote) >= wanted : remote_match_is_over(remote);
}

static bool play_frame(Headless *run, float seconds, Error *error)
{
    if (!run->controller.type) {
        return true;
    }
    run->owed_ticks += remote_pace(run->remote, seconds * TICKS_PER_SECOND);
    for (; run->owed_ticks >= 1 && !has_seen_enough(run); run->owed_ticks--) {
        if (!run->controller.type->tick(run->controller.self, NULL, NULL, error)) {
            return false;
        }
    }
    return true;
}

static bool attend(Headless *run, Dialer *dialer, const sigset_t *interrupts, Error *error)
{
    int64_t before = clock_milliseconds();
    while (!has_seen_enough(run)) {
        if (interrupts_await(interrupts, FRAME_MILLISECONDS) != 0) {
            return error_set(error, "interrupted");
        }

        int64_t now = clock_milliseconds();
        int elapsed = int_min((int)(now - before), LONGEST_FRAME_MILLISECONDS);
        dialer_pump(dialer);
        remote_poll(run->remote, now);
        if (!follow_room(run, error) ||
            !play_frame(run, (float)elapsed / MILLISECONDS_PER_SECOND, error)) {
            return false;
        }
        remote_flush(run->remote);
        dialer_pump(dialer);
        before = now;
    }
    return true;
}

static bool save_replay(const Headless *run, Error *error)
{
    Buffer file = {0};
    bool saved =
        run->controller.type->write_replay(run->controller.self, &file)
            ? file_replace(run->plan->record_path, &file, error)
            : error_set(error, "there is no replay: nothing was played, or the match was too "
                               "long by the time of joining");
    buffer_free(&file);
    return saved;
}

Status headless_run(const HeadlessPlan *plan)
{
    sigset_t interrupts = interrupts_take_over();
    Dialer *dialer = dialer_create(1);
    Wire wire = link_create(dialer, plan->use_udp);
    Headless run = {
        plan, remote_create(wire, &plan->visit.address, plan->visit.name, clock_milliseconds()),
        .seat = NO_SEAT};

    Error error;
    Status status = seat_players(&run, &error) && attend(&run, dialer, &interrupts, &error)
                        ? STATUS_DONE
                        : status_failed(&error);
    if (status == STATUS_DONE) {
        visit_report_print(run.remote, run.seat, plan->json);
    }
    if (plan->record_path && run.controller.type && !save_replay(&run, &error)) {
        status = status_failed(&error);
    }

    for (int slot = 0; status == STATUS_DONE && slot < remote_slot_count(run.remote); slot++) {
        player_end_round(run.players[slot], &run.remote->follower.confirmed, &error);
    }
    drop_controller(&run);
    remote_destroy(run.remote);
    link_destroy(wire);
    dialer_destroy(dialer);
    for (int slot = 0; slot < MAX_SEATS; slot++) {
        player_destroy(&run.players[slot]);
    }
    return status;
}
