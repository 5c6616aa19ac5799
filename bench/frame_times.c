#include "frame_times.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static const Display DISPLAY = {1920, 1080, 1};
static const float FRAME_SECONDS = 1.0f / 60;

double frame_times_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int compare(const void *a, const void *b)
{
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

double frame_times_run(Desktop *desktop, Client *client)
{
    double start = frame_times_now();
    client_frame(client, FRAME_SECONDS, DISPLAY);
    double time = frame_times_now() - start;
    desktop_present(desktop);
    return time;
}

void frame_times_print(const char *name, double times[FRAMES])
{
    double total = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        total += times[frame];
    }
    qsort(times, FRAMES, sizeof *times, compare);
    printf("  %-20s mean %.2f ms, 99th percentile %.2f ms, worst %.2f ms\n", name, total / FRAMES,
           times[FRAMES * 99 / 100], times[FRAMES - 1]);
}
