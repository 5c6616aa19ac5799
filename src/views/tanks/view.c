#include "views/tanks/view.h"

#include "base/translation.h"
#include "game/tanks/missiles.h"
#include "game/tanks/modes.h"
#include "game/tanks/tanks.h"
#include "views/tanks/art.h"
#include "views/tanks/catalog/catalog.h"
#include "views/tanks/guide.h"
#include "views/tanks/mode_words.h"
#include "views/tanks/objective.h"
#include "views/tanks/render.h"
#include "views/tanks/review.h"
#include "views/tanks/sights.h"
#include "views/tanks/sounds.h"
#include "views/tanks/status.h"
#include "views/tanks/thought_art.h"
#include "views/tanks/visuals.h"
#include "views/tanks/words.h"

#include <stdlib.h>

/* A badge has less room around it than a tank in the maze. */
static const Point BADGE_EMBLEM_SHIFT = {4, 5};

enum {
    /* The rules of a round in a card. */
    CARD_ROWS = 5,
    CARD_LOOPS = 30,
    CARD_SECONDS = 30,

    /* A push drives the tank once it points within this many degrees. */
    STEERING_DRIVE_ERROR = 50
};

static void draw_badge(Canvas *canvas, Spot spot, int seat, int teams, SeatColors colors)
{
    Transform outside = canvas_place(canvas, spot.centre, 0, spot.radius / (HULL_HALF_LENGTH + 2));
    art_tank(canvas, (TankLook){.radians = radians_from_degrees(25)}, seat, teams, colors);
    art_emblem(canvas, BADGE_EMBLEM_SHIFT, 0, seat, teams);
    canvas->transform = outside;
}

static bool is_out(const World *world, int seat)
{
    const Tank *tank = &((const TanksState *)world->state)->tanks[seat];
    bool comes_back = tank_wrecked(tank) && mode_points_to_win(world->stage) > 0;
    return !tank_alive(tank) && !comes_back;
}

/* Against enemies the players share one score, so a card shows its seat's kills. */
static int score(const World *world, int seat)
{
    return mode_points(world->stage, world->state, seat);
}

static int ticks_left(const World *world)
{
    const TanksStage *stage = world->stage;
    const TanksState *state = world->state;
    return state->decided_tick > 0 ? 0 : int_max(stage->rules.limit_ticks - state->tick, 0);
}

static Buttons turn_toward(int error, int turn_rate)
{
    Buttons turn = error > 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    return 2 * abs(error) > turn_rate ? turn : 0;
}

static Buttons steer(const World *world, int seat, Point push)
{
    const TanksState *state = world->state;
    Angle wanted = angle_of((Vec){(Fixed)(push.x * FIXED_ONE), (Fixed)(push.y * FIXED_ONE)});
    const Projectile *missile = steered_missile(state, seat);
    if (missile) {
        return turn_toward(angle_turn(missile->heading, wanted), REMOTE_TURN_RATE);
    }

    int error = angle_turn(state->tanks[seat].pose.heading, wanted);
    bool drive = point_length(push) >= 1 && abs(error) <= STEERING_DRIVE_ERROR;
    return turn_toward(error, HULL_TURN_RATE) | (drive ? BUTTON_UP : 0);
}

static void fit_rules(Rules *rules, float aspect)
{
    rules->values[TANKS_WIDTH] = int_clamp((int)(aspect * CARD_ROWS), MAZE_MIN_SIDE, MAZE_MAX_SIDE);
    rules->values[TANKS_HEIGHT] = CARD_ROWS;
    rules->values[TANKS_LOOPS] = CARD_LOOPS;
    rules->values[TANKS_TIME_LIMIT] = CARD_SECONDS;
}

const View TANKS_VIEW = {
    .game = &TANKS_GAME,
    .move_verb = NC_("control", "Drive"),
    .fire_verb = NC_("control", "Fire"),
    .primary = BUTTON_FIRE,
    .secondary = BUTTON_DOWN,
    .touch =
        {
            .steering = STEERING_STICK,
            /* TRANSLATORS: Small round buttons on a touch screen. The second drives backward. */
            .buttons = {{NC_("control", "Fire"), BUTTON_FIRE},
                        {NC_("control", "Reverse"), BUTTON_DOWN}},
            .prompt = N_("Drag to drive"),
            .help =
                N_("Drag the stick: a little to aim, farther to drive. Tap anywhere around Fire "
                   "to shoot, or hold Reverse to back away."),
        },
    .can_turn = true,
    .demo_seats = 4,
    .guide = &TANKS_GUIDE,
    .catalog = &TANKS_CATALOG,
    .review = &TANKS_REVIEW,
    .sounds = TANKS_SOUNDS,
    .visuals_size = sizeof(TanksVisuals),
    .start = tanks_visuals_start,
    .observe = tanks_visuals_observe,
    .draw = tanks_render,
    .measure = tanks_render_size,
    .draw_badge = draw_badge,
    .draw_status = tanks_draw_status,
    .is_out = is_out,
    .ticks_left = ticks_left,
    .deadline = tanks_deadline,
    .aim = tanks_aim,
    .narrate = tanks_narrate,
    .warn = tanks_warn,
    .advise = tanks_advise,
    .has_objective = tanks_has_objective,
    .draw_objective = tanks_draw_objective,
    .brief = tanks_brief,
    .explain = tanks_explain,
    .draw_thought_sample = thought_draw_sample,
    .caption = tanks_caption,
    .name_level = tanks_name_level,
    .score = score,
    .sum_up = tanks_sum_up,
    .name_record = tanks_name_record,
    .steer = steer,
    .fit_rules = fit_rules,
};
