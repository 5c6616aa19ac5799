/* Messages in the player's language. As with gettext, a thread has one language at a time, so that
 * a text costs no parameter; it is English until translation_use. docs/translating.md has the
 * rules, and the form of a catalogue. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

enum {
    TRANSLATION_SIZE = 768
};

/* One language's catalogue. A zeroed one is English. It owns its memory until translation_free. */
typedef struct Translation {
    Buffer catalog;
    Buffer entries; /* sorted by code */
} Translation;

/* Takes over `catalog`. If that is damaged it returns false, and the translation is English. */
bool translation_open(Translation *translation, Buffer catalog);
void translation_free(Translation *translation);

/* It is borrowed until the next call, or until it is freed. NULL is English. */
void translation_use(const Translation *translation);

/* A message with no arguments: a literal, or one that N_ or NC_ has marked. The text lasts until
 * the language changes, so keep the message and not its translation. NULL gives NULL. */
#define _(message) translate(message) /* NOLINT(bugprone-reserved-identifier) */
#define C_(context, text) translate(NC_(context, text))
const char *translate(const char *message);

/* A message with arguments: F_("Round {round}", ARG("round", 3)). A plural has its count first:
 * P_("{count} star", "{count} stars", stars). The text lasts until the end of the block. */
#define F_(...)                                                   \
    translate_into((char[TRANSLATION_SIZE]){0}, TRANSLATION_SIZE, \
                   MESSAGE_AND_ARGUMENTS(__VA_ARGS__))
#define P_(one, many, ...) F_(NP_(one, many), COUNT_FIRST(__VA_ARGS__, {0}))
#define COUNT_FIRST(count, ...) argument_number("count", count), __VA_ARGS__

/* F_ for the caller's buffer. Both return `text`. */
#define text_say(text, size, ...) translate_into(text, size, MESSAGE_AND_ARGUMENTS(__VA_ARGS__))
const char *translate_into(char *text, size_t size, const char *message,
                           const Argument arguments[]);

/* A number of tenths (1 place) or hundredths (2) with the language's decimal mark, as an ARG's
 * text. It lasts until the end of the block. */
#define DECIMAL(scaled, places) translate_decimal((char[DECIMAL_SIZE]){0}, scaled, places)
enum {
    DECIMAL_SIZE = 32
};
const char *translate_decimal(char text[DECIMAL_SIZE], int scaled, int places);

/* An error for the player, until the end of the block. Its English is often a clause, and the
 * second gives that a capital and a full stop. A translation has them already. */
#define ERROR_TEXT(error) translate_error((char[TRANSLATION_SIZE]){0}, error, false)
#define ERROR_SENTENCE(error) translate_error((char[TRANSLATION_SIZE]){0}, error, true)
const char *translate_error(char text[TRANSLATION_SIZE], const Error *error, bool as_sentence);
