/* What the path of a pointer paints. */
#include "design/commits.h"
#include "game/platformer/platformer.h"
#include "game/tanks/tanks.h"
#include "support/check.h"
#include "support/edits.h"

static Design empty(const Game *game, int width, int height)
{
    Design design = design_create(design_kit_of(game), (Vec){width, height});
    design_commit(&design, NULL);
    return design;
}

/* A wall, or ground. */
static Paint plain(const Design *design)
{
    return (Paint){&design->kit->palette[0]};
}

/* Its sites from y = 0, with a slash after each row. It frees the design. */
static void assert_drawn(Design *design, const char *expected)
{
    Buffer drawn = {0};
    Region sites = design_sites_of(design, design_cells(design));
    int border = design->kit->has_edges;
    for (int y = border; y < sites.end.y - border; y++) {
        for (int x = border; x < sites.end.x - border; x++) {
            buffer_put_u8(&drawn, design_site(design, (Vec){x, y}) != 0 ? '#' : '.');
        }
        buffer_put_u8(&drawn, '/');
    }
    buffer_put_u8(&drawn, '\0');
    assert_string_equal((const char *)drawn.data, expected);
    buffer_free(&drawn);
    design_free(design);
}

static void follow(Design *design, Paint paint, StrokeShape shape, const Vec points[], int count)
{
    PaintStroke stroke;
    stroke_begin(&stroke, design, paint, shape, points[0]);
    for (int i = 1; i < count; i++) {
        stroke_move(&stroke, design, points[i]);
    }
    stroke_end(&stroke, design);
}

TEST(a_quick_drag_leaves_no_gap_and_paints_nothing_outside)
{
    Design design = empty(&PLATFORMER_GAME, 6, 3);
    edit_stroke(&design, plain(&design), STROKE_FREE, place_at(-2.5, 1.5), place_at(9.5, 1.5));
    assert_drawn(&design, "....../######/....../");
}

TEST(a_line_and_a_box_are_only_where_the_stroke_ends)
{
    const Vec path[] = {place_at(0.5, 0.5), place_at(5.5, 0.5), place_at(2.5, 2.5)};
    Design design = empty(&PLATFORMER_GAME, 6, 3);
    follow(&design, plain(&design), STROKE_LINE, path, COUNT_OF(path));
    assert_drawn(&design, "#...../.#..../..#.../");

    design = empty(&PLATFORMER_GAME, 6, 3);
    follow(&design, plain(&design), STROKE_BOX, path, COUNT_OF(path));
    assert_drawn(&design, "###.../###.../###.../");
}

TEST(a_tap_paints_the_nearest_edge)
{
    Design design = empty(&TANKS_GAME, 3, 2);
    edit_stroke(&design, plain(&design), STROKE_FREE, place_at(1.3, 0.5), place_at(1.3, 0.5));
    design_commit(&design, NULL);
    edit_stroke(&design, plain(&design), STROKE_LINE, place_at(2.4, 1.1), place_at(2.4, 1.1));
    assert_drawn(&design, ".#.../....#/...../");
}

TEST(a_wavering_hand_draws_one_wall_with_no_stubs)
{
    const Vec path[] = {place_at(0.95, 1.15), place_at(1.5, 1.4), place_at(2, 0.62),
                        place_at(2.6, 1.3), place_at(3.05, 0.8)};
    Design design = empty(&TANKS_GAME, 4, 2);
    follow(&design, plain(&design), STROKE_FREE, path, COUNT_OF(path));
    assert_drawn(&design, "......./..#.#../......./");
}

TEST(a_box_of_edges_is_an_outline)
{
    Design design = empty(&TANKS_GAME, 4, 3);
    edit_stroke(&design, plain(&design), STROKE_BOX, place_at(0.9, 1.2), place_at(3.2, 1.8));
    assert_drawn(&design, "......./..#.#../.#...#./..#.#../......./");
}

TEST(an_eraser_along_a_wall_spares_those_that_meet_it)
{
    Design design = empty(&TANKS_GAME, 3, 2);
    edit_stroke(&design, plain(&design), STROKE_FREE, place_at(0, 1), place_at(3, 1));
    edit_stroke(&design, plain(&design), STROKE_FREE, place_at(1, 0), place_at(1, 2));
    edit_stroke(&design, (Paint){NULL}, STROKE_FREE, place_at(0.1, 1.1), place_at(2.9, 0.9));
    assert_drawn(&design, ".#.../...../.#.../");
}

TEST(a_mirror_paints_and_erases_the_other_side_too)
{
    static const char *const EXPECTED[MIRROR_COUNT] = {"##.../...../", "##.##/...../",
                                                       "##.../##.../", "##.../...##/"};
    for (Mirror mirror = 0; mirror < MIRROR_COUNT; mirror++) {
        Design design = empty(&PLATFORMER_GAME, 5, 2);
        Paint paint = {&design.kit->palette[0], .mirror = mirror};
        edit_stroke(&design, paint, STROKE_FREE, place_at(0.5, 0.5), place_at(2.5, 0.5));
        design_commit(&design, NULL);
        paint.entry = NULL;
        edit_stroke(&design, paint, STROKE_BOX, place_at(2.5, 0.5), place_at(2.5, 0.5));
        assert_drawn(&design, EXPECTED[mirror]);
    }
}

TEST(one_piece_follows_the_pointer_and_its_twin_is_opposite)
{
    Design design = empty(&TANKS_GAME, 5, 4);
    Paint paint = {entry_named(design.kit, "Start"), .mirror = MIRROR_TURN};
    edit_stroke(&design, paint, STROKE_FREE, place_at(2.5, 0.5), place_at(0.5, 1.5));

    PieceList pieces = strip_pieces(design_strip(&design, 0));
    assert_int_equal(pieces.count, 2);
    assert_memory_equal(&pieces.items[0].at, &((Vec){0, DESIGN_UNIT}), sizeof(Vec));
    assert_memory_equal(&pieces.items[1].at, &((Vec){4 * DESIGN_UNIT, 2 * DESIGN_UNIT}),
                        sizeof(Vec));
    design_free(&design);
}

TEST(a_piece_between_two_cells_is_erased_from_either_and_spares_its_neighbours)
{
    for (int x = 0; x < 4; x++) {
        Design design = empty(&PLATFORMER_GAME, 6, 3);
        const PaletteEntry *orb = entry_named(design.kit, "Orb");
        Piece piece = design.kit->make_piece(&design, orb, 0, (Vec){1, 1});
        piece.at.x += DESIGN_UNIT / 2;
        design_add_piece(&design, piece);
        edit_stroke(&design, (Paint){NULL}, STROKE_FREE, place_at(x + 0.5, 1.5),
                    place_at(x + 0.5, 1.5));
        assert_int_equal(design.piece_count, x == 1 || x == 2 ? 0 : 1);
        design_free(&design);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quick_drag_leaves_no_gap_and_paints_nothing_outside),
        cmocka_unit_test(a_line_and_a_box_are_only_where_the_stroke_ends),
        cmocka_unit_test(a_tap_paints_the_nearest_edge),
        cmocka_unit_test(a_wavering_hand_draws_one_wall_with_no_stubs),
        cmocka_unit_test(a_box_of_edges_is_an_outline),
        cmocka_unit_test(an_eraser_along_a_wall_spares_those_that_meet_it),
        cmocka_unit_test(a_mirror_paints_and_erases_the_other_side_too),
        cmocka_unit_test(one_piece_follows_the_pointer_and_its_twin_is_opposite),
        cmocka_unit_test(a_piece_between_two_cells_is_erased_from_either_and_spares_its_neighbours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
