/* Takes the place of window.c in a headless build. */
#include "cli/window.h"

Status window_run(const WindowPlan *plan)
{
    const char *instead = "\"bankshot --help\" lists the commands that need none";
    if (plan->lineup) {
        instead = "\"bankshot match\" lets bots play without one";
    } else if (plan->replay_file) {
        instead = "add --verify to check the replay without one";
    } else if (plan->visit) {
        instead = "add --headless to let a bot play without one";
    }

    Error error;
    error_set(&error, "this is a headless build, which has no window; %s", instead);
    return status_failed(&error);
}
