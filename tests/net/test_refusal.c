/* A refusal on its way from a server to a player who reads another language. */
#include "net/connect_failure.h"
#include "net/messages.h"
#include "server/store/bans.h"
#include "support/check.h"
#include "support/small_catalog.h"

#include <stdio.h>
#include <string.h>

#define BANNED                                                             \
    NP_("this account is banned from this server for another {count} day", \
        "this account is banned from this server for another {count} days")

static const CatalogText POLISH[] = {
    {BANNED, "Blokada na {count} dzień."},
    {BANNED, "Blokada na {count} dni.", 1},
    {"{cause}: {reason}", "{cause} Powód: {reason}"},
    {"the server has a newer Bankshot; update yours", "Zaktualizuj grę."},
    {"the server has an older Bankshot; ask its host to update it", "Serwer jest stary."},
    {"{cause}; {advice}", "{cause} {advice}"},
    {"the server's proxy has had too many requests (HTTP {status})", "Za dużo żądań ({status})."},
    {"try again in a minute", "Spróbuj za minutę."},
    {0},
};

static void assert_in_polish(const Error *error, const char *expected)
{
    Translation polish;
    assert_true(translation_open(&polish, small_catalog(POLISH)));
    translation_use(&polish);
    const char *text = ERROR_SENTENCE(error);
    translation_free(&polish);
    assert_string_equal(text, expected);
}

static Buffer goodbye(Refusal refusal)
{
    Buffer message = {0};
    reply_write(&(Reply){REPLY_GOODBYE, .refusal = refusal}, &message);
    return message;
}

/* Frees the message. */
static Refusal received(Buffer message)
{
    Reader in = reader_over(message.data, message.size);
    Reply reply;
    assert_true(reply_read(&reply, &in, ALL_GAMES));
    buffer_free(&message);
    return reply.refusal;
}

static void a_ban_arrives_with_its_time_and_the_longest_reason(void **state)
{
    (void)state;
    BanTerms terms = {.seconds_left = 3 * INT64_C(86400)};
    char expected[TRANSLATION_SIZE];
    for (size_t i = 0; i < BAN_REASON_CHARACTERS; i++) {
        memcpy(terms.reason + 4 * i, "😀", sizeof "😀");
    }
    snprintf(expected, sizeof expected, "Blokada na 3 dni. Powód: %s", terms.reason);

    Refusal sent = {.reason = REASON_BANNED};
    ban_explain(BANNED_ACCOUNT, &terms, &sent.error);
    Refusal refusal = received(goodbye(sent));
    assert_string_equal(refusal.error.text, sent.error.text);
    assert_in_polish(&refusal.error, expected);
}

/* The first release takes a goodbye with anything after its text as malformed. */
static void the_goodbye_to_another_version_ends_with_its_text(void **state)
{
    (void)state;
    Buffer expected = {0};
    buffer_put_int(&expected, REPLY_GOODBYE);
    buffer_put_int(&expected, REASON_VERSION);
    buffer_put_string(
        &expected,
        "the server speaks protocol version 3 and the client version 2; update the client");

    Buffer message = goodbye(refusal_of_version(3, 2));
    assert_int_equal(message.size, expected.size);
    assert_memory_equal(message.data, expected.data, expected.size);
    buffer_free(&expected);
    buffer_free(&message);
}

static void a_client_words_the_goodbye_of_another_version_itself(void **state)
{
    (void)state;
    Refusal newer = received(goodbye(refusal_of_version(4, 3)));
    Refusal older = received(goodbye(refusal_of_version(2, 3)));
    refusal_phrase_version(&newer);
    refusal_phrase_version(&older);
    assert_in_polish(&newer.error, "Zaktualizuj grę.");
    assert_in_polish(&older.error, "Serwer jest stary.");
}

static void a_damaged_or_overlong_phrase_leaves_the_english(void **state)
{
    (void)state;
    static const size_t SIZES[] = {1, PHRASE_SIZE, 2 * (size_t)PHRASE_SIZE};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        Buffer message = goodbye(*REFUSAL(REASON_OTHER, "try again in a minute"));
        for (size_t added = 0; added < SIZES[i]; added++) {
            buffer_put_u8(&message, 'x');
        }
        Refusal refusal = received(message);
        assert_in_polish(&refusal.error, "Try again in a minute.");
    }
}

static void a_failure_loses_its_advice_in_any_language(void **state)
{
    (void)state;
    Error failure = connect_failure_from_status(429);
    Error cause = connect_failure_cause(&failure);
    assert_in_polish(&failure, "Za dużo żądań (429). Spróbuj za minutę.");
    assert_in_polish(&cause, "Za dużo żądań (429).");
    assert_string_equal(cause.text, "the server's proxy has had too many requests (HTTP 429)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ban_arrives_with_its_time_and_the_longest_reason),
        cmocka_unit_test(the_goodbye_to_another_version_ends_with_its_text),
        cmocka_unit_test(a_client_words_the_goodbye_of_another_version_itself),
        cmocka_unit_test(a_damaged_or_overlong_phrase_leaves_the_english),
        cmocka_unit_test(a_failure_loses_its_advice_in_any_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
