#include "game/registry.h"
#include "lab/observer.h"
#include "support/check.h"

static Match create_match(const char *game, uint64_t seed)
{
    MatchConfig config = config_standard(game_find(game, &(Error){0}));
    config.seed = seed;
    config_add_seat(&config, "Ann");
    config_add_seat(&config, "Bo");
    return match_create(&config);
}

/* Takes `used` into a round of that game, where it must write what a new observer does. */
static void assert_like_new(Observer *used, const char *game, uint64_t seed, int view)
{
    Match match = create_match(game, seed);
    Observer fresh = {0};
    assert_true(observer_request(&fresh, (ObservationRequest){"view", view}, &match, &(Error){0}));
    observer_begin_round(used, &match);

    Buffer lines[2] = {0};
    observer_write(used, &match, 1, &lines[0]);
    observer_write(&fresh, &match, 1, &lines[1]);
    assert_int_equal(lines[0].size, lines[1].size);
    assert_memory_equal(lines[0].data, lines[1].data, lines[0].size);

    buffer_free(&lines[0]);
    buffer_free(&lines[1]);
    observer_free(&fresh);
    match_destroy(&match);
}

TEST(request_follows_a_room_from_game_to_game_and_its_view_stays_with_its_own)
{
    Match match = create_match("snake", 1);
    Observer observer = {0};
    assert_true(observer_request(&observer, (ObservationRequest){"view", 5}, &match, &(Error){0}));
    match_destroy(&match);

    assert_like_new(&observer, "tanks", 1, 0);
    assert_like_new(&observer, "tanks", 2, 0);
    assert_like_new(&observer, "platformer", 1, 0);
    assert_like_new(&observer, "snake", 2, 5);
    observer_free(&observer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(request_follows_a_room_from_game_to_game_and_its_view_stays_with_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
