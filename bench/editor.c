/* The CPU time of building a 1920 x 1080 frame of the editor on the real desktop platform, with a
 * level of the largest size: the edits, their checks, the solver, saving and drawing. Rasterizing
 * and the thread that writes the disk are left out. */
#include "app/client_state.h"
#include "app/navigation.h"
#include "frame_times.h"
#include "game/platformer/platformer.h"
#include "game/tanks/tanks.h"
#include "screens/editor/commands.h"
#include "screens/editor/selection.h"
#include "support/edits.h"

#include <stdio.h>
#include <string.h>

enum {
    STROKE_FRAMES = 20,
    GROUND_ROWS = 2,
    HEADROOM_ROWS = 6,
};

typedef struct Bench {
    Desktop *desktop;
    Client *client;
    Editor *editor;
    Random random;
    Point from;
    Point to;
} Bench;

/* A way runs along the bottom, so that the solver has work. All above it is scattered at random. */
static Design largest_level(Random *random)
{
    const DesignKit *kit = design_kit_of(&PLATFORMER_GAME);
    Design design = kit->start_blank();
    int old_width = design.head.size.x;
    design_crop(&design, (Region){.end = kit->max_size});
    design_clear(&design, (Region){{old_width / 2, 0}, kit->max_size});

    Paint paints[3];
    static const char *const NAMES[COUNT_OF(paints)] = {"Ground", "Orb", "Exit"};
    for (int i = 0; i < COUNT_OF(paints); i++) {
        paints[i] = (Paint){entry_named(kit, NAMES[i])};
    }
    int pieces_a_column = kit->max_pieces / kit->max_size.x;
    for (Vec cell = {0, 0}; cell.x < kit->max_size.x; cell.x++) {
        for (cell.y = 0; cell.y < kit->max_size.y; cell.y++) {
            int above = cell.y - GROUND_ROWS - HEADROOM_ROWS;
            bool has_orb =
                above >= 0 && above % 2 == 0 && above < 2 * pieces_a_column && cell.x > 50;
            if (has_orb || cell.y < GROUND_ROWS || (above >= 0 && random_chance(random, 30))) {
                paint_cell(&design, paints[has_orb], cell, &(Error){0});
            }
        }
    }
    paint_cell(&design, paints[2], (Vec){kit->max_size.x - 2, GROUND_ROWS}, &(Error){0});
    return design;
}

static Design largest_map(Random *random)
{
    const DesignKit *kit = design_kit_of(&TANKS_GAME);
    Design design = kit->start_blank();
    design_crop(&design, (Region){.end = kit->max_size});
    for (Vec site = {0, 0}; site.x < 2 * kit->max_size.x; site.x++) {
        for (site.y = 0; site.y < 2 * kit->max_size.y; site.y++) {
            design_set_site(&design, site, random_below(random, kit->site_values));
        }
    }
    return design;
}

static Point random_pixel(Bench *bench)
{
    Rect area = canvas_rect_to_pixels(&bench->client->canvas, bench->editor->camera.area);
    float x = area.x + (float)random_below(&bench->random, (int)area.width);
    return (Point){x, area.y + (float)random_below(&bench->random, (int)(0.8f * area.height))};
}

/* A drag across the view, which takes STROKE_FRAMES. */
static void drag(Bench *bench, int frame, PointerButton button)
{
    int step = frame % STROKE_FRAMES;
    if (step == 0) {
        bench->from = selection_exists(bench->editor) ? bench->to : random_pixel(bench);
        bench->to = random_pixel(bench);
    }
    bool is_end = step == 0 || step == STROKE_FRAMES - 1;
    client_input(bench->client,
                 &(InputEvent){is_end ? INPUT_POINTER_BUTTON : INPUT_POINTER_MOVE, (int)button,
                               .down = step == 0,
                               .point = point_mix(bench->from, bench->to,
                                                  (float)step / (STROKE_FRAMES - 1))});
}

static void wait_for_checks(Bench *bench, int frame)
{
    (void)bench;
    (void)frame;
}

static void draw_by_hand(Bench *bench, int frame)
{
    if (frame % STROKE_FRAMES == 0) {
        bench->editor->shape = STROKE_FREE;
        editor_take_entry(bench->editor,
                          random_below(&bench->random, bench->editor->design->kit->palette_size));
    }
    drag(bench, frame, POINTER_PRIMARY);
}

static void draw_boxes(Bench *bench, int frame)
{
    bench->editor->shape = STROKE_BOX;
    editor_take_entry(bench->editor, 0);
    drag(bench, frame, frame / STROKE_FRAMES % 2 == 0 ? POINTER_PRIMARY : POINTER_SECONDARY);
}

static void move_selections(Bench *bench, int frame)
{
    editor_take_tool(bench->editor, TOOL_SELECT);
    if (frame % (4 * STROKE_FRAMES) == 0) {
        editor_deselect(bench->editor);
    }
    drag(bench, frame, POINTER_PRIMARY);
}

static void undo_and_redo(Bench *bench, int frame)
{
    command_run(bench->editor, frame / STROKE_FRAMES % 2 == 0 ? EDIT_UNDO : EDIT_REDO);
}

static void draw_zoomed_out(Bench *bench, int frame)
{
    command_run(bench->editor, frame % STROKE_FRAMES == 0 ? EDIT_ZOOM_OUT : EDIT_NOTHING);
    camera_pan(&bench->editor->camera, bench->editor->design, (Point){-10, 0});
    draw_by_hand(bench, frame);
}

static const struct {
    const char *name;
    void (*act)(Bench *bench, int frame);
} ACTIVITIES[] = {
    {"checks alone", wait_for_checks},
    {"drawing by hand", draw_by_hand},
    {"boxes", draw_boxes},
    {"moving selections", move_selections},
    {"undo and redo", undo_and_redo},
    {"drawing, zoomed out", draw_zoomed_out},
};

static void measure(Bench *bench, Design design)
{
    printf("  %s of %d x %d, with %d pieces:\n", design.kit->title, design.head.size.x,
           design.head.size.y, design.piece_count);
    library_begin(bench->client->library, design);
    navigation_follow(bench->client, go_push(SCREEN_EDITOR), false);
    frame_times_run(bench->desktop, bench->client);

    for (int i = 0; i < COUNT_OF(ACTIVITIES); i++) {
        double times[FRAMES];
        for (int frame = 0; frame < FRAMES; frame++) {
            double start = frame_times_now();
            ACTIVITIES[i].act(bench, frame);
            times[frame] =
                frame_times_now() - start + frame_times_run(bench->desktop, bench->client);
        }
        frame_times_print(ACTIVITIES[i].name, times);
    }

    double start = frame_times_now();
    Design *open = bench->editor->design;
    design_crop(open, (Region){{1, 0}, open->head.size});
    editor_commit(bench->editor, REVISABLE_NONE);
    printf("  %-20s %.1f ms, once\n", "shifting all of it", frame_times_now() - start);
}

/* With the name of a game, it measures only that one. */
int main(int argc, char **argv)
{
    Error error;
    Bench bench = {desktop_open(&error), .random = random_stream(1, 0)};
    if (!bench.desktop) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }

    bench.client = client_create(desktop_platform(bench.desktop), (ClientHooks){0}, 1);
    bench.editor = bench.client->editor;
    if (argc < 2 || strcmp(argv[1], TANKS_GAME.name) == 0) {
        measure(&bench, largest_map(&bench.random));
    }
    if (argc < 2 || strcmp(argv[1], PLATFORMER_GAME.name) == 0) {
        measure(&bench, largest_level(&bench.random));
    }

    desktop_silence(bench.desktop);
    client_destroy(bench.client);
    desktop_close(bench.desktop);
    return 0;
}
