#include "design/commits.h"
#include "design/cutout.h"
#include "design/platformer/level_fixture.h"
#include "game/platformer/campaign.h"
#include "game/platformer/placing.h"
#include "support/check.h"
#include "support/platformer_fixture.h"

static const Vec SIZE = {60, 12};

/* The only one of its kind. */
static Piece find_piece(const Design *design, EntityKind kind)
{
    Piece found = {0};
    int count = 0;
    for (int x = 0; x < design->head.size.x; x++) {
        PieceList pieces = design_pieces_in_column(design, x);
        for (int i = 0; i < pieces.count; i++) {
            found = pieces.items[i].kind == (int)kind ? pieces.items[i] : found;
            count += pieces.items[i].kind == (int)kind;
        }
    }
    assert_int_equal(count, 1);
    return found;
}

static void assert_vec(Vec actual, double x, double y)
{
    assert_int_equal(actual.x, TILES(x));
    assert_int_equal(actual.y, TILES(y));
}

TEST(palette_has_every_tile_and_every_entity_but_a_bullet)
{
    Design design = level_fixture_open(FLAT, SIZE, "");
    unsigned tiles = 1U << TILE_EMPTY;
    unsigned kinds = 1U << ENTITY_BULLET;
    for (int i = 0; i < PLATFORMER_KIT.palette_size; i++) {
        const PaletteEntry *entry = &PLATFORMER_KIT.palette[i];
        for (int variant = 0; variant <= (entry->variants ? entry->variants->max : 0); variant++) {
            if (entry->target == PAINTS_CELLS) {
                tiles |= 1U << (entry->kind + variant);
            } else {
                Piece piece = PLATFORMER_KIT.make_piece(&design, entry, variant, (Vec){3, 3});
                assert_true(PLATFORMER_KIT.piece_is_valid(piece));
                kinds |= 1U << piece.kind;
            }
        }
    }

    assert_int_equal(kinds, (1U << ENTITY_KINDS) - 1);
    for (Tile tile = 0; tile < TILE_KINDS; tile++) {
        assert_true(tiles & 1U << (tile_is_scenery(tile) ? TILE_FIRST_SCENERY : tile));
    }
    design_free(&design);
}

TEST(ground_and_things_replace_each_other)
{
    Design design = level_fixture_open(FLAT, SIZE, "mush 4.5 1\norb 6.25 1\n");
    level_fixture_paint(&design, "Ground", 0, (Vec){5, 1});
    assert_int_equal(design.piece_count, 1);
    assert_vec(find_piece(&design, ENTITY_ORB).at, 6.25, 1);

    level_fixture_paint(&design, "Thorns", 0, (Vec){5, 1});
    assert_int_equal(design_site(&design, (Vec){5, 1}), TILE_EMPTY);
    level_fixture_paint(&design, "Spring", 0, (Vec){5, 1});
    assert_vec(find_piece(&design, ENTITY_SPRING).at, 5, 1);
    assert_int_equal(design.piece_count, 2);
    design_free(&design);
}

TEST(orb_hides_in_a_block_and_an_enemy_does_not)
{
    Design design = level_fixture_open(FLAT, SIZE, "orb 4 4\nmush 5 4\n");
    level_fixture_paint(&design, "Block", 0, (Vec){4, 4});
    level_fixture_paint(&design, "Block", 0, (Vec){5, 4});
    assert_int_equal(design.piece_count, 1);

    level_fixture_paint(&design, "Orb", 0, (Vec){5, 4});
    assert_int_equal(design_site(&design, (Vec){5, 4}), TILE_BLOCK);
    assert_int_equal(design.piece_count, 2);
    design_free(&design);
}

TEST(there_is_one_start_which_painting_moves_and_pasting_does_not_double)
{
    Design design = level_fixture_open(FLAT, SIZE, "player 2.5 1\norb 3 2\n");
    Cutout cutout = {0};
    Error refusal = {""};
    cutout_copy(&cutout, &design, (Region){{0, 1}, {5, 5}});
    level_fixture_paint(&design, "Start", 0, (Vec){40, 3});
    level_fixture_paint(&design, "Orb", 0, (Vec){40, 3});
    cutout_paste(&cutout, &design, (Vec){0, 1}, &refusal);

    assert_vec(find_piece(&design, ENTITY_PLAYER).at, 40, 3);
    assert_contains(refusal.text, "only one start");
    assert_int_equal(design.piece_count, 3);
    cutout_free(&cutout);
    design_free(&design);
}

TEST(trigger_has_its_back_to_the_wall_even_in_a_mirror)
{
    Design design = level_fixture_open(FLAT, SIZE, "");
    level_fixture_paint(&design, "Arrows", 0, (Vec){9, 1});
    Piece trigger = find_piece(&design, ENTITY_TRIGGER);
    assert_vec(trigger.at, 9.7, 1);
    assert_vec(trigger.aim, -1, 0);

    Piece twin = mirror_piece(MIRROR_X, &PLATFORMER_KIT, trigger, SIZE);
    assert_vec(twin.at, 50, 1);
    assert_vec(twin.aim, 1, 0);
    design_free(&design);
}

TEST(stored_piece_that_no_file_could_hold_is_refused)
{
    assert_false(PLATFORMER_KIT.piece_is_valid((Piece){ENTITY_KINDS}));
    assert_false(PLATFORMER_KIT.piece_is_valid((Piece){ENTITY_TRIGGER}));
    assert_false(PLATFORMER_KIT.piece_is_valid((Piece){ENTITY_ORB, .aim = {1, 0}}));
    assert_false(PLATFORMER_KIT.piece_is_valid((Piece){ENTITY_FLYER, .aim = {0, MAX_TRAVEL + 1}}));
}

TEST(copy_of_a_built_in_level_differs_only_in_its_number)
{
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
        Buffer original = {0};
        campaign_pack(number, &original);
        Design design = PLATFORMER_KIT.unpack(buffer_span(&original));
        Buffer copy = level_fixture_pack(&design);

        int differences = 0;
        assert_int_equal(copy.size, original.size);
        for (size_t i = 0; i < copy.size; i++) {
            differences += copy.data[i] != original.data[i];
        }
        assert_int_equal(differences, 1);
        assert_int_equal(level_header(buffer_span(&copy)).number, 0);
        design_free(&design);
        buffer_free(&original);
        buffer_free(&copy);
    }
}

TEST(arrow_of_any_direction_survives_unpacking)
{
    Random random = random_stream(1, 0);
    Design design = level_fixture_open(FLAT, SIZE, "player 1 1\n");
    for (int i = 0; i < 5000; i++) {
        Vec aim = {random_between(&random, -9, 9) * TILE, random_between(&random, 1, 9 * TILE)};
        design_add_piece(&design, (Piece){i % 2 ? ENTITY_ARROW : ENTITY_BULLET, 0, {i, TILE}, aim});
    }

    Buffer packed = level_fixture_pack(&design);
    Design copy = PLATFORMER_KIT.unpack(buffer_span(&packed));
    Buffer again = level_fixture_pack(&copy);
    assert_same_bytes(again, packed);
    design_free(&design);
    design_free(&copy);
    buffer_free(&packed);
    buffer_free(&again);
}

static Vec start_from(const Design *design, Vec cell)
{
    Buffer packed = {0};
    assert_true(PLATFORMER_KIT.pack_from(design, cell, &packed, &(Error){0}));
    Vec start = level_header(buffer_span(&packed)).start;
    buffer_free(&packed);
    return start;
}

TEST(trying_from_a_cell_starts_at_the_nearest_safe_place_before_it)
{
    Design design = level_fixture_open("...................................................E./"
                                       "##########....########################################/"
                                       "##########....########################################/",
                                       SIZE, "player 1 2\nthorns 20 2\nmush 30 2\ncolumn 36 2\n");
    assert_vec(start_from(&design, (Vec){6, 5}), 6, 5);
    assert_vec(start_from(&design, (Vec){6, 0}), 6, 2);
    assert_vec(start_from(&design, (Vec){12, 0}), 9, 2);
    assert_vec(start_from(&design, (Vec){20, 4}), 17, 4);
    assert_vec(start_from(&design, (Vec){30, 2}), 27, 2);
    assert_vec(start_from(&design, (Vec){36, 2}), 36, 3);
    assert_vec(start_from(&design, (Vec){51, 2}), 44, 2);
    design_free(&design);
}

TEST(trying_from_far_out_over_a_pit_starts_as_drawn)
{
    Design design = level_fixture_open("###./", SIZE, "player 1 1\n");
    assert_vec(start_from(&design, (Vec){50, 5}), 1, 1);
    design_free(&design);
}

TEST(level_without_a_start_cannot_be_played)
{
    Design design = level_fixture_open(FLAT, SIZE, "");
    Buffer packed = {0};
    Error error;
    assert_false(PLATFORMER_KIT.pack(&design, &packed, &error));
    assert_false(PLATFORMER_KIT.pack_from(&design, (Vec){1, 1}, &packed, &error));
    assert_contains(error.text, "needs a start");
    assert_int_equal(packed.size, 0);
    design_free(&design);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(palette_has_every_tile_and_every_entity_but_a_bullet),
        cmocka_unit_test(ground_and_things_replace_each_other),
        cmocka_unit_test(orb_hides_in_a_block_and_an_enemy_does_not),
        cmocka_unit_test(there_is_one_start_which_painting_moves_and_pasting_does_not_double),
        cmocka_unit_test(trigger_has_its_back_to_the_wall_even_in_a_mirror),
        cmocka_unit_test(stored_piece_that_no_file_could_hold_is_refused),
        cmocka_unit_test(copy_of_a_built_in_level_differs_only_in_its_number),
        cmocka_unit_test(arrow_of_any_direction_survives_unpacking),
        cmocka_unit_test(trying_from_a_cell_starts_at_the_nearest_safe_place_before_it),
        cmocka_unit_test(trying_from_far_out_over_a_pit_starts_as_drawn),
        cmocka_unit_test(level_without_a_start_cannot_be_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
