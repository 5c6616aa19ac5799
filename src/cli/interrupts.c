#include "cli/interrupts.h"

#include "platform/posix/clock.h"

sigset_t interrupts_take_over(void)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    return signals;
}

int interrupts_await(const sigset_t *signals, int milliseconds)
{
    struct timespec patience = {.tv_nsec = (long)milliseconds * NANOSECONDS_PER_MILLISECOND};
    int signal_number = sigtimedwait(signals, NULL, &patience);
    return signal_number > 0 ? signal_number : 0;
}
