/* A .map file, after a workout's bytes, a mode and the number of players. One that loads must be
 * safe to play in any mode, and to carry in a snapshot. The editor must agree with the loader about
 * it, and save it unchanged. */
#include "design/tanks/kit.h"
#include "fuzz/pieces.h"
#include "fuzz/target.h"
#include "fuzz/workout.h"
#include "game/tanks/map_text.h"
#include "game/tanks/tanks.h"
#include "support/check.h"

#include <stdlib.h>

static const char *const MAPS[] = {
    "+---+---+---+\n|           |\n+   +---+###+\n|   :       |\n+---+---+---+\n",
    "\xef\xbb\xbftitle Yards\r\nhint Hide\r\nset shells=2 crates=on\r\npar 30 5\r\ncrate laser\r\n"
    "enemy 3 ghost\r\nenemy 3 warden\r\n+---+---+---+---+\r\n| 1   A # C   2 |\r\n"
    "+   +---+...+   +\r\n| 3 : H     B 4 |\r\n+---+---+---+---+\r\n",
    ("# Walled in\ntheme snow\n+---+---+---+\n|1CC    | 2 |\n+   +   +---+\n|A          |\n"
     "+---+---+---+\ncrate none\ncrate frag"),
};

static void play(const TankMap *map, TankMode mode, int players, Workout workout, AppFixture *app)
{
    Buffer packed = {0};
    map_pack(map, &packed);
    MatchConfig config = config_standard(&TANKS_GAME);
    config.level = buffer_span(&packed);
    assert_true(TANKS_GAME.levels->measure(config.level) > 0);
    TANKS_GAME.levels->set_defaults(config.level, &config.rules, 0);
    config.rules.values[TANKS_MISSION] = mode == MODE_MISSION;
    config.rules.values[TANKS_MODE] = (int)mode % MODE_MISSION;

    Contest contest = config_contest(&config);
    while (config.seat_count < int_clamp(players, contest.min_seats, contest.max_seats)) {
        config_add_seat(&config, "Player");
    }
    Match match = match_create(&config);
    match_skip_wait(&match);
    workout_run(workout, &match, app);
    assert_survives_snapshot(&match);
    match_destroy(&match);
    buffer_free(&packed);
}

static void assert_same_bytes(const Buffer *buffer, Span expected)
{
    assert_int_equal(buffer->size, expected.size);
    assert_memory_equal(buffer->data, expected.data, expected.size);
}

static void assert_checks_agree(const Design *design, bool loads)
{
    Findings findings = {0};
    void *checker = calloc(1, TANKS_KIT.checker_size);
    TANKS_KIT.check(checker, design, &findings);
    assert_int_equal(findings.items[0].severity != SEVERITY_ERROR, loads);
    findings_free(&findings);
    free(checker);
}

static void assert_file_packs_as(Span file, Span packed)
{
    TankMap map;
    Buffer loaded = {0};
    assert_true(map_parse("fuzz.map", file, &map, &(Error){0}));
    map_pack(&map, &loaded);
    assert_same_bytes(&loaded, packed);
    buffer_free(&loaded);
}

/* Then it changes lines of several kinds. */
static void edit(Span file, bool loads)
{
    Design design;
    Error error;
    if (!TANKS_KIT.read_files(&(LevelFile){"fuzz.map", file}, "", &design, &error)) {
        assert_false(loads);
        return;
    }

    Buffer saved = {0};
    Buffer packed = {0};
    assert_checks_agree(&design, loads);
    TANKS_KIT.write_files(&design, &file, &saved);
    assert_same_bytes(&saved, file);
    assert_int_equal(TANKS_KIT.pack(&design, &packed, &error), loads);
    if (loads) {
        assert_file_packs_as(file, buffer_span(&packed));
    }

    saved.size = 0;
    packed.size = 0;
    design_clear(&design, (Region){{1, 0}, {3, 1}});
    design_edit_head(&design)->hint[0] = '\0';
    for (int index = 0; index < TANKS_KIT.setting_count; index += 3) {
        TANKS_KIT.change_setting(&design, index, TANKS_KIT.setting(&design, index).option.max);
    }
    TANKS_KIT.write_files(&design, &file, &saved);
    if (TANKS_KIT.pack(&design, &packed, &error)) {
        assert_file_packs_as(buffer_span(&saved), buffer_span(&packed));
    }
    buffer_free(&saved);
    buffer_free(&packed);
    design_free(&design);
}

static void run(Span input, AppFixture *app)
{
    Workout workout = workout_take(&input);
    TankMode mode = span_take_byte(&input) % MODE_COUNT;
    int players = 1 + span_take_byte(&input) % MAX_SEATS;
    TankMap map;
    Error error;
    bool loads = map_parse("fuzz.map", input, &map, &error);
    edit(input, loads);
    if (loads) {
        play(&map, mode, players, workout, app);
    } else {
        assert_contains(error.text, "fuzz.map:");
    }
}

static void sow(Seedbed *bed)
{
    for (int number = 0; number < MODE_COUNT * COUNT_OF(MAPS); number++) {
        Buffer seed = {0};
        workout_put(&seed, number);
        buffer_put_u8(&seed, (uint8_t)(number / COUNT_OF(MAPS)));
        buffer_put_u8(&seed, (uint8_t)number);
        buffer_add_text(&seed, MAPS[number % COUNT_OF(MAPS)]);
        seedbed_plant(bed, &seed);
    }
}

const Target MAP_TARGET = {"map", run, sow};
