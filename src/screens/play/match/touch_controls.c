#include "screens/play/match/touch_controls.h"

#include "base/translation.h"
#include "media/pill.h"
#include "media/shapes.h"
#include "views/common/teams.h"

enum {
    KNOB_RADIUS = 26,
    ROCKER_HEIGHT = 76,
    ARROW_PITCH = 9,
    SWIPE_RADIUS = 30,
    PRESS_DEPTH = 3,
    PROMPT_RISE = 66,
};

/* They may lie over the game, which must show through. */
static const float FACE_OPACITY = 0.4f;
static const float EDGE_OPACITY = 0.6f;
static const float PRESSED_OPACITY = 0.8f;
static const float ARROW_SCALE = 1.5f;

static Color face_color(Color paint, bool pressed)
{
    return pressed ? color_fade(paint, PRESSED_OPACITY) : color_fade(COLOR_OUTLINE, FACE_OPACITY);
}

static Color ink_color(bool pressed)
{
    return pressed ? COLOR_BACKGROUND : color_fade(COLOR_TEXT, PRESSED_OPACITY);
}

static void draw_arrow(Canvas *canvas, Point centre, float radians, Color color)
{
    Transform outside = canvas_place(canvas, centre, radians, ARROW_SCALE);
    draw_chevron(canvas, (Point){0, 0}, 1, color);
    canvas->transform = outside;
}

static void draw_round_face(Canvas *canvas, Disc disc, Color paint, bool pressed)
{
    draw_disc(canvas, disc.centre, disc.radius, face_color(paint, pressed));
    draw_ring(canvas, disc.centre, disc.radius, FOCUS_WIDTH, color_fade(paint, EDGE_OPACITY));
}

static void draw_stick(Canvas *canvas, const TouchPad *pad, Color paint)
{
    const Grip *grip = touch_steering_grip(pad);
    Point centre = grip ? grip->anchor : touch_steering_centre(pad);
    Color rim = color_fade(COLOR_QUIET, FACE_OPACITY);
    draw_ring(canvas, centre, STICK_RADIUS, FOCUS_WIDTH, rim);
    for (int side = 0; side < 4; side++) {
        float radians = TAU / 4 * (float)side;
        draw_arrow(canvas, point_toward(centre, radians, (STICK_RADIUS + KNOB_RADIUS) / 2.0f),
                   radians, rim);
    }
    draw_round_face(canvas, (Disc){grip ? grip->point : centre, KNOB_RADIUS}, paint, grip != NULL);
}

static void draw_swipe(Canvas *canvas, const TouchPad *pad, Color paint)
{
    const Grip *grip = touch_steering_grip(pad);
    if (!grip) {
        return;
    }
    draw_ring(canvas, grip->point, SWIPE_RADIUS, FOCUS_WIDTH, color_fade(paint, FACE_OPACITY));
    if (point_length(grip->swiped) > 0) {
        float radians = atan2f(grip->swiped.y, grip->swiped.x);
        draw_arrow(canvas, point_toward(grip->point, radians, SWIPE_RADIUS + ARROW_PITCH), radians,
                   paint);
    }
}

static void draw_rocker_key(Canvas *canvas, Rect key, Buttons meaning, Color paint, bool pressed)
{
    draw_box(canvas, key, PANEL_RADIUS - PRESS_DEPTH, face_color(paint, pressed));

    float radians = meaning & BUTTON_LEFT ? TAU / 2 : 0;
    int arrows = meaning & BUTTON_RUN ? 2 : 1;
    for (int arrow = 0; arrow < arrows; arrow++) {
        float shift = ARROW_PITCH * ((float)arrow - (float)(arrows - 1) / 2);
        draw_arrow(canvas, point_toward(rect_centre(key), 0, shift), radians, ink_color(pressed));
    }
}

static void draw_rocker(Canvas *canvas, const TouchPad *pad, Color paint)
{
    Rect rocker =
        rect_around(touch_steering_centre(pad), ROCKER_KEYS * ROCKER_KEY_WIDTH, ROCKER_HEIGHT);
    Rect keys = rect_inset(rocker, SPACE_TINY, SPACE_TINY);
    Buttons held = touch_held(pad) & (BUTTON_LEFT | BUTTON_RIGHT | BUTTON_RUN);

    draw_border(canvas, rocker, PANEL_RADIUS, FOCUS_WIDTH, color_fade(paint, EDGE_OPACITY));
    for (int key = 0; key < ROCKER_KEYS; key++) {
        Buttons meaning = touch_rocker_meaning(key);
        draw_rocker_key(canvas, rect_column(keys, key, ROCKER_KEYS, SPACE_HAIR), meaning, paint,
                        held == meaning);
    }
}

static void draw_button(Canvas *canvas, const TouchPad *pad, int index, Color paint)
{
    TouchButton button = pad->scheme->buttons[index];
    bool pressed = touch_held(pad) & button.meaning;
    Disc disc = touch_button_disc(pad, index);
    disc.radius -= pressed ? PRESS_DEPTH : 0;

    draw_round_face(canvas, disc, paint, pressed);
    LabelStyle style = {index == 0 ? TYPE_STRONG : TYPE_KEY, ink_color(pressed), ALIGN_CENTRE,
                        2 * (disc.radius - SPACE_HAIR)};
    draw_label(canvas, disc.centre, style, _(button.title));
}

static void draw_prompt(Canvas *canvas, const TouchPad *pad)
{
    Point centre = touch_steering_centre(pad);
    if (pad->scheme->steering == STEERING_SWIPES) {
        centre.y += pad->place.opposite ? -PROMPT_RISE : PROMPT_RISE / 2.0f;
    } else {
        centre.y += pad->place.opposite ? PROMPT_RISE : -PROMPT_RISE;
    }
    LabelStyle style = {TYPE_KEY, COLOR_TEXT, .max_width = pad->place.controls.width, .wrap = true};
    Rect room = pad->place.controls;
    float half = pill_size(canvas, style, _(pad->scheme->prompt)).x / 2;
    centre.x = fmaxf(fminf(centre.x, rect_right(room) - half), room.x + half);
    draw_pill(canvas, centre, style, COLOR_OUTLINE, _(pad->scheme->prompt));
}

void touch_controls_draw(Canvas *canvas, const TouchPad *pad, Color color, bool prompting)
{
    static void (*const STEERINGS[])(Canvas *, const TouchPad *, Color) = {
        [STEERING_STICK] = draw_stick,
        [STEERING_SWIPES] = draw_swipe,
        [STEERING_ROCKER] = draw_rocker,
    };

    STEERINGS[pad->scheme->steering](canvas, pad, color);
    for (int i = 0; i < TOUCH_BUTTON_COUNT && pad->scheme->buttons[i].title; i++) {
        draw_button(canvas, pad, i, color);
    }
    if (prompting) {
        draw_prompt(canvas, pad);
    }
}
