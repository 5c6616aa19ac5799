/* Takes the hall's jobs to the database and back, so that no tick waits for a disk. */
#include "server/io/parts.h"

#include <stdlib.h>

static void start_batch(Service *service);

/* On one of libuv's threads. */
static void run_batch(uv_work_t *work)
{
    Clerk *clerk = work->data;
    bool has_results = false;
    for (const StoreJob *job = clerk->batch; job; job = job->next) {
        has_results |= job->kind == JOB_RESULTS;
    }

    clerk->succeeded = database_run(clerk->database, clerk->batch, &clerk->error);
    clerk->boards_are_new = clerk->succeeded && has_results &&
                            database_read_boards(clerk->database, &clerk->boards, &clerk->error);
}

static void finish_batch(uv_work_t *work, int status)
{
    (void)status;
    Service *service = work->loop->data;
    Clerk *clerk = &service->clerk;
    if (!clerk->succeeded) {
        error_wrap(&clerk->error, "results and logins are not being saved");
        service_log(service, clerk->error.text);
    }
    if (clerk->boards_are_new && service->hall) {
        *hall_boards(service->hall) = clerk->boards;
    }

    /* `batch` stays set meanwhile, so that a job which this brings about waits its turn. */
    for (StoreJob *job = clerk->batch, *next; job; job = next) {
        next = job->next;
        if (service->hall) {
            hall_stored(service_hall(service), job);
        } else {
            free(job);
        }
    }
    start_batch(service);
}

static void start_batch(Service *service)
{
    Clerk *clerk = &service->clerk;
    clerk->batch = clerk->waiting;
    clerk->waiting = NULL;
    clerk->last = &clerk->waiting;
    if (clerk->batch) {
        clerk->work.data = clerk;
        uv_queue_work(&service->loop, &clerk->work, run_batch, finish_batch);
    }
}

void clerk_submit(void *service, StoreJob *job)
{
    Clerk *clerk = &((Service *)service)->clerk;
    *clerk->last = job;
    clerk->last = &job->next;
    if (!clerk->batch) {
        start_batch(service);
    }
}
