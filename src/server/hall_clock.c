/* What the hall does as time passes: the ticks of the matches, and the chores. */
#include "server/prefetch.h"
#include "server/room.h"

enum {
    /* Chores visit every client, so those that fall due close together are done together. */
    CHORE_GRAIN = 50,
    CHORE_INTERVAL = SECOND,
    /* After a longer stall the matches lose time, rather than run on unseen. */
    MAX_CATCH_UP = 250,
};

const int LATENESS_LIMITS[LATENESS_BUCKETS - 1] = {1, 2, 3, 5, 10, 20, 50, 100};

void hall_set_time(Hall *hall, int64_t now)
{
    hall->now = now;
}

void hall_wake(Hall *hall, int64_t when)
{
    int64_t rounded = (when / CHORE_GRAIN + 1) * CHORE_GRAIN;
    hall->chores_at = rounded < hall->chores_at ? rounded : hall->chores_at;
}

int64_t hall_next_deadline(const Hall *hall)
{
    return hall->figures.matches > 0 && hall->tick_at < hall->chores_at ? hall->tick_at
                                                                        : hall->chores_at;
}

static void time_out(Hall *hall, Peer *peer)
{
    if (peer->status == PEER_ONLINE) {
        hall->host.hang_up(peer->link);
        hall_disconnect(hall, peer, "it fell silent");
    } else {
        peer_dismiss(hall, peer, REASON_TIMEOUT,
                     peer->status == PEER_DROPPED ? "it did not come back in time"
                                                  : "it did not log in within 10 s");
    }
}

static void do_chores(Hall *hall)
{
    hall->chores_at = NEVER;
    for (Peer *peer = hall->peers, *next; peer; peer = next) {
        next = peer->next;
        if (hall->now >= peer->deadline) {
            time_out(hall, peer);
        }
    }
    for (Room *room = hall->rooms; room; room = room->next) {
        room_do_chores(hall, room);
    }
    lobby_do_chores(hall);
    origins_sweep(&hall->origins, hall->now);

    if (hall->peers) {
        hall_wake(hall, hall->now + CHORE_INTERVAL);
    }
}

/* The clock counts whole milliseconds, so a tick that is 4 late is within 5. */
static void count_tick(HallFigures *figures, int64_t lateness)
{
    int bucket = 0;
    while (bucket < COUNT_OF(LATENESS_LIMITS) && lateness >= LATENESS_LIMITS[bucket]) {
        bucket++;
    }
    figures->ticks++;
    figures->late_ticks += 2 * lateness >= TICK_MILLISECONDS;
    figures->lateness[bucket]++;
    figures->lateness_sum += lateness;
}

void hall_advance(Hall *hall)
{
    if (hall->now - hall->tick_at > MAX_CATCH_UP) {
        hall->tick_at = hall->now;
    }
    for (; hall->figures.matches > 0 && hall->tick_at <= hall->now;
         hall->tick_at += TICK_MILLISECONDS) {
        count_tick(&hall->figures, hall->now - hall->tick_at);
        for (Room *room = hall->rooms; room; room = room->next) {
            prefetch_from_room(room);
            room_tick(hall, room);
        }
    }

    if (hall->now >= hall->chores_at) {
        do_chores(hall);
    }
}
