#include "base/buffer.h"
#include "base/reader.h"
#include "support/check.h"

TEST(what_is_written_reads_back)
{
    static const int32_t NUMBERS[] = {0, 1, -1, 63, 64, -64, -65, 300000, INT32_MAX, INT32_MIN};
    Buffer buffer = {0};
    for (int i = 0; i < COUNT_OF(NUMBERS); i++) {
        buffer_put_int(&buffer, NUMBERS[i]);
    }
    buffer_put_u64(&buffer, 0xfedcba9876543210);
    buffer_put_string(&buffer, "Zośka");

    Reader in = reader_over(buffer.data, buffer.size);
    for (int i = 0; i < COUNT_OF(NUMBERS); i++) {
        assert_int_equal(reader_int(&in, INT32_MIN, INT32_MAX), NUMBERS[i]);
    }
    char text[16];
    assert_int_equal(reader_u64(&in), 0xfedcba9876543210);
    reader_string(&in, text, sizeof text);
    assert_string_equal(text, "Zośka");
    assert_false(in.failed);
    assert_int_equal(reader_remaining(&in), 0);
    buffer_free(&buffer);
}

TEST(number_out_of_range_fails_the_reader_for_good)
{
    Reader in = reader_over("\x0a\x02", 2);
    assert_int_equal(reader_int(&in, 1, 4), 1);
    assert_true(in.failed);
    assert_int_equal(reader_u8(&in), 0);
    assert_true(in.failed);
}

TEST(number_that_never_ends_is_refused)
{
    Reader in = reader_over("\x80\x80\x80\x80\x80\x00", 6);
    reader_int(&in, INT32_MIN, INT32_MAX);
    assert_true(in.failed);
}

TEST(string_too_long_for_its_place_is_refused)
{
    char text[3];
    Reader in = reader_over("\x06xyz", 4);
    reader_string(&in, text, sizeof text);
    assert_true(in.failed);
    assert_string_equal(text, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_written_reads_back),
        cmocka_unit_test(number_out_of_range_fails_the_reader_for_good),
        cmocka_unit_test(number_that_never_ends_is_refused),
        cmocka_unit_test(string_too_long_for_its_place_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
