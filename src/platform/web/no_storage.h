/* The one way in which a write to the browser's storage fails. */
#pragma once

#include "base/error.h"

static inline bool error_no_storage(Error *error)
{
    return error_say(error, "the browser's storage for this site is full or blocked");
}
