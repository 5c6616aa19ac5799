/* Turns the events of SDL's game controllers into the client's. */
#pragma once

#include "platform/sdl/events.h"

/* The gamepads that are open. Each takes the lowest free number and keeps it until it is unplugged.
 * Zeroed, there are none; SDL_Quit closes them. */
typedef struct Gamepads {
    SDL_GameController *open[MAX_PADS];
} Gamepads;

/* Other events are ignored. */
void gamepads_translate(Gamepads *gamepads, const SDL_Event *event, const EventSink *sink);
