/* The program's exit status. */
#pragma once

#include "platform/posix/console.h"

typedef enum Status {
    STATUS_DONE = 0,
    STATUS_FAILED = 1,
    STATUS_WRONG_USAGE = 2
} Status;

/* These print the error and return the status that goes with it. */
static inline Status status_failed(const Error *error)
{
    console_report(error->text);
    return STATUS_FAILED;
}

static inline Status status_wrong_usage(const Error *error)
{
    console_report(error->text);
    return STATUS_WRONG_USAGE;
}
