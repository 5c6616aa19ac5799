#include "base/angle.h"
#include "support/check.h"

#include <math.h>

TEST(every_direction_is_cos_and_minus_sin)
{
    for (Angle angle = 0; angle < FULL_TURN; angle++) {
        Vec direction = angle_direction(angle);
        assert_int_equal(direction.x, lround(cos(angle * M_PI / 180) * FIXED_ONE));
        assert_int_equal(direction.y, lround(-sin(angle * M_PI / 180) * FIXED_ONE));
    }
}

TEST(heading_of_a_vector_is_the_nearest_degree)
{
    for (int tenths = 0; tenths < 3600; tenths++) {
        double radians = (tenths + 0.25) * M_PI / 1800;
        Vec v = {(Fixed)(cos(radians) * FIXED(900)), (Fixed)(-sin(radians) * FIXED(900))};
        assert_int_equal(angle_of(v), (tenths + 5) / 10 % FULL_TURN);
    }
}

TEST(mirroring_a_heading_reverses_one_part_of_its_direction)
{
    for (Angle angle = 0; angle < FULL_TURN; angle++) {
        Vec d = angle_direction(angle);
        assert_true(vec_equal(angle_direction(angle_mirror(angle, true, false)), (Vec){-d.x, d.y}));
        assert_true(vec_equal(angle_direction(angle_mirror(angle, false, true)), (Vec){d.x, -d.y}));
    }
}

TEST(turn_takes_the_shorter_way)
{
    assert_int_equal(angle_turn(350, 10), 20);
    assert_int_equal(angle_turn(10, 350), -20);
    assert_int_equal(angle_turn(0, 180), 180);
}

TEST(multiplication_rounds_both_signs_alike)
{
    assert_int_equal(fixed_multiply(3, FIXED_ONE / 2), 1);
    assert_int_equal(fixed_multiply(-3, FIXED_ONE / 2), -1);
}

static const Box BOX = {{10, 10}, {20, 20}};

TEST(move_that_would_jump_a_box_enters_it)
{
    Fraction when;
    assert_true(box_entry(BOX, (Vec){0, 15}, (Vec){1000, 0}, &when));
    assert_int_equal(fixed_portion(1000, when.numerator, when.denominator), 10);
}

TEST(touching_a_box_is_not_entering_it)
{
    Fraction when;
    assert_false(box_entry(BOX, (Vec){0, 10}, (Vec){30, 0}, &when));
    assert_false(box_entry(BOX, (Vec){0, 15}, (Vec){10, 0}, &when));
    assert_false(box_entry(BOX, (Vec){0, 20}, (Vec){20, -20}, &when));
    assert_false(box_entry(BOX, (Vec){10, 15}, (Vec){-5, 0}, &when));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_direction_is_cos_and_minus_sin),
        cmocka_unit_test(heading_of_a_vector_is_the_nearest_degree),
        cmocka_unit_test(mirroring_a_heading_reverses_one_part_of_its_direction),
        cmocka_unit_test(turn_takes_the_shorter_way),
        cmocka_unit_test(multiplication_rounds_both_signs_alike),
        cmocka_unit_test(move_that_would_jump_a_box_enters_it),
        cmocka_unit_test(touching_a_box_is_not_entering_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
