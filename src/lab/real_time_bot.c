#include "lab/real_time_bot.h"

#include "base/memory.h"
#include "lab/bot_process.h"
#include "platform/os/clock.h"
#include "platform/os/console.h"

#include <stdlib.h>

enum {
    /* Time for a bot that has not failed to save its work, while a window waits. */
    GRACE_SECONDS = 1,
    /* A frame may run several ticks at once, before any can be answered. */
    MAX_UNANSWERED = 3,
    /* How long a frame waits for a bot that has answered every tick so far. */
    WAIT_MILLISECONDS = 2,
    /* A start that takes longer is explained on the console. */
    SLOW_START_MILLISECONDS = 2000,
    MILLISECONDS_PER_TICK = MILLISECONDS_PER_SECOND / TICKS_PER_SECOND,
};

typedef struct RealTimeBot {
    BotProcess process;
    int *starting; /* the caller's count, or NULL once this bot has left it */
    int64_t started_at;
    bool reported_wait;
    bool began_early; /* its first round, during the countdown, and play has not caught up yet */
    int unanswered;
    int stale; /* of those, how many belong to a round that is over */
    int silent_ticks;
    int64_t silent_since;
} RealTimeBot;

static void stop_counting_as_starting(RealTimeBot *bot)
{
    if (bot->starting && bot->process.round > 0) {
        --*bot->starting;
    }
    bot->starting = NULL;
}

/* Takes the answers that have come, but none past a tap or a change of `fire`, so that a press and
 * its release never cancel out. */
static bool take_waiting_answers(RealTimeBot *bot, const Match *match, Buttons before, Error *error)
{
    BotProcess *process = &bot->process;
    while (bot->unanswered > 0 && bot_process_has_answer_or_fault(process) &&
           !((process->keys ^ before) & (process->taps | BUTTON_FIRE))) {
        if (!bot_process_take_answer(process, match, error)) {
            return false;
        }
        if (bot->stale > 0) {
            bot->stale--;
            process->keys = 0;
        }
        if (process->requests == 0) {
            stop_counting_as_starting(bot);
            bot->silent_ticks = 0;
        }
        bot->unanswered--;
    }
    return true;
}

/* A long line takes several exchanges to send. */
static void wait_a_moment(BotProcess *process)
{
    int64_t deadline = clock_milliseconds() + WAIT_MILLISECONDS;
    for (int64_t left = WAIT_MILLISECONDS; left > 0 && !bot_process_has_answer_or_fault(process);
         left = deadline - clock_milliseconds()) {
        child_exchange(process->child, (int)left);
    }
}

/* A bot that is starting gets one tick at a time, since it may yet ask for observations. */
static bool ask(RealTimeBot *bot, const Match *match, Buttons before, Error *error)
{
    BotProcess *process = &bot->process;
    int most = process->has_played ? MAX_UNANSWERED : 1;
    bool up_to_date = bot->unanswered == 0;
    bool sent = bot->unanswered < most && child_unsent_size(process->child) < CHILD_MAX_LINE &&
                bot_process_send_tick(process, match);
    bot->unanswered += sent;

    if (sent && up_to_date && !bot_process_has_answer_or_fault(process)) {
        wait_a_moment(process);
    } else {
        child_exchange(process->child, 0);
    }
    return take_waiting_answers(bot, match, before, error);
}

/* Silence must last in ticks, so that a pause does not count, and by the clock, so that the ticks
 * of one long frame do not. */
static bool check_silence(RealTimeBot *bot, Error *error)
{
    if (bot->unanswered == 0) {
        return true;
    }
    int allowance = bot_process_allowance(&bot->process);
    int64_t now = clock_milliseconds();
    bot->silent_since = bot->silent_ticks++ == 0 ? now : bot->silent_since;
    return bot->silent_ticks < allowance / MILLISECONDS_PER_TICK ||
           now - bot->silent_since < allowance || bot_process_explain_timeout(&bot->process, error);
}

static bool converse(RealTimeBot *bot, const Match *match, Buttons before, Error *error)
{
    BotProcess *process = &bot->process;
    child_exchange(process->child, 0);
    bool fine = take_waiting_answers(bot, match, before, error) && ask(bot, match, before, error);
    if (fine && process->requests > 0 && bot->unanswered == 0) {
        fine = ask(bot, match, before, error);
    }
    return (fine && check_silence(bot, error)) || bot_process_fail(process, match, error);
}

static bool decide(void *self, const Match *match, Buttons *buttons, Error *error)
{
    RealTimeBot *bot = self;
    BotProcess *process = &bot->process;
    Buttons before = process->keys;
    if (bot->began_early) {
        bot->began_early = false;
        *buttons = before;
        return true;
    }

    process->keys &= (Buttons)~process->taps;
    bool fine = converse(bot, match, before, error);
    *buttons = process->keys;
    return fine;
}

static bool begin_round(void *self, const Match *match, int seat, Error *error)
{
    (void)error;
    RealTimeBot *bot = self;
    if (bot->began_early) {
        return true;
    }
    if (bot->starting && bot->process.round == 0) {
        ++*bot->starting;
    }
    bot->stale = bot->unanswered;
    bot_process_send_round(&bot->process, match, match->round, seat);
    return true;
}

static bool await_reading(RealTimeBot *bot, bool *ready, Error *error)
{
    BotProcess *process = &bot->process;
    *ready = bot_process_probe(process);
    if (child_output_ended(process->child) && child_received(process->child).size == 0) {
        child_explain_end(process->child, error);
        return bot_process_fail(process, NULL, error);
    }
    if (!*ready && clock_milliseconds() - bot->started_at > bot_process_allowance(process)) {
        bot_process_explain_timeout(process, error);
        return bot_process_fail(process, NULL, error);
    }
    return true;
}

static bool await_first_keys(RealTimeBot *bot, const Match *match, int seat, bool *ready,
                             Error *error)
{
    bool fine = begin_round(bot, match, seat, error) &&
                (bot->process.has_played || converse(bot, match, 0, error));
    bot->began_early = true;
    *ready = bot->process.has_played;
    return fine;
}

static bool warm_up(void *self, const Match *match, int seat, bool *ready, Error *error)
{
    RealTimeBot *bot = self;
    bool fine =
        match ? await_first_keys(bot, match, seat, ready, error) : await_reading(bot, ready, error);
    int64_t waited = clock_milliseconds() - (match ? bot->silent_since : bot->started_at);
    if (fine && !*ready && !bot->reported_wait && waited >= SLOW_START_MILLISECONDS) {
        Error note;
        error_set(&note, "waiting for the bot \"%.200s\" to start", bot->process.command);
        console_report(note.text);
        bot->reported_wait = true;
    }
    return fine;
}

static bool end_round(void *self, const Match *match, Error *error)
{
    (void)error;
    bot_process_send_end(&((RealTimeBot *)self)->process, match);
    return true;
}

static void destroy(void *self)
{
    RealTimeBot *bot = self;
    stop_counting_as_starting(bot);
    bot_process_stop(&bot->process, GRACE_SECONDS);
    free(bot);
}

static const PlayerType REAL_TIME = {begin_round, decide, end_round, destroy, warm_up};

bool real_time_bot_start(const char *command, ProgramLimits limits, int *starting, Player *player,
                         Error *error)
{
    BotProcess process;
    if (!bot_process_start(&process, command, limits, error)) {
        return false;
    }
    RealTimeBot *bot = memory_zeroed(sizeof *bot);
    bot->process = process;
    bot->starting = starting;
    bot->started_at = clock_milliseconds();
    bot->silent_since = bot->started_at;
    *player = (Player){&REAL_TIME, bot};
    return true;
}
