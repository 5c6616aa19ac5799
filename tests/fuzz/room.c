/* A saved room. One that is read must be safe to run, and to save again. */
#include "fuzz/samples.h"
#include "fuzz/target.h"
#include "server/rooms/save.h"
#include "support/room_levels.h"
#include "support/sample_rooms.h"

static void run(Span input, AppFixture *app)
{
    (void)app;
    SavedRoom saved;
    if (!saved_room_read(&saved, input)) {
        return;
    }
    int returning = int_min(saved.member_count, MAX_TEST_MEMBERS - saved.member_count);
    saved_room_free(&saved);

    RoomFixture *fixture = room_fixture_load(input);
    for (int i = 0; i < int_min(returning, MAX_SEATS); i++) {
        room_fixture_return(fixture, &fixture->members[i]);
    }
    room_fixture_run(fixture, 4 * SECOND);
    room_fixture_destroy(fixture);
}

static void plant(Seedbed *bed, const RoomFixture *fixture)
{
    Buffer seed = {0};
    room_save_whole(fixture->room, &seed);
    seedbed_plant(bed, &seed);
}

/* In a match on a playlist, and after one whose level has left it. */
static void plant_with_levels(Seedbed *bed, RoomFixture *fixture, const Game *game)
{
    TestMember *host = &fixture->members[0];
    Buffer levels[SAMPLE_PLAYLIST_LEVELS];
    sample_playlist(game, levels);
    room_fixture_give_levels(fixture, host, game, levels, SAMPLE_PLAYLIST_LEVELS);
    room_fixture_command(fixture, host, (Request){.kind = REQUEST_START});
    room_fixture_run(fixture, 4 * SECOND);
    assert_int_equal(host->view.playlist.count, SAMPLE_PLAYLIST_LEVELS);
    assert_true(room_is_playing(fixture->room));
    plant(bed, fixture);

    room_fixture_command(fixture, host, (Request){REQUEST_END_MATCH, .number = 1});
    room_fixture_give_levels(fixture, host, game, NULL, 0);
    plant(bed, fixture);
    for (int i = 0; i < SAMPLE_PLAYLIST_LEVELS; i++) {
        buffer_free(&levels[i]);
    }
}

static void sow(Seedbed *bed)
{
    for (int game = 0; game < GAME_COUNT; game++) {
        RoomFixture *fixture = sample_room(GAMES[game], 6 * SECOND);
        plant(bed, fixture);
        room_fixture_command(fixture, &fixture->members[0],
                             (Request){REQUEST_END_MATCH, .number = 1});
        plant(bed, fixture);
        if (GAMES[game]->levels) {
            plant_with_levels(bed, fixture, GAMES[game]);
        }
        room_fixture_destroy(fixture);
    }
}

const Target ROOM_TARGET = {"room", run, sow, .has_ints = true};
