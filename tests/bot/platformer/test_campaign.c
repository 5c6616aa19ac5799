/* The later levels leave no player without a way on. */
#include "base/memory.h"
#include "base/random.h"
#include "bot/platformer/solver.h"
#include "game/platformer/campaign.h"
#include "game/platformer/platformer.h"
#include "game/platformer/team.h"
#include "game/world.h"
#include "support/check.h"

#include <limits.h>
#include <stdlib.h>

enum {
    FIRST_LATER_LEVEL = 6,
    BOUND = 1000000,
    STRAY_TICKS = TICKS_PER_SECOND,
};

/* As a latecomer would, with no upgrade, it has to get as far as `x`, or win. */
static void assert_goes_on(Solver *solver, const World *world, Vec savepoint, int x)
{
    PlatformerState *state = world->state;
    state->saved = true;
    state->savepoint = savepoint;
    state->heroes[0].standing = HERO_DOWN;
    team_restart(&(Tick){world->stage, state});
    state->heroes[0].safe_ticks = 0;

    level_search_begin(&solver->search, &solver->heuristic, 0, state, (SearchGoal){-1, x},
                       hash_add(solver->search.salt, 1));
    level_search_resume(&solver->search, BOUND);
    assert_true(level_search_has_arrived(&solver->search));
}

TEST(player_with_no_upgrade_gets_from_every_savepoint_to_the_next)
{
    World world = world_create(&PLATFORMER_GAME);
    Solver *solver = solver_allocate((SolverSizes){1 << 18, 1 << 18, 1 << 18, 1 << 22});
    for (int number = FIRST_LATER_LEVEL; number <= CAMPAIGN_LEVELS; number++) {
        world_start(&world, &(RoundSetup){{{number, 3}, .version = 1}, 1});
        const PlatformerStage *stage = world.stage;
        heuristic_begin(&solver->heuristic, stage, 0, stage->level.width);
        heuristic_resume(&solver->heuristic, INT_MAX);

        int next = INT_MAX;
        int count = 0;
        for (int i = stage->level.placement_count - 1; i >= 0; i--) {
            const EntityPlacement *placement = &stage_placements(stage)[i];
            if (placement->kind == ENTITY_SAVEPOINT) {
                assert_goes_on(solver, &world, placement->position, next);
                next = placement->position.x;
                count++;
            }
        }
        assert_in_range(count, 4, 10);
    }
    solver_destroy(solver);
    world_destroy(&world);
}

/* Mostly to the right, since that is what moves the view's edge. Returns whether the player ends
 * alive and on the ground. */
static bool stray(Solo solo, PlatformerState *state, Random *random)
{
    static const Buttons WAYS[] = {BUTTON_RIGHT, BUTTON_RIGHT, BUTTON_RIGHT, BUTTON_LEFT, 0};
    for (int moves = random_between(random, 2, 20); moves > 0; moves--) {
        int others = random_below(random, 256) & (BUTTON_UP | BUTTON_RUN | BUTTON_FIRE);
        Buttons buttons = (Buttons)(WAYS[random_below(random, COUNT_OF(WAYS))] | others);
        solo_move(solo, state, &(Move){buttons, 30});
    }
    solo_move(solo, state, &(Move){0, TICKS_PER_SECOND});

    PlatformerState *later = memory_zeroed(sizeof *later);
    state_copy(later, state);
    solo_move(solo, later, &(Move){0, TICKS_PER_SECOND});
    bool stands = solo_goes_on(solo, later) && state->heroes[0].grounded;
    free(later);
    return stands;
}

TEST(player_who_strays_from_the_route_has_a_way_on)
{
    World world = world_create(&PLATFORMER_GAME);
    Solver *solver = solver_allocate((SolverSizes){1 << 18, 1 << 18, 1 << 18, 1 << 22});
    PlatformerState *strayed = memory_zeroed(sizeof *strayed);
    Random random = random_stream(1, 0);
    int tried = 0;
    for (int number = FIRST_LATER_LEVEL; number <= CAMPAIGN_LEVELS; number++) {
        world_start(&world, &(RoundSetup){{{number, 3}, .version = 1}, 1});
        Solo solo = {world.stage, 0};
        solver_begin(solver, world.stage, world.state);
        solver_run_until(solver, BOUND);
        assert_int_equal(solver->verdict, VERDICT_SOLVED);

        for (size_t tick = 0; tick < solver->run.size; tick++) {
            state_copy(strayed, world.state);
            if (tick % STRAY_TICKS == 0 && stray(solo, strayed, &random)) {
                SearchGoal goal = {-1, strayed->heroes[0].position.x + SCREEN_WIDTH};
                level_search_begin(&solver->search, &solver->heuristic, 0, strayed, goal,
                                   hash_add(solver->search.salt, 1));
                level_search_resume(&solver->search, BOUND);
                assert_true(level_search_has_arrived(&solver->search));
                tried++;
            }
            solo_tick(solo, world.state, solver->run.data[tick]);
        }
    }
    assert_true(tried > 20);
    free(strayed);
    solver_destroy(solver);
    world_destroy(&world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(player_with_no_upgrade_gets_from_every_savepoint_to_the_next),
        cmocka_unit_test(player_who_strays_from_the_route_has_a_way_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
