/* What a screen reader hears in the level editor. */
#include "game/platformer/platformer.h"
#include "game/tanks/tanks.h"
#include "screens/editor/narration.h"
#include "support/check.h"
#include "support/editor_fixture.h"
#include "ui/outline.h"

#include <string.h>

static void assert_said(const Design *design, double x, double y, const char *expected)
{
    char text[LABEL_SIZE];
    narration_of_cursor(design, (Vec){(int)(x * DESIGN_UNIT), (int)(y * DESIGN_UNIT)}, text);
    assert_string_equal(text, expected);
}

TEST(a_map_is_read_by_its_cells_edges_and_corners)
{
    Design design = design_kit_of(&TANKS_GAME)->start_blank();
    design_set_site(&design, (Vec){4, 3}, design.kit->palette[1].kind);
    assert_said(&design, 0.5, 0.5, "Column 1, row 1 · Empty");
    assert_said(&design, 7.5, 4.5, "Column 8, row 5 · Start of tank 2");
    assert_said(&design, 2, 1.5, "Column 3, row 2 · Left edge · Brick");
    assert_said(&design, 2.5, 1, "Column 3, row 2 · Top edge · Empty");
    assert_said(&design, 2, 1, "Column 3, row 2 · Top left corner");
    assert_said(&design, 0, 1.5, "Column 1, row 2 · Outer wall");
    assert_said(&design, 9, 6, "Column 9, row 6 · Outer wall");
    design_free(&design);
}

static void assert_entry_is_named(const DesignKit *kit, const PaletteEntry *entry, int variant)
{
    char text[LABEL_SIZE];
    Design design = design_create(kit, (Vec){8, 8});
    paint_cell(&design, (Paint){entry, variant}, (Vec){2, 5}, &(Error){0});
    narration_of_cursor(&design, (Vec){5 * DESIGN_UNIT / 2, 11 * DESIGN_UNIT / 2}, text);
    assert_contains(text, "Column 3, row 6 · ");
    if (!strstr(text, _(entry->name))) {
        assert_non_null(entry->variants);
        assert_contains(text, _(entry->variants->titles[variant]));
    }
    design_free(&design);
}

TEST(whatever_is_painted_in_a_cell_is_read_by_its_name)
{
    const Game *const games[] = {&TANKS_GAME, &PLATFORMER_GAME};
    for (int game = 0; game < COUNT_OF(games); game++) {
        const DesignKit *kit = design_kit_of(games[game]);
        for (int i = 0; i < kit->palette_size; i++) {
            const PaletteEntry *entry = &kit->palette[i];
            int last = entry->variants ? entry->variants->max : 0;
            for (int variant = 0; entry->target != PAINTS_EDGES && variant <= last; variant++) {
                assert_entry_is_named(kit, entry, variant);
            }
        }
    }
}

/* Returns how often the line has been spoken, and forgets them all. */
static int take_spoken(Buffer *lines, const char *line)
{
    int count = 0;
    for (size_t at = 0; at < lines->size; at += strlen((char *)lines->data + at) + 1) {
        count += strcmp((char *)lines->data + at, line) == 0;
    }
    lines->size = 0;
    return count;
}

APP_TEST(the_keys_hear_once_where_they_are_and_what_they_have_done)
{
    Outline outline = {0};
    app->platform.window.outline = &outline;
    Editor *editor = app_edit_blank(app, &TANKS_GAME);
    editor->cursor = (Vec){2 * DESIGN_UNIT, 2 * DESIGN_UNIT};
    editor->has_cursor = true;

    app_tap(app, KEY_RIGHT);
    assert_int_equal(take_spoken(&outline.interruptions, "Column 3, row 3 · Top edge · Empty"), 1);
    app_tap(app, KEY_SPACE);
    assert_int_equal(take_spoken(&outline.interruptions, "Column 3, row 3 · Top edge · Wall"), 1);
    app_tap(app, (Key)KEY_LETTER('W'));
    assert_int_equal(take_spoken(&outline.announcements, "Tool: Brick"), 1);
    app_tap(app, (Key)KEY_LETTER('Y'));
    assert_int_equal(take_spoken(&outline.announcements, "There is nothing to redo"), 1);

    app->platform.window.outline = NULL;
    outline_free(&outline);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_is_read_by_its_cells_edges_and_corners),
        cmocka_unit_test(whatever_is_painted_in_a_cell_is_read_by_its_name),
        cmocka_unit_test(the_keys_hear_once_where_they_are_and_what_they_have_done),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
