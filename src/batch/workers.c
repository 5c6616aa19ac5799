/* Each thread starts on the same part of the range every time, which is then still in its cache,
 * and afterwards helps the others with theirs. A run never waits for a thread that has not begun,
 * so more threads than free cores cost little. */
#include "batch/workers.h"

#include "base/memory.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    CACHE_LINE = 64,
    CHUNKS_PER_THREAD = 16,
    /* A system call can take a microsecond, and a run as few as thirty. So a thread that waits
     * looks this often, for a few microseconds, before each time that it yields. */
    SPINS = 4000,
    /* Waking a thread takes longer than most runs. So for some 200 µs it looks for the next one. */
    IDLE_YIELDS = 50,
};

typedef struct Share {
    atomic_int next;
    int end;
    Workers *workers;
    pthread_t thread;
    char padding[2 * CACHE_LINE];
} Share;

struct Workers {
    int count;
    int started; /* the first share is the caller's */
    pid_t process;
    Share *shares;

    /* These may be written only while no run is open, and no thread is inside one. */
    WorkerTask *task;
    void *context;
    int chunk;

    atomic_uint run; /* odd while one is open */
    atomic_int inside;
    atomic_int sleepers;
    atomic_bool stopping;
    pthread_mutex_t lock;
    pthread_cond_t wake;
};

/* The fields are read once, since threads that come and go keep taking their cache line away. */
static void work(Workers *workers, int own)
{
    WorkerTask *task = workers->task;
    void *context = workers->context;
    int chunk = workers->chunk;
    int count = workers->count;
    Share *shares = workers->shares;

    for (int i = 0; i < count; i++) {
        Share *share = &shares[(own + i) % count];
        while (atomic_load_explicit(&share->next, memory_order_relaxed) < share->end) {
            int first = atomic_fetch_add_explicit(&share->next, chunk, memory_order_relaxed);
            if (first < share->end) {
                task(context, first, int_min(first + chunk, share->end));
            }
        }
    }
}

/* The end of a run is no news. */
static bool has_news(Workers *workers, unsigned last)
{
    unsigned run = atomic_load(&workers->run);
    return (run != last && run % 2 == 1) || atomic_load(&workers->stopping);
}

static void wait_for_news(Workers *workers, unsigned last)
{
    for (int yields = 0; yields < IDLE_YIELDS; yields++) {
        for (int spin = 0; spin < SPINS; spin++) {
            if (has_news(workers, last)) {
                return;
            }
        }
        sched_yield();
    }

    pthread_mutex_lock(&workers->lock);
    atomic_fetch_add(&workers->sleepers, 1);
    while (!has_news(workers, last)) {
        pthread_cond_wait(&workers->wake, &workers->lock);
    }
    atomic_fetch_sub(&workers->sleepers, 1);
    pthread_mutex_unlock(&workers->lock);
}

static void *serve(void *argument)
{
    Share *share = argument;
    Workers *workers = share->workers;
    for (unsigned last = 0; !atomic_load(&workers->stopping); wait_for_news(workers, last)) {
        atomic_fetch_add(&workers->inside, 1);
        last = atomic_load(&workers->run);
        if (last % 2 == 1) {
            work(workers, (int)(share - workers->shares));
        }
        atomic_fetch_sub(&workers->inside, 1);
    }
    return NULL;
}

/* A forked child has none, whatever the counts of sleepers and of those inside say. */
static bool has_threads(const Workers *workers)
{
    return workers->count > 1 && workers->process == getpid();
}

static void wait_until_empty(Workers *workers)
{
    do {
        for (int spin = 0; spin < SPINS; spin++) {
            if (atomic_load(&workers->inside) == 0) {
                return;
            }
        }
        sched_yield();
    } while (has_threads(workers));
}

static void wake_sleepers(Workers *workers)
{
    if (atomic_load(&workers->sleepers) > 0 && has_threads(workers)) {
        pthread_mutex_lock(&workers->lock);
        pthread_cond_broadcast(&workers->wake);
        pthread_mutex_unlock(&workers->lock);
    }
}

Workers *workers_create(int threads, Error *error)
{
    Workers *workers = memory_zeroed(sizeof *workers);
    workers->count = threads;
    workers->process = getpid();
    workers->shares = memory_zeroed_array((size_t)threads, sizeof(Share));
    pthread_mutex_init(&workers->lock, NULL);
    pthread_cond_init(&workers->wake, NULL);

    for (workers->started = 1; workers->started < threads; workers->started++) {
        Share *share = &workers->shares[workers->started];
        share->workers = workers;
        int failure = pthread_create(&share->thread, NULL, serve, share);
        if (failure != 0) {
            error_set(error, "cannot start %d threads: %s", threads, strerror(failure));
            workers_destroy(workers);
            return NULL;
        }
    }
    return workers;
}

void workers_destroy(Workers *workers)
{
    if (has_threads(workers)) {
        atomic_store(&workers->stopping, true);
        wake_sleepers(workers);
        for (int i = 1; i < workers->started; i++) {
            pthread_join(workers->shares[i].thread, NULL);
        }
        pthread_cond_destroy(&workers->wake);
        pthread_mutex_destroy(&workers->lock);
    }
    free(workers->shares);
    free(workers);
}

void workers_run(Workers *workers, WorkerTask *task, void *context, int count)
{
    if (workers->count == 1) {
        task(context, 0, count);
        return;
    }

    workers->task = task;
    workers->context = context;
    workers->chunk = int_max(count / (workers->count * CHUNKS_PER_THREAD), 1);
    for (int i = 0; i < workers->count; i++) {
        atomic_store_explicit(&workers->shares[i].next, count * i / workers->count,
                              memory_order_relaxed);
        workers->shares[i].end = count * (i + 1) / workers->count;
    }

    atomic_fetch_add(&workers->run, 1);
    wake_sleepers(workers);
    work(workers, 0);
    atomic_fetch_add(&workers->run, 1);
    wait_until_empty(workers);
}
