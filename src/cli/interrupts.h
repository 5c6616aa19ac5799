/* The signals that ask a long command to stop. */
#pragma once

#include <signal.h>

/* Blocks them, here and in threads started later, and returns them for the caller to wait on. They
 * stay blocked for good, so that a second one cannot cut short the saving of what was played. */
sigset_t interrupts_take_over(void);

/* Waits for less than a second. Returns the number of the signal that came, or else 0. */
int interrupts_await(const sigset_t *signals, int milliseconds);
