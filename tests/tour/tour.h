/* A client on a simulated device, which a tour drives from screen to screen and takes pictures of.
 */
#pragma once

#include "platform/sdl/glyphs.h"
#include "shot.h"
#include "support/app_fixture.h"
#include "support/network.h"

#include <stdio.h>

typedef struct Device {
    const char *name;
    Point size;
    bool touch;
} Device;

typedef struct TourPlan {
    const char *language;  /* a code, or "pseudo" */
    const char *text_size; /* as it is stored */
    bool high_contrast;
    const char *folder; /* for the pictures; NULL for none */
} TourPlan;

typedef struct Tour {
    const TourPlan *plan;
    const Device *device;
    Network *network;
    AppFixture *app;
    AppFixture *friend; /* another player's client, which is not pictured */
    SDL_Surface *surface;
    SDL_Renderer *sdl;
    Glyphs *glyphs;
    bool is_shooting;
    Shot shot;
    Buffer own_texts; /* as an Inspection has them */
    int screens;
    int faults;
} Tour;

/* The tour must stay where it is until tour_close. */
void tour_open(Tour *tour, const TourPlan *plan, const Device *device);
void tour_close(Tour *tour);

/* Names a text of the players' own, such as a nickname or a level's title, which is never
 * translated and may be cut short. What tour_type_into types is one already. */
void tour_own_text(Tour *tour, const char *text);

/* From here on, a title or a label is a message, which is translated, or a text as it is shown. */

void tour_run(Tour *tour, float seconds);
/* Until the window's title has that in it. */
void tour_run_until(Tour *tour, const char *title);

/* Checks the screen, and saves NAME-DEVICE.png with its texts beside it if pictures are wanted. */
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
