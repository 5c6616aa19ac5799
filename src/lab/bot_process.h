/* The conversation with one external bot, without its timing. A BotProcess owns its child from
 * bot_process_start to bot_process_stop. Its errors complete a sentence that starts with the bot's
 * name, until bot_process_fail puts that in front. */
#pragma once

#include "lab/observer.h"
#include "platform/os/child.h"
#include "referee/lineup.h"

typedef struct BotProcess {
    const char *command; /* borrowed */
    ProgramLimits limits;
    Child *child;
    Observer observer;
    bool was_probed; /* it has been sent the start of a line, and not yet the rest */
    bool has_played; /* it has answered with keys, so its start-up is over */
    bool failed;
    int64_t closed_at; /* its input, in milliseconds; 0 while that is open */

    int round;
    int seat;
    Buttons taps; /* the keys that an answer presses for one tick, instead of holding them */
    Buttons keys; /* of the latest answer */
    int latest;   /* the last decision that it was asked for */
    int requests; /* for observations, since it last answered with keys */
} BotProcess;

bool bot_process_start(BotProcess *bot, const char *command, ProgramLimits limits, Error *error);

/* Closes its input, from when its grace is counted. */
void bot_process_close(BotProcess *bot);
/* Does that too, and kills it if it has failed or outstays the grace. */
void bot_process_stop(BotProcess *bot, int grace_seconds);

/* Whether it has begun to read its input, or to write. For use before its first round. */
bool bot_process_probe(BotProcess *bot);

/* `number` is what the bot and the messages call the round. */
void bot_process_send_round(BotProcess *bot, const Match *match, int number, int seat);
/* Returns false, and sends nothing, if it has been asked for this decision already. */
bool bot_process_send_tick(BotProcess *bot, const Match *match);
void bot_process_send_end(BotProcess *bot, const Match *match);

bool bot_process_has_answer_or_fault(const BotProcess *bot);
/* Takes that answer, or says what came instead. After a request for observations, `requests` is
 * above 0 and the tick is to be sent again. */
bool bot_process_take_answer(BotProcess *bot, const Match *match, Error *error);

/* The milliseconds that it has for its next keys. */
int bot_process_allowance(const BotProcess *bot);
/* Both return false. `match` may be NULL before the first round. */
bool bot_process_explain_timeout(const BotProcess *bot, Error *error);
bool bot_process_fail(BotProcess *bot, const Match *match, Error *error);
