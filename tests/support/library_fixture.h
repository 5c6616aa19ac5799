/* The client on the screens of My levels. */
#pragma once

#include "support/editor_fixture.h"

/* Another window on the same storage. Destroy it before the first. */
AppFixture *app_second_window(AppFixture *first);
/* Relaunches with a page's address, and files that are uploaded and downloaded. */
void app_use_browser_files(AppFixture *app);

typedef enum Chosen {
    BY_MOUSE,
    BY_TOUCH,
    BY_KEYS,
    BY_GAMEPAD,
    CHOSEN_COUNT,
} Chosen;

/* Presses the item with that label. Keys and a gamepad reach it by the four directions alone. */
void app_choose(AppFixture *app, Chosen by, const char *label);

/* Adds a packed level to My levels, and frees it. */
void app_keep_level(AppFixture *app, const Game *game, Buffer packed);
/* Opens a level's page, by way of the home screen and My levels. */
void app_open_level(AppFixture *app, const char *title);

/* In the editor of a tank map, these two draw and look for the wall above a cell. */
void app_draw_wall(AppFixture *app, int x, int y);
bool app_has_wall(const AppFixture *app, int x, int y);
void app_rename_level(AppFixture *app, const char *title);

/* What is stored, as the titles from the latest on, each followed by a semicolon. */
void app_assert_stored_levels(AppFixture *app, const char *titles);
void app_assert_notice(const AppFixture *app, const char *part);
