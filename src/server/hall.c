#include "server/hall.h"

#include "base/memory.h"
#include "server/room.h"

#include <sodium.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

Hall *hall_create(HallHost host, Rules limits, uint64_t seed)
{
    Hall *hall = memory_zeroed(sizeof *hall);
    hall->host = host;
    hall->limits = limits;
    hall->random = random_stream(seed, 0);
    hall->chores_at = NEVER;
    randombytes_buf(&hall->origins.salt, sizeof hall->origins.salt);
    return hall;
}

void hall_destroy(Hall *hall)
{
    while (hall->peers) {
        peer_dismiss(hall, hall->peers, REASON_SHUTDOWN, "the server is shutting down");
    }
    origins_clear(&hall->origins);
    buffer_free(&hall->scratch);
    free(hall);
}

void hall_log(Hall *hall, const char *format, ...)
{
    char line[2 * sizeof(Error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    hall->host.log(hall->host.context, line);
}

void hall_set_addresses(Hall *hall, const HallAddresses *addresses)
{
    hall->addresses = *addresses;
}

void hall_store(Hall *hall, StoreJob job)
{
    StoreJob *copy = memory_zeroed(sizeof *copy);
    *copy = job;
    hall->host.store(hall->host.context, copy);
}

void hall_stored(Hall *hall, StoreJob *job)
{
    if (job->kind == JOB_LOGIN && !login_finish(hall, &job->login) && job_release_claim(job)) {
        hall->host.store(hall->host.context, job);
    } else {
        free(job);
    }
}

Boards *hall_boards(Hall *hall)
{
    return &hall->boards;
}

HallFigures hall_figures(const Hall *hall)
{
    HallFigures figures = hall->figures;
    for (const Room *room = hall->rooms; room; room = room->next) {
        figures.players += room_count(room, SEAT_PERSON);
        figures.spectators += room_spectators(room);
    }
    return figures;
}
