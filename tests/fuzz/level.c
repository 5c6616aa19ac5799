/* A level's two files as two pieces, after a workout's bytes and the number of players. One that
 * loads must be safe to play, and to carry in a snapshot. The editor must open it, check it, pack
 * it as the loader does, and save it unchanged; and after an edit, save what it then holds. */
#include "base/memory.h"
#include "design/commits.h"
#include "design/platformer/level_fixture.h"
#include "fuzz/pieces.h"
#include "fuzz/target.h"
#include "fuzz/workout.h"
#include "game/platformer/loader.h"
#include "game/platformer/platformer.h"
#include "platform/os/files.h"
#include "support/check.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    /* Enough to begin the search in a small level. */
    CHECK_CALLS = 14,
    EDITS = 4,
};

static const char *const SMALL_TILES[] = {
    "8 4\n0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 4\n0 0 0 0 0 2 0 4\n2 2 2 2 0 2 2 2\n",
    "\xef\xbb\xbf# long\r\n6 3\r\n0 0 0 0 0 1\r\n0 20001 0 0 0 1\r\n10001 10001 10002 10008 0 0\r\n",
};

static void check_warning(void *context, const Error *warning)
{
    (void)context;
    assert_contains(warning->text, ": warning: ");
}

static void play(Span packed, int players, Workout workout, AppFixture *app)
{
    MatchConfig config = config_standard(&PLATFORMER_GAME);
    config.level = packed;
    while (config.seat_count < players) {
        config_add_seat(&config, "Player");
    }
    assert_true(config.game->levels->measure(packed) > 0);

    Match match = match_create(&config);
    match_skip_wait(&match);
    workout_run(workout, &match, app);
    assert_survives_snapshot(&match);
    match_destroy(&match);
}

static void check(const Design *design)
{
    void *checker = memory_zeroed(PLATFORMER_KIT.checker_size);
    Findings findings = {0};
    for (int call = 0; call < CHECK_CALLS; call++) {
        PLATFORMER_KIT.check(checker, design, &findings);
        assert_in_range(findings.count, 1, MAX_FINDINGS);
    }
    PLATFORMER_KIT.free_checker(checker);
    free(checker);
    findings_free(&findings);
}

static void assert_edits_are_saved(Design *design, const LevelTexts *originals)
{
    Random random = random_stream(originals->files[0].size, originals->files[1].size);
    for (int i = 0; i < EDITS; i++) {
        level_fixture_edit(design, &random);
    }
    LevelTexts written = level_texts_write(design, originals);
    Design again = level_fixture_read(&written);
    assert_same_level(&again, design);
    design_free(&again);
    level_texts_free(&written);
}

/* `loaded` is empty if the loader refused the files. */
static void edit(const LevelSource *source, Buffer loaded)
{
    const LevelFile files[] = {{source->tiles.name, source->tiles.text},
                               {source->entities.name, source->entities.text}};
    Design design;
    Error error;
    if (!PLATFORMER_KIT.read_files(files, source->title, &design, &error)) {
        assert_int_equal(loaded.size, 0);
        return;
    }
    design_commit(&design, NULL);
    check(&design);

    Buffer packed = {0};
    PLATFORMER_KIT.pack(&design, &packed, &error);
    assert_same_bytes(packed, loaded);
    PLATFORMER_KIT.pack_from(&design, (Vec){design.head.size.x / 2, 0}, &packed, &error);

    LevelTexts originals = {0};
    for (int i = 0; i < COUNT_OF(files); i++) {
        buffer_append(&originals.files[i], files[i].text.data, files[i].text.size);
    }
    LevelTexts written = level_texts_write(&design, &originals);
    assert_same_bytes(written.files[0], originals.files[0]);
    assert_same_bytes(written.files[1], originals.files[1]);
    assert_edits_are_saved(&design, &originals);

    level_texts_free(&written);
    level_texts_free(&originals);
    buffer_free(&packed);
    design_free(&design);
}

static void run(Span input, AppFixture *app)
{
    Workout workout = workout_take(&input);
    int players = 1 + span_take_byte(&input) % PLATFORMER_GAME.contest.max_seats;
    Span tiles = piece_take(&input);
    uint8_t *copy = span_copy(tiles);
    LevelSource source = {
        "Fuzz", {"fuzz.lvl", {copy, tiles.size}}, {"fuzz.ents", input}, .warn = check_warning};

    Buffer packed = {0};
    Error error;
    if (level_load(&source, &packed, &error)) {
        play(buffer_span(&packed), players, workout, app);
    } else {
        assert_contains(error.text, "fuzz.");
        assert_int_equal(packed.size, 0);
    }
    edit(&source, packed);
    buffer_free(&packed);
    free(copy);
}

static Buffer seed_start(int number)
{
    Buffer seed = {0};
    workout_put(&seed, number);
    buffer_put_u8(&seed, (uint8_t)number);
    return seed;
}

static void sow(Seedbed *bed)
{
    for (int kind = ENTITY_PLAYER + 1; kind < ENTITY_KINDS; kind++) {
        char entities[128];
        const char *name = ENTITY_TYPES[kind].name;
        snprintf(entities, sizeof entities,
                 "title A\nlook cave\nplayer 1 1\n%s 1.5 1\n%s 4 2.25 DIR -1 0.5 # far\n", name,
                 name);
        Buffer seed = seed_start(kind);
        buffer_add_text(&seed, SMALL_TILES[kind % COUNT_OF(SMALL_TILES)]);
        piece_end(&seed);
        buffer_add_text(&seed, entities);
        seedbed_plant(bed, &seed);
    }

    Error error;
    Buffer seed = seed_start(0);
    assert_true(file_read(LEVELS_FOLDER "/1.lvl", LEVEL_MAX_FILE_SIZE, &seed, &error));
    piece_end(&seed);
    assert_true(file_read(LEVELS_FOLDER "/1.ents", LEVEL_MAX_FILE_SIZE, &seed, &error));
    seedbed_plant(bed, &seed);
}

const Target LEVEL_TARGET = {"level", run, sow};
