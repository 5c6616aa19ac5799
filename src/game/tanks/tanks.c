#include "game/tanks/tanks.h"

#include "game/external_bots.h"
#include "game/tanks/built_in_maps.h"
#include "game/tanks/describe.h"
#include "game/tanks/modes.h"
#include "game/tanks/snapshot.h"

/* The interface passes untyped pointers; these give them their types back. */

static void start(void *stage, void *state, const RoundSetup *setup)
{
    tanks_start(stage, state, setup);
}

static bool step(const void *stage, void *state, const Buttons buttons[], EventList *events)
{
    return tanks_step(stage, state, buttons, events);
}

static void predict(const void *stage, void *state, const Buttons buttons[], SeatSet known,
                    EventList *events)
{
    (void)known;
    tanks_predict(stage, state, buttons, events);
}

static size_t used_size(const void *stage, const void *state)
{
    if (stage_has_mode(stage) || ((const TanksStage *)stage)->has_special_walls) {
        return sizeof(TanksState);
    }
    size_t count = (size_t)((const TanksState *)state)->projectile_count;
    return offsetof(TanksState, projectiles) + count * sizeof(Projectile);
}

static Outcome outcome(const void *stage, const void *state)
{
    return tanks_outcome(stage, state);
}

static Hash hash(const void *stage, const void *state)
{
    return tanks_hash(stage, state);
}

static void write_state(const void *stage, const void *state, Buffer *out)
{
    tanks_write(stage, state, out);
}

static void read_state(const void *stage, void *state, Reader *in)
{
    tanks_read(stage, state, in);
}

static void describe_stage(const void *stage, const FieldVisitor *fields)
{
    tanks_describe_stage(stage, fields);
}

static void describe_state(const void *stage, const void *state, const FieldVisitor *fields)
{
    tanks_describe_state(stage, state, fields);
}

static Contest contest_under(const Rules *rules)
{
    return MODES[tank_rules_mode(rules)].contest;
}

const Game TANKS_GAME = {
    .name = "tanks",
    .title = N_("Tanks"),
    .tagline = N_("Bounce shells through a maze"),
    .contest = {2, MAX_SEATS},
    .contest_under = contest_under,
    .buttons = BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT | BUTTON_FIRE,
    .decisive_events = 1U << TANKS_DESTROYED | 1U << TANKS_CRATE_DROPPED | 1U << TANKS_ENTERED |
                       1U << TANKS_ARMOR_HIT | 1U << TANKS_FLAG_TAKEN | 1U << TANKS_FLAG_RETURNED |
                       1U << TANKS_FLAG_CAPTURED,
    .rulebook = {TANKS_OPTIONS, TANKS_OPTION_COUNT, TANKS_PRESETS, TANKS_PRESET_COUNT,
                 .version = 1},
    .levels = &TANKS_LEVELS,
    .stage_size = sizeof(TanksStage),
    .state_size = sizeof(TanksState),
    .teams = tanks_teams,
    .tick_cost = 2,
    .start = start,
    .step = step,
    .predict = predict,
    .used_size = used_size,
    .outcome = outcome,
    .hash = hash,
    .write = write_state,
    .read = read_state,
    .describe_stage = FOR_EXTERNAL_BOTS(describe_stage),
    .describe_state = FOR_EXTERNAL_BOTS(describe_state),
};
