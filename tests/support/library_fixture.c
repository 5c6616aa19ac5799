#include "support/library_fixture.h"

#include "support/check.h"

AppFixture *app_second_window(AppFixture *first)
{
    AppFixture *second = app_create();
    second->platform.storage = first->platform.storage;
    app_relaunch(second);
    return second;
}

void app_use_browser_files(AppFixture *app)
{
    app->platform.storage.files = &MEMORY_BROWSER_FILES;
    app->platform.window.address = "https://example.test/arcade/";
    app->platform.window.paste_text = NULL;
    app_relaunch(app);
}

static const struct {
    Action action;
    Key key;
    PadButton button;
} MOVES[] = {
    {ACTION_ACCEPT, KEY_ENTER, PAD_SOUTH}, {ACTION_UP, KEY_UP, PAD_UP},
    {ACTION_DOWN, KEY_DOWN, PAD_DOWN},     {ACTION_LEFT, KEY_LEFT, PAD_LEFT},
    {ACTION_RIGHT, KEY_RIGHT, PAD_RIGHT},
};

/* The first of the fewest MOVES that press the item. */
static int next_move(const Ui *ui, const char *label)
{
    const Item *items = ui->items.items;
    int first_moves[MAX_ITEMS] = {0};
    const Item *queue[MAX_ITEMS] = {items_find(&ui->items, ui->focus)};
    for (int head = 0, tail = 1; head < tail; head++) {
        const Item *item = queue[head];
        if (strcmp(item->label, label) == 0) {
            return first_moves[item - items];
        }
        for (int move = 1; move < COUNT_OF(MOVES); move++) {
            const Item *next =
                items_find(&ui->items,
                           items_neighbour(&ui->items, item->id, MOVES[move].action, ui->in_order));
            if (next != queue[0] && first_moves[next - items] == 0) {
                first_moves[next - items] = head == 0 ? move : first_moves[item - items];
                queue[tail++] = next;
            }
        }
    }
    fail_msg("no moves lead to \"%s\"", label);
    return 0;
}

void app_choose(AppFixture *app, Chosen by, const char *label)
{
    app->client->ui.notice.seconds_left = 0;
    app_wait(app, 0.1f);
    if (by == BY_MOUSE) {
        app_click(app, label);
    } else if (by == BY_TOUCH) {
        app_flick(app, 0, app_place_of_item(app, label));
        app_wait(app, 0);
    } else {
        for (int move = -1, count = 0; move != 0; count++) {
            assert_in_range(count, 0, MAX_ITEMS);
            move = next_move(&app->client->ui, label);
            if (by == BY_KEYS) {
                app_tap(app, MOVES[move].key);
            } else {
                app_tap_pad(app, 0, MOVES[move].button);
            }
        }
    }
}

void app_keep_level(AppFixture *app, const Game *game, Buffer packed)
{
    library_keep_packed(app->client->library, game, buffer_span(&packed));
    buffer_free(&packed);
}

void app_open_level(AppFixture *app, const char *title)
{
    navigation_go_home(app->client);
    app->client->ui.notice.seconds_left = 0;
    app_wait(app, 0);
    app_click(app, "My levels");
    app_click(app, title);
    assert_int_equal(stack_top(&app->client->stack), SCREEN_LEVEL_PAGE);
}

void app_draw_wall(AppFixture *app, int x, int y)
{
    Point middle = app_level_pixel(app, x + 0.5, y);
    app_drag(app, POINTER_PRIMARY, middle, middle);
    assert_true(app_has_wall(app, x, y));
}

bool app_has_wall(const AppFixture *app, int x, int y)
{
    return design_site(library_design(app->client->library), (Vec){2 * x + 1, 2 * y}) != 0;
}

void app_rename_level(AppFixture *app, const char *title)
{
    app_click(app, "Name");
    app_send(app, (InputEvent){INPUT_EDITED, .text = title});
    app_tap(app, KEY_ENTER);
}

void app_assert_stored_levels(AppFixture *app, const char *titles)
{
    Library *fresh = library_create(&app->platform.storage);
    Buffer stored = {0};
    library_refresh(fresh);
    for (int i = 0; i < library_count(fresh); i++) {
        buffer_append_text(&stored, kept_level_title(library_level(fresh, i)));
        buffer_put_u8(&stored, ';');
    }
    buffer_put_u8(&stored, '\0');
    assert_string_equal((const char *)stored.data, titles);
    buffer_free(&stored);
    library_destroy(fresh);
}

void app_assert_notice(const AppFixture *app, const char *part)
{
    assert_contains(app->client->ui.notice.text, part);
    assert_true(app->client->ui.notice.seconds_left > 0);
}
