#include "cli/window.h"

#include "cli/commands.h"
#include "cli/program.h"
#include "platform/posix/files.h"
#include "platform/sdl/desktop.h"

typedef struct Run {
    const char *record_path;
    int status;
} Run;

static bool start_program(void *context, const char *command, Player *player, Error *error)
{
    (void)context;
    return program_start_in_real_time(command, player, error);
}

static void match_failed(void *context, const Error *error)
{
    Run *run = context;
    run->status = status_failed(error);
}

static void match_recorded(void *context, const Buffer *file)
{
    Run *run = context;
    Error error;
    if (run->record_path && !file_replace(run->record_path, file, &error)) {
        match_failed(run, &error);
    }
    run->record_path = NULL;
}

int window_run(const WindowPlan *plan)
{
    Error error;
    Desktop *desktop = desktop_open(&error);
    if (!desktop) {
        return status_failed(&error);
    }

    Run run = {.record_path = plan->record_path, .status = STATUS_DONE};
    ClientHooks hooks = {&run, start_program, match_recorded, match_failed};
    Client *client = client_create(desktop_platform(desktop), hooks, plan->seed);

    /* The gamepads must be known before seats are given their controls. */
    bool open = desktop_poll(desktop, client);
    if (plan->lineup) {
        client_play(client, plan->lineup);
    } else if (plan->replay_file) {
        client_watch(client, plan->replay_file);
    }
    while (open) {
        open = desktop_poll(desktop, client) && desktop_frame(desktop, client);
    }

    desktop_silence(desktop);
    client_destroy(client);
    desktop_close(desktop);
    return run.status;
}
