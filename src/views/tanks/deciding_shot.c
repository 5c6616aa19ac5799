#include "views/tanks/deciding_shot.h"

#include "game/tanks/modes.h"
#include "game/tanks/pool.h"
#include "game/tanks/walls.h"
#include "views/common/deeds.h"
#include "views/common/duration.h"
#include "views/tanks/awards.h"

enum {
    CURVE_STEP = FIXED(6), /* between the points of a missile's path */
    POINT_BLANK_METRES = 10,
};

static const char *const BANK_SHOTS[] = {
    /* TRANSLATORS: The title of the shot that decided a match. A bank shot bounces off walls. */
    N_("Direct hit"),           N_("Bank shot"),           N_("Two-wall bank shot"),
    N_("Three-wall bank shot"), N_("Four-wall bank shot"), N_("Five-wall bank shot"),
    N_("Six-wall bank shot"),
};

/* TRANSLATORS: To get someone is to destroy their tank. {name} and {other} are names. */
static const Deed GOT = {N_("{name} got {other}"), N_("You got {other}"), N_("{name} got you")};
static const Deed GOT_FROM_AFAR = {N_("{name} got {other} with a shot of {count} m"),
                                   N_("You got {other} with a shot of {count} m"),
                                   N_("{name} got you with a shot of {count} m")};
static const Deed MINED = {NP_("{name} got {other} with a mine laid {count} second before",
                               "{name} got {other} with a mine laid {count} seconds before"),
                           NP_("You got {other} with a mine laid {count} second before",
                               "You got {other} with a mine laid {count} seconds before"),
                           NP_("{name} got you with a mine laid {count} second before",
                               "{name} got you with a mine laid {count} seconds before")};
static const Deed CLEARED = {N_("{name} got the last enemy"), N_("You got the last enemy")};
static const Deed CLEARED_FROM_AFAR = {N_("{name} got the last enemy with a shot of {count} m"),
                                       N_("You got the last enemy with a shot of {count} m")};
static const Deed BLAMED = {N_("{name} had nobody else to blame"),
                            N_("You had nobody else to blame")};

/* A deathmatch that runs out of time goes to its leader, whatever happens on that tick. */
static bool kills_decide(const TanksStage *stage, const TanksState *state)
{
    if (stage->rules.mode == MODE_DEATHMATCH) {
        int winner = seats_first((SeatSet)state->mode.winners);
        return winner != NO_SEAT && mode_points(stage, state, winner) >= mode_points_to_win(stage);
    }
    return stage->rules.mode == MODE_LAST_TANK || stage->rules.mode == MODE_MISSION;
}

static void write_title(const Kill *kill, const TanksStage *stage, char text[LABEL_SIZE])
{
    const Event *hit = &kill->event;
    const char *title = NP_("{count}-wall bank shot", "{count}-wall bank shot");
    if (seats_allied(stage, hit->seat, hit->other) && !seat_is_enemy(stage, hit->other)) {
        title = hit->seat == hit->other ? N_("Own goal") : N_("Friendly fire");
    } else if (hit->item == WEAPON_SHIELD) {
        title = N_("Turned by a shield");
    } else if (hit->item == WEAPON_MINES) {
        title = NC_("weapon", "Mine");
    } else if (hit->item != WEAPON_CANNON) {
        title = weapon_words((WeaponKind)hit->item)->label;
    } else if (hit->detail == 0 && kill->metres <= POINT_BLANK_METRES) {
        title = N_("Point-blank shot");
    } else if (hit->detail < COUNT_OF(BANK_SHOTS)) {
        title = BANK_SHOTS[hit->detail];
    }
    text_say(text, LABEL_SIZE, title, ARG("count", hit->detail));
}

static void write_detail(const Kill *kill, const World *world, const MatchConfig *config,
                         char text[LABEL_SIZE])
{
    const Event *hit = &kill->event;
    const Projectile *projectile = &kill->flight.projectile;
    Parties parties = {hit->other, hit->seat, kill->metres};
    int seconds = duration_seconds_left(kill->tick - kill->flight.fired_tick);
    bool has_flown = !projectile->fragment && kill->metres > POINT_BLANK_METRES;

    if (seat_is_enemy(world->stage, hit->other)) {
        text_say(text, LABEL_SIZE, "The last enemy fell to a shield of its own side");
    } else if (seat_is_enemy(world->stage, hit->seat)) {
        deed_say(text, has_flown ? &CLEARED_FROM_AFAR : &CLEARED, config, parties);
    } else if (hit->seat == hit->other) {
        deed_say(text, &BLAMED, config, parties);
    } else if (hit->item == WEAPON_MINES && seconds > 1) {
        deed_say(text, &MINED, config, (Parties){hit->other, hit->seat, seconds});
    } else {
        deed_say(text, has_flown ? &GOT_FROM_AFAR : &GOT, config, parties);
    }
}

bool deciding_shot_find(void *self, const void *notes, const World *world,
                        const MatchConfig *config, ShotSummary *summary)
{
    DecidingShot *shot = self;
    const Kill *kill = &((const TanksNotes *)notes)->decider;
    if (kill->tick == 0 || !kills_decide(world->stage, world->state)) {
        return false;
    }

    shot->kill = *kill;
    *summary = (ShotSummary){
        kill->flight.fired_tick,
        kill->tick,
        .award = hit_is_bank_shot(world->stage, &kill->event) ? AWARD_BANK_SHOT : NO_AWARD,
        .rating = kill->metres,
        /* TRANSLATORS: Of the bank shots. */
        .record = N_("The longest of the match"),
    };
    write_title(kill, world->stage, summary->title);
    write_detail(kill, world, config, summary->detail);
    return true;
}

/* A path with more points than fit cuts its last corners. */
static void add_point(DecidingShot *shot, Vec position, int tick, PathMark mark)
{
    shot->point_count = int_min(shot->point_count + 1, MAX_PATH_POINTS);
    shot->points[shot->point_count - 1] = (PathPoint){position, tick, mark};
}

/* Events give the very points of a tick's bounces. Spray reports none, but it is slow enough for
 * the place where it is now. */
static void add_bounces(DecidingShot *shot, const Projectile *now, Fixed reach, int tick,
                        const EventList *events)
{
    const Projectile *before = &shot->latest;
    bool is_turned = now->turned_by != before->turned_by;
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        is_turned |= event->kind == TANKS_DEFLECTED && vec_equal(event->position, now->position);
    }

    int left = now->bounces - before->bounces - is_turned;
    for (int i = 0; i < events->count && left > 0; i++) {
        const Event *event = &events->items[i];
        if (event->kind == TANKS_BOUNCED && event->seat == now->owner &&
            event->item == now->weapon && vec_within(event->position, before->position, reach)) {
            add_point(shot, event->position, tick, MARK_BOUNCE);
            left--;
        }
    }
    for (; left > 0; left--) {
        add_point(shot, now->position, tick, MARK_BOUNCE);
    }
    if (is_turned) {
        add_point(shot, now->position, tick, MARK_SHIELD);
    }
}

/* It has left the pool, so this is its last step over again, to the nearest that it comes. */
static Projectile projectile_at_hit(const DecidingShot *shot, const TanksStage *stage)
{
    const Event *hit = &shot->kill.event;
    Projectile last = shot->latest;
    Fixed speed = projectile_speed(&last, &stage->rules);
    last.bounces = hit->detail;
    if (hit->item == WEAPON_SHIELD) {
        last.turned_by = seat_bit(hit->other);
    }
    if (hit->heading == last.heading && speed > 0 && last.id != 0) {
        last.position = vec_add(last.position, vec_scale(angle_direction(last.heading), speed));
    }
    return last;
}

static void end_path(DecidingShot *shot)
{
    const Event *hit = &shot->kill.event;
    Vec from = shot->points[shot->point_count - 1].position;
    Vec way = angle_direction(hit->heading);
    Fixed ahead = int_max(vec_along(vec_subtract(hit->position, from), way), 0);
    add_point(shot, vec_add(from, vec_scale(way, ahead)), shot->kill.tick, MARK_NONE);
}

void deciding_shot_trace(void *self, const World *world, const EventList *events)
{
    DecidingShot *shot = self;
    const TanksStage *stage = world->stage;
    const TanksState *state = world->state;
    const Flight *flight = &shot->kill.flight;
    int tick = state->tick;
    if (tick < flight->fired_tick || tick > shot->kill.tick) {
        return;
    }

    Fixed reach = FIXED_ONE + projectile_speed(&shot->latest, &stage->rules);
    if (tick == flight->fired_tick) {
        const Projectile *fired = &flight->projectile;
        Vec tank = state->tanks[fired->owner].pose.position;
        shot->latest = (Projectile){tank, .owner = fired->owner, .weapon = fired->weapon};
        reach = WALLS_MAX_REACH;
        add_point(shot, tank, tick, MARK_NONE);
    }

    int index = pool_find(state, flight->first_id);
    index = index >= 0 ? index : pool_find(state, flight->projectile.id);
    Projectile now = index >= 0 ? state->projectiles[index] : projectile_at_hit(shot, stage);
    if (now.fragment && !shot->latest.fragment) {
        add_point(shot, shot->latest.position, tick, MARK_BURST);
    } else {
        add_bounces(shot, &now, reach, tick, events);
    }

    Vec last = shot->points[shot->point_count - 1].position;
    bool is_curving = tick > flight->fired_tick && now.heading != shot->latest.heading &&
                      now.bounces == shot->latest.bounces &&
                      !vec_within(now.position, last, CURVE_STEP);
    if (is_curving) {
        add_point(shot, now.position, tick, MARK_NONE);
    }
    if (tick == shot->kill.tick) {
        add_point(shot, now.position, tick, MARK_NONE);
        end_path(shot);
    }
    shot->latest = now;
}
