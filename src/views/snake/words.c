#include "views/snake/words.h"

#include "base/text.h"
#include "game/snake/pace.h"
#include "game/snake/round.h"
#include "views/common/deeds.h"

#include <stdio.h>

enum {
    WARNING_TICKS = 120
};

const char *snake_aim(const World *world)
{
    const SnakeStage *stage = world->stage;
    if (stage->rules.reverse_kills) {
        return _("Stay alive for as long as you can. Walls and bodies are fatal, and so is a "
                 "press straight back.");
    }
    if (stage->snake_count == 1) {
        return stage->rules.trail
                   ? _("Fill as much of the board as you can. The walls and your own trail are fatal.")
                   : _("Eat to grow as long as you can. The walls and your own body are fatal.");
    }
    if (pace_rises(&stage->rules) && !stage->rules.trail) {
        return _("Outlast the others as the pace rises: walls and bodies are fatal. If time runs "
                 "out, the longest wins.");
    }
    return stage->rules.trail
               ? _("Box the others in. Walls and trails are fatal, and a trail never goes away.")
               : _("Outlast the others: walls and bodies are fatal. Food makes you longer, and "
                   "if time runs out the longest wins.");
}

/* TRANSLATORS: A headline during play. {name} and {other} are names, of any gender. */
static const Deed HIT_WALL = {N_("{name} hit the wall"), N_("You hit the wall")};
static const Deed REVERSED = {N_("{name} turned straight back"), N_("You turned straight back")};
static const Deed TANGLED = {N_("{name} got in a tangle"), N_("You got in a tangle")};
static const Deed MET = {N_("{other} and {name} met head-on"), N_("{other} and you met head-on"),
                         N_("You and {name} met head-on")};
static const Deed RAN_INTO = {N_("{name} ran into {other}"), N_("You ran into {other}"),
                              N_("{name} ran into you")};
static const Deed STARVED = {N_("{name} went too long without food"),
                             N_("You went too long without food")};
static const Deed OUTGREW = {N_("Time is up, and {name} grew longest"),
                             N_("Time is up, and you grew longest")};

static const Deed *crash_of(const Event *event)
{
    switch (event->detail) {
    case FATE_WALL:
        return &HIT_WALL;
    case FATE_REVERSED:
        return &REVERSED;
    case FATE_HEAD_ON:
        return &MET;
    default:
        return event->other == event->seat ? &TANGLED : &RAN_INTO;
    }
}

static const Deed *deed_of(const Event *event)
{
    switch (event->kind) {
    case SNAKE_CRASHED:
        return crash_of(event);
    case SNAKE_STARVED:
        return &STARVED;
    case SNAKE_OUTGREW:
        return &OUTGREW;
    default:
        return NULL;
    }
}

bool snake_narrate(const Event *event, const World *world, const MatchConfig *config,
                   char text[LABEL_SIZE])
{
    (void)world;
    const Deed *deed = deed_of(event);
    return deed && deed_say(text, deed, config, (Parties){event->seat, event->other});
}

bool snake_warn(const World *world, char text[LABEL_SIZE])
{
    const SnakeRules *rules = &((const SnakeStage *)world->stage)->rules;
    int tick = ((const SnakeState *)world->state)->tick;
    int speed = pace_speed(rules, tick);
    if (world->over || speed == pace_speed(rules, int_max(tick - WARNING_TICKS, 0))) {
        return false;
    }
    text_copy(text, LABEL_SIZE, speed == rules->top_speed ? _("Top speed!") : _("Faster!"));
    return true;
}

void snake_sum_up(const World *world, char text[LABEL_SIZE])
{
    const SnakeStage *stage = world->stage;
    const SnakeState *state = world->state;
    int length = 0;
    for (int seat = 0; seat < stage->seat_count; seat++) {
        length = int_max(length, state->snakes[seat].length);
    }

    if (length == grid_area(stage->grid)) {
        text_say(text, LABEL_SIZE, "A win: the board is full");
    } else {
        text_say(text, LABEL_SIZE, "Game over at length {length}", ARG("length", length));
    }
}

/* The other options make no difference to how far a run can get. */
void snake_name_record(const MatchConfig *config, char name[RECORD_NAME_SIZE])
{
    SnakeRules rules = snake_rules_from(&config->rules);
    Grid grid = snake_grid_from(&config->rules, 1);
    int used = snprintf(name, RECORD_NAME_SIZE, "%s_%dx%d_speed%d",
                        rules.trail ? "trail" : "classic", grid.width, grid.height, rules.speed);
    if (pace_rises(&rules)) {
        snprintf(name + used, RECORD_NAME_SIZE - (size_t)used, "to%d", rules.top_speed);
    }
}
