#include "lab/lockstep_bot.h"

#include "base/memory.h"
#include "platform/os/clock.h"

#include <stdlib.h>

enum {
    CANCEL_CHECK_MILLISECONDS = 50
};

typedef struct LockstepBot {
    BotProcess process;
    const atomic_bool *cancelled;
} LockstepBot;

static bool is_awaited(const BotProcess *bot)
{
    return !bot_process_has_answer_or_fault(bot) ||
           (child_unsent_size(bot->child) > 0 && child_line_size(bot->child) > 0);
}

/* It looks once more after the deadline, since the delay may have been ours. */
static bool wait_for_answer(BotProcess *bot, int64_t deadline, const atomic_bool *cancelled,
                            Error *error)
{
    for (bool is_late = false; is_awaited(bot);) {
        if (atomic_load(cancelled)) {
            return error_set(error, "was stopped");
        }
        if (is_late) {
            return bot_process_explain_timeout(bot, error);
        }
        int64_t left = deadline - clock_milliseconds();
        is_late = left <= 0;
        child_exchange(bot->child, is_late ? 0 : int_min((int)left, CANCEL_CHECK_MILLISECONDS));
    }
    return true;
}

static bool check_quiet(const BotProcess *bot, Error *error)
{
    return child_received(bot->child).size == 0 ||
           error_set(error,
                     "printed more than it was asked for; it must answer ticks only, once each");
}

/* A request for observations and the keys that follow it share one allowance. */
bool lockstep_bot_decide(BotProcess *bot, const Match *match, const atomic_bool *cancelled,
                         Buttons *buttons, Error *error)
{
    *buttons = 0;
    for (int64_t deadline = 0; bot_process_send_tick(bot, match);) {
        /* The clock's millisecond has begun already, so one is added. */
        deadline = deadline ? deadline : clock_milliseconds() + bot_process_allowance(bot) + 1;
        if (!wait_for_answer(bot, deadline, cancelled, error) ||
            !bot_process_take_answer(bot, match, error) || !check_quiet(bot, error)) {
            return bot_process_fail(bot, match, error);
        }
        *buttons = bot->keys;
    }
    return true;
}

static bool begin_round(void *self, const Match *match, int seat, Error *error)
{
    (void)error;
    bot_process_send_round(&((LockstepBot *)self)->process, match, match->round, seat);
    return true;
}

static bool decide(void *self, const Match *match, Buttons *buttons, Error *error)
{
    LockstepBot *bot = self;
    return lockstep_bot_decide(&bot->process, match, bot->cancelled, buttons, error);
}

static bool end_round(void *self, const Match *match, Error *error)
{
    (void)error;
    bot_process_send_end(&((LockstepBot *)self)->process, match);
    return true;
}

static void destroy(void *self)
{
    bot_process_stop(&((LockstepBot *)self)->process, LOCKSTEP_GRACE_SECONDS);
    free(self);
}

static const PlayerType LOCKSTEP = {begin_round, decide, end_round, destroy};

bool lockstep_bot_start(const char *command, ProgramLimits limits, const atomic_bool *cancelled,
                        Player *player, Error *error)
{
    BotProcess process;
    if (!bot_process_start(&process, command, limits, error)) {
        return false;
    }
    LockstepBot *bot = memory_zeroed(sizeof *bot);
    *bot = (LockstepBot){process, cancelled};
    *player = (Player){&LOCKSTEP, bot};
    return true;
}
