/* The JSON Lines of external bots and traces; docs/bots.md describes them. Each writer appends one
 * line, with its newline. */
#pragma once

#include "lab/observer.h"

#include <jansson.h>

/* For these lines and all other JSON. Real numbers get enough digits to tell any two positions
 * apart. */
#define JSON_STYLE (JSON_COMPACT | JSON_REAL_PRECISION(10))

/* `number` is what the line calls the round. A trace passes NO_SEAT, and gets no `seat` field. */
void bot_protocol_write_round(const Match *match, int number, int seat, Buffer *out);
/* Whether there is a decision that has had no line yet. `latest` is 0 when a round begins, and this
 * keeps it up to date. */
bool bot_protocol_tick_is_due(const Match *match, int *latest);
void bot_protocol_write_end(const Match *match, Buffer *out);

/* A tick's line is written in parts, since a trace learns the keys only after the step. */
void bot_protocol_open_tick(const Match *match, Buffer *out);
void bot_protocol_add_keys(const Buttons held[], int seat_count, Buffer *out);
void bot_protocol_close_tick(Buffer *out);

typedef struct BotAnswer {
    bool is_request; /* for observations, in place of keys */
    Buttons keys;
    ObservationRequest request;
} BotAnswer;

/* The error completes a sentence that starts with the bot's name. */
bool bot_protocol_read_answer(const char *line, size_t size, BotAnswer *answer, Error *error);
