/* How a host's levels reach a room and its members, and which of them it refuses. */
#include "game/platformer/level.h"
#include "game/platformer/platformer.h"
#include "game/tanks/map.h"
#include "game/tanks/tanks.h"
#include "server/rooms/state.h"
#include "support/room_levels.h"
#include "support/sample_levels.h"

#include <stdio.h>

/* A full room, which would start by itself, and a level of five batches. */
typedef struct UploadFixture {
    RoomFixture *room;
    TestMember *host;
    TestMember *guest;
    Buffer level;
} UploadFixture;

#define UPLOAD_TEST(name)                 \
    static void name##_(UploadFixture *); \
    TEST(name)                            \
    {                                     \
        UploadFixture test = set_up();    \
        name##_(&test);                   \
        room_fixture_destroy(test.room);  \
        buffer_free(&test.level);         \
    }                                     \
    static void name##_(UploadFixture *test)

static UploadFixture set_up(void)
{
    UploadFixture test = {room_fixture_create(room_fixture_settings(2, 1)),
                          .level = sample_largest_course("Far away")};
    test.host = room_fixture_join(test.room, 1, 1);
    test.guest = room_fixture_join(test.room, 2, 1);
    return test;
}

static void send_offer(UploadFixture *test, TestMember *sender, PlaylistOffer offer)
{
    room_fixture_command(test->room, sender, (Request){REQUEST_PLAYLIST, .offer = offer});
}

static void begin_upload(UploadFixture *test)
{
    send_offer(test, test->host, offer_of(&PLATFORMER_GAME, &test->level, 1));
    room_fixture_send_batch(test->room, test->host, &test->level, 1);
}

static void give_level(UploadFixture *test)
{
    room_fixture_give_levels(test->room, test->host, &PLATFORMER_GAME, &test->level, 1);
    assert_string_equal(test->guest->view.playlist.title, "Far away");
}

/* Frees the level. */
static void assert_refused(UploadFixture *test, const Game *game, Buffer level, const char *words)
{
    room_fixture_give_levels(test->room, test->host, game, &level, 1);
    assert_int_equal(test->host->refusal.reason, REASON_LEVEL);
    assert_contains(test->host->refusal.error.text, words);
    assert_int_equal(test->guest->view.playlist.count, 0);
    assert_int_equal(test->room->address_levels.memory, 0);
    buffer_free(&level);
}

UPLOAD_TEST(no_match_starts_until_all_of_the_level_has_arrived)
{
    begin_upload(test);
    room_fixture_run(test->room, 10 * SECOND);
    room_fixture_send_batch(test->room, test->host, &test->level, 1);
    room_fixture_run(test->room, TICK_MILLISECONDS);
    assert_int_equal(test->guest->view.phase, ROOM_WAITING);
    assert_int_equal(test->guest->view.playlist.upload_percent, 48);
    assert_ptr_equal(test->guest->view.settings.game, &TANKS_GAME);
    room_fixture_command(test->room, test->host, (Request){.kind = REQUEST_START});
    assert_contains(test->host->refusal.error.text, "still on its way");

    room_fixture_finish_upload(test->room, test->host, &test->level, 1);
    assert_false(test->guest->view.playlist.is_uploading);
    assert_ptr_equal(test->guest->view.settings.game, &PLATFORMER_GAME);
    assert_int_equal(test->guest->view.phase, ROOM_STARTING);
    assert_string_equal(room_listing(test->room->room).level, "Far away");
}

UPLOAD_TEST(only_the_host_may_offer_levels_or_send_their_pieces)
{
    PlaylistOffer offer = offer_of(&PLATFORMER_GAME, &test->level, 1);
    send_offer(test, test->guest, offer);
    assert_contains(test->guest->refusal.error.text, "only the room's host");

    send_offer(test, test->host, offer);
    room_fixture_run(test->room, TICK_MILLISECONDS);
    test->guest->wanted = test->host->wanted;
    room_fixture_send_batch(test->room, test->guest, &test->level, 1);
    assert_int_equal(test->room->room->levels.upload.playlist->levels[0].bytes.size, 0);
}

UPLOAD_TEST(a_level_past_a_limit_is_refused_before_any_of_it_is_sent)
{
    assert_refused(test, &PLATFORMER_GAME, sample_course((CourseShape){"Big", 10000, 21}),
                   "up to 200000 tiles, and this one has 210000");
    assert_refused(test, &PLATFORMER_GAME, sample_course((CourseShape){"Busy", 500, 20, 4001}),
                   "up to 4000 entities, and this one has 4001");
    assert_refused(test, &PLATFORMER_GAME,
                   sample_course((CourseShape){"Noisy", 5000, 20, .noise = 66000}),
                   "up to 64 KiB, and this one takes 65");

    PlaylistOffer offer = offer_of(&PLATFORMER_GAME, &test->level, 1);
    offer.levels[offer.count++] = offer.levels[0];
    send_offer(test, test->host, offer);
    assert_contains(test->host->refusal.error.text, "twice");
    for (offer.count = 1; offer.count < 5; offer.count++) {
        offer.levels[offer.count] = offer.levels[0];
        offer.levels[offer.count].id.hash = (Hash)offer.count;
    }
    send_offer(test, test->host, offer);
    assert_contains(test->host->refusal.error.text, "up to 256 KiB together");

    room_fixture_run(test->room, SECOND);
    assert_int_equal(test->host->received[REPLY_LEVEL_WANTED], 0);
}

UPLOAD_TEST(a_level_that_is_larger_than_its_offer_said_is_refused)
{
    static const CourseShape SHAPES[] = {{"Huge", 10000, 200}, {"Fair", 100, 20}};
    static const char *const WORDS[] = {"this one has 2000000", "not the one that was offered"};
    for (int i = 0; i < COUNT_OF(SHAPES); i++) {
        Buffer level = sample_course(SHAPES[i]);
        PlaylistOffer offer = offer_of(&PLATFORMER_GAME, &level, 1);
        offer.levels[0].tiles = 1;
        send_offer(test, test->host, offer);
        room_fixture_finish_upload(test->room, test->host, &level, 1);
        assert_contains(test->host->refusal.error.text, WORDS[i]);
        assert_int_equal(test->guest->view.phase, ROOM_HELD);
        buffer_free(&level);
    }
}

static Buffer changed_map(const char *hint, EdgeKind around_first_cell)
{
    Buffer packed = sample_map("");
    TankMap map;
    assert_true(map_unpack(buffer_span(&packed), &map));
    snprintf(map.hint, sizeof map.hint, "%s", hint);
    map.edges[0] = map.edges[1] = (uint8_t)around_first_cell;
    packed.size = 0;
    map_pack(&map, &packed);
    return packed;
}

UPLOAD_TEST(a_level_that_is_damaged_has_an_error_or_poses_is_refused)
{
    Buffer cut = sample_map("title Cut");
    cut.size--;
    assert_refused(test, &TANKS_GAME, cut, "damaged");
    assert_refused(test, &PLATFORMER_GAME, sample_map("title Of another game"), "damaged");
    assert_refused(test, &TANKS_GAME, changed_map("", EDGE_WALL), "walled in");
    assert_refused(test, &PLATFORMER_GAME,
                   sample_course((CourseShape){"First Steps", 40, 20, .number = 1}), "campaign");
}

UPLOAD_TEST(titles_and_hints_follow_the_rules_for_text)
{
    assert_refused(test, &TANKS_GAME,
                   changed_map("Go \xE2\x80\xAE"
                               "left\xE2\x80\xAC",
                               EDGE_OPEN),
                   "a level's hint cannot have");
    assert_refused(test, &PLATFORMER_GAME, sample_course((CourseShape){"a\xE2\x80\xA8z", 40, 20}),
                   "a level's title cannot have");

    static const char *const TITLES[][2] = {{"  <b>%s  &amp;\"  ", "<b>%s &amp;\""},
                                            {"  ", "Untitled"}};
    for (int i = 0; i < COUNT_OF(TITLES); i++) {
        Buffer level = sample_course((CourseShape){TITLES[i][0], 40, 20});
        room_fixture_give_levels(test->room, test->host, &PLATFORMER_GAME, &level, 1);
        assert_string_equal(test->guest->view.playlist.title, TITLES[i][1]);
        buffer_free(&level);
    }
}

UPLOAD_TEST(a_host_who_reconnects_goes_on_from_the_same_byte)
{
    begin_upload(test);
    room_fixture_drop(test->room, test->host);
    room_fixture_run(test->room, 5 * SECOND);
    TestMember *back = room_fixture_return(test->room, test->host);
    room_fixture_run(test->room, TICK_MILLISECONDS);
    assert_int_equal(back->wanted.offset, LEVEL_BATCH_SIZE);
    room_fixture_finish_upload(test->room, back, &test->level, 1);
    assert_int_equal(test->guest->view.playlist.count, 1);
}

UPLOAD_TEST(an_upload_ends_when_its_host_leaves)
{
    begin_upload(test);
    room_fixture_command(test->room, test->host, (Request){.kind = REQUEST_LEAVE});
    room_fixture_run(test->room, TICK_MILLISECONDS);
    assert_false(test->guest->view.playlist.is_uploading);
    assert_int_equal(test->guest->received[REPLY_LEVEL_WANTED], 0);
    assert_int_equal(test->room->address_levels.memory, 0);
}

UPLOAD_TEST(an_upload_ends_when_its_host_falls_silent_or_has_lost_the_level)
{
    begin_upload(test);
    room_fixture_run(test->room, 32 * SECOND);
    assert_contains(test->host->refusal.error.text, "took too long");
    assert_false(test->guest->view.playlist.is_uploading);

    send_offer(test, test->host, offer_of(&PLATFORMER_GAME, &test->level, 1));
    room_fixture_run(test->room, TICK_MILLISECONDS);
    room_fixture_command(test->room, test->host,
                         (Request){REQUEST_LEVEL_PIECE, .piece = {test->host->wanted.hash}});
    assert_contains(test->host->refusal.error.text, "choose them again");
    assert_int_equal(test->room->address_levels.memory, 0);
}

UPLOAD_TEST(a_host_who_changes_their_mind_sends_no_byte_twice)
{
    Buffer levels[] = {sample_course((CourseShape){"Near", 40, 20}), test->level};
    begin_upload(test);
    room_fixture_give_levels(test->room, test->host, &PLATFORMER_GAME, levels, 2);
    assert_int_equal(test->host->received[REPLY_LEVEL_WANTED], 1 + 5);
    assert_string_equal(test->guest->view.playlist.title, "Near");

    give_level(test);
    assert_int_equal(test->host->received[REPLY_LEVEL_WANTED], 1 + 5);
    buffer_free(&levels[0]);
}

UPLOAD_TEST(a_change_of_game_ends_an_upload)
{
    begin_upload(test);
    RoomSettings snake = room_settings_standard(game_find("snake", &(Error){0}));
    room_fixture_command(test->room, test->host, (Request){REQUEST_CONFIGURE, .settings = snake});
    room_fixture_run(test->room, TICK_MILLISECONDS);
    assert_false(test->guest->view.playlist.is_uploading);
    assert_int_equal(test->guest->view.phase, ROOM_STARTING);
}

UPLOAD_TEST(a_member_is_sent_the_match_only_once_it_has_the_level)
{
    give_level(test);
    room_fixture_confirm_level(test->room, test->host, &test->level);
    room_fixture_command(test->room, test->host, (Request){.kind = REQUEST_START});
    room_fixture_run(test->room, SECOND);
    assert_int_equal(test->host->received[REPLY_SNAPSHOT], 1);
    assert_in_range(test->host->largest_message, 1, 2 * LEVEL_PIECE_SIZE);
    assert_int_equal(test->guest->received[REPLY_SNAPSHOT] + test->guest->received[REPLY_TICKS], 0);

    room_fixture_confirm_level(test->room, test->guest, &test->level);
    room_fixture_confirm_level(test->room, test->guest, &test->level);
    room_fixture_run(test->room, SECOND);
    assert_int_equal(test->guest->received[REPLY_SNAPSHOT], 1);
    assert_in_range(test->guest->ticks.through, 190, 200);
}

UPLOAD_TEST(batches_go_to_players_first_and_only_so_many_at_a_time)
{
    enum {
        SPECTATORS = 20
    };
    give_level(test);
    room_fixture_run(test->room, SECOND);
    Request wanted = {REQUEST_LEVEL_WANTED, .wanted = {level_hash(buffer_span(&test->level))}};
    room_fixture_command(test->room, test->guest, (Request){REQUEST_SIT, .number = 0});
    for (int i = 0; i < SPECTATORS; i++) {
        room_fixture_command(test->room, room_fixture_join(test->room, 0, 0), wanted);
    }
    TestMember *player = room_fixture_join(test->room, 0, 1);
    room_fixture_command(test->room, player, wanted);

    room_fixture_run(test->room, TICK_MILLISECONDS);
    int pieces = 0;
    for (int i = 0; i < test->room->member_count; i++) {
        pieces += test->room->members[i].received[REPLY_LEVEL_PIECE];
    }
    assert_int_equal(pieces, TEST_PIECES);
    assert_int_equal(player->received[REPLY_LEVEL_PIECE], 4);

    /* All share one address, whose rate is 32 batches a second. */
    const TestMember *last = player - 1;
    room_fixture_run(test->room, 300);
    assert_int_equal(last->received[REPLY_LEVEL_PIECE], 0);
    room_fixture_run(test->room, 200);
    assert_int_equal(last->received[REPLY_LEVEL_PIECE], 4);
}

UPLOAD_TEST(a_level_counts_in_the_load_of_its_match)
{
    Budget *budget = &test->room->context.budget;
    Buffer crowded = sample_course((CourseShape){"Crowded", 40, 20, 1000});
    room_fixture_give_levels(test->room, test->host, &PLATFORMER_GAME, &crowded, 1);
    room_fixture_command(test->room, test->host, (Request){.kind = REQUEST_START});
    assert_in_range(test->room->address_load.usual_cost, 150, 2000);
    room_fixture_command(test->room, test->host, (Request){REQUEST_END_MATCH, .number = 1});

    room_fixture_command(test->room, test->guest, (Request){REQUEST_SIT, .number = 0});
    budget->share = 5;
    budget->max_bot_weight = 1000;
    room_fixture_command(test->room, test->host, (Request){REQUEST_SET_BOT, .bot = {1, "neo"}});
    assert_contains(test->host->refusal.error.text, "fewer or weaker bots");

    give_level(test);
    room_fixture_command(test->room, test->host, (Request){.kind = REQUEST_START});
    assert_in_range(test->room->address_load.usual_cost, 10, 100);
    assert_in_range(test->room->address_load.peak_cost, 1000, 5000);
    assert_true(room_put_off_tick(test->room->room, &test->room->context));
    buffer_free(&crowded);
}

/* Each entity is as far from the next as the level allows. */
static int tick_cost_of(EntityKind kind, int count, Vec aim)
{
    enum {
        WIDTH = 10000,
        HEIGHT = 4,
        MOST = 1000
    };
    static const uint8_t TILES[WIDTH * HEIGHT] = {TILE_EXIT};
    EntityPlacement placements[MOST];
    for (int i = 0; i < count; i++) {
        placements[i] = (EntityPlacement){kind, {WIDTH / count * i * TILE, TILE}, aim};
    }
    Buffer packed = {0};
    LevelFacts facts;
    level_pack(&(LevelHeader){"", 0, WIDTH, HEIGHT, {TILE, TILE}, count}, TILES, placements,
               &packed);
    assert_true(level_summarize(&PLATFORMER_GAME, buffer_span(&packed), &(LevelSummary){0}, &facts,
                                &(Error){0}));
    buffer_free(&packed);
    return facts.costs.tick;
}

TEST(a_level_is_charged_for_the_crowd_that_it_can_gather)
{
    int speed = ENTITY_TYPES[ENTITY_TRIGGER].speed;
    assert_in_range(tick_cost_of(ENTITY_ORB, 1000, (Vec){0}), 0, 5);
    assert_in_range(tick_cost_of(ENTITY_MUSH, 1000, (Vec){0}), 150, 200);
    assert_in_range(tick_cost_of(ENTITY_TRIGGER, 1, (Vec){speed, 0}), 0, 5);
    assert_in_range(tick_cost_of(ENTITY_TRIGGER, 1, (Vec){1, 0}), 150, 200);
}

UPLOAD_TEST(levels_count_against_the_memory_of_an_address_and_of_the_server)
{
    Budget *budget = &test->room->context.budget;
    PlaylistOffer offer = offer_of(&PLATFORMER_GAME, &test->level, 1);
    budget->share = 5;
    test->room->address_levels.memory = TEST_LEVEL_MEMORY / 2;
    send_offer(test, test->host, offer);
    assert_contains(test->host->refusal.error.text, "their share of levels");

    test->room->address_levels.memory = 0;
    budget->level_memory = TEST_LEVEL_MEMORY - MAX_ONLINE_TILES;
    send_offer(test, test->host, offer);
    assert_contains(test->host->refusal.error.text, "no room for more levels");

    budget->level_memory = 0;
    give_level(test);
    size_t stage = PLATFORMER_GAME.levels->measure(buffer_span(&test->level));
    assert_in_range(budget->level_memory, stage + 2 * test->level.size, TEST_LEVEL_MEMORY / 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_match_starts_until_all_of_the_level_has_arrived),
        cmocka_unit_test(only_the_host_may_offer_levels_or_send_their_pieces),
        cmocka_unit_test(a_level_past_a_limit_is_refused_before_any_of_it_is_sent),
        cmocka_unit_test(a_level_that_is_larger_than_its_offer_said_is_refused),
        cmocka_unit_test(a_level_that_is_damaged_has_an_error_or_poses_is_refused),
        cmocka_unit_test(titles_and_hints_follow_the_rules_for_text),
        cmocka_unit_test(a_host_who_reconnects_goes_on_from_the_same_byte),
        cmocka_unit_test(an_upload_ends_when_its_host_leaves),
        cmocka_unit_test(an_upload_ends_when_its_host_falls_silent_or_has_lost_the_level),
        cmocka_unit_test(a_host_who_changes_their_mind_sends_no_byte_twice),
        cmocka_unit_test(a_change_of_game_ends_an_upload),
        cmocka_unit_test(a_member_is_sent_the_match_only_once_it_has_the_level),
        cmocka_unit_test(batches_go_to_players_first_and_only_so_many_at_a_time),
        cmocka_unit_test(a_level_counts_in_the_load_of_its_match),
        cmocka_unit_test(a_level_is_charged_for_the_crowd_that_it_can_gather),
        cmocka_unit_test(levels_count_against_the_memory_of_an_address_and_of_the_server),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
