/* Packed levels that a host offers honestly, so that a changed one gets past its hash. The first
 * byte chooses the game, and each piece after it is a level. Those that a room takes must be safe
 * to play, to save, and to keep a copy of. */
#include "design/kit.h"
#include "fuzz/pieces.h"
#include "fuzz/target.h"
#include "game/platformer/platformer.h"
#include "game/tanks/tanks.h"
#include "support/room_levels.h"
#include "support/sample_levels.h"

enum {
    MAX_LEVELS = 3,
    PLAY_TIME = 4 * SECOND,
};

static const Game *const LEVEL_GAMES[] = {&TANKS_GAME, &PLATFORMER_GAME};

static void check_copy(const Game *game, const Buffer *level)
{
    Design design = design_kit_of(game)->unpack(buffer_span(level));
    Buffer packed = {0};
    if (design.kit->pack(&design, &packed, &(Error){0})) {
        assert_int_not_equal(game->levels->measure(buffer_span(&packed)), 0);
    }
    buffer_free(&packed);
    design_free(&design);
}

static void play(RoomFixture *fixture, TestMember *host, TestMember *guest, const Buffer *level)
{
    LevelWanted all = {level_hash(buffer_span(level))};
    room_fixture_confirm_level(fixture, host, level);
    room_fixture_command(fixture, guest, (Request){REQUEST_LEVEL_WANTED, .wanted = all});
    room_fixture_command(fixture, host, (Request){.kind = REQUEST_START});
    room_fixture_run(fixture, PLAY_TIME);
    room_fixture_confirm_level(fixture, guest, level);
    assert_room_survives_saving(fixture->room);
    room_fixture_command(fixture, host, (Request){REQUEST_END_MATCH, .number = 1});
    room_fixture_run(fixture, TICK_MILLISECONDS);
}

static void run(Span input, AppFixture *app)
{
    (void)app;
    const Game *game = LEVEL_GAMES[span_take_byte(&input) % COUNT_OF(LEVEL_GAMES)];
    Buffer levels[MAX_LEVELS] = {0};
    int count = 0;
    while (input.size > 0 && count < MAX_LEVELS) {
        Span piece = piece_take(&input);
        if (piece.size > 0) {
            levels[count++] = (Buffer){span_copy(piece), piece.size, piece.size};
        }
    }

    RoomFixture *fixture = room_fixture_create(room_fixture_settings(2, 1));
    TestMember *host = room_fixture_join(fixture, 1, 1);
    TestMember *guest = room_fixture_join(fixture, 0, 1);
    room_fixture_give_levels(fixture, host, game, levels, count);
    for (int i = 0; i < host->view.playlist.count; i++) {
        check_copy(game, &levels[i]);
        play(fixture, host, guest, &levels[i]);
    }
    room_fixture_destroy(fixture);
    for (int i = 0; i < count; i++) {
        buffer_free(&levels[i]);
    }
}

static void add_level(Buffer *seed, Buffer level)
{
    buffer_append(seed, level.data, level.size);
    piece_end(seed);
    buffer_free(&level);
}

/* As the editor saves it, so with no place in a campaign. */
static Buffer copy_built_in(const Game *game, int number)
{
    Buffer packed = {0};
    game->levels->pack_built_in(number, &packed);
    Design design = design_kit_of(game)->unpack(buffer_span(&packed));
    packed.size = 0;
    assert_true(design.kit->pack(&design, &packed, &(Error){0}));
    design_free(&design);
    return packed;
}

static void sow(Seedbed *bed)
{
    Buffer seed = {0};
    for (int i = 0; i < COUNT_OF(LEVEL_GAMES); i++) {
        for (int number = design_kit_of(LEVEL_GAMES[i])->built_in_count; number > 0; number -= 3) {
            buffer_put_u8(&seed, (uint8_t)i);
            add_level(&seed, copy_built_in(LEVEL_GAMES[i], number));
            seedbed_plant(bed, &seed);
        }
    }
    buffer_put_u8(&seed, 0);
    add_level(&seed, sample_map("title Flags\nset mode=flag shells=2"));
    add_level(&seed, sample_map("title Raid\nhint Go\nenemy 3 turret"));
    seedbed_plant(bed, &seed);
}

const Target PLAYLIST_TARGET = {"playlist", run, sow, .has_ints = true};
