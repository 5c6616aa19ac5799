#include "base/text.h"
#include "support/check.h"

TEST(only_a_whole_number_in_range_is_an_integer)
{
    static const char *const BAD[] = {"",    "x",  "5x", "1.5",
                                      "1,5", "11", "-1", "99999999999999999999"};
    int64_t value = 7;
    Error error;
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        assert_false(text_to_integer("count", BAD[i], 0, 10, &value, &error));
        assert_contains(error.text, "count must be a whole number from 0 to 10");
        assert_int_equal(value, 7);
    }
    assert_true(text_to_integer("count", "010", 0, 10, &value, &error));
    assert_int_equal(value, 10);
}

TEST(copy_never_splits_a_character)
{
    char target[6];
    text_copy_line(target, sizeof target, "小明", 10);
    assert_string_equal(target, "小");
    text_copy_line(target, sizeof target, "śśś", 1);
    assert_string_equal(target, "ś");
}

TEST(copy_leaves_out_control_characters)
{
    char target[16];
    text_copy_line(target, sizeof target, "a\033[2J\r\nb", 10);
    assert_string_equal(target, "a[2Jb");
}

TEST(long_context_does_not_crowd_out_the_cause)
{
    Error error = {"the cause"};
    error_wrap(&error, "%1000s", "path");
    assert_contains(error.text, ": the cause");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_whole_number_in_range_is_an_integer),
        cmocka_unit_test(copy_never_splits_a_character),
        cmocka_unit_test(copy_leaves_out_control_characters),
        cmocka_unit_test(long_context_does_not_crowd_out_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
