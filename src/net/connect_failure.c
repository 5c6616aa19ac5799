#include "net/connect_failure.h"

#include <string.h>

/* TRANSLATORS: Both are whole sentences in a translation, with their own full stops. */
#define CAUSE_AND_ADVICE N_("{cause}; {advice}")
#define DOWN_BEHIND_PROXY E_("the server is down behind its proxy (HTTP {status})")
#define WAIT_A_MINUTE E_("try again in a minute, or tell its host")

static const struct {
    int first_status;
    int last_status;
    const char *cause;
    const char *advice;
} STATUSES[] = {
    {300, 399, E_("what answers there is not a Bankshot server, but a redirect (HTTP {status})"),
     E_("give the address that a browser ends up at")},
    {401, 403, E_("the connection is not allowed (HTTP {status})"),
     E_("check the address, or ask the server's host")},
    {429, 429, E_("the server's proxy has had too many requests (HTTP {status})"),
     E_("try again in a minute")},
    {431, 431, E_("the request is too large (HTTP {status})"),
     E_("clear the cookies of this site and its domain")},
    {502, 503, DOWN_BEHIND_PROXY, WAIT_A_MINUTE},
    {504, 504, E_("the server is down or frozen behind its proxy (HTTP {status})"), WAIT_A_MINUTE},
    /* Cloudflare's own numbers for the same. */
    {520, 530, DOWN_BEHIND_PROXY, WAIT_A_MINUTE},
};

void connect_failure_advise(Error *cause, const char *advice)
{
    error_say(cause, CAUSE_AND_ADVICE, ARG_CAUSE(cause), ARG_MESSAGE("advice", advice));
}

Error connect_failure(const char *cause, const char *advice)
{
    Error failure;
    error_say(&failure, cause);
    if (advice) {
        connect_failure_advise(&failure, advice);
    }
    return failure;
}

Error connect_failure_from_status(int status)
{
    const char *cause = E_(
        "what answers there is not a Bankshot server, or its proxy passes no WebSockets (HTTP {status})");
    const char *advice = E_("check the address, the port, and http or https");
    for (int i = 0; i < COUNT_OF(STATUSES); i++) {
        if (status >= STATUSES[i].first_status && status <= STATUSES[i].last_status) {
            cause = STATUSES[i].cause;
            advice = STATUSES[i].advice;
        }
    }

    Error failure;
    error_say(&failure, cause, ARG("status", status));
    connect_failure_advise(&failure, advice);
    return failure;
}

Error connect_failure_cause(const Error *failure)
{
    Error cause = *failure;
    cause.text[strcspn(cause.text, ";")] = '\0';

    PhraseParts parts;
    const Argument *first = &parts.arguments[0];
    if (phrase_read(failure->phrase.bytes, failure->phrase.size, &parts) &&
        parts.code == message_code(CAUSE_AND_ADVICE) && first->kind == ARGUMENT_CAUSE) {
        cause.phrase.size = (uint16_t)first->most_bytes;
        memcpy(cause.phrase.bytes, first->text, cause.phrase.size);
    }
    return cause;
}
