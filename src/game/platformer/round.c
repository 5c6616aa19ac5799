#include "game/platformer/round.h"

#include "game/platformer/blocks.h"
#include "game/platformer/contacts.h"
#include "game/platformer/hero.h"
#include "game/platformer/motions.h"
#include "game/platformer/rules.h"
#include "game/platformer/team.h"

#include <assert.h>

void platformer_start(PlatformerStage *stage, PlatformerState *state, const RoundSetup *setup)
{
    assert(setup->level.size > 0);
    level_unpack(setup->level, stage);
    platformer_start_on_stage(stage, state, setup);
}

void platformer_start_on_stage(PlatformerStage *stage, PlatformerState *state,
                               const RoundSetup *setup)
{
    stage->seat_count = setup->seat_count;
    stage->lives = setup->rules.values[PLATFORMER_LIVES];
    stage->limit_ticks = setup->rules.values[PLATFORMER_TIME_LIMIT] * TICKS_PER_SECOND;

    state->savepoint = stage->level.start;
    for (int seat = 0; seat < setup->seat_count; seat++) {
        Hero *hero = &state->heroes[seat];
        hero_place(hero, state->savepoint);
        hero->standing = setup->absent & seat_bit(seat) ? HERO_ABSENT : HERO_ALIVE;
        hero->lives = hero_alive(hero) ? stage->lives : 0;
    }
    team_restart(&(Tick){stage, state});
}

/* After all have moved, so that two who strike one block are both stopped by it. */
static void break_overhead(const Tick *tick, SeatSet bumped)
{
    for (int seat = 0; seat < tick->stage->seat_count; seat++) {
        if (bumped & seat_bit(seat)) {
            Box box = hero_box(&tick->state->heroes[seat]);
            blocks_break(tick, (Box){{box.min.x, box.max.y}, {box.max.x, box.max.y + 1}});
        }
    }
}

/* Returns false once nobody is left. */
static bool advance(const Tick *tick, const Buttons buttons[])
{
    PlatformerState *state = tick->state;
    int feet[MAX_HEROES] = {0};
    SeatSet bumped = 0;
    state->tick++;

    entities_move(tick);
    for (int seat = 0; seat < tick->stage->seat_count; seat++) {
        feet[seat] = state->heroes[seat].position.y;
        if (hero_alive(&state->heroes[seat]) && hero_move(tick, seat, buttons[seat])) {
            bumped |= seat_bit(seat);
        }
        state->heroes[seat].held = buttons[seat];
    }
    if (bumped) {
        break_overhead(tick, bumped);
    }
    contacts_resolve(tick, feet);
    return team_regroup(tick);
}

static bool out_of_time(const PlatformerStage *stage, const PlatformerState *state)
{
    return stage->limit_ticks > 0 && state->tick >= stage->limit_ticks;
}

bool platformer_step(const PlatformerStage *stage, PlatformerState *state, const Buttons buttons[],
                     EventList *events)
{
    return advance(&(Tick){stage, state, events}, buttons) && !state->won &&
           !out_of_time(stage, state);
}

void platformer_predict(const PlatformerStage *stage, PlatformerState *state,
                        const Buttons buttons[], EventList *events)
{
    advance(&(Tick){stage, state, events, .tentative = true}, buttons);
}

Outcome platformer_outcome(const PlatformerStage *stage, const PlatformerState *state)
{
    Outcome outcome = {.timed_out = !state->won && out_of_time(stage, state)};
    for (int seat = 0; seat < stage->seat_count; seat++) {
        const Hero *hero = &state->heroes[seat];
        outcome.seats[seat] = (SeatTally){hero->kills, hero->deaths, .score = hero->score};
        outcome.winners |= state->won && hero->standing != HERO_ABSENT ? seat_bit(seat) : 0;
    }
    return outcome;
}
