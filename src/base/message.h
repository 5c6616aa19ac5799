/* A message is an English text that has translations, with named arguments in braces:
 * "Round {round} of {rounds}". This file marks messages and fills them in, in English;
 * translation.h does the same in the player's language. docs/translating.md has the rules. */
#pragma once

#include "base/common.h"

#define MESSAGE_CONTEXT_END "\004"
#define MESSAGE_SINGULAR_END "\005"

/* These only mark a literal for the catalogue, as in a table. A context tells two uses of one text
 * apart. A plural's form is chosen by the argument named "count". */
#define N_(text) text
#define NC_(context, text) context MESSAGE_CONTEXT_END text
#define NP_(one, many) one MESSAGE_SINGULAR_END many
/* Marks words that are the same in every language, or that no player sees. */
#define VERBATIM(text) text

enum {
    MAX_ARGUMENTS = 6
};

typedef enum ArgumentKind {
    ARGUMENT_NUMBER,
    ARGUMENT_TEXT,    /* which is never translated, such as a nickname */
    ARGUMENT_MESSAGE, /* one with no arguments of its own */
    ARGUMENT_CAUSE,
} ArgumentKind;

/* It borrows its pointers. A list of them ends with one that has no name. */
typedef struct Argument {
    const char *name;
    ArgumentKind kind;
    int most_bytes; /* of a text */
    union {
        int64_t number;
        const char *text;
        const struct Error *cause;
    };
} Argument;

Argument argument_number(const char *name, int64_t number);
Argument argument_text(const char *name, const char *text);
Argument argument_cut_text(const char *name, const char *text, int most_bytes);
Argument argument_message(const char *name, const char *message);
Argument argument_cause(const struct Error *cause);

// clang-format off
/* A number or a text. */
#define ARG(name, value)                  \
    _Generic((value),                     \
             char *: argument_text,       \
             const char *: argument_text, \
             default: argument_number)(name, value)
// clang-format on
/* The start of a text that may be long, or have no NUL. */
#define ARG_CUT(name, text, most_bytes) argument_cut_text(name, text, most_bytes)
#define ARG_MESSAGE(name, message) argument_message(name, message)
/* An Error, as {cause}. */
#define ARG_CAUSE(error) argument_cause(error)

/* Turns a macro's `message, ARG(...), ...` into a function's `message, arguments`. */
#define MESSAGE_AND_ARGUMENTS(...) MESSAGE_AND_LIST(__VA_ARGS__, {0})
#define MESSAGE_AND_LIST(message, ...) (message), ((const Argument[]){__VA_ARGS__})

/* What stands for a message in a catalogue and on the wire. */
typedef uint32_t MessageCode;

MessageCode message_code(const char *message);

/* A message that has no plural, without its context. */
const char *message_english(const char *message);

/* The argument named "count", or 0. */
int64_t arguments_count(const Argument arguments[]);

/* Writes a message, or a translation of one, with its arguments in place. It is cut between
 * characters if it does not fit. Returns `text`. */
const char *message_fill(char *text, size_t size, const char *message, const Argument arguments[]);
