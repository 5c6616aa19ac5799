/* What a word of a level's text file says. A word is any bytes, and is only borrowed. */
#pragma once

#include "base/buffer.h"

enum {
    WORD_HUGE = 1000000000
};

/* Compares with a word in lower case, without regard to case. */
bool word_is(Span word, const char *text);

/* Only digits. A value too large for any use reads as WORD_HUGE. */
bool word_to_count(Span word, int *value);
/* With a sign and a decimal point if it likes, in ten-thousandths, and within WORD_HUGE of 0. */
bool word_to_decimal(Span word, int *value);

/* A word made fit for a message: short, and in printable ASCII. */
typedef struct Quote {
    char text[112];
} Quote;

Quote word_quote(Span word);
