#include "observation/raster.h"
#include "support/check.h"

enum {
    WIDTH = 40,
    HEIGHT = 20,
    RED = 0xff0000
};

typedef struct Sheet {
    uint8_t pixels[HEIGHT][WIDTH][3];
} Sheet;

/* Two pixels to a unit, on black. */
static Raster begin(Sheet *sheet)
{
    ObservationFormat format = raster_format(WIDTH, HEIGHT);
    return raster_begin(sheet->pixels, &format, (Rect){100, 50, 20, 10}, 0);
}

/* In square units. */
static float red_area(const Sheet *sheet)
{
    int sum = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            sum += sheet->pixels[y][x][0];
        }
    }
    return (float)sum / UINT8_MAX / 4;
}

TEST(what_is_shown_is_centred_on_the_background)
{
    Sheet sheet;
    ObservationFormat format = raster_format(WIDTH, HEIGHT);
    Raster raster = raster_begin(sheet.pixels, &format, (Rect){0, 0, 5, 5}, 0x010203);
    raster_box(&raster, (Rect){0, 0, 5, 5}, 0x0a0b0c);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            assert_memory_equal(sheet.pixels[y][x], x >= 10 && x < 30 ? "\12\13\14" : "\1\2\3", 3);
        }
    }
}

TEST(shapes_cover_their_areas)
{
    Sheet sheet;
    Raster raster = begin(&sheet);
    raster_box(&raster, (Rect){101.3f, 52.1f, 4.5f, 0.2f}, RED);
    assert_float_equal(red_area(&sheet), 0.9f, 0.01f);

    raster = begin(&sheet);
    raster_disc(&raster, (Point){110.2f, 55}, 3, RED);
    assert_float_equal(red_area(&sheet), 9 * TAU / 2, 0.3f);

    raster = begin(&sheet);
    raster_line(&raster, (Point){103, 52}, (Point){111, 58}, 2, RED);
    assert_float_equal(red_area(&sheet), 20 + TAU / 2, 0.3f);
}

TEST(a_polygon_is_the_same_in_either_direction)
{
    Sheet sheets[2];
    Raster raster = begin(&sheets[0]);
    raster_polygon(&raster, (Point[]){{102, 51}, {118, 51}, {110, 59}, {110, 59}}, 4, RED);
    raster = begin(&sheets[1]);
    raster_polygon(&raster, (Point[]){{110, 59}, {118, 51}, {102, 51}}, 3, RED);

    assert_float_equal(red_area(&sheets[0]), 64, 0.5f);
    assert_float_equal(red_area(&sheets[1]), 64, 0.5f);
}

TEST(shapes_are_cut_off_at_the_edges)
{
    Sheet sheet;
    Raster raster = begin(&sheet);
    raster_disc(&raster, (Point){-1e12f, 1e12f}, 5, RED);
    raster_polygon(&raster, (Point[]){{110, 55}, {110, 55}, {110, 55}}, 3, RED);
    assert_float_equal(red_area(&sheet), 0, 0.001f);

    raster_box(&raster, (Rect){-1000, -1000, 1110, 2000}, RED);
    assert_float_equal(red_area(&sheet), 100, 0.001f);
}

TEST(a_flipped_picture_has_its_least_y_at_the_bottom)
{
    Sheet sheet;
    Raster raster = begin(&sheet);
    raster_flip(&raster);
    raster_box(&raster, (Rect){100, 50, 1, 1}, RED);
    assert_int_equal(sheet.pixels[HEIGHT - 1][0][0], UINT8_MAX);
    assert_float_equal(red_area(&sheet), 1, 0.001f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_shown_is_centred_on_the_background),
        cmocka_unit_test(shapes_cover_their_areas),
        cmocka_unit_test(a_polygon_is_the_same_in_either_direction),
        cmocka_unit_test(shapes_are_cut_off_at_the_edges),
        cmocka_unit_test(a_flipped_picture_has_its_least_y_at_the_bottom),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
