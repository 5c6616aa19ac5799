#include "platform/sdl/events.h"

#include <glib.h>
#include <stdlib.h>

static void send(const EventSink *sink, InputEvent event)
{
    sink->deliver(sink->context, &event);
}

static void send_text(const EventSink *sink, InputKind kind, const char *text)
{
    char *valid = g_utf8_make_valid(text, -1);
    send(sink, (InputEvent){kind, .text = valid});
    g_free(valid);
}

static bool asks_to_paste(SDL_Keysym key)
{
    /* On a layout with no V, the key in its place does the job. */
    bool v = key.sym == SDLK_v || (key.sym > 0x7f && key.scancode == SDL_SCANCODE_V);
    return (v && (key.mod & (KMOD_CTRL | KMOD_GUI))) ||
           (key.sym == SDLK_INSERT && (key.mod & KMOD_SHIFT));
}

/* SDL's scancodes are USB usage numbers, as our keys are. */
static void translate_key(const SDL_KeyboardEvent *key, const EventSink *sink)
{
    bool down = key->state == SDL_PRESSED;
    if (down && SDL_IsTextInputActive() && asks_to_paste(key->keysym)) {
        char *pasted = SDL_GetClipboardText();
        send_text(sink, INPUT_TEXT, pasted);
        SDL_free(pasted);
    } else if ((int)key->keysym.scancode < KEY_COUNT) {
        send(sink, (InputEvent){INPUT_KEY, (int)key->keysym.scancode, .down = down});
    }
}

static Point in_pixels(const EventSink *sink, int x, int y)
{
    return point_scale((Point){(float)x, (float)y}, sink->pixels_per_point);
}

static void translate_click(const SDL_MouseButtonEvent *click, const EventSink *sink)
{
    static const int BUTTONS[POINTER_BUTTON_COUNT] = {[POINTER_PRIMARY] = SDL_BUTTON_LEFT,
                                                      [POINTER_SECONDARY] = SDL_BUTTON_RIGHT,
                                                      [POINTER_MIDDLE] = SDL_BUTTON_MIDDLE};
    for (int button = 0; button < POINTER_BUTTON_COUNT; button++) {
        if (BUTTONS[button] == click->button) {
            send(sink,
                 (InputEvent){INPUT_POINTER_BUTTON, button, .down = click->state == SDL_PRESSED,
                              .point = in_pixels(sink, click->x, click->y)});
        }
    }
}

/* Natural scrolling has already flipped `y`, as the user wants it. */
static void translate_wheel(const SDL_MouseWheelEvent *wheel, const EventSink *sink)
{
    for (int notch = 0; notch < abs(wheel->y); notch++) {
        send(sink, (InputEvent){INPUT_WHEEL, .code = int_sign(wheel->y)});
    }
    for (int notch = 0; notch < abs(wheel->x); notch++) {
        send(sink, (InputEvent){INPUT_SIDE_WHEEL, .code = int_sign(wheel->x)});
    }
}

void events_translate(const SDL_Event *event, const EventSink *sink)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        translate_key(&event->key, sink);
        break;
    case SDL_TEXTINPUT:
        send_text(sink, INPUT_TEXT, event->text.text);
        break;
    case SDL_TEXTEDITING:
        send_text(sink, INPUT_COMPOSITION, event->edit.text);
        break;
    case SDL_TEXTEDITING_EXT:
        send_text(sink, INPUT_COMPOSITION, event->editExt.text);
        break;
    case SDL_MOUSEMOTION:
        send(sink, (InputEvent){INPUT_POINTER_MOVE,
                                .point = in_pixels(sink, event->motion.x, event->motion.y)});
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        translate_click(&event->button, sink);
        break;
    case SDL_MOUSEWHEEL:
        translate_wheel(&event->wheel, sink);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            send(sink, (InputEvent){.kind = INPUT_FOCUS_LOST});
        }
        break;
    default:
        break;
    }
}

bool events_key_label(Key key, char label[KEY_LABEL_SIZE])
{
    SDL_Keycode code = SDL_GetKeyFromScancode((SDL_Scancode)key);
    if ((code & SDLK_SCANCODE_MASK) || !g_unichar_isgraph((gunichar)code)) {
        return false;
    }
    label[g_unichar_to_utf8(g_unichar_toupper((gunichar)code), label)] = '\0';
    return true;
}
