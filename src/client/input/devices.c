#include "client/input/devices.h"

static void flip(Switch *input, bool down)
{
    if (down && !input->held) {
        input->presses++;
    }
    input->held = down;
}

static void release(Switch inputs[], int count)
{
    for (int i = 0; i < count; i++) {
        inputs[i].held = false;
    }
}

static void release_pad(Pad *pad)
{
    release(pad->buttons, PAD_BUTTON_COUNT);
    pad->stick = (Point){0, 0};
}

static void release_everything(Devices *devices)
{
    release(devices->keys, KEY_COUNT);
    release(devices->clicks, POINTER_BUTTON_COUNT);
    for (int pad = 0; pad < MAX_PADS; pad++) {
        release_pad(&devices->pads[pad]);
    }
}

void devices_apply(Devices *devices, const InputEvent *event)
{
    Pad *pad = &devices->pads[event->pad];
    switch (event->kind) {
    case INPUT_KEY:
        flip(&devices->keys[event->code], event->down);
        break;
    case INPUT_POINTER_BUTTON:
        flip(&devices->clicks[event->code], event->down);
        devices->pointer = event->point;
        break;
    case INPUT_POINTER_MOVE:
        devices->pointer = event->point;
        break;
    case INPUT_PAD_PLUG:
        pad->connected = event->down;
        release_pad(pad);
        break;
    case INPUT_PAD_BUTTON:
        flip(&pad->buttons[event->code], event->down);
        break;
    case INPUT_PAD_STICK:
        pad->stick = event->point;
        break;
    case INPUT_FOCUS_LOST:
        release_everything(devices);
        break;
    default:
        break;
    }
}
