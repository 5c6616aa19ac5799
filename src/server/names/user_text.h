/* Checks the text that people type for others to read: nicknames, room names and chat. */
#pragma once

#include "net/rooms.h"

/* Trims the text and puts it in normal form C. Refuses bad UTF-8, control characters, those that
 * override the direction of text, and more than `characters`. `clean` must hold four bytes for
 * each, and one more. `what` is a message that names the text in the error. */
bool user_text_clean(const char *what, const char *text, int characters, char *clean, Error *error);

/* Writes the form in which two nicknames that differ only in case, normal form, spacing or
 * invisible characters are equal. Fails if that form is empty. */
bool user_text_key(const char *name, char *key, size_t key_size, Error *error);

/* Valid text in normal form KC, without the characters that Unicode calls ignorable, and with its
 * case folded if `fold` is set. The caller frees it. */
char *user_text_plain(const char *text, bool fold);
