/* A client on a simulated device, which a tour drives from screen to screen and takes pictures of.
 */
#pragma once

#include "platform/sdl/glyphs.h"
#include "support/app_fixture.h"
#include "support/network.h"

#include <stdio.h>

enum {
    PATH_SIZE = 512
};

typedef struct Device {
    const char *name;
    Point size;
    bool touch;
} Device;

typedef struct Tour {
    const char *folder;
    const Device *device;
    Network *network;
    AppFixture *app;
    AppFixture *friend; /* another player's client, which is not pictured */
    SDL_Surface *surface;
    SDL_Renderer *sdl;
    Glyphs *glyphs;
    FILE *texts; /* open only during a frame that is pictured */
} Tour;

/* The tour must stay where it is until tour_close. */
void tour_open(Tour *tour, const char *folder, const Device *device);
void tour_close(Tour *tour);

void tour_run(Tour *tour, float seconds);
/* Until the window's title has that in it. */
void tour_run_until(Tour *tour, const char *title);

/* Saves NAME-DEVICE.bmp, and its texts beside it. */
void tour_shoot(Tour *tour, const char *name);
/* On a phone, the same at the end of a page that scrolls. */
void tour_shoot_the_end(Tour *tour, const char *name);

/* Shows that fingers are in use, on a touch screen. */
void tour_show_hand(Tour *tour);
/* Scrolls to the item with that label. The program fails if there is none. */
void tour_press(Tour *tour, const char *label);
void tour_send(Tour *tour, InputKind kind);
void tour_type_into(Tour *tour, const char *label, const char *text);
void tour_relaunch(Tour *tour);
