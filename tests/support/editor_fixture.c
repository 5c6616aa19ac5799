#include "support/editor_fixture.h"

#include "support/edits.h"

Editor *app_edit(AppFixture *app, Design design)
{
    library_begin(app->client->library, design);
    navigation_follow(app->client, go_push(SCREEN_EDITOR), false);
    app_wait(app, 0);
    return app->client->editor;
}

Editor *app_edit_blank(AppFixture *app, const Game *game)
{
    return app_edit(app, design_kit_of(game)->start_blank());
}

Point app_level_pixel(const AppFixture *app, double x, double y)
{
    const Editor *editor = app->client->editor;
    DesignFrame frame = camera_frame(&editor->camera, editor->design);
    return canvas_to_pixels(&app->client->canvas,
                            design_frame_point(frame, editor->design, place_at(x, y)));
}

void app_drag(AppFixture *app, PointerButton button, Point from, Point to)
{
    app_send(app, (InputEvent){INPUT_POINTER_BUTTON, (int)button, .down = true, .point = from});
    app_send(app, (InputEvent){INPUT_POINTER_MOVE, .point = to});
    app_send(app, (InputEvent){INPUT_POINTER_BUTTON, (int)button, .point = to});
    app_wait(app, 0);
}

void app_drag_finger(AppFixture *app, Point from, Point to)
{
    app_touch(app, 0, from, true);
    app_touch(app, 0, to, true);
    app_touch(app, 0, to, false);
    app_wait(app, 0);
}
