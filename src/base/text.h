/* Small jobs on UTF-8 strings. Nothing here allocates. */
#pragma once

#include "base/error.h"

/* Compares without regard to the case of ASCII letters. */
bool text_same(const char *a, const char *b);

/* Reads a whole decimal number within a range; `what` names it in the error, untranslated. */
bool text_to_integer(const char *what, const char *text, int64_t low, int64_t high, int64_t *value,
                     Error *error);

/* The byte offset of the next character, or of the previous one. Both stop at the ends. */
size_t text_next(const char *text, size_t offset);
size_t text_previous(const char *text, size_t offset);
int text_characters(const char *text);

/* Copies the first `characters` that fit whole, leaving out control characters. */
void text_copy_line(char *target, size_t capacity, const char *source, int characters);
/* The same for all of a text that fits, as it is. */
void text_copy(char *target, size_t capacity, const char *source);
