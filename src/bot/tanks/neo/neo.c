#include "bot/tanks/neo/neo.h"

#include "bot/tanks/aim.h"
#include "bot/tanks/bots.h"
#include "bot/tanks/gunnery.h"
#include "bot/tanks/neo/reveal.h"
#include "bot/tanks/neo/special_weapons.h"
#include "bot/tanks/neo/strategy.h"
#include "bot/tanks/neo/trigger.h"
#include "bot/tanks/siege.h"
#include "game/tanks/weapons.h"

enum {
    LOOK_INTERVAL = 4,
    WEAPON_LOOKS = 3, /* between two attempts to aim a weapon that is not like a shell */

    /* How much risk it runs rather than steer, or drive, other than it wishes. */
    COURSE_STEERING = 430,
    COURSE_THROTTLE = 180,
    IMPATIENCE = 30,   /* ticks without a shot that add one to that */
    AIM_STEERING = 18, /* and a part of the shot's worth */
    AIM_STEERING_PERCENT = 18,
    AIM_THROTTLE = 28,
    /* It leaves its course to turn to a shot that is worth this many per cent of its price. */
    AIM_PERCENT = 300,
    EAGER_AIM_PERCENT = 100, /* with no craft */
    /* With no craft it also stops this much farther from an enemy that it has in sight. */
    SHY_DISTANCE = FIXED(45),
    /* And it takes this long to work out a weapon that it has picked up. */
    FUMBLE_TICKS = 3 * TICKS_PER_SECOND,

    BARRED_TICKS = 2 * TICKS_PER_SECOND,
    BARRED_RANGE = FIXED(90),
};

static bool is_in_range(const Sight *sight, const Hazards *hazards, Vec point)
{
    Fixed range = trigger_range(sight);
    return range > 0 && vec_within(point, sight->self->pose.position, range) &&
           hazards_steps_to(hazards, sight, point) <= range / FIXED(CELL_SIZE) + 1;
}

static void look_for_a_shot(TanksNeo *neo, const Sight *sight, const Tank *enemy)
{
    neo->engaged = enemy && gunnery_can_hurt(sight, enemy) &&
                   is_in_range(sight, &neo->hazards, enemy->pose.position);
    if (neo->engaged) {
        opponent_watch(&neo->opponent, sight, &neo->hazards, neo->target, neo->poses[neo->target]);
    }
    neo->plans.aim =
        neo->engaged ? shots_search(&neo->opponent, sight, neo->plans.aim, neo->looks) : (Aim){0};
}

static void look_to_use_weapon(TanksNeo *neo, const Sight *sight, const Tank *enemy)
{
    /* A turn is aimed afresh as the target moves. A homing missile does that by itself. */
    const CommandQueue *plan = &neo->plans.weapon_plan;
    bool is_due = plan->count == 0 || (move_steering(plan->items[0].buttons) != 0 &&
                                       sight->self->weapon != WEAPON_HOMING);
    if (is_due && sight->state->tick >= neo->plans.loaded_from && neo->looks % WEAPON_LOOKS == 0) {
        neo->plans.weapon_plan = enemy && !trigger_suits(sight)
                                     ? special_weapon_plan(sight, &neo->hazards, enemy)
                                     : (CommandQueue){0};
        if (neo->plans.weapon_plan.count == 0) {
            neo->plans.weapon_plan = siege_plan(sight, neo->destination);
        }
    }
}

/* It dare not drive past an enemy's barrel, so it has to deal with that enemy first. */
static bool is_barred(const TanksNeo *neo, const Sight *sight, const Tank *enemy)
{
    Vec position = sight->self->pose.position;
    const Destination *destination = &neo->destination;
    return objective_applies(sight->stage) && enemy && neo->engaged && !destination->attacks &&
           !destination->urgent && neo->plans.quiet_ticks > BARRED_TICKS &&
           !vec_within(position, destination->target, destination->standoff) &&
           vec_within(position, enemy->pose.position, BARRED_RANGE) &&
           sight_line_is_clear(sight, position, enemy->pose.position);
}

static void look(TanksNeo *neo, const Sight *sight, const Skill *skill)
{
    const Tank *enemy = neo->target != NO_SEAT ? &sight->tanks[neo->target] : NULL;
    neo->plans.next_look = sight->state->tick + LOOK_INTERVAL;
    neo->looks++;
    neo->destination =
        strategy_destination(&neo->objective, sight, &neo->hazards, &neo->reloads, neo->target);
    if (is_barred(neo, sight, enemy)) {
        neo->destination = destination_to_attack(enemy);
    }
    if (skill->craft < FULL_CRAFT && neo->destination.attacks &&
        sight_way_is_clear(sight, sight->self->pose.position, neo->destination.target)) {
        neo->destination.standoff += SHY_DISTANCE / FULL_CRAFT * (FULL_CRAFT - skill->craft);
    }
    risks_survey(&neo->risks, sight, &neo->hazards, &neo->reloads, skill->craft);
    look_for_a_shot(neo, sight, enemy);
    look_to_use_weapon(neo, sight, enemy);
}

static void perceive(TanksNeo *neo, const Sight *sight, const Skill *skill)
{
    const TanksState *state = sight->state;
    hazards_locate(&neo->hazards, sight);
    if (skill->reaction_ticks > 0) {
        hazards_notice_late(&neo->hazards, sight, skill->reaction_ticks);
    }
    reloads_update(&neo->reloads, sight);

    if (sight->self->weapon != neo->plans.weapon && sight->self->weapon != WEAPON_CANNON) {
        neo->plans.loaded_from =
            state->tick + FUMBLE_TICKS * (FULL_CRAFT - skill->craft) / FULL_CRAFT;
        neo->plans.pull.count = 0;
    }
    neo->plans.weapon = sight->self->weapon;

    int target = strategy_target(sight, &neo->hazards, neo->target);
    bool news = state->launched != neo->hazards.launched || target != neo->target;
    neo->target = target;
    hazards_update(&neo->hazards, sight,
                   sight->tanks[target == NO_SEAT ? sight->seat : target].pose.position);
    if (news || state->tick >= neo->plans.next_look) {
        look(neo, sight, skill);
    }
    neo->plans.quiet_ticks += neo->engaged;
    for (int seat = 0; seat < sight->stage->seat_count; seat++) {
        neo->poses[seat] = sight->tanks[seat].pose;
    }
}

static Wish make_wish(TanksNeo *neo, const Sight *sight, const Skill *skill)
{
    Wish wish = {0, COURSE_STEERING, COURSE_THROTTLE + neo->plans.quiet_ticks / IMPATIENCE};
    if (neo->hazards.mines.underfoot) {
        return wish;
    }
    if (neo->plans.weapon_plan.count > 0) {
        wish.buttons = commands_next(&neo->plans.weapon_plan);
        return wish;
    }

    wish.buttons = course_steer(&neo->plans.course, sight, &neo->hazards.mines, neo->destination);
    int percent = EAGER_AIM_PERCENT + (AIM_PERCENT - EAGER_AIM_PERCENT) * skill->craft / FULL_CRAFT;
    if (neo->plans.aim.worth > 0 && sight->state->tick >= neo->plans.loaded_from &&
        neo->plans.aim.worth >=
            trigger_price(sight, neo->plans.quiet_ticks, skill->craft) * percent / 100) {
        int turn = angle_turn(sight->self->pose.heading, neo->plans.aim.heading);
        neo->plans.course.detour.count = 0;
        wish =
            (Wish){move_of(turn, move_throttle(wish.buttons)),
                   AIM_STEERING + neo->plans.aim.worth * AIM_STEERING_PERCENT / 100, AIM_THROTTLE};
    }
    if (neo->plans.pull.count > 0) {
        wish.buttons =
            move_of(move_steering(neo->plans.pull.items[0].buttons), move_throttle(wish.buttons));
    }
    return wish;
}

static bool leaves_an_escape(TanksNeo *neo, const Sight *sight, Buttons move)
{
    Escape escape = escape_after(sight, &neo->hazards, sight->self->pose, neo->plans.escape);
    if (!tank_locked(sight->self)) {
        sight_try_move(sight, &escape.pose, move);
    }
    bool found = escape_find(&escape);
    neo->plans.escape = found ? escape.plan : neo->plans.escape;
    return found;
}

/* Gives the first move of the best escape. Returns false if even that is hit. */
static bool dodge(TanksNeo *neo, const Sight *sight, Buttons *move)
{
    Escape escape = {
        .sight = sight,
        .hazards = &neo->hazards,
        .seat = sight->seat,
        .pose = sight->self->pose,
        .steps = FULL_ESCAPE_STEPS,
        .facing = neo->target != NO_SEAT ? &neo->poses[neo->target].position : NULL,
        .plan = neo->plans.escape,
    };
    bool found = escape_find(&escape);
    *move = commands_next(&escape.plan);
    neo->plans.escape = escape.plan;
    neo->plans.weapon_plan = (CommandQueue){0};
    return found;
}

/* The tank stands still meanwhile, so it gives the missile up as soon as it has to move. */
static Buttons pilot(TanksNeo *neo, const Sight *sight)
{
    bool safe = leaves_an_escape(neo, sight, 0) && neo->plans.escape.count == 0 &&
                neo->risks.count == 0 && sight->self->zone_ticks == 0;
    return safe || sight->self->trigger_held ? gunnery_pilot(sight) : BUTTON_FIRE;
}

/* Between deciding on a shot and firing it, its barrel strays and a moment passes. */
static CommandQueue plan_pull(const Sight *sight, const Skill *skill)
{
    CommandQueue pull = {0};
    TankCommand stray =
        command_turn(random_between(sight->random, -skill->aim_error, skill->aim_error));
    commands_push(&pull, stray);
    commands_push(&pull, (TankCommand){0, skill->reaction_ticks / 2 - stray.ticks});
    commands_push(&pull, (TankCommand){BUTTON_FIRE, 1});
    return pull;
}

/* Whether it is the moment to fire what flies like a shell. A gatling is simply held. */
static bool pulls_trigger(TanksNeo *neo, const FiringChance *chance, const Skill *skill)
{
    const Sight *sight = chance->sight;
    NeoPlans *plans = &neo->plans;
    if (!neo->engaged || !trigger_suits(sight)) {
        plans->pull.count = 0;
        return false;
    }
    if (skill->reaction_ticks + skill->aim_error == 0 || sight->self->weapon == WEAPON_GATLING) {
        return (sight->self->busy_ticks > 0 || sight->state->tick >= plans->loaded_from) &&
               trigger_is_wanted(chance);
    }

    if (plans->pull.count == 0) {
        if (sight->state->tick < plans->loaded_from || !trigger_is_wanted(chance)) {
            return false;
        }
        plans->pull = plan_pull(sight, skill);
    } else {
        commands_next(&plans->pull);
    }
    return plans->pull.count == 1 && commands_next(&plans->pull);
}

static Buttons drive_and_fire(TanksNeo *neo, const Sight *sight, const Skill *skill)
{
    Wish wish = make_wish(neo, sight, skill);
    Buttons move = risks_weigh(&neo->risks, sight, &neo->hazards, wish);
    bool granted = leaves_an_escape(neo, sight, move);
    bool lives = granted || dodge(neo, sight, &move);

    FiringChance chance = {
        .sight = sight,
        .hazards = &neo->hazards,
        .opponent = &neo->opponent,
        .pose = sight->self->pose,
        .quiet_ticks = neo->plans.quiet_ticks,
        .craft = skill->craft,
        .best_worth = neo->plans.aim.worth,
        .escape = lives ? &neo->plans.escape : NULL,
    };
    sight_try_move(sight, &chance.pose, move);
    /* Some weapons hold the tank still, so none is set going with an escape still to make. */
    bool drilled =
        (wish.buttons & BUTTON_FIRE) && granted && move == 0 && neo->plans.escape.count == 0;
    if ((drilled || special_weapon_presses(sight, move) ||
         (pulls_trigger(neo, &chance, skill) && trigger_is_safe(&chance))) &&
        aim_is_prudent(sight, chance.pose)) {
        neo->plans.loaded_from = sight->state->tick + 2 * skill->reaction_ticks;
        neo->plans.quiet_ticks = 0;
        return move | BUTTON_FIRE;
    }
    return move;
}

Buttons neo_think(TanksNeo *neo, const Senses *senses, const Skill *skill)
{
    Sight sight = tracker_sight(&neo->tracker, senses);
    sight.bounces = skill->bounces;
    if (!tank_alive(sight.self)) {
        neo->plans = (NeoPlans){0};
        return 0;
    }
    perceive(neo, &sight, skill);
    neo->buttons =
        gunnery_is_piloting(&sight) ? pilot(neo, &sight) : drive_and_fire(neo, &sight, skill);
    return neo->buttons;
}

static Buttons think(void *mind, const Senses *senses)
{
    return neo_think(mind, senses, &FULL_SKILL);
}

static void reveal(const void *mind, const Senses *senses, Thoughts *thoughts)
{
    const TanksNeo *neo = mind;
    Sight sight = sight_from(senses);
    if (!tank_alive(sight.self)) {
        return;
    }
    reveal_escape(thoughts, &sight, neo->buttons, neo->plans.escape);
    if (neo->plans.aim.worth > 0) {
        reveal_aim(thoughts, &sight, &neo->opponent, neo->plans.aim);
    }
    reveal_hazards(thoughts, &sight, &neo->hazards);
}

int neo_peak_cost(const Rules *rules)
{
    (void)rules;
    return 300;
}

const Bot TANKS_NEO_BOT = {
    .name = "neo",
    /* TRANSLATORS: A bot's name. */
    .title = N_("Neo"),
    .help = N_("Sees it coming, lays traps"),
    .mind_size = sizeof(TanksNeo),
    .weight = 6,
    .peak_cost = neo_peak_cost,
    .think = think,
    .reveal = reveal,
};
