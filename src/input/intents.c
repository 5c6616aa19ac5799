#include "input/intents.h"

#include "base/text.h"

static const float REPEAT_DELAY = 0.4f;
static const float REPEAT_INTERVAL = 0.09f;
static const float STICK_PRESS = 0.6f;
static const float STICK_RELEASE = 0.4f;

static const Action KEY_ACTIONS[KEY_COUNT] = {
    [KEY_UP] = ACTION_UP,
    [KEY_DOWN] = ACTION_DOWN,
    [KEY_LEFT] = ACTION_LEFT,
    [KEY_RIGHT] = ACTION_RIGHT,
    [KEY_TAB] = ACTION_NEXT,
    [KEY_PAGE_DOWN] = ACTION_NEXT,
    [KEY_PAGE_UP] = ACTION_PREVIOUS,
    [KEY_ENTER] = ACTION_ACCEPT,
    [KEY_KEYPAD_ENTER] = ACTION_ACCEPT,
    [KEY_SPACE] = ACTION_ACCEPT,
    [KEY_ESCAPE] = ACTION_BACK,
};

/* The directional pad is not here: it is read together with the stick. */
static const Action PAD_ACTIONS[PAD_BUTTON_COUNT] = {
    [PAD_SOUTH] = ACTION_ACCEPT,        [PAD_EAST] = ACTION_BACK,
    [PAD_START] = ACTION_PAUSE,         [PAD_LEFT_SHOULDER] = ACTION_PREVIOUS,
    [PAD_RIGHT_SHOULDER] = ACTION_NEXT, [PAD_WEST] = ACTION_MIND,
};

static void push(IntentQueue *queue, const Intent *intent, bool from_gamepad)
{
    /* Repeats must not pile up and run on after the key is let go. */
    if (queue->count < (intent->repeated ? 1 : MAX_INTENTS)) {
        queue->items[(queue->first + queue->count++) % MAX_INTENTS] = *intent;
        queue->gamepad_in_use = from_gamepad;
    }
}

bool intents_accept_is_held(const Devices *devices)
{
    bool held = devices->keys[KEY_ENTER].held || devices->keys[KEY_KEYPAD_ENTER].held ||
                devices->keys[KEY_SPACE].held;
    for (int pad = 0; pad < MAX_PADS; pad++) {
        held |= devices->pads[pad].buttons[PAD_SOUTH].held;
    }
    return held;
}

static void add_pad_direction(IntentQueue *queue, Action direction, const Devices *devices,
                              bool repeated)
{
    Intent intent = {direction, .repeated = repeated,
                     .accept_held = intents_accept_is_held(devices)};
    push(queue, &intent, true);
}

static void add_key(IntentQueue *queue, Key key, const Devices *devices, bool repeated)
{
    Intent intent = {.action = KEY_ACTIONS[key], .key = key, .repeated = repeated};
    intent.shifted = devices->keys[KEY_LEFT_SHIFT].held || devices->keys[KEY_RIGHT_SHIFT].held;
    intent.with_ctrl = devices->keys[KEY_LEFT_CTRL].held || devices->keys[KEY_RIGHT_CTRL].held;
    intent.accept_held = intents_accept_is_held(devices);
    if (key == KEY_TAB && intent.shifted) {
        intent.action = ACTION_PREVIOUS;
    }
    if (!repeated || (intent.action != ACTION_ACCEPT && intent.action != ACTION_BACK)) {
        push(queue, &intent, false);
    }
}

static Action pad_direction(const Pad *pad, Action before)
{
    static const Action DIRECTIONS[] = {ACTION_UP, ACTION_DOWN, ACTION_LEFT, ACTION_RIGHT};
    const float leans[] = {-pad->stick.y, pad->stick.y, -pad->stick.x, pad->stick.x};

    Action direction = ACTION_NONE;
    for (int i = 0; i < COUNT_OF(DIRECTIONS); i++) {
        float lean = pad->buttons[PAD_UP + i].held ? 1 : leans[i];
        if (DIRECTIONS[i] == before && lean > STICK_RELEASE) {
            return before;
        }
        if (lean > STICK_PRESS) {
            direction = DIRECTIONS[i];
        }
    }
    return direction;
}

static void follow_pads(IntentQueue *queue, const Devices *devices)
{
    for (int pad = 0; pad < MAX_PADS; pad++) {
        Action direction = pad_direction(&devices->pads[pad], queue->pad_directions[pad]);
        if (direction != queue->pad_directions[pad] && direction != ACTION_NONE) {
            add_pad_direction(queue, direction, devices, false);
            queue->repeat_in = REPEAT_DELAY;
        }
        queue->pad_directions[pad] = direction;
    }
}

static void add_text(IntentQueue *queue, Action action, const char *text)
{
    Intent intent = {.action = action};
    text_copy_line(intent.text, sizeof intent.text, text, INTENT_TEXT_SIZE);
    push(queue, &intent, false);
}

static void add_click(IntentQueue *queue, bool clicked, Point point)
{
    if (clicked) {
        push(queue, &(Intent){.action = ACTION_CLICK, .point = point}, false);
    }
}

void intents_handle_event(IntentQueue *queue, const InputEvent *event, const Devices *devices,
                          bool repeated)
{
    switch (event->kind) {
    case INPUT_KEY:
        if (event->down) {
            add_key(queue, (Key)event->code, devices, repeated);
        }
        break;
    case INPUT_POINTER_BUTTON:
        add_click(queue, event->down && event->code == POINTER_PRIMARY, event->point);
        break;
    case INPUT_TOUCH:
        add_click(queue, !event->down && !devices->fingers[event->code].strayed, event->point);
        break;
    case INPUT_WHEEL: {
        Action action = event->code > 0 ? ACTION_WHEEL_UP : ACTION_WHEEL_DOWN;
        push(queue, &(Intent){.action = action, .point = devices->pointer}, false);
        break;
    }
    case INPUT_PAD_BUTTON:
        if (event->down && event->code > PAD_RIGHT && !repeated) {
            push(queue, &(Intent){PAD_ACTIONS[event->code], .pad_button = (PadButton)event->code},
                 true);
        }
        break;
    case INPUT_BACK:
        push(queue, &(Intent){.action = ACTION_BACK, .from_browser = true}, false);
        break;
    case INPUT_ITEM:
        push(queue, &(Intent){.action = (Action)event->code, .item = event->item}, false);
        break;
    case INPUT_TEXT:
        add_text(queue, ACTION_TYPE, event->text);
        break;
    case INPUT_COMPOSITION:
        add_text(queue, ACTION_COMPOSE, event->text);
        break;
    case INPUT_EDITED:
        add_text(queue, ACTION_REPLACE, event->text);
        break;
    default:
        break;
    }
    follow_pads(queue, devices);
}

void intents_advance(IntentQueue *queue, const Devices *devices, float seconds)
{
    queue->repeat_in -= seconds;
    if (queue->repeat_in > 0) {
        return;
    }

    queue->repeat_in = REPEAT_INTERVAL;
    for (int pad = 0; pad < MAX_PADS; pad++) {
        if (queue->pad_directions[pad] != ACTION_NONE) {
            add_pad_direction(queue, queue->pad_directions[pad], devices, true);
        }
    }
}

Action intents_peek(const IntentQueue *queue)
{
    return queue->count > 0 ? queue->items[queue->first].action : ACTION_NONE;
}

Intent intents_take(IntentQueue *queue)
{
    if (queue->count == 0) {
        return (Intent){0};
    }

    Intent intent = queue->items[queue->first];
    queue->first = (queue->first + 1) % MAX_INTENTS;
    queue->count--;
    return intent;
}

void intents_skip_to_pause(IntentQueue *queue)
{
    while (queue->count > 0) {
        const Intent *next = &queue->items[queue->first];
        if (next->key == KEY_ESCAPE || next->key == KEY_F11 || next->key == KEY_CHAT ||
            next->key == KEY_MIND || next->action == ACTION_MIND || next->action == ACTION_PAUSE ||
            next->action == ACTION_CLICK || next->action == ACTION_PRESS || next->from_browser) {
            return;
        }
        intents_take(queue);
    }
}
