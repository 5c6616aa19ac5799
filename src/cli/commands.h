/* The subcommands. main.c reads a command's flags and answers --help before it is run. */
#pragma once

#include "cli/flags.h"
#include "cli/output.h"

typedef struct Subcommand {
    const char *name;
    const char *verb; /* a word that may follow the name, as in "level check"; or NULL */
    FlagSet flags;
    void (*print_help)(const Arguments *arguments);
    Status (*run)(const Arguments *arguments);
} Subcommand;

/* The menu has no name: it is what runs when no other is named. */
extern const Subcommand MENU_COMMAND;
extern const Subcommand PLAY_COMMAND;
extern const Subcommand MATCH_COMMAND;
extern const Subcommand TOURNAMENT_COMMAND;
extern const Subcommand REPLAY_COMMAND;
extern const Subcommand LEVEL_COMMAND;
extern const Subcommand LEVEL_LINK_COMMAND;
extern const Subcommand EDIT_COMMAND;
extern const Subcommand SERVE_COMMAND;
extern const Subcommand ADMIN_COMMAND;
extern const Subcommand JOIN_COMMAND;
extern const Subcommand ACCOUNT_LINK_COMMAND;
extern const Subcommand ACCOUNT_RECOVERY_COMMAND;
