#include "media/contrast.h"
#include "media/theme.h"
#include "support/check.h"

#include <stdlib.h>

static int ratio_tenths(Color light, Color dark)
{
    return (int)(10 * (color_luminance(light) + 0.05f) / (color_luminance(dark) + 0.05f));
}

TEST(text_has_seven_to_one_and_edges_three_to_one_on_every_surface)
{
    const Color surfaces[] = {COLOR_BACKGROUND, COLOR_PANEL, COLOR_OUTLINE, COLOR_FLOOR};
    const Color inks[] = {COLOR_TEXT, COLOR_QUIET, COLOR_ACCENT, COLOR_DANGER, RGB(0x4070ff)};
    Canvas *canvas = calloc(1, sizeof *canvas);
    assert_int_equal(contrast_text(canvas, COLOR_QUIET).red, COLOR_QUIET.red);

    canvas->high_contrast = true;
    for (int i = 0; i < COUNT_OF(surfaces); i++) {
        Color surface = contrast_surface(canvas, surfaces[i]);
        assert_in_range(ratio_tenths(contrast_edge(canvas, surfaces[i]), surface), 30, 210);
        for (int j = 0; j < COUNT_OF(inks); j++) {
            assert_in_range(ratio_tenths(contrast_text(canvas, inks[j]), surface), 70, 210);
        }
    }
    Color button = contrast_surface(canvas, COLOR_ACCENT);
    assert_in_range(ratio_tenths(button, contrast_text(canvas, COLOR_BACKGROUND)), 70, 210);
    free(canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_has_seven_to_one_and_edges_three_to_one_on_every_surface),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
