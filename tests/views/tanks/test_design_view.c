/* A tank map in the editor, by the triangles and the text that are drawn. */
#include "design/tanks/kit.h"
#include "design/tanks/pieces.h"
#include "support/check.h"
#include "views/design_view.h"
#include "views/tanks/themes.h"

#include <stdio.h>
#include <stdlib.h>

static const Rect WINDOW = {0, 0, 1400, 1000};

typedef struct Drawing {
    Renderer renderer;
    Canvas canvas;
    int vertices;
    Color first_color;
    Hash hash;
    char text[256];
} Drawing;

static void note_mesh(void *self, Mesh mesh)
{
    Drawing *drawing = self;
    drawing->first_color = drawing->vertices == 0 ? mesh.vertices[0].color : drawing->first_color;
    drawing->vertices += mesh.vertex_count;
    drawing->hash =
        hash_add_bytes(drawing->hash, mesh.vertices, (size_t)mesh.vertex_count * sizeof(Vertex));
}

static Point measure_text(void *self, const char *text, Font font)
{
    (void)self;
    return (Point){(float)strlen(text) * (float)font.size / 2, (float)font.size};
}

static void note_text(void *self, const char *text, Font font, Rect box, Color color)
{
    Drawing *drawing = self;
    size_t used = strlen(drawing->text);
    (void)font;
    (void)box;
    (void)color;
    snprintf(drawing->text + used, sizeof drawing->text - used, "%s ", text);
}

static Drawing *drawing_begin(void)
{
    Drawing *drawing = calloc(1, sizeof *drawing);
    drawing->renderer =
        (Renderer){drawing, note_mesh, .measure_text = measure_text, .draw_text = note_text};
    drawing->canvas.renderer = &drawing->renderer;
    canvas_begin(&drawing->canvas, 1);
    return drawing;
}

/* The caller frees it. */
static Drawing *draw_design(const Design *design, float cell)
{
    Drawing *drawing = drawing_begin();
    DesignFrame frame = design_frame(design, WINDOW, (Point){0, 0}, cell);
    frame.editing = true;
    design_view_of(&TANKS_KIT)->draw(&drawing->canvas, design, frame);
    canvas_flush(&drawing->canvas);
    return drawing;
}

static void assert_new(Hash seen[], int *count, Drawing *drawing)
{
    for (int i = 0; i < *count; i++) {
        assert_int_not_equal(seen[i], drawing->hash);
    }
    seen[(*count)++] = drawing->hash;
    free(drawing);
}

static void paint(Design *design, const PaletteEntry *entry, int variant, Vec cell)
{
    if (entry->target == PAINTS_EDGES) {
        design_set_site(design, (Vec){2 * cell.x, 2 * cell.y + 1}, entry->kind);
    } else {
        design_add_piece(design, TANKS_KIT.make_piece(design, entry, variant, cell));
    }
}

TEST(each_entry_looks_like_no_other_at_any_size)
{
    static const float CELLS[] = {4, 10, 19, 40, 160};
    for (int size = 0; size < COUNT_OF(CELLS); size++) {
        Hash seen[MAX_PALETTE_ENTRIES];
        int count = 0;
        for (int entry = -1; entry < TANKS_KIT.palette_size; entry++) {
            Design design = TANKS_KIT.start_blank();
            if (entry >= 0) {
                paint(&design, &TANKS_KIT.palette[entry], 0, (Vec){3, 2});
            }
            assert_new(seen, &count, draw_design(&design, CELLS[size]));
            design_free(&design);
        }
    }
}

TEST(each_variant_has_its_own_picture_in_the_palette)
{
    Design design = TANKS_KIT.start_blank();
    Hash seen[MAX_PALETTE_ENTRIES + ENEMY_KIND_COUNT + WEAPON_COUNT];
    int count = 0;
    for (int i = 0; i < TANKS_KIT.palette_size; i++) {
        const PaletteEntry *entry = &TANKS_KIT.palette[i];
        for (int variant = 0; variant <= (entry->variants ? entry->variants->max : 0); variant++) {
            Drawing *drawing = drawing_begin();
            design_view_of(&TANKS_KIT)
                ->draw_entry(&drawing->canvas, (Rect){0, 0, 40, 40}, &design, entry, variant);
            canvas_flush(&drawing->canvas);
            assert_true(drawing->vertices > 0);
            assert_new(seen, &count, drawing);
        }
    }
    design_free(&design);
}

TEST(starts_and_hills_are_numbered_and_a_queue_is_counted)
{
    Design design = TANKS_KIT.start_blank();
    design_add_piece(&design, (Piece){PIECE_HILL, 0, cell_corner((Vec){2, 3})});
    design_add_piece(&design, (Piece){PIECE_HILL, 0, cell_corner((Vec){5, 0})});
    for (int i = 0; i < 4; i++) {
        design_add_piece(&design,
                         (Piece){PIECE_ENEMY, ENEMY_ROVER + i, cell_corner((Vec){4, i / 3})});
    }
    Drawing *drawing = draw_design(&design, 80);
    assert_string_equal(drawing->text, "2 1 1 ×3 2 ");
    free(drawing);
    design_free(&design);
}

TEST(the_largest_map_has_its_theme_and_stays_cheap)
{
    static const float CELLS[] = {4, 19, 30, 64, 160};
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        Random random = random_stream((uint64_t)theme, 0);
        Design design = design_create(&TANKS_KIT, TANKS_KIT.max_size);
        design.head.fields[FIELD_THEME] = 1 + theme;
        for (int edge = 0; edge < MAZE_MAX_EDGES; edge++) {
            int kind = random_chance(&random, 25 * theme) ? 0 : random_between(&random, 1, 3);
            design_set_site(&design, edge_site(MAZE_MAX_SIDE, edge), kind);
        }
        for (int size = 0; size < COUNT_OF(CELLS); size++) {
            Drawing *drawing = draw_design(&design, CELLS[size]);
            assert_memory_equal(&drawing->first_color, &ARENA_THEMES[theme].floor, sizeof(Color));
            assert_in_range(drawing->vertices, 1, 45000);
            free(drawing);
        }
        design_free(&design);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_entry_looks_like_no_other_at_any_size),
        cmocka_unit_test(each_variant_has_its_own_picture_in_the_palette),
        cmocka_unit_test(starts_and_hills_are_numbered_and_a_queue_is_counted),
        cmocka_unit_test(the_largest_map_has_its_theme_and_stays_cheap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
