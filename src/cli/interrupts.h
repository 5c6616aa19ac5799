/* The signals that ask a long command to stop. */
#pragma once

#include <signal.h>

/* Blocks them, here and in threads started later, and returns them for the caller to wait on. They
 * stay blocked for good, so that a second one cannot cut short the saving of what was played. */
static inline sigset_t interrupts_take_over(void)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    return signals;
}
