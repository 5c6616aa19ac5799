#include "lab/tournament/tournament.h"

#include "base/memory.h"
#include "lab/tournament/job.h"
#include "platform/os/interrupts.h"

#include <stdlib.h>

typedef struct JobThread {
    TournamentJob job;
    const Interrupts *interrupts; /* to wake the main thread when the job has no more to play */
    pthread_t thread;
} JobThread;

struct Tournament {
    Interrupts interrupts;
    FixtureQueue queue;
    int thread_count;
    JobThread threads[];
};

static void *run_job(void *argument)
{
    JobThread *own = argument;
    tournament_job_play(&own->job);
    interrupts_wake(own->interrupts);
    tournament_job_finish(&own->job);
    return NULL;
}

Tournament *tournament_start(const TournamentPlan *plan)
{
    int wanted = int_min(plan->jobs, schedule_length(&plan->schedule));
    Tournament *tournament = memory_zeroed(sizeof *tournament + (size_t)wanted * sizeof(JobThread));
    tournament->interrupts = interrupts_block_wakeable();
    fixture_queue_init(&tournament->queue, plan);

    for (; tournament->thread_count < wanted; tournament->thread_count++) {
        JobThread *next = &tournament->threads[tournament->thread_count];
        next->job.queue = &tournament->queue;
        next->interrupts = &tournament->interrupts;
        if (pthread_create(&next->thread, NULL, run_job, next) != 0) {
            fixture_queue_stop(&tournament->queue,
                               &(Error){"out of memory or of threads; use fewer --jobs"});
            break;
        }
    }
    return tournament;
}

bool tournament_wait(Tournament *tournament, int milliseconds)
{
    FixtureQueue *queue = &tournament->queue;
    int length = schedule_length(&queue->plan->schedule);
    while (!queue->stopped && fixture_queue_played(queue) < length) {
        WaitResult result = interrupts_wait(&tournament->interrupts, milliseconds);
        if (result == WAIT_TIMED_OUT) {
            return true;
        }
        if (result == WAIT_INTERRUPTED) {
            fixture_queue_stop(queue, &(Error){"the tournament was interrupted"});
        }
    }
    return false;
}

int tournament_progress(Tournament *tournament)
{
    return fixture_queue_played(&tournament->queue);
}

bool tournament_next_notice(Tournament *tournament, Error *notice)
{
    return fixture_queue_next_notice(&tournament->queue, notice);
}

bool tournament_standings(Tournament *tournament, Scoreboard *board, Error *error)
{
    return fixture_queue_standings(&tournament->queue, board, error);
}

void tournament_destroy(Tournament *tournament)
{
    for (int i = 0; i < tournament->thread_count; i++) {
        pthread_join(tournament->threads[i].thread, NULL);
    }
    fixture_queue_destroy(&tournament->queue);
    free(tournament);
}
