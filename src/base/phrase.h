/* A message and its arguments as bytes, which can be kept or sent, and translated later.
 * docs/protocol.md has their form. A zeroed Phrase is empty. */
#pragma once

#include "base/message.h"

enum {
    PHRASE_SIZE = 446
};

typedef struct Phrase {
    uint16_t size;
    uint8_t bytes[PHRASE_SIZE];
} Phrase;

/* Leaves it empty if the arguments do not fit. */
void phrase_write(Phrase *phrase, const char *message, const Argument arguments[]);

/* One level of a phrase. An argument that is a phrase itself has the kind ARGUMENT_CAUSE or
 * ARGUMENT_MESSAGE, and its bytes are the `most_bytes` at `text`. */
typedef struct PhraseParts {
    MessageCode code;
    Argument arguments[MAX_ARGUMENTS + 1];
} PhraseParts;

/* The bytes are not trusted, and the parts point into them. Returns false if they are no phrase. */
bool phrase_read(const uint8_t *bytes, size_t size, PhraseParts *parts);
