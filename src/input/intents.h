/* What a person means to do in a menu, whichever device they use. Intents wait in a queue and the
 * screens take one a frame, so none is lost however fast they come. A zeroed queue is empty. */
#pragma once

#include "input/devices.h"

typedef enum Action {
    ACTION_NONE,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_NEXT,
    ACTION_PREVIOUS,
    ACTION_ACCEPT,
    ACTION_BACK,
    ACTION_PAUSE,
    ACTION_MIND,
    ACTION_CLICK,
    ACTION_WHEEL_UP,
    ACTION_WHEEL_DOWN,
    ACTION_TYPE,
    ACTION_COMPOSE,
    ACTION_REPLACE,
    ACTION_FOCUS, /* these two come with an `item` */
    ACTION_PRESS,
} Action;

enum {
    MAX_FIELD_CHARACTERS = 200,
    INTENT_TEXT_SIZE = 4 * MAX_FIELD_CHARACTERS + 1,
    MAX_INTENTS = 64
};

typedef struct Intent {
    Action action;
    Key key;              /* if it came from one, even one with no action */
    PadButton pad_button; /* likewise, unless it is a direction */
    bool repeated;
    bool shifted;
    bool with_ctrl;
    bool accept_held;  /* when it came, so that a direction can drag */
    bool from_browser; /* its Back, which leaves a screen even where Escape does something else */
    Point point;       /* of the pointer */
    char text[INTENT_TEXT_SIZE]; /* typed or being composed */
    uint32_t item;               /* the handle of the item that a screen reader aims it at, or 0 */
} Intent;

typedef struct IntentQueue {
    Intent items[MAX_INTENTS];
    int first;
    int count;
    bool gamepad_in_use; /* the latest intent came from one */
    Action pad_directions[MAX_PADS];
    float repeat_in; /* seconds */
} IntentQueue;

/* Call after devices_apply. `repeated` says that the event's key or gamepad button was already
 * held. */
void intents_handle_event(IntentQueue *queue, const InputEvent *event, const Devices *devices,
                          bool repeated);

/* Repeats the direction that a gamepad holds, as a keyboard would. */
void intents_advance(IntentQueue *queue, const Devices *devices, float seconds);

/* Whether a key or a gamepad's button that accepts is down. */
bool intents_accept_is_held(const Devices *devices);

/* Drops all that waits in front of the first intent that means something during a game. */
void intents_skip_to_pause(IntentQueue *queue);

/* The action of the oldest intent, which stays in the queue. */
Action intents_peek(const IntentQueue *queue);
/* The oldest intent, or a zeroed one. */
Intent intents_take(IntentQueue *queue);
