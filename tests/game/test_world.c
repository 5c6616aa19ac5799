#include "base/random.h"
#include "game/registry.h"
#include "game/world.h"
#include "support/check.h"
#include "support/tanks_fixture.h"

static World started(const Game *game, int seat_count, uint64_t seed)
{
    World world = world_create(game);
    world_start(&world, &(RoundSetup){rules_standard(&game->rulebook), seat_count, seed});
    return world;
}

/* Changes one seat's buttons now and then, and fires seldom, so that rounds last. */
static void mash(Random *random, Buttons buttons[MAX_SEATS])
{
    if (random_chance(random, 20)) {
        Buttons allowed = random_chance(random, 30) ? BUTTONS_ALL : BUTTONS_ALL & ~BUTTON_FIRE;
        buttons[random_below(random, MAX_SEATS)] = (Buttons)random_next(random) & allowed;
    }
}

/* One world runs undisturbed. The other is thrown away and restored before every tick. */
static void compare_with_restored(const Game *game, int seat_count, uint64_t seed)
{
    World steady = started(game, seat_count, seed);
    World restored = started(game, seat_count, seed);
    Random random = random_stream(seed, 0);
    Buttons buttons[MAX_SEATS] = {0};
    Buffer snapshot = {0};

    /* Mashing keys does not end a level. */
    while (!steady.over && (!game->levels || steady.tick < 600)) {
        snapshot.size = 0;
        world_save(&restored, &snapshot);
        memset(restored.state, 0xa5, game->state_size);
        restored.tick = -1;
        Reader in = reader_over(snapshot.data, snapshot.size);
        assert_true(world_restore(&restored, &in));
        assert_int_equal(reader_remaining(&in), 0);

        mash(&random, buttons);
        world_step(&steady, buttons, NULL);
        world_step(&restored, buttons, NULL);
        assert_int_equal(world_hash(&restored), world_hash(&steady));
        assert_int_equal(restored.tick, steady.tick);
        assert_int_equal(restored.over, steady.over);
    }
    buffer_free(&snapshot);
    world_destroy(&steady);
    world_destroy(&restored);
}

TEST(saving_and_restoring_at_every_tick_changes_nothing)
{
    for (int i = 0; i < GAME_COUNT; i++) {
        for (int seats = GAMES[i]->contest.min_seats; seats <= GAMES[i]->contest.max_seats;
             seats++) {
            for (uint64_t seed = 0; seed < SAMPLE_SIZE(10); seed++) {
                compare_with_restored(GAMES[i], seats, seed);
            }
        }
    }
}

/* The two worlds swap before every tick, so play goes on in a copy made over rubbish. */
static void compare_with_copied(const Game *game, Rules rules, uint64_t seed)
{
    RoundSetup setup = {rules, game->contest.max_seats, seed};
    World steady = world_create(game);
    World copies[2] = {world_create(game), world_create(game)};
    Random random = random_stream(seed, 0);
    Buttons buttons[MAX_SEATS] = {0};
    world_start(&steady, &setup);
    world_start(&copies[0], &setup);

    while (!steady.over && steady.tick < 2000) {
        World *copy = &copies[(steady.tick + 1) % 2];
        memset(copy->state, 0xa5, game->state_size);
        world_copy(copy, &copies[steady.tick % 2]);

        mash(&random, buttons);
        world_step(&steady, buttons, NULL);
        world_step(copy, buttons, NULL);
        assert_int_equal(world_hash(copy), world_hash(&steady));
    }
    world_destroy(&steady);
    world_destroy(&copies[0]);
    world_destroy(&copies[1]);
}

TEST(copy_plays_on_like_its_original_whatever_its_memory_held)
{
    for (uint64_t seed = 0; seed < SAMPLE_SIZE(10); seed++) {
        for (int i = 0; i < GAME_COUNT; i++) {
            compare_with_copied(GAMES[i], rules_standard(&GAMES[i]->rulebook), seed);
        }
        compare_with_copied(&TANKS_GAME, tanks_rules("preset=party"), seed);
    }
}

static World in_mid_round(const Game *game, Buffer *snapshot)
{
    World world = started(game, game->contest.max_seats, 1);
    Random random = random_stream(1, 0);
    Buttons buttons[MAX_SEATS] = {0};
    while (world.tick < (game->next_decision ? 40 : 200)) {
        mash(&random, buttons);
        world_step(&world, buttons, NULL);
    }
    world_save(&world, snapshot);
    return world;
}

TEST(truncated_snapshot_is_refused_and_changes_nothing)
{
    for (int i = 0; i < GAME_COUNT; i++) {
        Buffer snapshot = {0};
        World world = in_mid_round(GAMES[i], &snapshot);
        world_step(&world, (Buttons[MAX_SEATS]){0}, NULL);
        Hash before = world_hash(&world);

        for (size_t size = 0; size < snapshot.size; size++) {
            Reader in = reader_over(snapshot.data, size);
            assert_false(world_restore(&world, &in));
            assert_int_equal(world_hash(&world), before);
        }
        buffer_free(&snapshot);
        world_destroy(&world);
    }
}

/* The sanitizers watch over the steps. */
TEST(damaged_snapshot_is_refused_or_plays_on_into_valid_states)
{
    for (int i = 0; i < GAME_COUNT; i++) {
        Buffer snapshot = {0};
        World world = in_mid_round(GAMES[i], &snapshot);
        Random random = random_stream(2, 0);
        int refused = 0;

        for (int attempt = 0; attempt < 3000; attempt++) {
            Buffer damaged = {0};
            buffer_append(&damaged, snapshot.data, snapshot.size);
            damaged.data[random_below(&random, (int)damaged.size)] = (uint8_t)random_next(&random);
            Reader in = reader_over(damaged.data, damaged.size);
            refused += !world_restore(&world, &in);

            Buttons buttons[MAX_SEATS] = {0};
            for (int tick = 0; tick < 50 && !world.over; tick++) {
                mash(&random, buttons);
                world_step(&world, buttons, NULL);
            }
            damaged.size = 0;
            world_save(&world, &damaged);
            in = reader_over(damaged.data, damaged.size);
            assert_true(world_restore(&world, &in));
            buffer_free(&damaged);
        }
        assert_in_range(refused, 500, 2900);
        buffer_free(&snapshot);
        world_destroy(&world);
    }
}

/* Plays both on the same buttons, for a while. */
static void compare_play(World *world, World *twin, uint64_t seed)
{
    Random random = random_stream(seed, 0);
    Buttons buttons[MAX_SEATS] = {0};
    while (!world->over && world->tick < 600) {
        mash(&random, buttons);
        world_step(world, buttons, NULL);
        world_step(twin, buttons, NULL);
        assert_int_equal(world_hash(twin), world_hash(world));
        assert_int_equal(twin->over, world->over);
    }
}

static void hash_field(void *context, Field field)
{
    Hash *hash = context;
    *hash = field.kind == FIELD_TEXT ? hash_add_bytes(*hash, field.text, strlen(field.text))
                                     : hash_add(*hash, (uint64_t)field.value);
}

/* By its fields, since the padding between them may hold anything. */
static Hash stage_hash(const World *world)
{
    Hash hash = HASH_START;
    world->game->describe_stage(world->stage, &(FieldVisitor){hash_field, &hash});
    return hash;
}

TEST(a_restarted_round_is_the_same_as_a_new_one)
{
    for (int index = 0; index < GAME_COUNT; index++) {
        const Game *game = GAMES[index];
        World reused = started(game, 3, 0);
        for (uint64_t seed = 1; seed <= 5; seed++) {
            World fresh = started(game, 3, seed);
            world_restart(&reused, &(RoundSetup){rules_standard(&game->rulebook), 3, seed});
            assert_int_equal(reused.tick, 0);
            assert_int_equal(stage_hash(&reused), stage_hash(&fresh));
            assert_int_equal(world_hash(&reused), world_hash(&fresh));
            compare_play(&fresh, &reused, seed);
            world_destroy(&fresh);
        }
        world_destroy(&reused);
    }
}

/* Some turns are joined part of the way through, as late as their last tick. */
static void compare_turns(const Game *game, const Preset *preset, int seat_count, uint64_t seed)
{
    RoundSetup setup = {rules_of_preset(&game->rulebook, preset), seat_count, seed};
    World stepped = world_create(game);
    World turned = world_create(game);
    Random random = random_stream(seed, 0);
    world_start(&stepped, &setup);

    while (!stepped.over) {
        Buttons taps[MAX_SEATS] = {0};
        int end = world_next_decision(&stepped);
        for (int ticks = random_below(&random, end - stepped.tick); ticks > 0; ticks--) {
            mash(&random, taps);
            world_step(&stepped, taps, NULL);
        }
        for (int seat = 0; seat < seat_count; seat++) {
            taps[seat] = (Buttons)random_next(&random) & game->buttons;
        }

        world_copy(&turned, &stepped);
        world_play_turn(&turned, taps, end);
        for (; stepped.tick < end; memset(taps, 0, sizeof taps)) {
            world_step(&stepped, taps, NULL);
        }
        assert_int_equal(world_hash(&turned), world_hash(&stepped));
        assert_int_equal(turned.tick, stepped.tick);
        assert_int_equal(turned.over, stepped.over);
    }
    world_destroy(&stepped);
    world_destroy(&turned);
}

TEST(a_whole_turn_is_the_same_as_its_ticks)
{
    for (int index = 0; index < GAME_COUNT; index++) {
        const Game *game = GAMES[index];
        assert_int_equal(game->play_turn != NULL, game->next_decision != NULL);
        for (int round = 0; game->play_turn && round < 100; round++) {
            compare_turns(game, &game->rulebook.presets[round % game->rulebook.preset_count],
                          1 + round % 7, (uint64_t)round);
        }
    }
}

TEST(each_value_of_a_choice_has_a_title_for_menus)
{
    for (int game = 0; game < GAME_COUNT; game++) {
        const Rulebook *book = &GAMES[game]->rulebook;
        for (int i = 0; i < book->option_count; i++) {
            const Option *option = &book->options[i];
            for (int value = 0; option->kind == OPTION_CHOICE && value <= option->max; value++) {
                assert_non_null(option->titles);
                assert_non_null(option->titles[value]);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_value_of_a_choice_has_a_title_for_menus),
        cmocka_unit_test(a_restarted_round_is_the_same_as_a_new_one),
        cmocka_unit_test(a_whole_turn_is_the_same_as_its_ticks),
        cmocka_unit_test(saving_and_restoring_at_every_tick_changes_nothing),
        cmocka_unit_test(copy_plays_on_like_its_original_whatever_its_memory_held),
        cmocka_unit_test(truncated_snapshot_is_refused_and_changes_nothing),
        cmocka_unit_test(damaged_snapshot_is_refused_or_plays_on_into_valid_states),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
