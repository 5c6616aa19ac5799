#include "fuzz/refusals.h"

#include "net/connect_failure.h"
#include "support/check.h"
#include "support/small_catalog.h"

#include <string.h>

#define WAIT NP_("{name} must wait {count} day", "{name} must wait {count} days")

static const CatalogText TEXTS[] = {
    {WAIT, "{name} czeka {count} dzień."},
    {WAIT, "{name}{name}等{count}天。", 1},
    {"try again", "Spróbuj ponownie."},
    {"{cause}; {advice}", "{cause} {advice} {cause}"},
    {"there is no room {room} on this server", "没有房间{room}。"},
    {0},
};

Refusal refusal_sample(void)
{
    Refusal refusal = *REFUSAL(REASON_BANNED, WAIT, ARG("name", "Żaneta"), ARG("count", 3));
    connect_failure_advise(&refusal.error, "try again");
    assert_true(refusal_translate(&refusal.error));
    return refusal;
}

bool refusal_translate(const Error *error)
{
    Translation translation;
    assert_true(translation_open(&translation, small_catalog(TEXTS)));
    translation_use(&translation);
    Error cause = connect_failure_cause(error);
    assert_in_range(strlen(ERROR_SENTENCE(&cause)), 0, TRANSLATION_SIZE - 1);
    bool is_translated = strcmp(ERROR_TEXT(error), error->text) != 0;
    translation_free(&translation);
    return is_translated;
}
