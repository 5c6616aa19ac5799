#include "tour.h"

#include "platform/sdl/triangles.h"

#include <stdlib.h>

enum {
    FRAME_MILLISECONDS = 20,
    MAX_WHEEL_TURNS = 30,
};

static void draw_mesh(void *self, Mesh mesh)
{
    Tour *tour = self;
    if (tour->texts) {
        sdl_draw_mesh(tour->sdl, mesh);
    }
}

static void set_clip(void *self, const Rect *clip)
{
    sdl_set_clip(((Tour *)self)->sdl, clip);
}

static Point measure_text(void *self, const char *text, Font font)
{
    return glyphs_measure(((Tour *)self)->glyphs, text, font);
}

static void draw_text(void *self, const char *text, Font font, Rect box, Color color)
{
    Tour *tour = self;
    if (tour->texts && text[0] != '\0') {
        glyphs_draw(tour->glyphs, text, font, box, color);
        fprintf(tour->texts, "%.0f %.0f %d %s\n", (double)box.x, (double)box.y, font.size, text);
    }
}

void tour_run(Tour *tour, float seconds)
{
    for (int frames = (int)(seconds * 1000) / FRAME_MILLISECONDS; frames > 0; frames--) {
        network_advance(tour->network, FRAME_MILLISECONDS);
        app_frame(tour->app, FRAME_MILLISECONDS / 1000.0f);
        app_frame(tour->friend, FRAME_MILLISECONDS / 1000.0f);
    }
}

void tour_run_until(Tour *tour, const char *title)
{
    while (!strstr(tour->app->title, title)) {
        tour_run(tour, 0.1f);
    }
}

void tour_shoot(Tour *tour, const char *name)
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s-%s.txt", tour->folder, name, tour->device->name);
    tour->texts = fopen(path, "w");
    if (!tour->texts) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    app_frame(tour->app, 0);
    fclose(tour->texts);
    tour->texts = NULL;

    SDL_RenderFlush(tour->sdl);
    snprintf(path, sizeof path, "%s/%s-%s.bmp", tour->folder, name, tour->device->name);
    SDL_SaveBMP(tour->surface, path);
}

void tour_show_hand(Tour *tour)
{
    if (tour->device->touch) {
        app_flick(tour->app, 0, (Point){1, 1});
    }
    tour_run(tour, 0.1f);
}

static void turn_wheel(Tour *tour, int direction)
{
    Point size = tour->device->size;
    app_send(tour->app, (InputEvent){INPUT_POINTER_MOVE, .point = {0.6f * size.x, 0.6f * size.y}});
    app_send(tour->app, (InputEvent){INPUT_WHEEL, direction});
    tour_run(tour, 0.04f);
}

void tour_shoot_the_end(Tour *tour, const char *name)
{
    if (!tour->device->touch || tour->device->size.x > 1000) {
        return;
    }
    for (int turns = 0; turns < MAX_WHEEL_TURNS; turns++) {
        turn_wheel(tour, -1);
    }
    tour_show_hand(tour);
    tour_shoot(tour, name);
    for (int turns = 0; turns < MAX_WHEEL_TURNS; turns++) {
        turn_wheel(tour, 1);
    }
    tour_show_hand(tour);
}

static bool is_in_view(const Tour *tour, const char *label)
{
    const Item *item = items_find_label(&tour->app->client->ui.items, label);
    return item && item->visible.height > item->rect.height / 2;
}

void tour_press(Tour *tour, const char *label)
{
    int turns = 0;
    for (; !is_in_view(tour, label) && turns < MAX_WHEEL_TURNS; turns++) {
        turn_wheel(tour, -1);
    }
    if (turns > 0) {
        turn_wheel(tour, -1);
    }
    if (!is_in_view(tour, label)) {
        fprintf(stderr, "no \"%s\" on \"%s\"\n", label, tour->app->title);
        exit(EXIT_FAILURE);
    }

    Point place = app_place_of_item(tour->app, label);
    if (tour->device->touch) {
        app_flick(tour->app, 0, place);
    } else {
        app_send(tour->app, (InputEvent){INPUT_POINTER_BUTTON, .down = true, .point = place});
        app_send(tour->app, (InputEvent){INPUT_POINTER_BUTTON, .point = place});
    }
    tour_run(tour, 0.6f);
}

void tour_send(Tour *tour, InputKind kind)
{
    app_send(tour->app, (InputEvent){kind});
    tour_run(tour, 0.2f);
}

void tour_type_into(Tour *tour, const char *label, const char *text)
{
    tour_press(tour, label);
    app_send(tour->app, (InputEvent){INPUT_TEXT, .text = text});
    app_tap(tour->app, KEY_ENTER);
    tour_run(tour, 0.6f);
    tour_show_hand(tour);
}

void tour_relaunch(Tour *tour)
{
    app_relaunch(tour->app);
    tour_show_hand(tour);
}

static bool refuse_to_host(void *context, Address *local, Address *shared, Error *error)
{
    (void)context;
    (void)local;
    (void)shared;
    return error_set(error, "this is only a tour");
}

void tour_open(Tour *tour, const char *folder, const Device *device)
{
    *tour = (Tour){folder, device, network_create(1, ""), app_create(), app_create()};
    tour->surface = SDL_CreateRGBSurfaceWithFormat(0, (int)device->size.x, (int)device->size.y, 32,
                                                   SDL_PIXELFORMAT_RGB888);
    tour->sdl = SDL_CreateSoftwareRenderer(tour->surface);
    SDL_SetRenderDrawBlendMode(tour->sdl, SDL_BLENDMODE_BLEND);
    tour->glyphs = glyphs_create(tour->sdl);
    tour->app->platform.renderer = (Renderer){tour, draw_mesh, set_clip, measure_text, draw_text};

    tour->friend->hooks.online.wire = network_wire(tour->network, (Conditions){0});
    app_relaunch(tour->friend);
    tour->app->hooks.online.wire = network_wire(tour->network, (Conditions){0});
    tour->app->hooks.online.start_hosting = device->touch ? NULL : refuse_to_host;
    app_resize(tour->app, device->size);
    tour_relaunch(tour);
}

void tour_close(Tour *tour)
{
    app_destroy(tour->app);
    app_destroy(tour->friend);
    network_destroy(tour->network);
    glyphs_destroy(tour->glyphs);
    SDL_DestroyRenderer(tour->sdl);
    SDL_FreeSurface(tour->surface);
}
