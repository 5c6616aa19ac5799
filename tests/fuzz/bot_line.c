/* A line that an external bot prints. */
#include "fuzz/pieces.h"
#include "fuzz/target.h"
#include "lab/bot_protocol.h"
#include "support/check.h"

static void run(Span input, AppFixture *app)
{
    (void)app;
    BotAnswer answer;
    Error error;
    if (bot_protocol_read_answer((const char *)input.data, input.size, &answer, &error)) {
        assert_true(answer.keys <= BUTTONS_ALL);
    } else {
        assert_contains(error.text, "; it printed '");
    }
}

static void sow(Seedbed *bed)
{
    static const char *const LINES[] = {
        "{\"keys\":[]}",
        "{\"keys\": [\"up\", \"down\", \"left\", \"right\", \"fire\", \"run\"]}\r",
        "{\"note\":{\"a\":[1.5e3,null,true]},\"keys\":[\"\\u0075p\",7]}",
        "{\"observe\":{\"kind\":\"view\",\"view\":11,\"version\":1}}",
    };
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        Buffer seed = {0};
        buffer_add_text(&seed, LINES[i]);
        seedbed_plant(bed, &seed);
    }
}

const Target BOT_LINE_TARGET = {"bot_line", run, sow};
