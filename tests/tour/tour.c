#include "tour.h"

#include "inspection.h"
#include "platform/os/files.h"
#include "platform/sdl/triangles.h"
#include "support/read_aloud.h"

#include <cairo.h>
#include <stdlib.h>

enum {
    FRAME_MILLISECONDS = 20,
    LONG_FRAME_MILLISECONDS = 100,
    SHORT_FRAMES = 5,
    MAX_WHEEL_TURNS = 30,
    MAX_WAITS = 6000,
    MAX_CATALOG_SIZE = 1 << 20,
};

static void draw_mesh(void *self, Mesh mesh)
{
    Tour *tour = self;
    if (tour->is_shooting) {
        shot_add_mesh(&tour->shot, mesh);
    }
    if (tour->is_shooting && tour->plan->folder) {
        sdl_draw_mesh(tour->sdl, mesh);
    }
}

static void set_clip(void *self, const Rect *clip)
{
    Tour *tour = self;
    if (tour->is_shooting) {
        shot_set_clip(&tour->shot, clip);
        sdl_set_clip(tour->sdl, clip);
    }
}

static Point measure_text(void *self, const char *text, Font font)
{
    return glyphs_measure(((Tour *)self)->glyphs, text, font);
}

static void draw_text(void *self, const char *text, Font font, Rect box, Color color)
{
    Tour *tour = self;
    if (tour->is_shooting && text[0] != '\0' && color.alpha > 0) {
        shot_add_text(&tour->shot, text, font, box);
    }
    if (tour->is_shooting && tour->plan->folder) {
        glyphs_draw(tour->glyphs, text, font, box, color);
    }
}

static bool is_pseudo(const Tour *tour)
{
    return strcmp(tour->plan->language, "pseudo") == 0;
}

/* The pseudo-language takes the place of Polish. */
static SystemWishes system_wishes(void *self)
{
    const Tour *tour = self;
    return (SystemWishes){is_pseudo(tour) ? "pl" : tour->plan->language,
                          .high_contrast = tour->plan->high_contrast};
}

static CatalogState fetch_catalog(void *self, const char *code, Buffer *catalog)
{
    char path[PATH_SIZE];
    char *folder = SDL_GetBasePath();
    snprintf(path, sizeof path, "%scatalogs/%s.catalog", folder, is_pseudo(self) ? "pseudo" : code);
    SDL_free(folder);
    Error error;
    if (!file_read(path, MAX_CATALOG_SIZE, catalog, &error)) {
        fprintf(stderr, "%s\n", error.text);
        exit(EXIT_FAILURE);
    }
    return CATALOG_HERE;
}

static void set_language(void *self, const char *code)
{
    glyphs_set_language(((Tour *)self)->glyphs, code);
}

void tour_own_text(Tour *tour, const char *text)
{
    buffer_append(&tour->own_texts, text, strlen(text) + 1);
}

/* A clip of no size spares the work of drawing. */
static void run_unseen(AppFixture *app, int milliseconds)
{
    Canvas *canvas = &app->client->canvas;
    canvas_clip(canvas, &(Rect){0});
    app_frame(app, (float)milliseconds / 1000);
    canvas->clip_count--;
}

static void run_frame(Tour *tour, int milliseconds)
{
    network_advance(tour->network, milliseconds);
    run_unseen(tour->app, milliseconds);
    run_unseen(tour->friend, milliseconds);
}

/* A press takes a few frames to lead anywhere, and what follows those can pass in longer ones. */
void tour_run(Tour *tour, float seconds)
{
    int left = (int)(seconds * 1000) / FRAME_MILLISECONDS * FRAME_MILLISECONDS;
    for (int frames = 0; left > 0; frames++) {
        int length = frames < SHORT_FRAMES ? FRAME_MILLISECONDS : LONG_FRAME_MILLISECONDS;
        run_frame(tour, int_min(length, left));
        left -= length;
    }
}

void tour_run_until(Tour *tour, const char *title)
{
    for (int waits = 0; !strstr(tour->app->title, _(title)); waits++) {
        if (waits == MAX_WAITS) {
            fprintf(stderr, "\"%s\" has not led to \"%s\"\n", tour->app->title, title);
            exit(EXIT_FAILURE);
        }
        run_frame(tour, LONG_FRAME_MILLISECONDS);
    }
    run_frame(tour, FRAME_MILLISECONDS);
}

static FILE *create_file(const Tour *tour, const char *name, const char *extension)
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s.%s", tour->plan->folder, name, extension);
    FILE *file = fopen(path, "w");
    if (!file) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    return file;
}

static void check_outline(Tour *tour, const Outline *outline, const char *name)
{
    Error error;
    if (!outline_makes_sense(outline, &error)) {
        printf("%s: %s\n", name, error.text);
        tour->faults++;
    }
    if (tour->plan->folder) {
        Buffer words = {0};
        read_aloud(outline, &words);
        FILE *file = create_file(tour, name, "spoken");
        fputs((const char *)words.data, file);
        fclose(file);
        buffer_free(&words);
    }
}

static void save_picture(const Tour *tour, const char *name)
{
    FILE *texts = create_file(tour, name, "txt");
    for (int i = 0; i < shot_text_count(&tour->shot); i++) {
        const ShotText *text = shot_text(&tour->shot, i);
        fprintf(texts, "%.0f %.0f %d %s\n", (double)text->box.x, (double)text->box.y,
                text->font.size, text->text);
    }
    fclose(texts);

    SDL_RenderFlush(tour->sdl);
    const SDL_Surface *surface = tour->surface;
    cairo_surface_t *picture = cairo_image_surface_create_for_data(
        surface->pixels, CAIRO_FORMAT_RGB24, surface->w, surface->h, surface->pitch);
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s.png", tour->plan->folder, name);
    cairo_surface_write_to_png(picture, path);
    cairo_surface_destroy(picture);
}

void tour_shoot(Tour *tour, const char *name)
{
    shot_begin(&tour->shot, tour->device->size);
    Outline outline = {.focus_before = tour->app->client->ui.focus};
    tour->app->platform.window.outline = &outline;
    tour->is_shooting = true;
    app_frame(tour->app, 0);
    tour->app->platform.window.outline = NULL;
    tour->is_shooting = false;

    char full_name[LABEL_SIZE];
    snprintf(full_name, sizeof full_name, "%s-%s", name, tour->device->name);
    Inspection inspection = {full_name,
                             &tour->shot,
                             &tour->app->client->ui,
                             tour->glyphs,
                             buffer_span(&tour->own_texts),
                             is_pseudo(tour)};
    inspection_run(&inspection);
    check_outline(tour, &outline, full_name);
    outline_free(&outline);
    tour->screens++;
    tour->faults += inspection.faults;
    if (tour->plan->folder) {
        save_picture(tour, full_name);
    }
}

void tour_show_hand(Tour *tour)
{
    if (tour->device->touch) {
        app_flick(tour->app, 0, (Point){1, 1});
    }
    tour_run(tour, 0.1f);
}

static const Point WHEEL_PLACE = {0.6f, 0.6f};

/* `place` is in shares of the screen's sides. */
static void turn_wheel(Tour *tour, Point place, int direction)
{
    Point size = tour->device->size;
    app_send(tour->app,
             (InputEvent){INPUT_POINTER_MOVE, .point = {place.x * size.x, place.y * size.y}});
    app_send(tour->app, (InputEvent){INPUT_WHEEL, direction});
    tour_run(tour, 0.04f);
}

void tour_shoot_the_end(Tour *tour, const char *name)
{
    if (!tour->device->touch || tour->device->size.x > 1000) {
        return;
    }
    for (int turns = 0; turns < MAX_WHEEL_TURNS; turns++) {
        turn_wheel(tour, WHEEL_PLACE, -1);
    }
    tour_show_hand(tour);
    tour_shoot(tour, name);
    for (int turns = 0; turns < MAX_WHEEL_TURNS; turns++) {
        turn_wheel(tour, WHEEL_PLACE, 1);
    }
    tour_show_hand(tour);
}

static bool is_in_view(const Tour *tour, const char *label)
{
    const Item *item = items_find_label(&tour->app->client->ui.items, label);
    return item && item->visible.height > item->rect.height / 2;
}

static void scroll_to(Tour *tour, const char *label, float height)
{
    const Ui *ui = &tour->app->client->ui;
    const Item *item = items_find_label(&ui->items, label);
    Point place = {item ? rect_centre(item->rect).x / ui->screen.width : WHEEL_PLACE.x, height};
    int direction = item && item->rect.y < item->visible.y ? 1 : -1;
    int turns = 0;
    for (; !is_in_view(tour, label) && turns < 2 * MAX_WHEEL_TURNS; turns++) {
        turn_wheel(tour, place, direction);
    }
    if (turns > 0) {
        turn_wheel(tour, place, direction);
    }
}

void tour_press(Tour *tour, const char *label)
{
    label = items_find_label(&tour->app->client->ui.items, label) ? label : _(label);
    /* Large text may leave a list only the top of the screen. */
    scroll_to(tour, label, WHEEL_PLACE.y);
    scroll_to(tour, label, WHEEL_PLACE.y / 2);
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
    tour_own_text(tour, text);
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
    return error_set(error, "404");
}

void tour_open(Tour *tour, const TourPlan *plan, const Device *device)
{
    *tour = (Tour){plan, device, network_create(1, ""), app_create(), app_create()};
    tour->surface = SDL_CreateRGBSurfaceWithFormat(0, (int)device->size.x, (int)device->size.y, 32,
                                                   SDL_PIXELFORMAT_RGB888);
    tour->sdl = SDL_CreateSoftwareRenderer(tour->surface);
    SDL_SetRenderDrawBlendMode(tour->sdl, SDL_BLENDMODE_BLEND);
    tour->glyphs = glyphs_create(tour->sdl);
    tour->app->platform.renderer = (Renderer){tour, draw_mesh, set_clip, measure_text, draw_text};
    tour->app->platform.locale = (Locale){tour, system_wishes, fetch_catalog, set_language};
    tour->friend->platform.locale = (Locale){tour, system_wishes, fetch_catalog};
    StoredValue text_size = {"general", "text_size"};
    snprintf(text_size.text, sizeof text_size.text, "%s", plan->text_size);
    app_store(tour->app, text_size);
    tour_own_text(tour, "Bankshot");
    tour_own_text(tour, "Enter Esc Shift Aa");
    for (int i = LANGUAGE_ENGLISH; i < LANGUAGE_COUNT; i++) {
        tour_own_text(tour, LANGUAGE_NAMES[i]);
    }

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
    shot_free(&tour->shot);
    buffer_free(&tour->own_texts);
    glyphs_destroy(tour->glyphs);
    SDL_DestroyRenderer(tour->sdl);
    SDL_FreeSurface(tour->surface);
}
