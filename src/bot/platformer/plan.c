#include "bot/platformer/plan.h"

#include <assert.h>

enum {
    TICKS_BETWEEN_REHEARSALS = 10,
    /* Even an emergency needs this long to think. */
    FEWEST_TICKS_KEPT = 2,
};

static void begin_rehearsal(Plan *plan, Solo solo, const PlatformerState *state)
{
    solo_isolate(solo, &plan->outlook, state);
    plan->rehearsal_began = state->tick;
    plan->last_footing = state->tick;
}

void plan_restart(Plan *plan, Solo solo, const PlatformerState *state)
{
    plan->now = state->tick;
    plan->end = state->tick;
    plan->rehearsed = state->tick;
    plan->places[state->tick % PLAN_MAX_TICKS] = state->heroes[solo.seat].position;
    begin_rehearsal(plan, solo, state);
}

static bool is_in_place(const Plan *plan, Solo solo, const PlatformerState *state)
{
    return vec_equal(state->heroes[solo.seat].position, plan->places[state->tick % PLAN_MAX_TICKS]);
}

bool plan_follow(Plan *plan, Solo solo, const PlatformerState *state)
{
    bool covered = state->tick >= plan->now && state->tick <= plan->rehearsed;
    plan->now = state->tick;
    return covered && is_in_place(plan, solo, state);
}

/* Returns whether the tick went as it did before, and cost no life. */
static bool rehearse_tick(Plan *plan, Solo solo)
{
    PlatformerState *outlook = &plan->outlook;
    const Hero *hero = &outlook->heroes[solo.seat];
    solo_tick(solo, outlook, plan->buttons[outlook->tick % PLAN_MAX_TICKS]);

    if (outlook->tick > plan->rehearsed) {
        plan->rehearsed = outlook->tick;
        plan->places[outlook->tick % PLAN_MAX_TICKS] = hero->position;
    }
    plan->last_footing = hero->grounded ? outlook->tick : plan->last_footing;
    return hero_alive(hero) && is_in_place(plan, solo, outlook);
}

/* It ends well before the trouble, and before the leap that leads to it. */
static void cut_short(Plan *plan, Solo solo, const PlatformerState *state)
{
    int kept = int_max((plan->last_footing - plan->now) / 4, FEWEST_TICKS_KEPT);
    int end = int_min(plan->end, plan->now + kept);
    plan_restart(plan, solo, state);
    plan->end = end;
}

static bool is_rehearsing(const Plan *plan)
{
    return plan->outlook.tick < plan->end && !plan->outlook.won;
}

bool plan_rehearse(Plan *plan, Solo solo, const PlatformerState *state, int *budget)
{
    if (!is_rehearsing(plan) && plan->now - plan->rehearsal_began >= TICKS_BETWEEN_REHEARSALS) {
        begin_rehearsal(plan, solo, state);
    }

    for (int cost = tick_cost(&plan->outlook); is_rehearsing(plan) && *budget > 0;) {
        *budget -= cost;
        if (!rehearse_tick(plan, solo)) {
            cut_short(plan, solo, state);
            return false;
        }
    }
    return true;
}

void plan_add(Plan *plan, Buttons buttons)
{
    assert(plan_ticks_left(plan) < PLAN_MAX_TICKS - 1);
    plan->buttons[plan->end++ % PLAN_MAX_TICKS] = buttons;
}
