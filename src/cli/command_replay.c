#include "cli/commands.h"
#include "cli/flags.h"
#include "cli/report.h"
#include "cli/window.h"
#include "match/playback.h"
#include "platform/posix/files.h"

#include <stdio.h>

static const FlagSet ALLOWED = FLAG_BIT(FLAG_VERIFY) | FLAG_BIT(FLAG_JSON);

static void print_help(void)
{
    printf("Usage: bankshot replay FILE [FLAGS]\n\n"
           "Shows a replay in a window. --json implies --verify.\n");
    flags_print_help(ALLOWED);
}

static int verify(const Arguments *arguments, const Replay *replay)
{
    Error error;
    if (!playback_verify(replay, &error)) {
        error_wrap(&error, "%s", arguments->operand);
        return status_failed(&error);
    }

    Report report = {.config = &replay->config, .standings = &replay->standings};
    for (int seat = 0; seat < replay->config.seat_count; seat++) {
        report.names[seat] = replay->config.names[seat];
    }
    report_print(&report, arguments_value(arguments, FLAG_JSON) != NULL);
    return STATUS_DONE;
}

static int watch(const Arguments *arguments, const Buffer *file)
{
    WindowPlan plan = {.replay_file = file};
    Error error;
    return arguments_seed(arguments, &plan.seed, &error) ? window_run(&plan)
                                                         : status_failed(&error);
}

static int use_file(const Arguments *arguments, const Buffer *file)
{
    Replay replay;
    Error error;
    if (!replay_open(&replay, file->data, file->size, &error)) {
        error_wrap(&error, "%s", arguments->operand);
        return status_failed(&error);
    }

    bool windowless =
        arguments_value(arguments, FLAG_VERIFY) || arguments_value(arguments, FLAG_JSON);
    int status = windowless ? verify(arguments, &replay) : watch(arguments, file);
    replay_close(&replay);
    return status;
}

int command_replay(int argc, char *argv[])
{
    Arguments arguments;
    Error error;
    if (!arguments_parse(&arguments, argc, argv, ALLOWED, &error)) {
        return status_wrong_usage("bankshot replay", &error);
    }
    if (arguments_value(&arguments, FLAG_HELP)) {
        print_help();
        return STATUS_DONE;
    }
    if (!arguments.operand) {
        error_set(&error, "name a replay file");
        return status_wrong_usage("bankshot replay", &error);
    }

    Buffer file = {0};
    bool read = file_read(arguments.operand, REPLAY_MAX_SIZE, &file, &error);
    int status = read ? use_file(&arguments, &file) : status_failed(&error);
    buffer_free(&file);
    return status;
}
