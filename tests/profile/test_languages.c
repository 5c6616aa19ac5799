#include "profile/languages.h"
#include "support/check.h"

TEST(first_wish_that_we_have_counts)
{
    static const struct {
        const char *wishes;
        const char *code;
    } CASES[] = {
        {"pl", "pl"},       {"pl_PL.UTF-8", "pl"},  {"de-AT,de,pl-PL,en", "pl"},
        {"en-GB,pl", "en"}, {"cs:pl", "pl"},        {"zh", "zh_CN"},
        {"zh-CN", "zh_CN"}, {"zh_SG.GBK", "zh_CN"}, {"zh-Hans-HK", "zh_CN"},
        {"zh-tw", "zh_TW"}, {"zh-HK", "zh_TW"},     {"zh-Hant-CN", "zh_TW"},
        {"zh_MO", "zh_TW"}, {"plt-MG", "system"},   {"C", "system"},
        {"", "system"},     {",,:", "system"},      {"system", "system"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(LANGUAGE_CODES[language_match(CASES[i].wishes)], CASES[i].code);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(first_wish_that_we_have_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
