#include "net/predicted_match.h"

#include <assert.h>
#include <string.h>

void predicted_match_stop(PredictedMatch *predicted)
{
    if (predicted->started) {
        match_destroy(&predicted->confirmed);
        match_destroy(&predicted->shown);
        buffer_free(&predicted->recording.bytes);
        buffer_free(&predicted->earlier_recording);
    }
    memset(predicted, 0, sizeof *predicted);
}

void predicted_match_start(PredictedMatch *predicted, const Snapshot *snapshot)
{
    int own_wins_at_first = predicted->started ? predicted->own_wins_at_first : snapshot->own_wins;
    predicted_match_stop(predicted);
    predicted->own_wins_at_first = own_wins_at_first;
    predicted->started = true;
    predicted->epoch = snapshot->epoch;
    predicted->earlier = snapshot->earlier;
    predicted->held_seats = snapshot->own_seats;
    predicted->own_wins = snapshot->own_wins;
    predicted->recorded = snapshot->recorded;
    predicted->recording = snapshot->recording;

    predicted->known_tick = snapshot->tick;
    predicted->confirmed_tick = snapshot->tick;
    predicted->shown_tick = snapshot->tick;
    predicted->known[snapshot->tick % FRAME_RING].frame = snapshot->frame;

    predicted->confirmed = snapshot->match;
    predicted->confirmed.config.named_by_server = true;
    predicted->shown.world = world_create(snapshot->match.config.game);
    match_copy(&predicted->shown, &predicted->confirmed);
}

void predicted_match_receive(PredictedMatch *predicted, const Ticks *ticks)
{
    assert(predicted->started && ticks->epoch == predicted->epoch);
    if (ticks->from > predicted->known_tick) {
        return;
    }
    if (ticks->through - predicted->confirmed_tick >= FRAME_RING) {
        predicted->diverged = true;
        return;
    }

    Frame frame = predicted->known[predicted->known_tick % FRAME_RING].frame;
    int next = 0;
    while (predicted->known_tick < ticks->through) {
        int tick = ++predicted->known_tick;
        for (; next < ticks->count && ticks->changes[next].tick <= tick; next++) {
            frame.columns[ticks->changes[next].column] = ticks->changes[next].value;
        }
        bool checked = ticks->has_check && tick == ticks->through - ticks->through % CHECK_INTERVAL;
        predicted->known[tick % FRAME_RING] = (KnownTick){frame, checked, ticks->check};
    }
}

bool predicted_match_add_recording(PredictedMatch *predicted, Span bytes, bool last)
{
    Buffer *earlier = &predicted->earlier_recording;
    if (predicted->recorded || earlier->size + bytes.size > MAX_KEPT_RECORDING) {
        return false;
    }
    buffer_append(earlier, bytes.data, bytes.size);
    if (!last) {
        return true;
    }

    Buffer *later = &predicted->recording.bytes;
    buffer_append(earlier, later->data, later->size);
    buffer_free(later);
    *later = *earlier;
    *earlier = (Buffer){0};
    predicted->recorded = true;
    return false;
}

void predicted_match_expect(PredictedMatch *predicted, const Arrival *arrival, bool own)
{
    if (predicted->arrival_count == MAX_WAITING_ARRIVALS ||
        arrival->handover.seat >= predicted->confirmed.config.seat_count) {
        predicted->diverged = true;
        return;
    }
    predicted->arrivals[predicted->arrival_count++] = (WaitingArrival){*arrival, own};
}

int predicted_match_headroom(const PredictedMatch *predicted)
{
    return int_max(predicted->known_tick + MAX_TICKS_AHEAD - predicted->shown_tick, 0);
}

/* A seat's third shot is the same shot on whichever tick a re-run puts it, so an event is new only
 * if it takes its count past the highest that has been reported. */
static void report_new(PredictedMatch *predicted, EventCounts *counts, const EventList *happened,
                       EventList *events)
{
    for (int i = 0; i < happened->count; i++) {
        const Event *event = &happened->items[i];
        uint16_t count = ++counts->counts[event->kind][event->seat];
        uint16_t *reported = &predicted->reported_events.counts[event->kind][event->seat];
        if (count > *reported) {
            *reported = count;
            events_add(events, *event);
        }
    }
}

static void confirm_arrivals(PredictedMatch *predicted)
{
    WaitingArrival *next = predicted->arrivals;
    while (predicted->arrival_count > 0 && next->arrival.tick <= predicted->confirmed_tick) {
        SeatSet seat = seat_bit(next->arrival.handover.seat);
        stream_record_handover(&predicted->recording, &predicted->confirmed,
                               &next->arrival.handover);
        predicted->earlier = next->arrival.earlier;
        predicted->held_seats = (predicted->held_seats & (SeatSet)~seat) | (next->own ? seat : 0);
        memmove(next, next + 1, (size_t)--predicted->arrival_count * sizeof *next);
    }
}

static void confirm_tick(PredictedMatch *predicted, EventList *events)
{
    Match *match = &predicted->confirmed;
    const KnownTick *known = &predicted->known[++predicted->confirmed_tick % FRAME_RING];
    int round = match->round;
    int rounds = match->standings.rounds;
    confirm_arrivals(predicted);

    EventList happened;
    happened.count = 0;
    match->vacant = known->frame.columns[VACANT_COLUMN];
    stream_record_tick(&predicted->recording, match, known->frame.columns, &happened);
    report_new(predicted, &predicted->confirmed_events, &happened, events);

    if (match->standings.rounds != rounds) {
        predicted->own_wins += (match->latest.outcome.winners & predicted->held_seats) != 0;
    }
    if (match->round != round) {
        predicted->confirmed_events = (EventCounts){0};
        predicted->reported_events = (EventCounts){0};
    }
    predicted->diverged |= known->has_check && known->check != (uint32_t)match_hash(match);
}

static void predict_tick(PredictedMatch *predicted, int tick, EventList *events)
{
    Frame frame = predicted->known[predicted->confirmed_tick % FRAME_RING].frame;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (predicted->own_seats & seat_bit(seat)) {
            frame.columns[seat] = predicted->own[tick % OWN_RING][seat];
        }
    }

    EventList happened;
    happened.count = 0;
    match_predict(&predicted->shown, frame.columns, predicted->own_seats, &happened);
    report_new(predicted, &predicted->shown_events, &happened, events);
}

void predicted_match_tick(PredictedMatch *predicted, SeatSet own_seats, const Buttons buttons[],
                          EventList *events)
{
    assert(predicted->started);
    int tick = ++predicted->shown_tick;
    predicted->own_seats = own_seats & predicted_match_steered_seats(predicted);
    memcpy(predicted->own[tick % OWN_RING], buttons, MAX_SEATS);

    int first_to_predict = tick;
    int confirmable = int_min(predicted->known_tick, tick);
    if (predicted->confirmed_tick < confirmable) {
        while (predicted->confirmed_tick < confirmable) {
            confirm_tick(predicted, events);
        }
        match_copy(&predicted->shown, &predicted->confirmed);
        predicted->shown_events = predicted->confirmed_events;
        first_to_predict = confirmable + 1;
    }

    for (int ahead = first_to_predict; ahead <= tick; ahead++) {
        predict_tick(predicted, ahead, events);
    }
}
