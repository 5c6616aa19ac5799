/* The match: keeping pace with it, and sending this client's buttons. */
#include "net/remote.h"

/* A spectator has no buttons to hurry, so it stays behind the stream and never has to guess. */
enum {
    SPECTATOR_DELAY = HEARTBEAT_GAP + 8
};

int remote_slot_count(const Remote *remote)
{
    int count = 0;
    while (remote->in_room && room_seat_of(&remote->room, remote->self.member, count) != NO_SEAT) {
        count++;
    }
    return count;
}

static bool server_is_playing(const Remote *remote)
{
    return remote->in_room && remote->room.phase == ROOM_PLAYING;
}

float remote_pace(const Remote *remote, float ticks)
{
    const Follower *follower = &remote->follower;
    if (!follower->started || remote->dozed) {
        return 0;
    }
    if (!server_is_playing(remote)) {
        return remote_match_is_over(remote) ? 0 : ticks;
    }

    int target = pacer_target(&remote->pacer, remote->now);
    if (remote_slot_count(remote) == 0) {
        target -= remote->round_trip / TICK_MILLISECONDS + SPECTATOR_DELAY;
    }
    float steered = pacer_steer(ticks, target - follower->shown_tick);
    float headroom = (float)follower_headroom(follower);
    return steered < headroom ? steered : headroom;
}

void remote_tick(Remote *remote, const Buttons slots[MAX_SEATS], EventList *events)
{
    Follower *follower = &remote->follower;
    Buttons seated[MAX_SEATS] = {0};
    Buttons by_seat[MAX_SEATS] = {0};
    SeatSet own_seats = 0;
    for (int slot = 0, count = remote_slot_count(remote); slot < count; slot++) {
        int seat = room_seat_of(&remote->room, remote->self.member, slot);
        seated[slot] = slots[slot] & follower->confirmed.config.game->buttons;
        by_seat[seat] = seated[slot];
        own_seats |= seat_bit(seat);
    }

    follower_tick(follower, own_seats, by_seat, events);
    outbox_add(&remote->outbox, follower->shown_tick, seated);
}

void remote_flush(Remote *remote)
{
    const Follower *follower = &remote->follower;
    if (!remote->streaming || !server_is_playing(remote)) {
        return;
    }
    if ((follower->diverged || remote->dozed) && !remote->awaiting_snapshot) {
        remote->awaiting_snapshot = true;
        remote->desyncs += follower->diverged;
        remote_send(remote, &(Request){.kind = REQUEST_SNAPSHOT});
    }

    if (outbox_is_due(&remote->outbox, remote->now,
                      remote->wire.type->best_lane(remote->wire.self))) {
        Request request = {REQUEST_INPUT, .input = {follower->epoch, follower->known_tick,
                                                    pacer_clock(&remote->pacer, remote->now)}};
        outbox_take(&remote->outbox, remote->now, &request.input);
        remote_send(remote, &request);
    }
}

void remote_doze(Remote *remote, int64_t now)
{
    remote_poll(remote, now);
    remote->dozed |= server_is_playing(remote);
}

bool remote_match_is_over(const Remote *remote)
{
    const Follower *follower = &remote->follower;
    return !server_is_playing(remote) &&
           (remote->dozed || follower->confirmed_tick == follower->known_tick);
}

bool remote_is_stalled(const Remote *remote)
{
    return server_is_playing(remote) &&
           (!remote->streaming || follower_headroom(&remote->follower) == 0);
}
