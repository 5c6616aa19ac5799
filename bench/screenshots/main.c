/* Walks through every screen at several sizes, and saves a picture of each with a list of its
 * texts. The clock, the network and the seeds are simulated, so runs differ only in room codes. */
#include "tours.h"

#include <stdlib.h>

static const Device DEVICES[] = {
    {"wide", {1280, 720}},       {"narrow", {390, 844}, true},  {"short", {844, 390}, true},
    {"small", {320, 568}, true}, {"tablet", {1024, 768}, true},
};

static const struct {
    const char *name;
    void (*walk)(Tour *tour);
} PARTS[] = {
    {"menus", tour_menus},           {"matches", tour_matches},
    {"modes", tour_modes},           {"progress", tour_progress},
    {"endings", tour_endings},       {"online", tour_online},
    {"platformer", tour_platformer}, {"editor", tour_editor},
    {"levels", tour_levels},         {"room_levels", tour_room_levels},
};

static void tour_device(const char *folder, const Device *device, const char *part)
{
    Tour tour;
    tour_open(&tour, folder, device);
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        if (!part || strcmp(part, PARTS[i].name) == 0) {
            PARTS[i].walk(&tour);
        }
    }
    tour_close(&tour);
}

int main(int count, char *arguments[])
{
    if (count < 2) {
        fprintf(stderr, "usage: screenshots FOLDER [SIZE [PART]]\n");
        return EXIT_FAILURE;
    }
    for (int i = 0; i < COUNT_OF(DEVICES); i++) {
        if (count == 2 || strcmp(arguments[2], DEVICES[i].name) == 0) {
            tour_device(arguments[1], &DEVICES[i], count > 3 ? arguments[3] : NULL);
        }
    }
    return EXIT_SUCCESS;
}
