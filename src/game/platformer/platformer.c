#include "game/platformer/platformer.h"

#include "game/external_bots.h"
#include "game/platformer/campaign.h"
#include "game/platformer/describe.h"
#include "game/platformer/inspection.h"
#include "game/platformer/rules.h"
#include "game/platformer/snapshot.h"
#include "game/platformer/team.h"

/* The interface passes untyped pointers; these give them their types back. */

static void start(void *stage, void *state, const RoundSetup *setup)
{
    platformer_start(stage, state, setup);
}

/* The stage does not depend on the seed. */
static void restart(void *stage, void *state, const RoundSetup *setup)
{
    memset(state, 0, offsetof(PlatformerState, entities));
    platformer_start_on_stage(stage, state, setup);
}

static bool step(const void *stage, void *state, const Buttons buttons[], EventList *events)
{
    return platformer_step(stage, state, buttons, events);
}

static void predict(const void *stage, void *state, const Buttons buttons[], SeatSet known,
                    EventList *events)
{
    (void)known;
    platformer_predict(stage, state, buttons, events);
}

static void admit(const void *stage, void *state, int seat, bool fresh)
{
    team_admit(stage, state, seat, fresh);
}

static void withdraw(const void *stage, void *state, int seat)
{
    (void)stage;
    team_withdraw(state, seat);
}

static size_t used_size(const void *stage, const void *state)
{
    (void)stage;
    return state_used_size(state);
}

static Outcome outcome(const void *stage, const void *state)
{
    return platformer_outcome(stage, state);
}

static Hash hash(const void *stage, const void *state)
{
    return platformer_hash(stage, state);
}

static void write_state(const void *stage, const void *state, Buffer *out)
{
    platformer_write(stage, state, out);
}

static void read_state(const void *stage, void *state, Reader *in)
{
    platformer_read(stage, state, in);
}

static void describe_stage(const void *stage, const FieldVisitor *fields)
{
    platformer_describe_stage(stage, fields);
}

static void describe_state(const void *stage, const void *state, const FieldVisitor *fields)
{
    platformer_describe_state(stage, state, fields);
}

static const LevelKit LEVELS = {PLATFORMER_LEVEL, campaign_pack, level_measure, level_inspect};

const Game PLATFORMER_GAME = {
    .name = "platformer",
    .title = N_("Platformer"),
    .tagline = N_("Run, stomp, reach the exit"),
    .contest = {1, MAX_HEROES, .cooperative = true, .score_name = N_("Score")},
    .buttons = BUTTON_UP | BUTTON_LEFT | BUTTON_RIGHT | BUTTON_FIRE | BUTTON_RUN,
    .decisive_events = 1U << PLATFORMER_HURT | 1U << PLATFORMER_FINISHED,
    .rulebook = {PLATFORMER_OPTIONS, PLATFORMER_OPTION_COUNT, PLATFORMER_PRESETS,
                 PLATFORMER_PRESET_COUNT, .version = 1},
    .levels = &LEVELS,
    .state_size = sizeof(PlatformerState),
    .tick_cost = 6,
    .start = start,
    .restart = restart,
    .step = step,
    .predict = predict,
    .admit = admit,
    .withdraw = withdraw,
    .used_size = used_size,
    .outcome = outcome,
    .hash = hash,
    .write = write_state,
    .read = read_state,
    .describe_stage = FOR_EXTERNAL_BOTS(describe_stage),
    .describe_state = FOR_EXTERNAL_BOTS(describe_state),
};
