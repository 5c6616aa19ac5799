/* Undo, redo and saving, under random edits of each game's levels. */
#include "design/commits.h"
#include "design/cutout.h"
#include "design/history.h"
#include "game/platformer/platformer.h"
#include "game/tanks/tanks.h"
#include "support/check.h"
#include "support/edits.h"

enum {
    EDITS = 30
};

static Design start(int seed)
{
    Design design = design_kit_of(seed % 2 == 0 ? &TANKS_GAME : &PLATFORMER_GAME)->start_blank();
    design_commit(&design, NULL);
    return design;
}

TEST(any_edits_and_as_many_undos_give_the_start_and_as_many_redos_the_end)
{
    for (int seed = 0; seed < SAMPLE_SIZE(200); seed++) {
        Random random = random_stream((uint64_t)seed, 0);
        Design design = start(seed);
        UndoHistory history = {0};
        Buffer dumps[EDITS + 1] = {design_dump(&design)};
        int steps = 0;
        for (int i = 0; i < EDITS; i++) {
            edit_at_random(&design, &random);
            if (history_commit(&history, &design)) {
                dumps[++steps] = design_dump(&design);
            }
            assert_design_is(&design, &dumps[steps]);
        }
        assert_in_range(steps, EDITS / 3, EDITS);

        for (int step = steps - 1; step >= 0; step--) {
            history_undo(&history, &design);
            assert_design_is(&design, &dumps[step]);
        }
        assert_false(history_can_undo(&history));
        for (int step = 1; step <= steps; step++) {
            history_redo(&history, &design);
            assert_design_is(&design, &dumps[step]);
        }
        assert_false(history_can_redo(&history));

        for (int step = 0; step <= steps; step++) {
            buffer_free(&dumps[step]);
        }
        history_free(&history);
        design_free(&design);
    }
}

TEST(a_saved_design_is_the_last_commit_whatever_has_been_done_since)
{
    for (int seed = 0; seed < SAMPLE_SIZE(200); seed++) {
        Random random = random_stream((uint64_t)seed, 1);
        Design design = start(seed);
        for (int i = 0; i < EDITS / 3; i++) {
            edit_at_random(&design, &random);
            design_commit(&design, NULL);
        }
        Buffer committed = design_dump(&design);
        edit_at_random(&design, &random);

        Buffer saved = {0};
        Design read;
        design_write(&design, &saved);
        assert_true(design_read(buffer_span(&saved), &read, &(Error){0}));
        assert_design_is(&read, &committed);
        design_revert(&design);
        assert_design_is(&design, &committed);

        design_free(&read);
        design_free(&design);
        buffer_free(&saved);
        buffer_free(&committed);
    }
}

TEST(a_saved_design_that_is_cut_short_is_refused)
{
    for (int seed = 0; seed < 2; seed++) {
        Design design = start(seed);
        Buffer saved = {0};
        design_write(&design, &saved);
        for (size_t size = 0; size < saved.size; size++) {
            Design read;
            Error error;
            assert_false(design_read((Span){saved.data, size}, &read, &error));
            assert_contains(error.text, "damaged");
        }
        buffer_free(&saved);
        design_free(&design);
    }
}

TEST(a_new_edit_after_an_undo_ends_redo_and_an_edit_that_changes_nothing_does_not)
{
    Design design = start(0);
    UndoHistory history = {0};
    design_set_site(&design, (Vec){2, 1}, 1);
    assert_true(history_commit(&history, &design));
    history_undo(&history, &design);

    design_set_site(&design, (Vec){4, 1}, 1);
    design_set_site(&design, (Vec){4, 1}, 0);
    assert_false(history_commit(&history, &design));
    assert_true(history_can_redo(&history));

    design_set_site(&design, (Vec){4, 1}, 1);
    assert_true(history_commit(&history, &design));
    assert_false(history_can_redo(&history));
    history_free(&history);
    design_free(&design);
}

TEST(twenty_thousand_steps_in_the_longest_level_are_all_undone)
{
    const DesignKit *kit = design_kit_of(&PLATFORMER_GAME);
    Design design = design_create(kit, kit->max_size);
    UndoHistory history = {0};
    design_commit(&design, NULL);
    int steps = SAMPLE_SIZE(20000);
    for (int i = 0; i < steps; i++) {
        design_set_site(&design, (Vec){i % kit->max_size.x, i / kit->max_size.x}, 1);
        assert_true(history_commit(&history, &design));
    }

    for (int i = steps - 1; i >= 0; i--) {
        Vec site = {i % kit->max_size.x, i / kit->max_size.x};
        assert_int_equal(design_site(&design, site), 1);
        Region changed = history_undo(&history, &design);
        assert_int_equal(design_site(&design, site), 0);
        assert_int_equal(changed.min.x, site.x);
    }
    history_free(&history);
    design_free(&design);
}

TEST(two_mirrorings_or_growing_and_shrinking_again_give_the_same_level)
{
    for (int seed = 0; seed < SAMPLE_SIZE(100); seed++) {
        Random random = random_stream((uint64_t)seed, 2);
        Design design = start(seed);
        Vec size = design.head.size;
        for (int i = 0; i < EDITS / 3; i++) {
            edit_at_random(&design, &random);
            design_crop(&design, (Region){.end = size});
            design_commit(&design, NULL);
        }
        Buffer before = design_dump(&design);

        design_crop(&design, (Region){{-2, -3}, vec_add(size, (Vec){1, 2})});
        design_crop(&design, (Region){{2, 3}, vec_add(size, (Vec){2, 3})});
        assert_design_is(&design, &before);

        Cutout cutout = {0};
        Cutout mirrored = {0};
        cutout_copy(&cutout, &design, design_cells(&design));
        cutout_assign(&mirrored, &cutout);
        cutout_mirror(&mirrored, MIRROR_X);
        cutout_mirror(&mirrored, MIRROR_Y);
        cutout_mirror(&mirrored, MIRROR_TURN);
        assert_memory_equal(mirrored.sites.data, cutout.sites.data, cutout.sites.size);
        assert_memory_equal(mirrored.pieces.data, cutout.pieces.data, cutout.pieces.size);

        cutout_free(&cutout);
        cutout_free(&mirrored);
        buffer_free(&before);
        design_free(&design);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_edits_and_as_many_undos_give_the_start_and_as_many_redos_the_end),
        cmocka_unit_test(a_saved_design_is_the_last_commit_whatever_has_been_done_since),
        cmocka_unit_test(a_saved_design_that_is_cut_short_is_refused),
        cmocka_unit_test(
            a_new_edit_after_an_undo_ends_redo_and_an_edit_that_changes_nothing_does_not),
        cmocka_unit_test(twenty_thousand_steps_in_the_longest_level_are_all_undone),
        cmocka_unit_test(two_mirrorings_or_growing_and_shrinking_again_give_the_same_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
