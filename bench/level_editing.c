/* What the platformer's editor costs on its largest levels: each call of its checks, while the
 * level is edited and then left alone; its view, far out and close up; and its files. scripts/bench
 * runs it.
 *
 *     bench_level_editing [LEVEL]
 *
 * Times are this thread's on the processor. Each call is made in three runs and counts with its
 * least time, which takes out what else the machine was doing. */
#include "base/memory.h"
#include "base/random.h"
#include "design/commits.h"
#include "design/platformer/kit.h"
#include "game/platformer/level.h"
#include "views/design_view.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    RUNS = 3,
    EDITED_CALLS = 120,
    CALLS = 900,
};

static const Vec SIZE = {LEVEL_MAX_WIDTH, LEVEL_MAX_HEIGHT};
static const Rect AREA = {0, 0, 1100, 560};

static double milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1000 + (double)now.tv_nsec / 1e6;
}

static void add(Design *design, EntityKind kind, Vec at)
{
    const EntityType *type = &ENTITY_TYPES[kind];
    Vec aim = {type->aimed || type->motion == MOTION_TRACK ? USUAL_TRAVEL : 0, 0};
    design_add_piece(design, (Piece){(int)kind, .at = at, .aim = aim});
}

/* Ten to a column, on a shelf over the player's way. */
static void fill_with_mushes(Design *design, Random *random)
{
    (void)random;
    for (int i = 0; i < LEVEL_MAX_ENTITIES; i++) {
        design_set_site(design, (Vec){i / 10, 8}, TILE_SOLID);
        add(design, ENTITY_MUSH, cell_corner((Vec){i / 10, 9 + i % 10}));
    }
}

static void fill_with_everything(Design *design, Random *random)
{
    for (int i = 0; i < LEVEL_MAX_ENTITIES; i++) {
        Vec cell = {i / 10, 4 + i % 10 * 19};
        for (int y = 0; y < 19; y++) {
            design_set_site(design, (Vec){cell.x, cell.y + y}, random_chance(random, 30));
        }
        add(design, (EntityKind)random_between(random, 1, ENTITY_KINDS - 1), cell_corner(cell));
    }
}

/* Every cell of its start has a tile and an entity. */
static void fill_with_noise(Design *design, Random *random)
{
    for (int i = 0; i < LEVEL_MAX_ENTITIES; i++) {
        Vec cell = {10 + i / SIZE.y, i % SIZE.y};
        design_set_site(design, cell, random_below(random, TILE_KINDS));
        add(design, (EntityKind)random_between(random, 1, ENTITY_KINDS - 1), cell_corner(cell));
    }
}

static void fill_with_pile(Design *design, Random *random)
{
    for (int i = 0; i < LEVEL_MAX_ENTITIES; i++) {
        add(design, ENTITY_COLUMN, (Vec){20 * TILE + i / 10, random_below(random, SIZE.y * TILE)});
    }
}

static void fill_with_nothing(Design *design, Random *random)
{
    (void)design;
    (void)random;
}

static const struct {
    const char *name;
    void (*fill)(Design *design, Random *random);
} LEVELS[] = {
    {"empty", fill_with_nothing}, {"mushes", fill_with_mushes}, {"mixed", fill_with_everything},
    {"noise", fill_with_noise},   {"pile", fill_with_pile},
};

static Design make_level(int index)
{
    Random random = random_stream(1, 0);
    Design design = design_create(&PLATFORMER_KIT, SIZE);
    add(&design, ENTITY_PLAYER, cell_corner((Vec){1, 1}));
    LEVELS[index].fill(&design, &random);
    for (int x = 0; x < SIZE.x; x++) {
        design_set_site(&design, (Vec){x, 0}, TILE_SOLID);
    }
    design_set_site(&design, (Vec){SIZE.x - 1, 1}, TILE_EXIT);
    design_commit(&design, NULL);
    return design;
}

static void time_checks(Design *design, double least[CALLS], Findings *findings)
{
    void *checker = memory_zeroed(PLATFORMER_KIT.checker_size);
    for (int call = 0; call < CALLS; call++) {
        if (call < EDITED_CALLS && call % 10 < 4) {
            design_set_site(design, (Vec){20, 2}, call % 2 == 0 ? TILE_LEDGE : TILE_EMPTY);
            design_commit(design, NULL);
        }
        double start = milliseconds();
        PLATFORMER_KIT.check(checker, design, findings);
        double taken = milliseconds() - start;
        least[call] = least[call] > 0 ? fmin(least[call], taken) : taken;
    }
    PLATFORMER_KIT.free_checker(checker);
    free(checker);
}

static void report_checks(Design *design)
{
    double least[CALLS] = {0};
    Findings findings = {0};
    for (int run = 0; run < RUNS; run++) {
        findings_free(&findings);
        time_checks(design, least, &findings);
    }

    int worst = 0;
    double sum = 0;
    for (int call = 0; call < CALLS; call++) {
        worst = least[call] > least[worst] ? call : worst;
        sum += least[call];
    }
    printf("  checks: %.2f ms a call, and %.2f at worst, in call %d; \"%s\"\n", sum / CALLS,
           least[worst], worst, findings.items[findings.count - 1].words.text);
    findings_free(&findings);
}

static void drop_mesh(void *self, Mesh mesh)
{
    *(int *)self += mesh.index_count / 3;
}

static void ignore_clip(void *self, const Rect *clip)
{
    (void)self;
    (void)clip;
}

static void report_view(const Design *design, float cell)
{
    int triangles = 0;
    Renderer renderer = {&triangles, drop_mesh, ignore_clip};
    Canvas *canvas = memory_zeroed(sizeof *canvas);
    DesignFrame frame =
        design_frame(design, AREA, (Point){-10 * cell, AREA.height - (float)SIZE.y * cell}, cell);
    frame.editing = true;
    canvas->renderer = &renderer;

    double least = HUGE_VAL;
    for (int run = 0; run < RUNS; run++) {
        double start = milliseconds();
        triangles = 0;
        canvas_begin(canvas, 1);
        design_view_of(design->kit)->draw(canvas, design, frame);
        least = fmin(least, milliseconds() - start);
    }
    printf("  view at %.0f units a cell: %.2f ms, %d triangles\n", (double)cell, least, triangles);
    free(canvas);
}

static void report_files(const Design *design)
{
    Buffer files[MAX_LEVEL_FILES] = {0};
    Buffer saved[MAX_LEVEL_FILES] = {0};
    Buffer packed = {0};
    Design opened;
    Error error;
    PLATFORMER_KIT.write_files(design, (Span[MAX_LEVEL_FILES]){0}, files);
    const Span texts[] = {buffer_span(&files[0]), buffer_span(&files[1])};

    double start = milliseconds();
    if (!PLATFORMER_KIT.read_files((LevelFile[]){{"lvl", texts[0]}, {"ents", texts[1]}}, "",
                                   &opened, &error)) {
        fprintf(stderr, "%s\n", error.text);
        exit(EXIT_FAILURE);
    }
    double read = milliseconds();
    PLATFORMER_KIT.write_files(&opened, texts, saved);
    double written = milliseconds();
    PLATFORMER_KIT.pack(&opened, &packed, &error);
    printf("  open %.0f ms, save %.0f ms, pack %.0f ms\n", read - start, written - read,
           milliseconds() - written);

    for (int i = 0; i < MAX_LEVEL_FILES; i++) {
        buffer_free(&files[i]);
        buffer_free(&saved[i]);
    }
    buffer_free(&packed);
    design_free(&opened);
}

int main(int argc, char *argv[])
{
    const DesignView *view = design_view_of(&PLATFORMER_KIT);
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        if (argc < 2 || strcmp(argv[1], LEVELS[i].name) == 0) {
            Design design = make_level(i);
            printf("%s:\n", LEVELS[i].name);
            report_checks(&design);
            report_view(&design, view->least_cell);
            report_view(&design, view->usual_cell / 2);
            report_view(&design, view->usual_cell);
            report_files(&design);
            design_free(&design);
        }
    }
    return 0;
}
