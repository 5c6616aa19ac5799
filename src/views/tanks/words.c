#include "views/tanks/words.h"

#include "base/text.h"
#include "game/tanks/flags.h"
#include "game/tanks/modes.h"
#include "game/tanks/waves.h"
#include "views/common/deeds.h"
#include "views/common/duration.h"
#include "views/tanks/guide.h"
#include "views/tanks/mode_art.h"
#include "views/tanks/visuals.h"
#include "views/tanks/weapon_looks.h"
#include "views/tanks/zone_art.h"

#include <stdio.h>

static const double FADE_SECONDS = 0.3;

enum {
    /* A carrier who is this near to its base is told why it cannot score. */
    NEAR_HOME = FIXED(CELL_SIZE)
};

/* TRANSLATORS: A headline during play. {name} and {other} are names, of any gender. */
static const Deed CAUGHT = {N_("The zone caught {name}"), N_("The zone caught you")};
/* TRANSLATORS: They have destroyed their own tank. */
static const Deed OWN_GOAL = {N_("{name} scored an own goal"), N_("You scored an own goal")};
/* TRANSLATORS: With a shell that has bounced off a wall. */
static const Deed BANKED = {N_("{name} banked one into {other}"), N_("You banked one into {other}"),
                            N_("{name} got you")};
static const Deed HOLDS_HILL = {N_("{name} holds the hill, with {count} s to go"),
                                N_("You hold the hill, with {count} s to go")};
static const Deed TOOK_FLAG = {N_("{name} has the flag"), N_("You have the flag")};
static const Deed DROPPED_FLAG = {N_("{name} dropped the flag"), N_("You dropped the flag")};
static const Deed RETURNED_FLAG = {N_("{name} returned the flag"), N_("You returned the flag")};
static const Deed CAPTURED_FLAG = {N_("{name} captured the flag"), N_("You captured the flag")};

static void add_phrase(char text[LABEL_SIZE], const char *phrase)
{
    char both[2 * LABEL_SIZE];
    snprintf(both, sizeof both, "%s · %s", text, phrase);
    text_copy(text, LABEL_SIZE, both);
}

static void narrate_kill(const Event *event, const TanksStage *stage, const MatchConfig *config,
                         char text[LABEL_SIZE])
{
    bool by_cannon = event->item == WEAPON_CANNON;
    if (event->other == NO_SEAT) {
        deed_say(text, &CAUGHT, config, (Parties){event->seat});
    } else if (event->other == event->seat) {
        deed_say(text, &OWN_GOAL, config, (Parties){event->seat});
        if (!by_cannon) {
            add_phrase(text, _(weapon_words((WeaponKind)event->item)->label));
        }
    } else {
        deed_say(text, by_cannon && event->detail > 0 ? &BANKED : &WEAPON_LOOKS[event->item].kill,
                 config, (Parties){event->other, event->seat});
        if (seats_allied(stage, event->seat, event->other)) {
            add_phrase(text, _("Friendly fire"));
        }
    }
}

/* The count of enemies says enough of any but a boss. */
static void narrate_fall(const Event *event, const World *world, const MatchConfig *config,
                         char text[LABEL_SIZE])
{
    const TanksStage *stage = world->stage;
    const TanksState *state = world->state;
    if (seat_is_enemy(stage, event->seat)) {
        const EnemyType *type = enemy_type_of(state, event->seat);
        if (type->armor > 0) {
            text_say(text, LABEL_SIZE, "{boss} is destroyed", ARG("boss", _(type->title)));
        }
    } else if (seat_is_enemy(stage, event->other)) {
        deed_say(text, &ENEMY_LOOKS[state->mode.seats[event->other].kind].kill, config,
                 (Parties){event->seat});
    } else {
        narrate_kill(event, stage, config, text);
    }
}

/* The hill changes hands often, so that is news only once a side is half way to winning. */
static void narrate_hill(const Event *event, const World *world, const MatchConfig *config,
                         char text[LABEL_SIZE])
{
    int goal = mode_points_to_win(world->stage);
    int left = goal - mode_points(world->stage, world->state, event->seat);
    if (left > 0 && 2 * left <= goal) {
        deed_say(text, &HOLDS_HILL, config, (Parties){event->seat, .count = left});
    }
}

bool tanks_narrate(const Event *event, const World *world, const MatchConfig *config,
                   char text[LABEL_SIZE])
{
    const Parties doer = {event->seat};
    text[0] = '\0';
    switch (event->kind) {
    case TANKS_DESTROYED:
        narrate_fall(event, world, config, text);
        break;
    case TANKS_ZONE_CLOSING:
        text_say(text, LABEL_SIZE, "The zone is closing. Keep out of the red");
        break;
    case TANKS_ARMOR_HIT:
        text_say(text, LABEL_SIZE,
                 NP_("{boss} needs one more hit", "{boss} needs {count} more hits"),
                 ARG("boss", _(enemy_type_of(world->state, event->seat)->title)),
                 ARG("count", event->detail));
        break;
    case TANKS_FLAG_TAKEN:
        deed_say(text, &TOOK_FLAG, config, doer);
        break;
    case TANKS_FLAG_DROPPED:
        deed_say(text, &DROPPED_FLAG, config, doer);
        break;
    case TANKS_FLAG_RETURNED:
        if (event->other == NO_SEAT) {
            text_say(text, LABEL_SIZE, "The dropped flag went home");
        } else {
            deed_say(text, &RETURNED_FLAG, config, doer);
        }
        break;
    case TANKS_FLAG_CAPTURED:
        deed_say(text, &CAPTURED_FLAG, config, doer);
        break;
    case TANKS_HILL_TAKEN:
        narrate_hill(event, world, config, text);
        break;
    case TANKS_HILL_MOVED:
        text_say(text, LABEL_SIZE, "The hill has moved");
        break;
    case TANKS_WAVE_BEGAN:
        text_say(text, LABEL_SIZE, "Here comes wave {wave}", ARG("wave", event->detail));
        break;
    case TANKS_WAVE_CLEARED:
        text_say(text, LABEL_SIZE, "Wave {wave} is cleared", ARG("wave", event->detail));
        break;
    default:
        break;
    }
    return text[0] != '\0';
}

bool tanks_warn(const World *world, char text[LABEL_SIZE])
{
    const TanksStage *stage = world->stage;
    const TanksState *state = world->state;
    int zone_ticks = zone_warning_ticks(stage, state);
    int hill_ticks = hill_warning_ticks(stage, state);
    if (world->over) {
        return false;
    }

    if (zone_ticks > 0) {
        /* TRANSLATORS: {seconds} counts down, and has no unit. */
        text_say(text, LABEL_SIZE, "The zone closes in {seconds}",
                 ARG("seconds", duration_seconds_left(zone_ticks)));
    } else if (hill_ticks > 0) {
        text_say(text, LABEL_SIZE, "The hill moves in {seconds}",
                 ARG("seconds", duration_seconds_left(hill_ticks)));
    } else if (hill_is_contested(stage, state)) {
        text_say(text, LABEL_SIZE, "The hill is contested, so nobody scores");
    } else if (stage->rules.mode == MODE_WAVES && waves_is_overtime(stage, state)) {
        text_say(text, LABEL_SIZE, "Hurry up: hunters come until the wave is cleared");
    } else {
        return false;
    }
    return true;
}

/* Of words that show until then. */
static float opacity_until(const TanksVisuals *visuals, double until)
{
    return clamp((float)((until - view_clock_seconds(visuals->clock, 0)) / FADE_SECONDS), 0, 1);
}

static bool advise_fallen(const TanksStage *stage, const TanksState *state, int seat,
                          char text[LABEL_SIZE])
{
    int ticks = state->mode.seats[seat].wait_ticks;
    bool is_in_pause = stage->rules.mode == MODE_WAVES && state->mode.wave_wait > 0;
    if (mode_points_to_win(stage) > 0 || is_in_pause) {
        /* TRANSLATORS: By a destroyed tank, which comes back. {seconds} counts down, and has no
         * unit. */
        text_say(text, LABEL_SIZE, "Back in {seconds}",
                 ARG("seconds", duration_seconds_left(int_max(ticks, 1))));
        return true;
    }
    text_say(text, LABEL_SIZE, "Back after this wave");
    return stage->rules.mode == MODE_WAVES && ticks > 0;
}

static bool waits_for_own_flag(const TanksStage *stage, const TanksState *state, int seat)
{
    int side = stage->sides[seat];
    return seat_carries_flag(stage, state, seat) && !flag_is_home(&state->mode.flags[side]) &&
           vec_within(state->tanks[seat].pose.position, flag_home(stage, side), NEAR_HOME);
}

/* A weapon's tip makes way for the sign of the zone. */
float tanks_advise(const void *self, const World *world, int seat, char text[LABEL_SIZE])
{
    const TanksVisuals *visuals = self;
    const TanksState *state = world->state;
    const Tank *tank = &state->tanks[seat];
    if (!tank_alive(tank)) {
        return tank_wrecked(tank) && advise_fallen(world->stage, state, seat, text) ? 1 : 0;
    }
    if (waits_for_own_flag(world->stage, state, seat)) {
        text_say(text, LABEL_SIZE, "Get your own flag back to score");
        return 1;
    }

    Find find = visuals->finds[seat];
    float opacity = tank->zone_ticks > 0 ? 0 : opacity_until(visuals, find.told_until);
    if (opacity > 0) {
        text_say(text, LABEL_SIZE, NC_("term and meaning", "{title}: {text}"),
                 ARG("title", _(weapon_words(find.weapon)->label)),
                 ARG("text", _(WEAPON_LOOKS[find.weapon].tip)));
    }
    return opacity;
}

bool tanks_explain(const void *self, Explanation *explanation)
{
    const TanksVisuals *visuals = self;
    EnemyKind kind = visuals->introductions.kind;
    explanation->opacity = opacity_until(visuals, visuals->introductions.told_until);
    if (explanation->opacity > 0) {
        explanation->topic = guide_topic_of_enemy(kind);
        text_say(explanation->text, LABEL_SIZE, NC_("term and meaning", "{title}: {text}"),
                 ARG("title", _(ENEMY_TYPES[kind].title)), ARG("text", _(ENEMY_TYPES[kind].help)));
    }
    return explanation->opacity > 0;
}
