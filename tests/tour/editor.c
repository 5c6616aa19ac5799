#include "design/kit.h"
#include "game/platformer/platformer.h"
#include "game/tanks/tanks.h"
#include "support/editor_fixture.h"
#include "tours.h"

static void draw(Tour *tour, double x, double y, double to_x, double to_y)
{
    Point from = app_level_pixel(tour->app, x, y);
    Point to = app_level_pixel(tour->app, to_x, to_y);
    if (tour->device->touch) {
        app_drag_finger(tour->app, from, to);
    } else {
        app_drag(tour->app, POINTER_PRIMARY, from, to);
    }
}

static void put(Tour *tour, const char *entry, double x, double y)
{
    tour_press(tour, entry);
    draw(tour, x + 0.5, y + 0.5, x + 0.5, y + 0.5);
}

static void tour_map(Tour *tour)
{
    Editor *editor = app_edit_blank(tour->app, &TANKS_GAME);
    tour_shoot(tour, "editor-blank");
    editor->mirror = MIRROR_TURN;
    draw(tour, 2, 0, 2, 2);
    draw(tour, 1, 4, 3, 4);
    draw(tour, 3, 4, 3, 5);
    tour_press(tour, NC_("palette", "Brick"));
    draw(tour, 0, 3, 2, 3);
    tour_press(tour, NC_("palette", "Fence"));
    draw(tour, 3, 1, 5, 1);
    put(tour, NC_("palette", "Flag"), 0, 5);
    put(tour, NC_("palette", "Crate"), 3, 2);
    editor->mirror = MIRROR_NONE;
    put(tour, NC_("palette", "Start"), 4, 2);
    tour_press(tour, NC_("palette", "Wall"));
    editor->shape = STROKE_BOX;
    draw(tour, 4, 2, 5, 3);
    editor->mirror = MIRROR_TURN;
    tour_press(tour, NC_("palette", "Enemy"));
    tour_run(tour, 12);
    tour_shoot(tour, "editor-map");

    tour_press(tour, "Try it");
    tour_shoot(tour, "editor-remark");
    tour_press(tour, "More");
    tour_shoot(tour, "editor-settings");
    tour_shoot_the_end(tour, "editor-settings-end");
    tour_press(tour, "Back");
    tour_press(tour, "Undo");
    tour_press(tour, "Try it");
    tour_run(tour, 1.5f);
    tour_shoot(tour, "editor-trial");
    tour_press(tour, "Edit");
}

static void tour_level_editing(Tour *tour)
{
    const DesignKit *kit = design_kit_of(&PLATFORMER_GAME);
    app_edit_blank(tour->app, kit->game);
    tour_run(tour, 1);
    tour_shoot(tour, "editor-level-blank");
    put(tour, NC_("palette", "Start"), 3, 0);
    tour_press(tour, NC_("palette", "Enemy"));
    app_tap(tour->app, KEY_TAB);
    tour_run(tour, 12);
    tour_shoot(tour, "editor-level-warning");

    Buffer packed = {0};
    kit->game->levels->pack_built_in(kit->built_in_count, &packed);
    Editor *editor = app_edit(tour->app, kit->unpack(buffer_span(&packed)));
    tour_own_text(tour, editor->design->head.title);
    buffer_free(&packed);
    editor_take_tool(editor, TOOL_SELECT);
    draw(tour, 4.5, 3.5, 9.5, 7.5);
    tour_run(tour, 20);
    tour_shoot(tour, "editor-level");
    tour_press(tour, "More");
    tour_shoot(tour, "editor-level-settings");
}

void tour_editor(Tour *tour)
{
    tour_map(tour);
    tour_level_editing(tour);
    tour_relaunch(tour);
}
