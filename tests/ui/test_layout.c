#include "base/random.h"
#include "support/check.h"
#include "ui/layout.h"

#include <stdlib.h>

enum {
    LETTER_WIDTH = 10,
    LINE_HEIGHT = 20
};

/* A layout on a renderer whose letters are all alike, and which counts what it is asked. */
typedef struct LayoutFixture {
    Renderer renderer;
    Canvas canvas;
    Layout layout;
    int measured;
    int drawn;
    int last_font_size;
} LayoutFixture;

static Point measure_text(void *self, const char *text, Font font)
{
    ((LayoutFixture *)self)->measured++;
    float width =
        (float)strlen(text) * LETTER_WIDTH * (float)font.size / TYPE_FACES[TYPE_BODY].size;
    float limit = font.max_width > 0 ? (float)font.max_width : INFINITY;
    return (Point){fminf(width, limit), LINE_HEIGHT * (font.wrap ? ceilf(width / limit) : 1)};
}

static void draw_text(void *self, const char *text, Font font, Rect box, Color color)
{
    (void)text, (void)box, (void)color;
    LayoutFixture *fixture = self;
    fixture->drawn++;
    fixture->last_font_size = font.size;
}

static void set_clip(void *self, const Rect *clip)
{
    (void)self, (void)clip;
}

static int set_up(void **state)
{
    LayoutFixture *fixture = calloc(1, sizeof *fixture);
    fixture->renderer = (Renderer){fixture, .set_clip = set_clip, .measure_text = measure_text,
                                   .draw_text = draw_text};
    fixture->canvas.renderer = &fixture->renderer;
    canvas_begin(&fixture->canvas, 1);
    layout_begin(&fixture->layout, &fixture->canvas, (Rect){0, 0, 400, 300});
    *state = fixture;
    return 0;
}

static int tear_down(void **state)
{
    LayoutFixture *fixture = *state;
    layout_free(&fixture->layout);
    free(fixture);
    return 0;
}

#define LAYOUT_TEST(name)                                            \
    static void name##_with(LayoutFixture *fixture, Layout *layout); \
    static void name(void **state)                                   \
    {                                                                \
        name##_with(*state, &((LayoutFixture *)*state)->layout);     \
    }                                                                \
    static void name##_with(LayoutFixture *fixture __attribute__((unused)), Layout *layout)

static NodeId add(Layout *layout, UiBox box)
{
    NodeId id = layout_open(layout, box);
    layout_close(layout);
    return id;
}

static NodeId add_text(Layout *layout, UiBox box, TextStyle style, const char *text)
{
    NodeId id = layout_open(layout, box);
    layout_set_text(layout, style, text);
    layout_close(layout);
    return id;
}

#define assert_rect(layout, id, ...)                           \
    do {                                                       \
        Rect found = layout_placed(layout, id).rect;           \
        Rect wanted = {__VA_ARGS__};                           \
        assert_float_equal(found.x, wanted.x, 0.1f);           \
        assert_float_equal(found.y, wanted.y, 0.1f);           \
        assert_float_equal(found.width, wanted.width, 0.1f);   \
        assert_float_equal(found.height, wanted.height, 0.1f); \
    } while (0)

LAYOUT_TEST(row_gives_text_its_width_and_shares_the_rest)
{
    layout_open(layout,
                (UiBox){.height = EXACTLY(50), .flow = FLOW_ROW, .gap = 10, .padding = PAD(5, 0)});
    NodeId text = add_text(layout, (UiBox){0}, (TextStyle){0}, "seven 7");
    NodeId one = add(layout, (UiBox){.width = FILL});
    NodeId two = add(layout, (UiBox){{.share = 2}, EXACTLY(20)});
    layout_solve(layout);
    assert_rect(layout, text, 5, 0, 70, 50);
    assert_rect(layout, one, 85, 0, 100, 50);
    assert_rect(layout, two, 195, 15, 200, 20);
}

LAYOUT_TEST(longer_text_makes_its_panel_higher_and_moves_what_follows)
{
    NodeId panel = layout_open(layout, (UiBox){EXACTLY(120), .padding = PAD(10, 10)});
    add_text(layout, (UiBox){0}, (TextStyle){.wrap = true}, "three lines of ten letters");
    layout_close(layout);
    NodeId rest = add(layout, (UiBox){.height = FILL});
    layout_solve(layout);
    assert_rect(layout, panel, 140, 0, 120, 80);
    assert_rect(layout, rest, 0, 80, 400, 220);
}

LAYOUT_TEST(crowded_row_takes_from_its_widest_text_first)
{
    layout_open(layout, (UiBox){EXACTLY(200), EXACTLY(20), .flow = FLOW_ROW});
    NodeId wide = add_text(layout, (UiBox){0}, (TextStyle){0}, "a very long name indeed");
    NodeId narrow = add_text(layout, (UiBox){0}, (TextStyle){0}, "Smith");
    layout_solve(layout);
    assert_rect(layout, wide, 100, 0, 150, 20);
    assert_rect(layout, narrow, 250, 0, 50, 20);
}

LAYOUT_TEST(leftover_waits_for_its_siblings_and_may_be_left_out)
{
    layout_open(layout, (UiBox){.height = FILL, .flow = FLOW_ROW});
    NodeId leftovers[2];
    for (int i = 0; i < 2; i++) {
        layout_open(layout, (UiBox){.width = FILL});
        add(layout, (UiBox){.height = FILL_WITHIN(0, i == 0 ? 180 : 220)});
        leftovers[i] = add(layout, (UiBox){.height = LEFTOVER(100), .optional = true});
        layout_close(layout);
    }
    layout_solve(layout);
    assert_rect(layout, leftovers[0], 0, 180, 200, 120);
    assert_float_equal(layout_placed(layout, leftovers[1]).visible.height, 0, 0);
}

LAYOUT_TEST(text_that_is_optional_in_a_row_still_gives_the_row_its_height)
{
    NodeId row = layout_open(layout, (UiBox){.flow = FLOW_ROW});
    add_text(layout, (UiBox){FILL_WITHIN(30, 0), .optional = true}, (TextStyle){0}, "detail");
    layout_solve(layout);
    assert_rect(layout, row, 0, 0, 400, label_line_height(layout->canvas, TYPE_BODY));
}

LAYOUT_TEST(grid_has_equal_cells_and_a_spanning_one_takes_a_row)
{
    layout_open(layout, (UiBox){.flow = FLOW_GRID, .columns = 2, .gap = 10});
    NodeId first = add(layout, (UiBox){.spans = true});
    add(layout, (UiBox){.height = AT_LEAST(40)});
    NodeId last = add(layout, (UiBox){0});
    layout_solve(layout);
    assert_rect(layout, first, 0, 0, 400, 40);
    assert_rect(layout, last, 205, 50, 195, 40);
}

LAYOUT_TEST(scrolling_list_stops_at_its_end_and_measures_only_what_shows)
{
    NodeId list = layout_open(layout, (UiBox){.height = FILL, .scrolls = true});
    layout_set_scroll(layout, 1e6f);
    NodeId row = 0;
    for (int i = 0; i < 100; i++) {
        row = add_text(layout, (UiBox){.height = EXACTLY(30)}, (TextStyle){0}, "row");
    }
    layout_solve(layout);
    layout_paint(layout);
    assert_float_equal(layout_placed(layout, list).overflow, 2700, 0.1f);
    assert_rect(layout, row, 0, 270, 400, 30);
    assert_int_equal(fixture->drawn, 10);
    assert_int_equal(fixture->measured, 10);
}

LAYOUT_TEST(line_takes_the_largest_type_that_fits)
{
    TextStyle style = {TYPE_LOGO, .smaller = TYPE_BIT(TYPE_KEY) | TYPE_BIT(TYPE_HEADING) |
                                             TYPE_BIT(TYPE_TITLE)};
    add_text(layout, (UiBox){.width = EXACTLY(150)}, style, "0123456789");
    layout_solve(layout);
    layout_paint(layout);
    assert_int_equal(fixture->last_font_size, TYPE_FACES[TYPE_HEADING].size);
}

static Size random_size(Random *random)
{
    float length = (float)random_between(random, 1, 120);
    const Size sizes[] = {
        {0}, FILL, EXACTLY(length), AT_LEAST(length), FILL_WITHIN(0, length), LEFTOVER(length)};
    return sizes[random_below(random, COUNT_OF(sizes))];
}

LAYOUT_TEST(siblings_never_overlap_and_keep_within_their_limits)
{
    Random random = random_stream(1, 0);
    for (int trial = 0; trial < 2000; trial++) {
        layout_begin(layout, &fixture->canvas, (Rect){0, 0, 400, 300});
        bool is_row = trial % 2 == 0;
        layout_open(layout, (UiBox){.height = FILL,
                                    .flow = is_row ? FLOW_ROW : FLOW_COLUMN,
                                    .justify = (Justify)random_below(&random, 3),
                                    .gap = 4});
        int count = random_between(&random, 1, 6);
        for (int i = 0; i < count; i++) {
            Size width = random_size(&random);
            add_text(layout, (UiBox){width, random_size(&random)}, (TextStyle){0}, "some words");
        }
        layout_solve(layout);

        float end = 0;
        for (NodeId id = 2; id < 2 + count; id++) {
            Rect rect = layout_placed(layout, id).rect;
            Size size = is_row ? layout_box(layout, id)->width : layout_box(layout, id)->height;
            float length = is_row ? rect.width : rect.height;
            assert_true((is_row ? rect.x : rect.y) >= end - 0.1f);
            assert_true(length >= size.min - 0.1f && (size.max == 0 || length <= size.max + 0.1f));
            end = is_row ? rect_right(rect) : rect_bottom(rect);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(row_gives_text_its_width_and_shares_the_rest, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(longer_text_makes_its_panel_higher_and_moves_what_follows,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(crowded_row_takes_from_its_widest_text_first, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(leftover_waits_for_its_siblings_and_may_be_left_out, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(grid_has_equal_cells_and_a_spanning_one_takes_a_row, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(
            scrolling_list_stops_at_its_end_and_measures_only_what_shows, set_up, tear_down),
        cmocka_unit_test_setup_teardown(line_takes_the_largest_type_that_fits, set_up, tear_down),
        cmocka_unit_test_setup_teardown(siblings_never_overlap_and_keep_within_their_limits, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(
            text_that_is_optional_in_a_row_still_gives_the_row_its_height, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
