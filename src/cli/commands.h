/* The subcommands. main.c reads a command's flags and answers --help before it is run. */
#pragma once

#include "cli/flags.h"
#include "cli/status.h"

typedef struct Command {
    const char *name;
    const char *verb; /* a word that may follow the name, as in "level check"; or NULL */
    FlagSet flags;
    void (*print_help)(const Arguments *arguments);
    Status (*run)(const Arguments *arguments);
} Command;

/* The menu has no name: it is what runs when no other is named. */
extern const Command MENU_COMMAND;
extern const Command PLAY_COMMAND;
extern const Command MATCH_COMMAND;
extern const Command REPLAY_COMMAND;
extern const Command LEVEL_COMMAND;
extern const Command SERVE_COMMAND;
extern const Command JOIN_COMMAND;
