#include "game/snake/snake.h"

#include "game/external_bots.h"
#include "game/snake/describe.h"
#include "game/snake/snapshot.h"

/* The interface passes untyped pointers; these give them their types back. */

static void start(void *stage, void *state, const RoundSetup *setup)
{
    snake_start(stage, state, setup);
}

static void restart(void *stage, void *state, const RoundSetup *setup)
{
    snake_restart(stage, state, setup);
}

static bool step(const void *stage, void *state, const Buttons buttons[], EventList *events)
{
    return snake_step(stage, state, buttons, events);
}

static void predict(const void *stage, void *state, const Buttons buttons[], SeatSet known,
                    EventList *events)
{
    snake_predict(stage, state, buttons, known, events);
}

static int next_decision(const void *stage, const void *state)
{
    return snake_next_move_tick(stage, state);
}

static bool play_turn(const void *stage, void *state, const Buttons taps[], int end)
{
    return snake_play_turn(stage, state, taps, end);
}

static size_t used_size(const void *stage, const void *state)
{
    (void)state;
    return snake_used_size(stage);
}

static Outcome outcome(const void *stage, const void *state)
{
    return snake_outcome(stage, state);
}

static Hash hash(const void *stage, const void *state)
{
    return snake_hash(stage, state);
}

static void write_state(const void *stage, const void *state, Buffer *out)
{
    snake_write(stage, state, out);
}

static void read_state(const void *stage, void *state, Reader *in)
{
    snake_read(stage, state, in);
}

static void describe_stage(const void *stage, const FieldVisitor *fields)
{
    snake_describe_stage(stage, fields);
}

static void describe_state(const void *stage, const void *state, const FieldVisitor *fields)
{
    snake_describe_state(stage, state, fields);
}

const Game SNAKE_GAME = {
    .name = "snake",
    .title = N_("Snake"),
    .tagline = N_("Outgrow them, or box them in"),
    .contest = {1, MAX_SEATS, .score_name = N_("Length")},
    .buttons = BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT,
    .decisive_events = 1U << SNAKE_MOVED,
    .rulebook = {SNAKE_OPTIONS, SNAKE_OPTION_COUNT, SNAKE_PRESETS, SNAKE_PRESET_COUNT, .version = 1,
                 .offered = &SNAKE_PRESETS[SNAKE_PRESET_RUSH]},
    .stage_size = sizeof(SnakeStage),
    .state_size = sizeof(SnakeState),
    .tick_cost = 2,
    .start = start,
    .restart = restart,
    .step = step,
    .predict = predict,
    .next_decision = next_decision,
    .play_turn = play_turn,
    .used_size = used_size,
    .outcome = outcome,
    .hash = hash,
    .write = write_state,
    .read = read_state,
    .describe_stage = FOR_EXTERNAL_BOTS(describe_stage),
    .describe_state = FOR_EXTERNAL_BOTS(describe_state),
};
