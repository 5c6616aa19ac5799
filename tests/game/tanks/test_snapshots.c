/* Snapshots and prediction of rounds in which every weapon is about. */
#include "game/tanks/snapshot.h"
#include "game/tanks/weapons.h"
#include "support/brawl.h"
#include "support/check.h"

static bool restore(Arena *arena, const Buffer *snapshot)
{
    Reader in = reader_over(snapshot->data, snapshot->size);
    memset(&arena->state, 0, sizeof arena->state);
    tanks_read(&arena->stage, &arena->state, &in);
    return !in.failed;
}

static void save(const Arena *arena, Buffer *snapshot)
{
    snapshot->size = 0;
    tanks_write(&arena->stage, &arena->state, snapshot);
}

static void play(Brawl *brawl, int ticks)
{
    for (int tick = 0; tick < ticks && !brawl->arena.over; tick++) {
        brawl_decide(brawl);
        arena_step(&brawl->arena, brawl->buttons);
    }
}

/* A snapshot holds no shortcuts, so the twin takes none. */
TEST(state_restored_on_any_tick_steps_to_the_same_hash)
{
    Buffer snapshot = {0};
    unsigned flown = 0;
    for (uint64_t seed = 0; seed < 80; seed++) {
        Brawl brawl = brawl_start(seed, true);
        Arena *steady = &brawl.arena;
        Arena twin = *steady;
        while (!steady->over) {
            brawl_decide(&brawl);
            save(steady, &snapshot);
            assert_true(restore(&twin, &snapshot));

            arena_step(steady, brawl.buttons);
            arena_step(&twin, brawl.buttons);
            assert_int_equal(tanks_hash(&twin.stage, &twin.state),
                             tanks_hash(&steady->stage, &steady->state));
            assert_int_equal(twin.events.count, steady->events.count);
            for (int i = 0; i < twin.state.projectile_count; i++) {
                flown |= 1U << twin.state.projectiles[i].weapon;
            }
        }
    }
    assert_int_equal(flown, (1U << WEAPON_COUNT) - 1 - (1U << WEAPON_SHIELD));
    buffer_free(&snapshot);
}

/* Side on to a wall's end, a tank's centre is nearer to it along each axis than a ray is wide. */
TEST(death_ray_beside_the_end_of_a_wall_fires_and_restores)
{
    Arena arena = arena_open(2, "crates=on");
    maze_set_wall(&arena.stage.maze, 0, SIDE_EAST, true);
    arena_place(&arena, 0, 69.5, 69.5, 45);
    tank_equip(&arena.state.tanks[0], WEAPON_DEATH_RAY);
    arena_run(&arena, BUTTON_FIRE, RAY_WARM_TICKS + 2);
    assert_int_equal(arena.state.projectile_count, 1);

    Buffer snapshot = {0};
    save(&arena, &snapshot);
    assert_true(restore(&arena, &snapshot));
    arena_run(&arena, 0, 2);
    assert_int_equal(arena.state.projectile_count, 1);
    buffer_free(&snapshot);
}

/* The sanitizers watch over the steps. Small numbers get past most of the checks. */
TEST(damaged_snapshot_is_refused_or_plays_on_into_valid_states)
{
    Buffer snapshot = {0};
    Random random = random_stream(1, 0);
    int refused = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        Brawl original = brawl_start(seed, true);
        play(&original, 200 + 10 * (int)seed);

        for (int attempt = 0; attempt < 100; attempt++) {
            Brawl brawl = original;
            save(&brawl.arena, &snapshot);
            snapshot.data[random_below(&random, (int)snapshot.size)] =
                (uint8_t)(attempt % 2 ? random_below(&random, 256) : 2 * random_below(&random, 10));
            if (!restore(&brawl.arena, &snapshot)) {
                refused++;
                continue;
            }

            play(&brawl, 50);
            save(&brawl.arena, &snapshot);
            assert_true(restore(&brawl.arena, &snapshot));
        }
    }
    assert_in_range(refused, 1000, 5000);
    buffer_free(&snapshot);
}

/* Returns how many tanks the same ticks do destroy. */
static int predict_and_play(Brawl *brawl, int ticks)
{
    const TanksStage *stage = &brawl->arena.stage;
    TanksState guess = brawl->arena.state;
    SeatSet living = living_seats(stage, &guess);
    int decided_tick = guess.decided_tick;
    for (int tick = 0; tick < ticks; tick++) {
        EventList events;
        events.count = 0;
        tanks_predict(stage, &guess, brawl->buttons, &events);
        for (int i = 0; i < events.count; i++) {
            assert_false(TANKS_GAME.decisive_events & 1U << events.items[i].kind);
        }
    }
    assert_int_equal(living_seats(stage, &guess), living);
    assert_int_equal(guess.decided_tick, decided_tick);

    play(brawl, ticks);
    return seats_count(living) - seats_count(living_seats(stage, &brawl->arena.state));
}

TEST(prediction_never_destroys_a_tank)
{
    int deaths = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        Brawl brawl = brawl_start(seed, true);
        while (!brawl.arena.over) {
            deaths += predict_and_play(&brawl, 64);
        }
    }
    assert_true(deaths > 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(state_restored_on_any_tick_steps_to_the_same_hash),
        cmocka_unit_test(death_ray_beside_the_end_of_a_wall_fires_and_restores),
        cmocka_unit_test(damaged_snapshot_is_refused_or_plays_on_into_valid_states),
        cmocka_unit_test(prediction_never_destroys_a_tank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
