/* Why something failed, in words for the user. A function that can fail on its input returns false
 * or NULL and fills the caller's Error. Misuse by the programmer is an assert instead. */
#pragma once

#include "base/phrase.h"

typedef struct Error {
    char text[512]; /* in English, for the console and the log */
    Phrase phrase;  /* the same for translation.h; empty if it has no translation */
} Error;

/* All of these return false, so that a failure can be described and returned in one statement. */

/* For whatever a player may see: error_say(error, "room {room} is full", ARG("room", code)).
 * The error may be its own ARG_CAUSE. */
#define error_say(error, ...) error_set_message(error, MESSAGE_AND_ARGUMENTS(__VA_ARGS__))
bool error_set_message(Error *error, const char *message, const Argument arguments[]);

/* For what only the console or a log shows, and is never translated. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);
bool error_append(Error *error, const char *format, ...) PRINTF_LIKE(2);
/* Appends `item` as entry number `index` of a list separated by commas. */
void error_list(Error *error, int index, const char *item);

/* Turns "cause" into "context: cause". The cause keeps its translation, so a player may see this
 * where the context has no words, as with a path. */
bool error_wrap(Error *error, const char *format, ...) PRINTF_LIKE(2);
