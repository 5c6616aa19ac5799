#include "base/buffer.h"
#include "batch_fixture.h"
#include "design/link.h"
#include "game/tanks/map_text.h"
#include "game/tanks/tanks.h"
#include "support/check.h"

#include <math.h>

#define DUEL "+---+---+---+\n| 1       2 |\n+   +   +   +\n|           |\n+---+---+---+\n"

TEST(each_mistake_is_named)
{
    const struct {
        BankshotConfig config;
        const char *cause;
    } cases[] = {
        {{NULL}, "tanks, snake, platformer"},
        {{"chess"}, "\"chess\""},
        {{"tanks", -1}, "envs must be from 1 to 65536, not -1"},
        {{"tanks", BANKSHOT_MAX_ENVS + 1}, "envs must be"},
        {{"tanks", .players = LIST("agent", "hal")}, "(or give agent)"},
        {{"tanks", .players = LIST("cadet", "smith")}, "one of the players must be agent"},
        {{"tanks", .players = LIST("agent")}, "takes 2 to 8 players by these rules, not 1"},
        {{"tanks", .rules = "golf"}, "\"golf\""},
        {{"tanks", .options = LIST("loops")}, "an option is NAME=VALUE"},
        {{"tanks", .options = LIST("loop=1")}, "unknown option \"loop\""},
        {{"tanks", .options = LIST("loops=101")}, "loops must be"},
        {{"tanks", .frame_skip = -4}, "frame_skip must be"},
        {{"tanks", .threads = 1000}, "threads must be"},
        {{"tanks", .max_ticks = -1}, "max_ticks must be"},
        {{"tanks", .observation = "x-ray"}, "view, state, picture"},
        {{"tanks", .view = 11}, "takes no view"},
        {{"snake", .view = 10}, "view must be an odd number"},
        {{"snake", .shaping.step = NAN}, "the shaping for step"},
        {{"snake", .level = DUEL}, "snake has no levels"},
        {{"tanks", .level = "+--", .level_name = "mine"}, "mine.map:1"},
        {{"tanks", .level = DUEL, .options = LIST("map=yards")}, "a level or the option map"},
        {{"tanks", .level = "http://localhost/#level=1"}, "cut short"},
        {{"tanks", BANKSHOT_MAX_ENVS, .rules = "waves", .max_ticks = 8000000}, "GiB of memory"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        BankshotError error;
        assert_null(bankshot_create(&cases[i].config, &error));
        assert_contains(error.text, cases[i].cause);
    }
}

TEST(the_default_is_one_agent_with_a_bot_where_there_are_rivals)
{
    static const struct {
        BankshotConfig config;
        int seats;
        int frame_skip;
    } CASES[] = {{{"tanks"}, 2, 4},
                 {{"tanks", .rules = "waves"}, 1, 4},
                 {{"snake"}, 2, 0},
                 {{"platformer"}, 1, 4}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        BatchFixture fixture = fixture_open(CASES[i].config);
        assert_int_equal(fixture.count, 1);
        assert_int_equal(fixture.layout.seats, CASES[i].seats);
        assert_int_equal(fixture.layout.frame_skip, CASES[i].frame_skip);
        fixture_close(&fixture);
    }
}

static uint64_t first_hash(const char *level)
{
    BatchFixture fixture = fixture_open((BankshotConfig){"tanks", .level = level});
    uint64_t hash = fixture_episode(&fixture, 0, false).hash;
    fixture_close(&fixture);
    return hash;
}

TEST(a_map_plays_alike_from_its_text_and_from_its_link)
{
    TankMap map;
    Buffer packed = {0};
    Buffer link = {0};
    assert_true(map_parse("a.map", (Span){(const uint8_t *)DUEL, strlen(DUEL)}, &map, &(Error){0}));
    map_pack(&map, &packed);
    assert_true(link_write(LINK_USUAL_BASE, &TANKS_GAME, buffer_span(&packed), &link, &(Error){0}));

    assert_int_equal(first_hash((const char *)link.data), first_hash(DUEL));
    assert_int_not_equal(first_hash(NULL), first_hash(DUEL));
    buffer_free(&packed);
    buffer_free(&link);
}

TEST(a_maps_rules_hold_unless_an_option_is_given)
{
    BankshotConfig config = {"tanks", .players = LIST("agent", "idle"),
                             .level = "set time_limit=2\n" DUEL};
    BatchFixture fixture = fixture_open(config);
    assert_int_equal(fixture_finish_episode(&fixture), 50);
    fixture_close(&fixture);

    config.options = LIST("time_limit=1");
    fixture = fixture_open(config);
    assert_int_equal(fixture_finish_episode(&fixture), 25);
    fixture_close(&fixture);
}

TEST(an_env_or_an_agent_that_is_not_there_is_refused)
{
    BatchFixture fixture = fixture_open((BankshotConfig){"snake", 2});
    BankshotError error;
    assert_false(bankshot_reset_env(fixture.batch, 2, NULL, &error));
    assert_contains(error.text, "env must be from 0 to 1, not 2");
    assert_false(bankshot_look(fixture.batch, 0, 1, "view", fixture.out.observations, &error));
    assert_contains(error.text, "agent must be from 0 to 0, not 1");
    assert_null(bankshot_replay(fixture.batch, 1, true, &(size_t){0}, &error));
    assert_contains(error.text, "no episode has ended in env 1");
    fixture_close(&fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_is_named),
        cmocka_unit_test(the_default_is_one_agent_with_a_bot_where_there_are_rivals),
        cmocka_unit_test(a_map_plays_alike_from_its_text_and_from_its_link),
        cmocka_unit_test(a_maps_rules_hold_unless_an_option_is_given),
        cmocka_unit_test(an_env_or_an_agent_that_is_not_there_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
