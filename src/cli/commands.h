/* The subcommands. Each takes the arguments from its own name on, and returns the exit status. */
#pragma once

#include "base/error.h"

enum {
    STATUS_DONE = 0,
    STATUS_FAILED = 1,
    STATUS_WRONG_USAGE = 2
};

int command_menu(int argc, char *argv[]);
int command_play(int argc, char *argv[]);
int command_match(int argc, char *argv[]);
int command_replay(int argc, char *argv[]);
int command_level(int argc, char *argv[]);
int command_serve(int argc, char *argv[]);
int command_join(int argc, char *argv[]);

/* These print the error and return the status that goes with it. */
int status_failed(const Error *error);
int status_wrong_usage(const char *command, const Error *error);
