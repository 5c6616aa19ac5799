#include "cli/commands.h"
#include "platform/posix/console.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

static const struct {
    const char *name;
    int (*run)(int argc, char *argv[]);
} COMMANDS[] = {
    {"play", command_play},   {"match", command_match}, {"replay", command_replay},
    {"level", command_level}, {"serve", command_serve}, {"join", command_join},
};

int status_failed(const Error *error)
{
    console_report(error->text);
    return STATUS_FAILED;
}

int status_wrong_usage(const char *command, const Error *error)
{
    console_report(error->text);
    fprintf(stderr, "See \"%s --help\".\n", command);
    return STATUS_WRONG_USAGE;
}

static int dispatch(int argc, char *argv[])
{
    if (argc < 2 || argv[1][0] == '-') {
        return command_menu(argc, argv);
    }
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(argv[1], COMMANDS[i].name) == 0) {
            return COMMANDS[i].run(argc - 1, argv + 1);
        }
    }

    Error error;
    error_set(&error, "unknown command \"%.40s\"; the commands are: ", argv[1]);
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        error_list(&error, i, COMMANDS[i].name);
    }
    return status_wrong_usage("bankshot", &error);
}

int main(int argc, char *argv[])
{
    /* A bot that exits must give us an error to report, not a signal. */
    signal(SIGPIPE, SIG_IGN);
    /* So must a file that reaches the size limit. */
    signal(SIGXFSZ, SIG_IGN);

    int status = dispatch(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        Error error;
        error_set(&error, "cannot write the results: %s", strerror(errno));
        return status_failed(&error);
    }
    return status;
}
