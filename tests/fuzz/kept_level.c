/* A level of My levels as two pieces: its origin and its record. Whatever they hold, it must be
 * listed, and left as it is. One that opens must be safe to show, edit, copy and export. */
#include "design/commits.h"
#include "fuzz/pieces.h"
#include "fuzz/target.h"
#include "profile/library_files.h"
#include "support/check.h"
#include "support/edits.h"

#define RECORD_PATH "levels/0/1"
#define ORIGIN_PATH "levels/1/1"

static void store(MemoryLevels *levels, const char *path, Span bytes)
{
    memory_write(levels, path, "");
    buffer_append(memory_file(levels, path), bytes.data, bytes.size);
}

static void show(AppFixture *app, ScreenId screen)
{
    navigation_follow(app->client, go_push(screen), false);
    app_frame(app, 0);
}

static void assert_copy_is_kept(Library *library, const Storage *storage)
{
    const KeptLevel *copy = library_duplicate(library, 1);
    assert_non_null(copy);
    Buffer dump = design_dump(&copy->design);
    Library *later = library_create(storage);
    assert_true(library_open(later, copy->id));
    assert_design_is(library_design(later), &dump);
    library_destroy(later);
    buffer_free(&dump);
}

static void run(Span input, AppFixture *app)
{
    store(&app->levels, ORIGIN_PATH, piece_take(&input));
    store(&app->levels, RECORD_PATH, input);

    /* The app's own library stays open for the next input, and would remember this one. */
    Client *client = app->client;
    Library *own = client->library;
    Library *library = client->library = library_create(&app->platform.storage);
    show(app, SCREEN_MY_LEVELS);
    assert_int_equal(library_count(library), 1);
    if (library_open(library, 1)) {
        show(app, SCREEN_LEVEL_PAGE);
        assert_copy_is_kept(library, &app->platform.storage);
        assert_int_equal(memory_file(&app->levels, RECORD_PATH)->size, input.size);

        Random random = random_stream(input.size, 0);
        edit_at_random(library_design(library), &random);
        design_commit(library_design(library), NULL);
        library_save(library);
        library_save_file(library);
    }

    navigation_go_home(client);
    library_destroy(library);
    client->library = own;
    memory_levels_free(&app->levels);
}

static void plant_files(Seedbed *bed, const char *path)
{
    MemoryLevels levels = {0};
    Storage storage = {&levels, .levels = &MEMORY_LEVELS, .files = &MEMORY_DESKTOP_FILES};
    memory_write(&levels, "/home/a.map",
                 "# Mine\ntitle Yard\nset shells=2\nenemy 3 ghost\n+---+---+---+\n"
                 "| 1 # H   2 |\n+   +...+   +\n| 3   C : A |\n+---+---+---+\n");
    memory_write(&levels, "/home/a.lvl", "# Hills\n6 3\n0 0 0 0 0 4\n0 0 0 0 0 4\n2 2 2 0 2 2\n");
    memory_write(&levels, "/home/a.ents", "look cave\nplayer 1 1\norb 2.5 2 # high\n");

    Library *library = library_create(&storage);
    LevelId id = library_keep_path(library, path)->id;
    Buffer seed = {0};
    assert_true(MEMORY_LEVELS.read(&levels, id, LEVEL_ORIGIN, &seed, &(Error){0}));
    piece_end(&seed);
    assert_true(MEMORY_LEVELS.read(&levels, id, LEVEL_RECORD, &seed, &(Error){0}));
    seedbed_plant(bed, &seed);
    library_destroy(library);
    memory_levels_free(&levels);
}

static void sow(Seedbed *bed)
{
    plant_files(bed, "a.map");
    plant_files(bed, "a.lvl");
}

const Target KEPT_LEVEL_TARGET = {"kept_level", run, sow, .has_ints = true};
