#include "screens/editor/pointers.h"

#include "screens/editor/drag.h"
#include "ui/notice.h"

enum {
    /* A second finger drops a shorter stroke than this, since both were meant to pinch. */
    PINCH_SLACK = 40,
    SIDE_REACH = 20, /* within which a drag moves the view */
    SIDE_SPEED = 12, /* times how far it reaches in, each second */
    MAX_SIDE_SPEED = 900,
    WHEEL_STEP = 90,
    MIN_FINGER_GAP = 24,
};

static const float WHEEL_ZOOM = 1.15f;

typedef struct PointerEvent {
    InputEvent input;
    bool presses; /* it is a new press, on the level itself */
    bool shifted;
} PointerEvent;

void pointers_queue(Editor *editor, const Ui *ui, const InputEvent *event)
{
    const Devices *devices = ui->devices;
    PointerEvent queued = {*event};
    queued.input.text = NULL;
    queued.shifted = devices->keys[KEY_LEFT_SHIFT].held || devices->keys[KEY_RIGHT_SHIFT].held;
    if (event->kind == INPUT_WHEEL || event->kind == INPUT_SIDE_WHEEL) {
        queued.input.point = devices->pointer;
    }

    bool is_new = event->kind == INPUT_POINTER_BUTTON ||
                  (event->kind == INPUT_TOUCH && !devices->fingers[event->code].touch.held);
    queued.presses = is_new && event->down && rect_contains(editor->camera.area, event->point) &&
                     ui->typed.item == NO_ITEM && !notice_covers(ui, event->point);
    buffer_append(&editor->pointers.events, &queued, sizeof queued);
}

static Vec place_of(const Editor *editor, Point point)
{
    Rect area = rect_inset(editor->camera.area, -SIDE_REACH, -SIDE_REACH);
    Point near = {clamp(point.x, area.x, rect_right(area)),
                  clamp(point.y, area.y, rect_bottom(area))};
    return design_frame_place(camera_frame(&editor->camera, editor->design), editor->design, near);
}

static void press(Editor *editor, Hand hand, Tool tool, Point point)
{
    Pointers *pointers = &editor->pointers;
    drag_end(editor);
    pointers->start = pointers->places[0] = point;
    editor->keys_in_use = false;
    if (rect_contains(camera_scroll_bar(&editor->camera, editor->design).lane, point)) {
        editor->drag = DRAG_SCROLL;
        editor->hand = hand;
        camera_scroll_to(&editor->camera, editor->design, point.x);
    } else {
        drag_begin(editor, hand, tool, place_of(editor, point));
    }
}

static void move(Editor *editor, Point point)
{
    Point shift = point_subtract(point, editor->pointers.places[0]);
    editor->pointers.places[0] = point;
    if (editor->drag == DRAG_PAN) {
        camera_pan(&editor->camera, editor->design, shift);
    } else if (editor->drag == DRAG_SCROLL) {
        camera_scroll_to(&editor->camera, editor->design, point.x);
    } else {
        drag_move(editor, place_of(editor, point));
    }
}

static bool is_dragging(const Editor *editor, Hand hand)
{
    return editor->drag != DRAG_NONE && editor->hand == hand;
}

static void follow_mouse(Editor *editor, const PointerEvent *event)
{
    Pointers *pointers = &editor->pointers;
    const InputEvent *input = &event->input;
    bool dragging = is_dragging(editor, HAND_MOUSE);
    pointers->hovers = rect_contains(editor->camera.area, input->point);
    editor->keys_in_use &= !pointers->hovers || editor->drag != DRAG_NONE;
    if (dragging) {
        move(editor, input->point);
    }

    if (event->presses && !dragging) {
        const Tool tools[POINTER_BUTTON_COUNT] = {[POINTER_PRIMARY] = editor->tool,
                                                  [POINTER_SECONDARY] = TOOL_ERASE,
                                                  [POINTER_MIDDLE] = TOOL_PAN};
        pointers->button = input->code;
        press(editor, HAND_MOUSE, tools[input->code], input->point);
    } else if (dragging && input->kind == INPUT_POINTER_BUTTON && input->code == pointers->button) {
        drag_end(editor);
    }
}

static void pinch(Editor *editor, int moved, Point point)
{
    Point *places = editor->pointers.places;
    Point middle = point_mix(places[0], places[1], 0.5f);
    float gap = fmaxf(point_length(point_subtract(places[0], places[1])), MIN_FINGER_GAP);
    places[moved] = point;
    float new_gap = fmaxf(point_length(point_subtract(places[0], places[1])), MIN_FINGER_GAP);

    camera_zoom(&editor->camera, editor->design, middle, new_gap / gap);
    camera_pan(&editor->camera, editor->design,
               point_subtract(point_mix(places[0], places[1], 0.5f), middle));
}

static void land(Editor *editor, const InputEvent *touch)
{
    Pointers *pointers = &editor->pointers;
    if (pointers->finger_count == COUNT_OF(pointers->fingers)) {
        return;
    }
    pointers->hovers = false;
    pointers->fingers[pointers->finger_count++] = touch->code;
    if (pointers->finger_count == 1) {
        press(editor, HAND_FINGER, editor->tool, touch->point);
        return;
    }

    bool is_short =
        point_length(point_subtract(pointers->places[0], pointers->start)) < PINCH_SLACK;
    (is_short ? drag_cancel : drag_end)(editor);
    editor->drag = DRAG_PINCH;
    editor->hand = HAND_FINGER;
    pointers->places[1] = touch->point;
}

/* The finger that is left of a pinch goes on moving the view. */
static void lift(Editor *editor, int index)
{
    Pointers *pointers = &editor->pointers;
    pointers->fingers[0] = pointers->fingers[1 - index];
    pointers->places[0] = pointers->places[1 - index];
    pointers->finger_count--;
    if (editor->drag == DRAG_PINCH) {
        editor->drag = DRAG_PAN;
    } else if (is_dragging(editor, HAND_FINGER)) {
        drag_end(editor);
    }
}

static void follow_finger(Editor *editor, const PointerEvent *event)
{
    const Pointers *pointers = &editor->pointers;
    if (event->presses) {
        land(editor, &event->input);
        return;
    }

    for (int i = 0; i < pointers->finger_count; i++) {
        if (pointers->fingers[i] != event->input.code) {
            continue;
        }
        if (editor->drag == DRAG_PINCH) {
            pinch(editor, i, event->input.point);
        } else if (is_dragging(editor, HAND_FINGER)) {
            move(editor, event->input.point);
        }
        if (!event->input.down) {
            lift(editor, i);
        }
        return;
    }
}

static void turn_wheel(Editor *editor, const PointerEvent *event)
{
    const InputEvent *wheel = &event->input;
    float notch = (float)wheel->code;
    if (!rect_contains(editor->camera.area, wheel->point)) {
        return;
    }
    if (wheel->kind == INPUT_SIDE_WHEEL || event->shifted) {
        float shift = WHEEL_STEP * (wheel->kind == INPUT_SIDE_WHEEL ? -notch : notch);
        camera_pan(&editor->camera, editor->design, (Point){shift, 0});
    } else {
        camera_zoom(&editor->camera, editor->design, wheel->point,
                    notch > 0 ? WHEEL_ZOOM : 1 / WHEEL_ZOOM);
    }
}

static float speed_at_sides(float place, float low, float high)
{
    float reach = clamp(place, low + SIDE_REACH, high - SIDE_REACH) - place;
    return clamp(SIDE_SPEED * reach, -MAX_SIDE_SPEED, MAX_SIDE_SPEED);
}

/* A press that only rests near the side moves nothing. */
static void scroll_at_sides(Editor *editor, float seconds)
{
    Point point = editor->pointers.places[0];
    Rect area = editor->camera.area;
    Point speed = {speed_at_sides(point.x, area.x, rect_right(area)),
                   speed_at_sides(point.y, area.y, rect_bottom(area))};
    bool draws =
        editor->drag == DRAG_STROKE || editor->drag == DRAG_MARK || editor->drag == DRAG_MOVE;
    if (draws && editor->hand != HAND_KEYS && point_length(speed) > 0 &&
        point_length(point_subtract(point, editor->pointers.start)) > SIDE_REACH) {
        camera_pan(&editor->camera, editor->design, point_scale(speed, seconds));
        move(editor, point);
    }
}

void pointers_follow(Editor *editor, const Ui *ui)
{
    /* When a phone is turned, a finger that is still down comes to be over another place. */
    if (editor->pointers.screen_width != ui->screen.width) {
        editor->pointers.screen_width = ui->screen.width;
        editor->pointers.finger_count = 0;
        if (is_dragging(editor, HAND_FINGER)) {
            drag_end(editor);
        }
    }

    Buffer *events = &editor->pointers.events;
    for (int i = 0; i < BUFFER_COUNT(events, PointerEvent); i++) {
        const PointerEvent *event = (const PointerEvent *)events->data + i;
        InputKind kind = event->input.kind;
        if (kind == INPUT_POINTER_MOVE || kind == INPUT_POINTER_BUTTON) {
            follow_mouse(editor, event);
        } else if (kind == INPUT_TOUCH) {
            follow_finger(editor, event);
        } else if (kind == INPUT_WHEEL || kind == INPUT_SIDE_WHEEL) {
            turn_wheel(editor, event);
        } else if (kind == INPUT_FOCUS_LOST) {
            pointers_let_go(editor);
        }
    }
    events->size = 0;
    scroll_at_sides(editor, ui->seconds);
}

void pointers_let_go(Editor *editor)
{
    drag_end(editor);
    editor->pointers.events.size = 0;
    editor->pointers.finger_count = 0;
    editor->pointers.hovers = false;
}
