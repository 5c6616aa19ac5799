/* Times the frames of a client on the real desktop platform, in milliseconds of this thread's CPU.
 */
#pragma once

#include "app/client.h"
#include "platform/sdl/desktop.h"

enum {
    FRAMES = 1200
};

double frame_times_now(void);
/* Builds one frame of 1920 x 1080 and presents it. Returns how long the building took. */
double frame_times_run(Desktop *desktop, Client *client);
/* It sorts the times. */
void frame_times_print(const char *name, double times[FRAMES]);
