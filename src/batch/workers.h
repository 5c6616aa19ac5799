/* Threads that share out a range of numbers, many thousand times a second. */
#pragma once

#include "base/error.h"

typedef struct Workers Workers;
typedef void WorkerTask(void *context, int first, int end);

/* The caller of workers_run counts as one of the threads. */
Workers *workers_create(int threads, Error *error);
void workers_destroy(Workers *workers);

/* Runs the task on parts of 0 to `count`, and returns when all are done. It allocates nothing. In a
 * forked child, which has no threads, the caller does it all. */
void workers_run(Workers *workers, WorkerTask *task, void *context, int count);
