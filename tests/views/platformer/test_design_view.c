#include "base/memory.h"
#include "design/platformer/level_fixture.h"
#include "support/check.h"
#include "support/platformer_fixture.h"
#include "views/design_view.h"

#include <stdlib.h>

static const Rect AREA = {0, 0, 1100, 560};
static const float CELLS[] = {3, 6, 12, 26, 80};

typedef struct DrawnPicture {
    int triangles;
    Hash hash;
} DrawnPicture;

static void take_mesh(void *self, Mesh mesh)
{
    DrawnPicture *picture = self;
    picture->triangles += mesh.index_count / 3;
    for (int i = 0; i < mesh.vertex_count; i++) {
        uint32_t words[sizeof(Vertex) / sizeof(uint32_t)];
        memcpy(words, &mesh.vertices[i], sizeof words);
        assert_true(isfinite(mesh.vertices[i].position.x + mesh.vertices[i].position.y));
        picture->hash = hash_add(picture->hash ^ words[0], (uint64_t)words[1] << 32 | words[2]);
    }
}

static void ignore_clip(void *self, const Rect *clip)
{
    (void)self;
    (void)clip;
}

static Canvas *open_canvas(Renderer *renderer, DrawnPicture *picture)
{
    *renderer = (Renderer){picture, take_mesh, ignore_clip};
    Canvas *canvas = memory_zeroed(sizeof *canvas);
    canvas->renderer = renderer;
    canvas_begin(canvas, 1);
    return canvas;
}

static void close_canvas(Canvas *canvas)
{
    canvas_flush(canvas);
    assert_int_equal(canvas->clip_count, 0);
    assert_float_equal(canvas_scale(canvas), 1, 0);
    free(canvas);
}

/* The level's lower left corner is at the area's, less `columns`. */
static DrawnPicture draw(const Design *design, float cell, float columns, bool editing)
{
    DrawnPicture picture = {0};
    Renderer renderer;
    Canvas *canvas = open_canvas(&renderer, &picture);
    Point origin = {-columns * cell, AREA.height - (float)design->head.size.y * cell};
    DesignFrame frame = design_frame(design, AREA, origin, cell);
    frame.editing = editing;

    canvas_clip(canvas, &AREA);
    design_view_of(design->kit)->draw(canvas, design, frame);
    canvas_clip(canvas, NULL);
    close_canvas(canvas);
    return picture;
}

TEST(everything_that_is_painted_shows_at_every_size)
{
    for (int i = 0; i < PLATFORMER_KIT.palette_size; i++) {
        Design design = level_fixture_open(FLAT, (Vec){12, 6}, "");
        DrawnPicture before[COUNT_OF(CELLS)];
        for (int size = 0; size < COUNT_OF(CELLS); size++) {
            before[size] = draw(&design, CELLS[size], 0, false);
        }
        level_fixture_paint(&design, message_english(PLATFORMER_KIT.palette[i].name), 0,
                            (Vec){4, 3});
        for (int size = 0; size < COUNT_OF(CELLS); size++) {
            assert_true(draw(&design, CELLS[size], 0, false).triangles > before[size].triangles);
        }
        design_free(&design);
    }
}

TEST(each_entry_of_the_palette_has_a_picture_of_its_own)
{
    Design design = PLATFORMER_KIT.start_blank();
    Hash hashes[MAX_PALETTE_ENTRIES];
    for (int i = 0; i < PLATFORMER_KIT.palette_size; i++) {
        DrawnPicture picture = {0};
        Renderer renderer;
        Canvas *canvas = open_canvas(&renderer, &picture);
        design_view_of(design.kit)
            ->draw_entry(canvas, (Rect){0, 0, 32, 32}, &design, &PLATFORMER_KIT.palette[i], 0);
        close_canvas(canvas);

        hashes[i] = picture.hash;
        assert_true(picture.triangles > 0);
        for (int other = 0; other < i; other++) {
            assert_int_not_equal(hashes[other], hashes[i]);
        }
    }
    design_free(&design);
}

TEST(track_shows_while_editing_even_if_its_platform_is_out_of_view)
{
    Design plain = level_fixture_open(FLAT, (Vec){60, 12}, "");
    Design design = level_fixture_open(FLAT, (Vec){60, 12}, "platform 2 5 DIR 12 0\n");
    assert_true(draw(&design, 26, 10, true).triangles > draw(&plain, 26, 10, true).triangles);
    assert_int_equal(draw(&design, 26, 10, false).hash, draw(&plain, 26, 10, false).hash);
    design_free(&plain);
    design_free(&design);
}

TEST(noisy_crowded_level_takes_at_most_a_rectangle_a_cell)
{
    enum {
        BACKDROP_TRIANGLES = 15000
    };
    Random random = random_stream(1, 0);
    Design design = design_create(&PLATFORMER_KIT, (Vec){200, 100});
    for (int i = 0; i < 200 * 100; i++) {
        Vec cell = {i / 100, i % 100};
        design_set_site(&design, cell, random_below(&random, TILE_KINDS));
        for (int copy = 0; copy < 3; copy++) {
            int kind = random_between(&random, ENTITY_FLORET, ENTITY_COLUMN);
            design_add_piece(&design, (Piece){kind, .at = cell_corner(cell)});
        }
    }

    float cell = design_view_of(design.kit)->least_cell;
    int cells = (int)((AREA.width / cell + 1) * (AREA.height / cell + 1));
    assert_in_range(draw(&design, cell, 0, true).triangles, cells, 2 * cells + BACKDROP_TRIANGLES);
    design_free(&design);
}

TEST(level_that_is_out_of_view_draws_nothing)
{
    Design design = PLATFORMER_KIT.start_blank();
    assert_int_equal(draw(&design, 26, 100, true).triangles, 0);
    assert_int_equal(draw(&design, 26, -100, true).triangles, 0);
    design_free(&design);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_that_is_painted_shows_at_every_size),
        cmocka_unit_test(each_entry_of_the_palette_has_a_picture_of_its_own),
        cmocka_unit_test(track_shows_while_editing_even_if_its_platform_is_out_of_view),
        cmocka_unit_test(noisy_crowded_level_takes_at_most_a_rectangle_a_cell),
        cmocka_unit_test(level_that_is_out_of_view_draws_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
