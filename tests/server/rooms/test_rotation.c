/* A room that goes through its host's levels: their order, their rules and their seats. */
#include "game/platformer/platformer.h"
#include "game/tanks/rules.h"
#include "game/tanks/tanks.h"
#include "server/rooms/save.h"
#include "server/rooms/state.h"
#include "support/room_levels.h"
#include "support/sample_levels.h"

enum {
    MAPS = 3,
    SEATS = 4,
};

/* Three people and a bot, on a plain map, a map with flags and a mission. */
typedef struct RotationFixture {
    RoomFixture *room;
    TestMember *host;
    TestMember *second;
    TestMember *third;
    const RoomView *view;
    Buffer maps[MAPS];
} RotationFixture;

#define ROTATION_TEST(name)                 \
    static void name##_(RotationFixture *); \
    TEST(name)                              \
    {                                       \
        RotationFixture test = set_up();    \
        name##_(&test);                     \
        tear_down(&test);                   \
    }                                       \
    static void name##_(RotationFixture *test)

static void command(RotationFixture *test, Request request)
{
    room_fixture_command(test->room, test->host, request);
    assert_string_equal(test->host->refusal.error.text, "");
    room_fixture_run(test->room, TICK_MILLISECONDS);
}

static RotationFixture set_up(void)
{
    RotationFixture test = {room_fixture_create(room_fixture_settings(SEATS, 1)),
                            .maps = {sample_map("title Plain"),
                                     sample_map("title Flags\nset mode=flag shells=2"),
                                     sample_map("title Raid\nenemy 3 turret")}};
    test.host = room_fixture_join(test.room, 1, 1);
    test.second = room_fixture_join(test.room, 2, 1);
    test.third = room_fixture_join(test.room, 3, 1);
    test.view = &test.third->view;
    command(&test, (Request){REQUEST_SET_BOT, .bot = {3, "random"}});
    test.room->context.budget.max_bot_weight = 1000;
    room_fixture_give_levels(test.room, test.host, &TANKS_GAME, test.maps, MAPS);
    return test;
}

static void tear_down(RotationFixture *test)
{
    room_fixture_destroy(test->room);
    for (int i = 0; i < MAPS; i++) {
        buffer_free(&test->maps[i]);
    }
}

static void skip_level(RotationFixture *test)
{
    command(test, (Request){.kind = REQUEST_SKIP_LEVEL});
}

static void set_option(RotationFixture *test, int option, int value)
{
    Request request = {REQUEST_CONFIGURE, .settings = test->view->settings};
    request.settings.rules.values[option] = value;
    command(test, request);
}

static int option(const RotationFixture *test, int index)
{
    return test->view->settings.rules.values[index];
}

static void assert_match_is_on(const Room *room, const Buffer *level)
{
    assert_int_equal(room->referee.match.config.level.size, level->size);
    assert_memory_equal(room->referee.match.config.level.data, level->data, level->size);
}

ROTATION_TEST(each_match_is_on_the_next_level_and_the_first_follows_the_last)
{
    static const char *const TITLES[MAPS] = {"Plain", "Flags", "Raid"};
    for (int match = 0; match <= MAPS; match++) {
        assert_string_equal(test->view->playlist.title, TITLES[match % MAPS]);
        command(test, (Request){.kind = REQUEST_START});
        assert_match_is_on(test->room->room, &test->maps[match % MAPS]);
        command(test, (Request){REQUEST_END_MATCH, .number = 1});
    }
}

ROTATION_TEST(a_level_stays_for_all_the_rounds_of_its_match_and_none_counts_for_an_account)
{
    command(test, (Request){REQUEST_SET_BOT, .bot = {3, "smith"}});
    Request two = {REQUEST_CONFIGURE, .settings = test->view->settings};
    two.settings.first_to = 2;
    command(test, two);
    test->host->member.program = test->second->member.program = test->third->member.program = true;
    command(test, (Request){.kind = REQUEST_START});
    while (test->room->room->referee.match.standings.wins[3] < 2) {
        assert_int_equal(test->view->playlist.position, 0);
        room_fixture_play_round(test->room);
        assert_int_equal(test->room->results.count, 0);
    }

    room_fixture_run(test->room, 2 * SECOND);
    assert_int_equal(test->view->ending, ENDING_FINISHED);
    assert_int_equal(test->view->playlist.position, 1);
    assert_int_equal(test->view->phase, ROOM_STARTING);
    assert_int_equal(test->view->seats[3].score, 2);
}

ROTATION_TEST(the_rules_of_a_level_last_only_while_it_is_up_and_the_hosts_stay)
{
    int shells = option(test, TANKS_SHELLS);
    set_option(test, TANKS_BOUNCES, 1);
    skip_level(test);
    assert_int_equal(option(test, TANKS_MODE), MODE_FLAG);
    assert_int_equal(option(test, TANKS_SHELLS), 2);
    assert_int_equal(test->view->settings.first_to, 2);

    skip_level(test);
    assert_int_equal(tank_rules_mode(&test->view->settings.rules), MODE_MISSION);
    skip_level(test);
    assert_int_equal(tank_rules_mode(&test->view->settings.rules), MODE_LAST_TANK);
    assert_int_equal(option(test, TANKS_SHELLS), shells);
    assert_int_equal(option(test, TANKS_BOUNCES), 1);
    assert_int_equal(test->view->settings.first_to, 1);
}

ROTATION_TEST(those_whom_a_level_cannot_seat_watch_it_and_are_back_for_the_next)
{
    skip_level(test);
    skip_level(test);
    assert_int_equal(test->view->settings.seat_count, 2);
    assert_int_equal(room_count_seats(test->view, SEAT_PERSON), 2);
    assert_int_equal(test->third->member.seats, 0);
    assert_int_equal(test->third->notices[NOTICE_BENCHED], 1);
    assert_room_survives_saving(test->room->room);

    skip_level(test);
    assert_int_equal(room_count_seats(test->view, SEAT_PERSON), 3);
    assert_string_equal(test->view->seats[3].name, "Random");
    assert_int_equal(test->view->phase, ROOM_STARTING);
}

ROTATION_TEST(someone_who_chooses_to_watch_meanwhile_is_not_seated_again)
{
    skip_level(test);
    skip_level(test);
    room_fixture_command(test->room, test->third, (Request){REQUEST_SIT, .number = 0});
    skip_level(test);
    assert_int_equal(test->third->member.seats, 0);
}

ROTATION_TEST(a_level_never_passes_for_the_built_in_one_that_was_chosen_before)
{
    set_option(test, TANKS_MAP, 2);
    room_fixture_give_levels(test->room, test->host, &TANKS_GAME, test->maps, MAPS);
    assert_int_equal(option(test, TANKS_MAP), 0);

    skip_level(test);
    skip_level(test);
    set_option(test, TANKS_MISSION, 7);
    assert_int_equal(test->view->playlist.count, 0);
    Request raid = {REQUEST_PLAYLIST, .offer = offer_of(&TANKS_GAME, &test->maps[2], 1)};
    raid.offer.keeps_rules = true;
    command(test, raid);
    room_fixture_finish_upload(test->room, test->host, &test->maps[2], 1);
    assert_int_equal(option(test, TANKS_MISSION), 1);
}

ROTATION_TEST(a_built_in_map_ends_the_playlist)
{
    set_option(test, TANKS_MAP, 2);
    assert_int_equal(test->view->playlist.count, 0);
    assert_int_equal(option(test, TANKS_MAP), 2);
    assert_int_equal(test->room->address_levels.memory, 0);

    command(test, (Request){.kind = REQUEST_START});
    room_fixture_play_round(test->room);
    assert_int_equal(test->room->results.count, 3);
}

ROTATION_TEST(an_empty_playlist_brings_back_the_hosts_own_rules_and_seats)
{
    skip_level(test);
    skip_level(test);
    command(test, (Request){.kind = REQUEST_PLAYLIST});
    assert_int_equal(test->view->playlist.count, 0);
    assert_int_equal(option(test, TANKS_MISSION), 0);
    assert_int_equal(option(test, TANKS_TIME_LIMIT), 5);
    assert_int_equal(room_count_seats(test->view, SEAT_OPEN), 0);
    assert_int_equal(test->view->settings.seat_count, SEATS);
}

ROTATION_TEST(levels_of_another_game_bring_that_game_and_its_bots)
{
    Buffer course = sample_course((CourseShape){"Walk", 40, 20});
    room_fixture_give_levels(test->room, test->host, &PLATFORMER_GAME, &course, 1);
    assert_ptr_equal(test->view->settings.game, &PLATFORMER_GAME);
    assert_string_equal(test->view->seats[3].name, "Neo");
    command(test, (Request){.kind = REQUEST_START});
    assert_match_is_on(test->room->room, &course);
    buffer_free(&course);
}

ROTATION_TEST(the_levels_stay_when_the_host_leaves)
{
    room_fixture_command(test->room, test->host, (Request){.kind = REQUEST_LEAVE});
    test->host = test->second;
    skip_level(test);
    command(test, (Request){.kind = REQUEST_START});
    assert_match_is_on(test->room->room, &test->maps[1]);
}

static RoomFixture *reload(const Room *room)
{
    Buffer bytes = {0};
    room_save_whole(room, &bytes);
    RoomFixture *loaded = room_fixture_load(buffer_span(&bytes));
    buffer_free(&bytes);
    return loaded;
}

ROTATION_TEST(a_loaded_room_has_its_match_its_place_in_the_playlist_and_its_benched)
{
    skip_level(test);
    skip_level(test);
    command(test, (Request){.kind = REQUEST_START});
    room_fixture_run(test->room, 4 * SECOND);
    assert_room_survives_saving(test->room->room);

    RoomFixture *after = reload(test->room->room);
    assert_int_equal(match_hash(&after->room->referee.match),
                     match_hash(&test->room->room->referee.match));
    assert_int_equal(after->address_levels.memory, test->room->address_levels.memory);
    TestMember *host = room_fixture_return(after, &after->members[0]);
    TestMember *third = room_fixture_return(after, &after->members[2]);
    assert_string_equal(third->view.playlist.title, "Raid");

    room_fixture_command(after, host, (Request){REQUEST_END_MATCH, .number = 1});
    room_fixture_run(after, TICK_MILLISECONDS);
    assert_string_equal(third->view.playlist.title, "Plain");
    assert_int_equal(room_count_seats(&third->view, SEAT_OPEN), 0);
    room_fixture_destroy(after);
}

ROTATION_TEST(the_saved_levels_change_only_with_the_playlist)
{
    const Room *room = test->room->room;
    Hash key = room_levels_key(room);
    command(test, (Request){.kind = REQUEST_START});
    command(test, (Request){REQUEST_END_MATCH, .number = 1});
    assert_int_equal(room_levels_key(room), key);

    command(test, (Request){.kind = REQUEST_PLAYLIST});
    assert_int_not_equal(room_levels_key(room), key);
    RoomFixture *after = reload(room);
    assert_match_is_on(after->room, &test->maps[0]);
    room_fixture_destroy(after);
}

ROTATION_TEST(a_saved_room_whose_levels_are_missing_or_changed_is_refused)
{
    Buffer bytes = {0};
    SavedRoom read;
    room_save(test->room->room, true, &bytes);
    size_t state_size = bytes.size;
    assert_false(saved_room_read(&read, buffer_span(&bytes)));

    room_save_levels(test->room->room, &bytes);
    for (size_t i = state_size; i < bytes.size; i++) {
        bytes.data[i] ^= 2;
        assert_false(saved_room_read(&read, buffer_span(&bytes)));
        bytes.data[i] ^= 2;
    }
    buffer_free(&bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_match_is_on_the_next_level_and_the_first_follows_the_last),
        cmocka_unit_test(
            a_level_stays_for_all_the_rounds_of_its_match_and_none_counts_for_an_account),
        cmocka_unit_test(the_rules_of_a_level_last_only_while_it_is_up_and_the_hosts_stay),
        cmocka_unit_test(those_whom_a_level_cannot_seat_watch_it_and_are_back_for_the_next),
        cmocka_unit_test(someone_who_chooses_to_watch_meanwhile_is_not_seated_again),
        cmocka_unit_test(a_level_never_passes_for_the_built_in_one_that_was_chosen_before),
        cmocka_unit_test(a_built_in_map_ends_the_playlist),
        cmocka_unit_test(an_empty_playlist_brings_back_the_hosts_own_rules_and_seats),
        cmocka_unit_test(levels_of_another_game_bring_that_game_and_its_bots),
        cmocka_unit_test(the_levels_stay_when_the_host_leaves),
        cmocka_unit_test(a_loaded_room_has_its_match_its_place_in_the_playlist_and_its_benched),
        cmocka_unit_test(the_saved_levels_change_only_with_the_playlist),
        cmocka_unit_test(a_saved_room_whose_levels_are_missing_or_changed_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
