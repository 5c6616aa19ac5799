/* Why something failed, in words for the user. A function that can fail on its input returns false
 * or NULL and fills the caller's Error. Misuse by the programmer is an assert instead. */
#pragma once

#include "base/common.h"

typedef struct Error {
    char text[512];
} Error;

/* All three return false, so that a failure can be described and returned in one statement. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);
bool error_append(Error *error, const char *format, ...) PRINTF_LIKE(2);
/* Turns "cause" into "context: cause". */
bool error_wrap(Error *error, const char *format, ...) PRINTF_LIKE(2);

/* Appends `item` as entry number `index` of a list separated by commas. */
void error_list(Error *error, int index, const char *item);
