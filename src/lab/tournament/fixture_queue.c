#include "lab/tournament/fixture_queue.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    CHANCES_TO_START = 3,
    MAX_REPORTED_FORFEITS = 10, /* of one player */
};

void fixture_queue_init(FixtureQueue *queue, const TournamentPlan *plan)
{
    size_t length = (size_t)schedule_length(&plan->schedule);
    *queue = (FixtureQueue){plan, .results = memory_zeroed_array(length, sizeof(FixtureResult))};
    pthread_mutex_init(&queue->lock, NULL);
    pthread_cond_init(&queue->changed, NULL);
    for (int player = 0; player < plan->schedule.player_count; player++) {
        queue->players[player].has_played = plan->players[player].kind == ENTRANT_BOT;
    }
}

void fixture_queue_destroy(FixtureQueue *queue)
{
    pthread_cond_destroy(&queue->changed);
    pthread_mutex_destroy(&queue->lock);
    buffer_free(&queue->notices);
    free(queue->results);
}

static bool is_withdrawn(const PlayerStatus *status)
{
    return !status->has_played && status->forfeits >= CHANCES_TO_START;
}

/* A fixture waits only for earlier ones, which have all been handed out. */
static void assign(FixtureQueue *queue, Assignment *assignment)
{
    int index = queue->claimed++;
    *assignment = (Assignment){index, schedule_fixture(&queue->plan->schedule, index)};
    const Fixture *fixture = &assignment->fixture;

    bool is_chance[FIXTURE_SEATS] = {0};
    for (int seat = 0; seat < fixture->seat_count; seat++) {
        is_chance[seat] = queue->players[fixture->players[seat]].claimed++ < CHANCES_TO_START;
    }
    for (int seat = 0; seat < fixture->seat_count; seat++) {
        const PlayerStatus *status = &queue->players[fixture->players[seat]];
        while (!queue->stopped && !is_chance[seat] && !status->has_played &&
               !is_withdrawn(status)) {
            pthread_cond_wait(&queue->changed, &queue->lock);
        }
        assignment->withdrawn |= is_withdrawn(status) ? seat_bit(seat) : 0;
    }
}

bool fixture_queue_claim(FixtureQueue *queue, Assignment *assignment)
{
    pthread_mutex_lock(&queue->lock);
    bool more = queue->claimed < schedule_length(&queue->plan->schedule);
    if (more) {
        assign(queue, assignment);
    }
    pthread_mutex_unlock(&queue->lock);
    return more && !queue->stopped;
}

void fixture_queue_note_start(FixtureQueue *queue, int player)
{
    pthread_mutex_lock(&queue->lock);
    queue->players[player].has_played = true;
    pthread_cond_broadcast(&queue->changed);
    pthread_mutex_unlock(&queue->lock);
}

static void count_forfeit(FixtureQueue *queue, int player, const Error *cause)
{
    PlayerStatus *status = &queue->players[player];
    if (++status->forfeits > MAX_REPORTED_FORFEITS) {
        return;
    }
    Error notice = *cause;
    error_wrap(&notice, "forfeit");
    buffer_append(&queue->notices, &notice, sizeof notice);

    const char *command = entrant_command(&queue->plan->players[player]);
    if (is_withdrawn(status)) {
        error_set(&notice,
                  "the bot \"%.200s\" did not start in any of its first %d rounds, so it forfeits "
                  "all the rest",
                  command, CHANCES_TO_START);
        buffer_append(&queue->notices, &notice, sizeof notice);
    } else if (status->forfeits == MAX_REPORTED_FORFEITS) {
        error_set(&notice, "further forfeits of the bot \"%.200s\" are counted but not shown",
                  command);
        buffer_append(&queue->notices, &notice, sizeof notice);
    }
}

void fixture_queue_submit(FixtureQueue *queue, const Assignment *assignment, FixtureResult result,
                          const Error causes[])
{
    pthread_mutex_lock(&queue->lock);
    queue->results[assignment->index] = result;
    queue->played++;
    for (int seat = 0; seat < assignment->fixture.seat_count; seat++) {
        if (result.forfeits & ~assignment->withdrawn & seat_bit(seat)) {
            count_forfeit(queue, assignment->fixture.players[seat], &causes[seat]);
        }
    }
    pthread_cond_broadcast(&queue->changed);
    pthread_mutex_unlock(&queue->lock);
}

void fixture_queue_stop(FixtureQueue *queue, const Error *reason)
{
    pthread_mutex_lock(&queue->lock);
    if (!queue->stopped) {
        queue->stopped = true;
        queue->reason = *reason;
    }
    pthread_cond_broadcast(&queue->changed);
    pthread_mutex_unlock(&queue->lock);
}

int fixture_queue_played(FixtureQueue *queue)
{
    pthread_mutex_lock(&queue->lock);
    int played = queue->played;
    pthread_mutex_unlock(&queue->lock);
    return played;
}

bool fixture_queue_next_notice(FixtureQueue *queue, Error *notice)
{
    pthread_mutex_lock(&queue->lock);
    bool found = queue->notices.size > 0;
    if (found) {
        memcpy(notice, queue->notices.data, sizeof *notice);
        buffer_drop_front(&queue->notices, sizeof *notice);
    }
    pthread_mutex_unlock(&queue->lock);
    return found;
}

bool fixture_queue_standings(FixtureQueue *queue, Scoreboard *board, Error *error)
{
    pthread_mutex_lock(&queue->lock);
    scoreboard_fill(board, &queue->plan->schedule, queue->results);
    bool stopped = queue->stopped;
    *error = queue->reason;
    pthread_mutex_unlock(&queue->lock);
    return !stopped;
}
