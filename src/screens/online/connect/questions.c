#include "screens/online/connect/questions.h"

#include "base/translation.h"
#include "online/session.h"
#include "screens/online/prompt.h"
#include "ui/dialog.h"

#include <string.h>

/* A code may come as its whole link. */
enum {
    CODE_FIELD_CHARACTERS = ADDRESS_SIZE
};

void questions_ask_for_code(const ScreenContext *context, LoginQuestions *questions,
                            const JoinOptions *options)
{
    online_prepare(context->online, options);
    questions->asks_for_code = true;
}

static JoinOptions last_options(const ScreenContext *context)
{
    return online_state(context->online)->options;
}

static const Error *ending_of(const ScreenContext *context)
{
    return &online_state(context->online)->ending.error;
}

static void drop_question(const ScreenContext *context, LoginQuestions *questions)
{
    JoinOptions options = last_options(context);
    options.code[0] = '\0';
    online_prepare(context->online, &options);
    online_close(context->online);
    *questions = (LoginQuestions){0};
}

/* The code says whose it is, so no nickname goes with it. */
static void ask_for_code(const ScreenContext *context, LoginQuestions *questions)
{
    const Refusal *ending = &online_state(context->online)->ending;
    JoinOptions options = last_options(context);
    if (!questions->asks_for_code) {
        memcpy(questions->code, options.code, sizeof questions->code);
        questions->asks_for_code = true;
    }

    bool came_by_link = options.code[0] != '\0' && ending->reason == REASON_OTHER;
    Prompt prompt = {
        _("Sign in with a code"),
        came_by_link
            ? _("This link signs this device in to a nickname. Use it only if it is from your "
                "own Account screen.")
            : _("On a device that has your nickname, open Account and choose Link a device. A "
                "recovery code works here too."),
        ending->reason == REASON_WRONG_CODE ? &ending->error : NULL,
        {questions->code, CODE_FIELD_CHARACTERS, _("Code"), "ABCD-1234-WXYZ"},
        _("Sign in"),
    };
    PromptResult result = prompt_ask(context->ui, prompt);
    if (result == PROMPT_ACCEPTED) {
        memcpy(options.code, questions->code, sizeof options.code);
        options.name[0] = '\0';
        *questions = (LoginQuestions){0};
        online_connect(context->online, &options);
    } else if (result == PROMPT_CANCELLED) {
        drop_question(context, questions);
    }
}

static void ask_for_password(const ScreenContext *context, LoginQuestions *questions)
{
    JoinOptions options = last_options(context);
    Prompt prompt = {
        _("This server has a password"),
        _("Whoever runs it, or invited you, can tell you what it is."),
        options.password[0] != '\0' ? ending_of(context) : NULL,
        {questions->password, PASSWORD_CHARACTERS, _("Password"), _("Password")},
        _("Join"),
    };
    PromptResult result = prompt_ask(context->ui, prompt);
    if (result == PROMPT_ACCEPTED) {
        memcpy(options.password, questions->password, sizeof options.password);
        *questions = (LoginQuestions){0};
        online_connect(context->online, &options);
    } else if (result == PROMPT_CANCELLED) {
        drop_question(context, questions);
    }
}

static void connect_as_guest(const ScreenContext *context)
{
    JoinOptions options = last_options(context);
    options.name[0] = '\0';
    online_connect(context->online, &options);
}

static void offer_other_names(const ScreenContext *context, LoginQuestions *questions)
{
    const char *text = F_(
        "{cause} If it is yours on another device, or at another address of this server, sign in with a code. A guest's wins are not kept.",
        ARG("cause", ERROR_SENTENCE(ending_of(context))));
    int answer = dialog_ask(context->ui, (Dialog){_("That nickname is taken"),
                                                  text,
                                                  {_("Sign in with a code"), _("Play as a guest"),
                                                   C_("nickname", "Choose another")}});
    JoinOptions options = last_options(context);
    if (answer == 0) {
        questions_ask_for_code(context, questions, &options);
    } else if (answer == 1) {
        connect_as_guest(context);
    } else if (answer != NO_ANSWER) {
        drop_question(context, questions);
        questions->wants_new_name = true;
    }
}

static void offer_to_return(const ScreenContext *context, LoginQuestions *questions)
{
    int answer = dialog_ask(
        context->ui,
        (Dialog){_("You have logged in somewhere else"),
                 _("Another device or tab has your place now. Connecting again takes it back."),
                 {_("Connect again"), _("Join as a guest"), _("Back")}});
    JoinOptions options = last_options(context);
    if (answer == 0) {
        online_connect(context->online, &options);
    } else if (answer == 1) {
        connect_as_guest(context);
    } else if (answer != NO_ANSWER) {
        drop_question(context, questions);
    }
}

/* The nickname is forgotten at once, or the next visit would claim a deleted account's name anew.
 */
static void report_sign_out(const ScreenContext *context, LoginQuestions *questions)
{
    char *nickname = context->profile->settings.nickname;
    if (nickname[0] != '\0' && strcmp(nickname, last_options(context).name) == 0) {
        nickname[0] = '\0';
        profile_changed(context->profile);
    }

    const char *text = F_("{cause} You can choose a nickname again, or play as a guest.",
                          ARG("cause", ERROR_SENTENCE(ending_of(context))));
    if (dialog_ask(context->ui, (Dialog){_("You are signed out"), text, {_("OK")}}) != NO_ANSWER) {
        drop_question(context, questions);
    }
}

static void offer_new_account(const ScreenContext *context, LoginQuestions *questions)
{
    JoinOptions options = last_options(context);
    const char *text = F_(
        "{cause} Nobody is called {name} now. If your account has another name, a code gets it back. A new account starts with no wins.",
        ARG("cause", ERROR_SENTENCE(ending_of(context))), ARG("name", options.name));
    int answer = dialog_ask(
        context->ui, (Dialog){_("You are not signed in"),
                              text,
                              {_("Sign in with a code"), _("Start a new account"), _("Back")}});
    if (answer == 0) {
        questions_ask_for_code(context, questions, &options);
    } else if (answer == 1) {
        options.keeps_account = false;
        online_connect(context->online, &options);
    } else if (answer != NO_ANSWER) {
        drop_question(context, questions);
    }
}

bool questions_frame(const ScreenContext *context, LoginQuestions *questions)
{
    const OnlineState *online = online_state(context->online);
    Reason reason = online->ending.reason;
    if (reason == REASON_PASSWORD) {
        ask_for_password(context, questions);
    } else if (reason == REASON_NAME_TAKEN) {
        offer_other_names(context, questions);
    } else if (reason == REASON_REPLACED) {
        offer_to_return(context, questions);
    } else if (reason == REASON_ACCOUNT_LOST) {
        offer_new_account(context, questions);
    } else if (reason == REASON_SIGNED_OUT) {
        report_sign_out(context, questions);
    } else if (questions->asks_for_code || online->options.code[0] != '\0') {
        ask_for_code(context, questions);
    } else {
        return false;
    }
    return true;
}
