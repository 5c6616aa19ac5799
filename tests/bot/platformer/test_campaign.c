/* The later levels leave no player without a way on. */
#include "bot/platformer/solver.h"
#include "game/platformer/campaign.h"
#include "game/platformer/platformer.h"
#include "game/platformer/team.h"
#include "game/world.h"
#include "support/check.h"

#include <limits.h>

enum {
    FIRST_LATER_LEVEL = 6,
    BOUND = 1000000,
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(player_with_no_upgrade_gets_from_every_savepoint_to_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
