#include "net/refusal.h"

#include <string.h>

#define UPDATE_SERVER VERBATIM("update the server")

const Refusal *refusal_say(Refusal *refusal, const char *message, const Argument arguments[])
{
    error_set_message(&refusal->error, message, arguments);
    return refusal;
}

Refusal refusal_of_version(int server, int client)
{
    Refusal refusal = {.reason = REASON_VERSION};
    error_set(&refusal.error,
              VERBATIM("the server speaks protocol version %d and the client version %d; %s"),
              server, client, client < server ? VERBATIM("update the client") : UPDATE_SERVER);
    return refusal;
}

void refusal_phrase_version(Refusal *refusal)
{
    if (refusal->reason == REASON_VERSION && refusal->error.phrase.size == 0) {
        phrase_write(&refusal->error.phrase,
                     strstr(refusal->error.text, UPDATE_SERVER)
                         ? E_("the server has an older Bankshot; ask its host to update it")
                         : E_("the server has a newer Bankshot; update yours"),
                     (Argument[]){{0}});
    }
}

/* One that is too long to keep is passed over, and the English is shown. */
static void code_phrase(Codec codec, Phrase *phrase)
{
    if (codec.in) {
        size_t size = reader_remaining(codec.in);
        phrase->size = size <= PHRASE_SIZE ? (uint16_t)size : 0;
        codec.in->position += size - phrase->size;
    }
    if (phrase->size > 0) {
        codec_bytes(codec, phrase->bytes, phrase->size);
    }
}

void code_refusal(Codec codec, Refusal *refusal)
{
    int reason = codec_choice(codec, (int)refusal->reason, INT32_MAX);
    refusal->reason = reason < REASON_KINDS ? (Reason)reason : REASON_OTHER;
    codec_string(codec, refusal->error.text, sizeof refusal->error.text);
    code_phrase(codec, &refusal->error.phrase);
}
