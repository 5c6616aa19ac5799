/* What people type for others to read: nicknames, room names and chat. */
#pragma once

#include "net/rooms.h"

/* Case folding and compatibility forms can make a name several times longer. */
enum {
    NAME_KEY_SIZE = 1024
};

/* Trims the text and puts it in normal form C. Refuses bad UTF-8, control characters, those that
 * override the direction of text, and more than `characters`. `clean` must hold four bytes for
 * each, and one more. `what` names the text in the error. */
bool text_clean(const char *what, const char *text, int characters, char *clean, Error *error);

/* The form in which two nicknames that differ only in case, normal form, spacing or invisible
 * characters are equal. Fails if nothing is left. */
bool name_key(const char *name, char key[NAME_KEY_SIZE], Error *error);
