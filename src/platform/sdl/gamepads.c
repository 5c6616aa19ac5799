#include "platform/sdl/gamepads.h"

enum {
    NO_PAD = -1,
    TRIGGER_PRESSED = SDL_JOYSTICK_AXIS_MAX / 3
};

/* The triggers are axes to SDL. */
static const SDL_GameControllerButton BUTTONS[PAD_LEFT_TRIGGER] = {
    [PAD_UP] = SDL_CONTROLLER_BUTTON_DPAD_UP,
    [PAD_DOWN] = SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    [PAD_LEFT] = SDL_CONTROLLER_BUTTON_DPAD_LEFT,
    [PAD_RIGHT] = SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
    [PAD_SOUTH] = SDL_CONTROLLER_BUTTON_A,
    [PAD_EAST] = SDL_CONTROLLER_BUTTON_B,
    [PAD_WEST] = SDL_CONTROLLER_BUTTON_X,
    [PAD_START] = SDL_CONTROLLER_BUTTON_START,
    [PAD_LEFT_SHOULDER] = SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
    [PAD_RIGHT_SHOULDER] = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
    [PAD_NORTH] = SDL_CONTROLLER_BUTTON_Y,
};

/* The first pad number that holds this controller; NULL finds a free one. */
static int find(const Gamepads *gamepads, const SDL_GameController *controller)
{
    for (int pad = 0; pad < MAX_PADS; pad++) {
        if (gamepads->open[pad] == controller) {
            return pad;
        }
    }
    return NO_PAD;
}

static int find_instance(const Gamepads *gamepads, SDL_JoystickID instance)
{
    const SDL_GameController *controller = SDL_GameControllerFromInstanceID(instance);
    return controller ? find(gamepads, controller) : NO_PAD;
}

static void plug_in(Gamepads *gamepads, int device, const EventSink *sink)
{
    int pad = find(gamepads, NULL);
    if (pad == NO_PAD ||
        find_instance(gamepads, SDL_JoystickGetDeviceInstanceID(device)) != NO_PAD) {
        return;
    }

    gamepads->open[pad] = SDL_GameControllerOpen(device);
    if (gamepads->open[pad]) {
        sink->deliver(sink->context, &(InputEvent){INPUT_PAD_PLUG, .pad = pad, .down = true});
    }
}

static void unplug(Gamepads *gamepads, int pad, const EventSink *sink)
{
    if (pad != NO_PAD) {
        SDL_GameControllerClose(gamepads->open[pad]);
        gamepads->open[pad] = NULL;
        sink->deliver(sink->context, &(InputEvent){INPUT_PAD_PLUG, .pad = pad});
    }
}

static void translate_button(int pad, const SDL_ControllerButtonEvent *event, const EventSink *sink)
{
    for (int button = 0; button < COUNT_OF(BUTTONS) && pad != NO_PAD; button++) {
        if (BUTTONS[button] == event->button) {
            bool down = event->state == SDL_PRESSED;
            sink->deliver(sink->context,
                          &(InputEvent){INPUT_PAD_BUTTON, button, pad, .down = down});
        }
    }
}

/* An axis reaches one step further below zero than above. */
static float lean(SDL_GameController *controller, SDL_GameControllerAxis axis)
{
    return fmaxf((float)SDL_GameControllerGetAxis(controller, axis) / SDL_JOYSTICK_AXIS_MAX, -1);
}

static void translate_axis(const Gamepads *gamepads, const SDL_ControllerAxisEvent *event,
                           const EventSink *sink)
{
    int pad = find_instance(gamepads, event->which);
    if (pad == NO_PAD) {
        return;
    }

    bool is_left = event->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    if (is_left || event->axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        PadButton trigger = is_left ? PAD_LEFT_TRIGGER : PAD_RIGHT_TRIGGER;
        bool down = event->value > TRIGGER_PRESSED;
        sink->deliver(sink->context,
                      &(InputEvent){INPUT_PAD_BUTTON, (int)trigger, pad, .down = down});
    } else if (event->axis == SDL_CONTROLLER_AXIS_LEFTX ||
               event->axis == SDL_CONTROLLER_AXIS_LEFTY) {
        Point stick = {lean(gamepads->open[pad], SDL_CONTROLLER_AXIS_LEFTX),
                       lean(gamepads->open[pad], SDL_CONTROLLER_AXIS_LEFTY)};
        sink->deliver(sink->context, &(InputEvent){INPUT_PAD_STICK, .pad = pad, .point = stick});
    }
}

void gamepads_translate(Gamepads *gamepads, const SDL_Event *event, const EventSink *sink)
{
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        plug_in(gamepads, event->cdevice.which, sink);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        unplug(gamepads, find_instance(gamepads, event->cdevice.which), sink);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        translate_button(find_instance(gamepads, event->cbutton.which), &event->cbutton, sink);
        break;
    case SDL_CONTROLLERAXISMOTION:
        translate_axis(gamepads, &event->caxis, sink);
        break;
    default:
        break;
    }
}
