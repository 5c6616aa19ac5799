/* The part of --help that the games' own tables supply. */
#pragma once

/* Lists the presets, options and bots of the game with that name. With NULL, or any other name, it
 * lists the games. */
void game_help_print(const char *name);
