#include "support/app_fixture.h"

#include "base/text.h"
#include "support/check.h"
#include "support/tanks_fixture.h"

#include <stdio.h>
#include <stdlib.h>

static void set_clip(void *self, const Rect *clip)
{
    (void)self;
    assert_true(!clip || (clip->width > 0 && clip->height > 0));
}

static void draw_mesh(void *self, Mesh mesh)
{
    (void)self;
    for (int i = 0; i < mesh.index_count; i++) {
        if (mesh.indices[i] < 0 || mesh.indices[i] >= mesh.vertex_count) {
            fail_msg("a triangle names a vertex that is not there");
        }
    }
    for (int i = 0; i < mesh.vertex_count; i++) {
        if (!isfinite(mesh.vertices[i].position.x + mesh.vertices[i].position.y)) {
            fail_msg("a vertex is nowhere");
        }
    }
}

static Point measure_text(void *self, const char *text, Font font)
{
    (void)self;
    float width = 0.55f * (float)(font.size * text_characters(text));
    float limit = font.max_width > 0 ? (float)font.max_width : INFINITY;
    float lines = font.wrap ? ceilf(width / limit) : 1;
    return (Point){fminf(width, limit), 1.2f * (float)font.size * lines};
}

static void draw_text(void *self, const char *text, Font font, Rect box, Color color)
{
    AppFixture *app = self;
    if (color.alpha > 0) {
        assert_true(app->text_count < MAX_SHOWN_TEXTS);
        ShownText *shown = &app->texts[app->text_count++];
        snprintf(shown->text, sizeof shown->text, "%s", text);
        shown->box = box;
        shown->cut = font.max_width > 0 && !font.wrap &&
                     measure_text(self, text, (Font){.size = font.size}).x > (float)font.max_width;
    }
}

static void play_clip(void *self, Clip clip, float gain, float pan)
{
    assert_true(clip.count > 0 && gain > 0 && gain <= 1 && fabsf(pan) <= 1);
    ((AppFixture *)self)->clips_played++;
}

static void set_title(void *self, const char *title)
{
    ((AppFixture *)self)->title = title;
}

static void set_full_screen(void *self, bool full_screen)
{
    ((AppFixture *)self)->full_screen = full_screen;
}

static void set_text_entry(void *self, const TextEntry *entry)
{
    ((AppFixture *)self)->typing = entry != NULL;
}

static bool copy_text(void *self, const char *text)
{
    snprintf(((AppFixture *)self)->clipboard, CLIPBOARD_SIZE, "%s", text);
    return true;
}

static void paste_text(void *self, Buffer *text)
{
    buffer_append_text(text, ((AppFixture *)self)->clipboard);
    buffer_put_u8(text, '\0');
}

static bool label_key(void *self, Key key, char label[KEY_LABEL_SIZE])
{
    static const char *const AZERTY[KEY_COUNT] = {
        [KEY_LETTER('W')] = "Z", [KEY_LETTER('A')] = "Q", [KEY_LETTER('Q')] = "A"};
    return ((AppFixture *)self)->azerty && AZERTY[key] &&
           snprintf(label, KEY_LABEL_SIZE, "%s", AZERTY[key]) > 0;
}

static void launch(AppFixture *app)
{
    app->client = client_create(&app->platform, app->hooks, 1);
    app_wait(app, 0);
}

AppFixture *app_create(void)
{
    AppFixture *app = calloc(1, sizeof *app);
    app->platform = (Platform){
        .renderer = {.self = app,
                     .draw_mesh = draw_mesh,
                     .set_clip = set_clip,
                     .measure_text = measure_text,
                     .draw_text = draw_text},
        .audio = {.self = app, .play_clip = play_clip},
        .keyboard = {.self = app, .key_label = label_key},
        .window = {.self = app,
                   .can_quit = true,
                   .set_title = set_title,
                   .set_full_screen = set_full_screen,
                   .set_text_entry = set_text_entry,
                   .copy_text = copy_text,
                   .paste_text = paste_text},
        .storage = app_storage(app),
        .defers_sounds = true,
    };
    app->width = 1280;
    app->height = 720;
    launch(app);
    return app;
}

void app_relaunch(AppFixture *app)
{
    client_destroy(app->client);
    launch(app);
}

void app_destroy(AppFixture *app)
{
    client_destroy(app->client);
    for (int i = 0; i < app->replay_count; i++) {
        buffer_free(&app->replays[i]);
    }
    memory_levels_free(&app->levels);
    free(app);
}

static void assert_ids_differ(const ItemList *list)
{
    for (const Item *item = list->items; item < list->items + list->count; item++) {
        if (items_find(list, item->id) != item) {
            fail_msg("two items have the id of \"%s\"", item->label);
        }
    }
}

void app_frame(AppFixture *app, float seconds)
{
    app->text_count = 0;
    app->running = client_frame(app->client, seconds, (Display){app->width, app->height, 1});
    if (!app->allows_twins) {
        assert_ids_differ(&app->client->ui.items);
    }
}

void app_wait(AppFixture *app, float seconds)
{
    for (int frames = int_max((int)lroundf(seconds * 60), 2); frames > 0; frames--) {
        app_frame(app, 1.0f / 60);
    }
}

void app_wait_for(AppFixture *app, const char *title)
{
    for (int frames = 0; strncmp(app->title, title, strlen(title)) != 0; frames++) {
        if (frames == 1200) {
            fail_msg("still at \"%s\", not \"%s\"", app->title, title);
        }
        app_frame(app, 0.1f);
    }
}

void app_send(AppFixture *app, InputEvent event)
{
    client_input(app->client, &event);
}

void app_key(AppFixture *app, Key key, bool down)
{
    app_send(app, (InputEvent){INPUT_KEY, key, .down = down});
}

void app_plug(AppFixture *app, int pad, bool in)
{
    app_send(app, (InputEvent){INPUT_PAD_PLUG, .pad = pad, .down = in});
}

void app_touch(AppFixture *app, int finger, Point pixel, bool down)
{
    app_send(app, (InputEvent){INPUT_TOUCH, finger, .down = down, .point = pixel});
}

void app_flick(AppFixture *app, int finger, Point pixel)
{
    app_touch(app, finger, pixel, true);
    app_touch(app, finger, pixel, false);
}

void app_resize(AppFixture *app, Point size)
{
    app->width = (int)size.x;
    app->height = (int)size.y;
}

void app_pick_up(AppFixture *app, Point size)
{
    app_resize(app, size);
    app_flick(app, 0, (Point){1, 1});
    app_wait(app, 0);
}

static void tap(AppFixture *app, InputEvent event)
{
    event.down = true;
    app_send(app, event);
    event.down = false;
    app_send(app, event);
    app_wait(app, 0);
}

void app_tap(AppFixture *app, Key key)
{
    tap(app, (InputEvent){INPUT_KEY, key});
}

void app_tap_pad(AppFixture *app, int pad, PadButton button)
{
    tap(app, (InputEvent){INPUT_PAD_BUTTON, (int)button, pad});
}

void app_click_at(AppFixture *app, Point pixel)
{
    tap(app, (InputEvent){INPUT_POINTER_BUTTON, POINTER_PRIMARY, .point = pixel});
}

const ShownText *app_find(const AppFixture *app, const char *text)
{
    for (int i = 0; i < app->text_count; i++) {
        if (strcmp(app->texts[i].text, text) == 0) {
            return &app->texts[i];
        }
    }
    return NULL;
}

void app_assert_shown(const AppFixture *app, const char *text)
{
    if (!app_find(app, text)) {
        fail_msg("\"%s\" is not on \"%s\" at %d by %d", text, app->title, app->width, app->height);
    }
}

Point app_place_of(const AppFixture *app, const char *text)
{
    app_assert_shown(app, text);
    const ShownText *shown = app_find(app, text);
    return shown ? rect_centre(shown->box) : (Point){0, 0};
}

Point app_place_of_item(const AppFixture *app, const char *label)
{
    const Item *item = items_find_label(&app->client->ui.items, label);
    if (!item || item->visible.height <= 0) {
        fail_msg("no item \"%s\" is in view on \"%s\" at %d by %d", label, app->title, app->width,
                 app->height);
        return (Point){0, 0};
    }
    return canvas_to_pixels(&app->client->canvas, rect_centre(item->visible));
}

void app_click(AppFixture *app, const char *label)
{
    app_click_at(app, app_place_of_item(app, label));
}

void app_play_mode(AppFixture *app, const char *title)
{
    app_click(app, "Modes");
    app_click(app, title);
}

void app_assert_texts_on_screen(const AppFixture *app)
{
    for (const ShownText *shown = app->texts; shown < app->texts + app->text_count; shown++) {
        Rect box = shown->box;
        if (box.x < 0 || box.y < 0 || rect_right(box) > (float)app->width ||
            rect_bottom(box) > (float)app->height) {
            fail_msg("\"%s\" leaves \"%s\" at %d by %d", shown->text, app->title, app->width,
                     app->height);
        }
    }
}

HudAreas app_areas(const AppFixture *app)
{
    Client *client = app->client;
    const PlaySession *session = client->replay.scene.match ? &client->replay : &client->match;
    return hud_areas(&(Hud){&client->ui, &client->profile, session, online_server(client->online)});
}

void app_seek(const AppFixture *app, int64_t position)
{
    scene_seek(app_scene(app), position);
    assert_false(app_scene(app)->failed);
}

void app_start_practice(AppFixture *app, int people)
{
    Lineup lineup = lineup_standard(&TANKS_GAME, people);
    lineup.seat_count = people;
    lineup_add_seat(&lineup, (Entrant){ENTRANT_BOT, .bot = &IDLE_BOT});
    lineup.rules = tanks_rules("loops=100");
    client_play(app->client, &lineup);

    TanksState *state = app->client->match.scene.match->world.state;
    for (int seat = 0; seat <= people; seat++) {
        state->tanks[seat].pose = (Pose){vec_at(90 + 120 * seat, 330), 90};
    }
    app_wait(app, 3.5f);
}

const TanksState *app_tanks(const AppFixture *app)
{
    return app->client->match.scene.match->world.state;
}

Hash app_watch(AppFixture *app, Referee *referee)
{
    Buffer file = {0};
    Hash hash = referee->match.standings.hash;
    referee_write_replay(referee, &file);
    referee_destroy(referee);

    client_watch(app->client, &file);
    buffer_free(&file);
    app_wait(app, 0);
    return hash;
}
