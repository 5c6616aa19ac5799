/* Takes the hall's jobs to the database and back, so that no tick waits for a disk. Results that
 * cannot be saved are kept, and tried again. */
#include "server/io/parts.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    /* Between batches of results, since each costs a sync and a reading of the boards. */
    REST_MILLISECONDS = 250,
    RETRY_MILLISECONDS = 1000,
    REPORT_MILLISECONDS = 60 * 1000,
    MAX_KEPT_ROUNDS = 100000,
};

static JobList joined(JobList front, JobList back)
{
    if (!front.first || !back.first) {
        return front.first ? front : back;
    }
    front.last->next = back.first;
    return (JobList){front.first, back.last, front.rounds + back.rounds};
}

static JobList take(JobList *list)
{
    JobList taken = *list;
    *list = (JobList){0};
    return taken;
}

static void discard(JobList list)
{
    for (StoreJob *job = list.first, *next; job; job = next) {
        next = job->next;
        free(job);
    }
}

static void gather_batch(Clerk *clerk)
{
    clerk->batch_changes = take(&clerk->changes);
    clerk->batch_logins = take(&clerk->logins);
    clerk->boards_are_stale |= clerk->batch_changes.rounds > 0;
}

/* The changes go first, so that a login sees them. */
static void run_batch(Clerk *clerk)
{
    JobList jobs = joined(clerk->batch_changes, clerk->batch_logins);
    clerk->succeeded = database_run(clerk->database, jobs.first, &clerk->error);
    if (clerk->batch_changes.last) {
        clerk->batch_changes.last->next = NULL;
    }

    Error unread;
    clerk->boards_are_new =
        clerk->boards_are_stale && database_read_boards(clerk->database, &clerk->boards, &unread);
    clerk->boards_are_stale &= !clerk->boards_are_new;
}

/* Says when trouble begins and ends, and now and then while it lasts. A disk that hangs may lose
 * rounds without any batch failing. */
static void report(Service *service)
{
    Clerk *clerk = &service->clerk;
    int64_t now = (int64_t)uv_now(&service->loop);
    if (clerk->succeeded && (clerk->failing || clerk->rounds_lost > 0)) {
        service_report(service, "saving works again; rounds saved late: %d, lost: %" PRId64,
                       clerk->batch_changes.rounds, clerk->rounds_lost);
        clerk->rounds_lost = 0;
    } else if (!clerk->succeeded &&
               (!clerk->failing || now - clerk->reported_at >= REPORT_MILLISECONDS)) {
        service_report(service,
                       "results and new nicknames are not being saved: %s; rounds kept for later: "
                       "%d, lost: %" PRId64,
                       clerk->error.text, clerk->batch_changes.rounds + clerk->changes.rounds,
                       clerk->rounds_lost);
        clerk->reported_at = now;
    }
    clerk->failing = !clerk->succeeded;
}

static void settle_changes(Service *service)
{
    Clerk *clerk = &service->clerk;
    report(service);
    if (clerk->succeeded) {
        discard(take(&clerk->batch_changes));
    } else {
        clerk->changes = joined(take(&clerk->batch_changes), clerk->changes);
    }
}

static void answer_logins(Service *service)
{
    for (StoreJob *job = take(&service->clerk.batch_logins).first, *next; job; job = next) {
        next = job->next;
        if (service->hall) {
            hall_stored(service_hall(service), job);
        } else if (job_release_claim(job)) {
            clerk_submit(service, job);
        } else {
            free(job);
        }
    }
}

static void start_batch(Service *service);

static void on_retry(uv_timer_t *retry)
{
    Service *service = retry->loop->data;
    if (service->clerk.failing || service->clerk.changes.first) {
        start_batch(service);
    }
}

/* After a batch, changes wait for the timer, or go with someone's login. */
static void carry_on(Service *service)
{
    Clerk *clerk = &service->clerk;
    if (clerk->logins.first ||
        (clerk->changes.first && !clerk->failing && !uv_is_active((uv_handle_t *)&clerk->retry))) {
        start_batch(service);
    }
}

/* On one of libuv's threads. */
static void on_work(uv_work_t *work)
{
    run_batch(work->data);
}

static void on_worked(uv_work_t *work, int status)
{
    (void)status;
    Service *service = work->loop->data;
    Clerk *clerk = &service->clerk;
    settle_changes(service);
    if (clerk->boards_are_new && service->hall) {
        *hall_boards(service->hall) = clerk->boards;
    }
    answer_logins(service);

    /* Only now, so that a job which an answer brought about has waited its turn. */
    clerk->busy = false;
    if (service->hall) {
        uv_timer_start(&clerk->retry, on_retry,
                       clerk->failing ? RETRY_MILLISECONDS : REST_MILLISECONDS, 0);
    }
    carry_on(service);
}

static void start_batch(Service *service)
{
    Clerk *clerk = &service->clerk;
    if (!clerk->busy) {
        clerk->busy = true;
        gather_batch(clerk);
        clerk->work.data = clerk;
        uv_queue_work(&service->loop, &clerk->work, on_work, on_worked);
    }
}

void clerk_submit(void *service, StoreJob *job)
{
    Clerk *clerk = &((Service *)service)->clerk;
    JobList alone = {job, job, job->kind == JOB_RESULTS};
    if (job->kind == JOB_LOGIN) {
        clerk->logins = joined(clerk->logins, alone);
    } else if (clerk->changes.rounds + clerk->batch_changes.rounds < MAX_KEPT_ROUNDS) {
        clerk->changes = joined(clerk->changes, alone);
    } else {
        clerk->rounds_lost += alone.rounds;
        free(job);
    }
    carry_on(service);
}

/* An empty batch reads the boards, and shows whether saving works. */
bool clerk_open(Service *service, Error *error)
{
    Clerk *clerk = &service->clerk;
    clerk->database = database_open(service->options.database_path, error);
    if (!clerk->database) {
        return false;
    }

    clerk->boards_are_stale = true;
    run_batch(clerk);
    report(service);
    uv_timer_init(&service->loop, &clerk->retry);
    if (clerk->failing) {
        uv_timer_start(&clerk->retry, on_retry, RETRY_MILLISECONDS, 0);
    }
    return true;
}

void clerk_close(Service *service)
{
    Clerk *clerk = &service->clerk;
    if (clerk->changes.first) {
        gather_batch(clerk);
        run_batch(clerk);
        settle_changes(service);
    }
    if (clerk->changes.rounds > 0) {
        service_report(service, "the server has stopped without saving: %s; rounds lost: %" PRId64,
                       clerk->error.text, clerk->changes.rounds + clerk->rounds_lost);
    }

    discard(take(&clerk->changes));
    if (clerk->database) {
        database_close(clerk->database);
    }
}
