/* Any packed map can be played by every bot in every mode, even one that no file could give. */
#include "bot/registry.h"
#include "game/tanks/map_faults.h"
#include "game/tanks/map_rules.h"
#include "game/tanks/tanks.h"
#include "referee/lineup.h"
#include "referee/referee.h"
#include "support/check.h"

enum {
    /* Enemies hold their fire for three seconds. */
    TICKS = 4 * TICKS_PER_SECOND
};

static void add_edges(TankMap *map, Random *random)
{
    Maze size = {map->width, map->height};
    int usual = random_between(random, EDGE_WALL, EDGE_FENCE);
    int share = random_chance(random, 50) ? 100 : random_below(random, 100);
    for (int edge = 0; edge < 2 * maze_cell_count(&size); edge++) {
        int kind = random_chance(random, share) ? usual : random_below(random, EDGE_KINDS);
        map->edges[edge] = (uint8_t)(maze_has_edge(&size, edge) ? kind : EDGE_OPEN);
    }
}

/* Often they are all in one or two cells. */
static void add_marks(TankMap *map, Random *random)
{
    int cells = random_chance(random, 40) ? random_between(random, 1, 2) : map->width * map->height;
    int share = 50 * random_below(random, 3);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        map->starts[seat] = random_chance(random, share) ? random_below(random, cells) : NO_CELL;
        if (seat > 0 && map->starts[seat] != NO_CELL) {
            EnemyKind kind = (EnemyKind)random_between(random, ENEMY_TURRET, ENEMY_KIND_COUNT - 1);
            map->enemies[map->enemy_count++] = (MapEnemy){seat, kind};
        }
    }
    if (random_chance(random, 50)) {
        return;
    }

    map->flags[0] = random_below(random, cells);
    map->flags[1] = random_below(random, cells);
    map->hills.count = map->crates.count = random_between(random, 1, MAX_MAP_PLACES);
    for (int i = 0; i < map->hills.count; i++) {
        map->hills.cells[i] = random_below(random, cells);
        map->crates.cells[i] = random_below(random, cells);
        map->supplies[i] =
            i < MAX_CRATES ? (WeaponKind)random_below(random, CRATED_WEAPONS_END) : WEAPON_CANNON;
    }
}

static void play(Span level, TankMode mode, Random *random)
{
    const Roster *roster = roster_of(&TANKS_GAME);
    Lineup lineup = {&TANKS_GAME, map_rules_of_mode(mode), {GOAL_ROUNDS, 2}, .level = level};
    lineup.rules.version = TANKS_GAME.rulebook.version;
    lineup.rules.values[TANKS_CRATES] = 1;
    lineup.rules.values[TANKS_ZONE] = 1;
    Contest contest = lineup_contest(&lineup);
    for (int left = random_between(random, contest.min_seats, contest.max_seats); left > 0;
         left--) {
        const Bot *bot = roster_at(roster, random_below(random, roster_menu_count(roster)));
        lineup_add_seat(&lineup, (Entrant){ENTRANT_BOT, .bot = bot});
    }

    Error error;
    MatchConfig config = lineup_config(&lineup, NULL, random_next(random) >> 1);
    Referee referee = referee_create(&config);
    assert_true(lineup_create_players(&lineup, (ProgramLauncher){0}, referee.players, &error));
    match_skip_wait(&referee.match);
    for (int tick = 0; tick < TICKS && !referee.match.world.over; tick++) {
        assert_true(referee_tick(&referee, NULL, NULL, &error));
    }

    /* Reading checks that all of the state is in range. */
    Buffer state = {0};
    Hash hash = world_hash(&referee.match.world);
    world_save(&referee.match.world, &state);
    Reader in = reader_over(state.data, state.size);
    assert_true(world_restore(&referee.match.world, &in));
    assert_int_equal(world_hash(&referee.match.world), hash);
    buffer_free(&state);
    referee_destroy(&referee);
}

TEST(a_walled_in_or_crowded_map_plays_in_every_mode)
{
    int runs = SAMPLE_SIZE(36);
    int faulty = 0;
    for (int seed = 0; seed < runs; seed++) {
        Random random = random_stream((uint64_t)seed, 0);
        int most = seed % 7 == 0 ? MAZE_MAX_SIDE : 5;
        int width = random_between(&random, MAP_MIN_WIDTH, most);
        TankMap map;
        Buffer packed = {0};
        map_clear(&map, width, random_between(&random, MAP_MIN_HEIGHT, most));
        add_edges(&map, &random);
        add_marks(&map, &random);
        map_pack(&map, &packed);
        assert_true(TANKS_GAME.levels->measure(buffer_span(&packed)) > 0);
        faulty += !map_verify(buffer_span(&packed), &(Error){0});
        play(buffer_span(&packed), (TankMode)(seed % MODE_COUNT), &random);
        buffer_free(&packed);
    }
    assert_true(faulty >= runs / 7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walled_in_or_crowded_map_plays_in_every_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
