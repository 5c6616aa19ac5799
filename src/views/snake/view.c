#include "views/snake/view.h"

#include "base/translation.h"
#include "game/snake/round.h"
#include "game/snake/snake.h"
#include "game/snake/steering.h"
#include "views/common/teams.h"
#include "views/snake/art.h"
#include "views/snake/catalog.h"
#include "views/snake/head_art.h"
#include "views/snake/render.h"
#include "views/snake/sounds.h"
#include "views/snake/visuals.h"
#include "views/snake/words.h"

/* The part of a backward push that must go to one side for a turn. */
static const float MIN_LEAN = 0.25f;

enum {
    /* The rules of a round in a card. */
    CARD_ROWS = 13,
    CARD_SPEED = 6,
    CARD_SECONDS = 45,
};

static void draw_badge(Canvas *canvas, Spot spot, int seat, int teams, SeatColors colors)
{
    (void)teams;
    Transform outside = canvas_place(canvas, spot.centre, 0, spot.radius / BADGE_RADIUS);
    Color paint = seat_color(colors, seat);
    art_head(canvas, (HeadLook){.position = art_badge_body(canvas, seat, paint)}, paint);
    canvas->transform = outside;
}

static int score(const World *world, int seat)
{
    return ((const SnakeState *)world->state)->snakes[seat].length;
}

static void draw_status(Canvas *canvas, Rect area, const World *world, int seat)
{
    LabelStyle style = {TYPE_KEY, seat_color(world->colors, seat), .max_width = area.width};
    /* Alone, the length is the card's big number. */
    if (((const SnakeStage *)world->stage)->snake_count == 1) {
        draw_label(canvas, rect_west(area), style, _("Length"));
        return;
    }
    const char *full = F_("Length {length}", ARG("length", score(world, seat)));
    if (label_size(canvas, full, (LabelStyle){.type = style.type}).x <= area.width) {
        draw_label(canvas, rect_west(area), style, full);
    } else {
        draw_labelf(canvas, rect_west(area), style, "%d", score(world, seat));
    }
}

static bool is_out(const World *world, int seat)
{
    return !snake_alive(&((const SnakeState *)world->state)->snakes[seat]);
}

static int ticks_left(const World *world)
{
    return world->over ? 0 : snake_ticks_left(world->stage, world->state);
}

/* A push backward turns to whichever side it leans, so that a stick never reverses. */
static Buttons steer(const World *world, int seat, Point push)
{
    const Snake *snake = &((const SnakeState *)world->state)->snakes[seat];
    Direction across = push.x > 0 ? DIRECTION_RIGHT : DIRECTION_LEFT;
    Direction along = push.y > 0 ? DIRECTION_DOWN : DIRECTION_UP;
    bool wide = fabsf(push.x) > fabsf(push.y);
    if ((wide ? across : along) != direction_reverse(steering_last(snake))) {
        return direction_button(wide ? across : along);
    }
    float lean = fabsf(wide ? push.y : push.x) / point_length(push);
    return lean > MIN_LEAN ? direction_button(wide ? along : across) : 0;
}

static void fit_rules(Rules *rules, float aspect)
{
    rules->values[SNAKE_WIDTH] =
        int_clamp((int)(aspect * CARD_ROWS), BOARD_MIN_SIDE, BOARD_MAX_SIDE);
    rules->values[SNAKE_HEIGHT] = CARD_ROWS;
    rules->values[SNAKE_SPEED] = CARD_SPEED;
    rules->values[SNAKE_TOP_SPEED] = 0;
    rules->values[SNAKE_TIME_LIMIT] = CARD_SECONDS;
}

static void deadline(const World *world, int seconds, char text[LABEL_SIZE])
{
    (void)world;
    /* TRANSLATORS: {seconds} counts down, and has no unit. */
    text_say(text, LABEL_SIZE, "The longest wins in {seconds}", ARG("seconds", seconds));
}

const View SNAKE_VIEW = {
    .game = &SNAKE_GAME,
    .move_verb = NC_("control", "Steer"),
    .touch =
        {
            .steering = STEERING_SWIPES,
            .prompt = N_("Swipe to steer"),
            .help = N_("Swipe anywhere to turn. You need not lift your finger between turns."),
        },
    .can_turn = true,
    .demo_seats = 2,
    .catalog = &SNAKE_CATALOG,
    .sounds = SNAKE_SOUNDS,
    .visuals_size = sizeof(SnakeVisuals),
    .start = snake_visuals_start,
    .observe = snake_visuals_observe,
    .draw = snake_render,
    .measure = snake_render_size,
    .draw_badge = draw_badge,
    .draw_status = draw_status,
    .is_out = is_out,
    .ticks_left = ticks_left,
    .deadline = deadline,
    .aim = snake_aim,
    .narrate = snake_narrate,
    .warn = snake_warn,
    .score = score,
    .sum_up = snake_sum_up,
    .name_record = snake_name_record,
    .steer = steer,
    .fit_rules = fit_rules,
};
