#include "platform/window/level_watch.h"

#include "base/translation.h"
#include "lab/level_files.h"
#include "platform/os/clock.h"

enum {
    CHECK_MILLISECONDS = 200
};

static void reload(LevelWatch *watch, Client *client)
{
    Buffer packed = {0};
    LevelWarnings warnings;
    Error error;
    Lineup lineup;
    if (!watch->reader.read(watch->reader.context, &lineup, &error) ||
        !level_files_load(lineup.game, watch->path, &packed, &warnings, &error)) {
        client_show_level_error(client, &error);
        return;
    }

    lineup_set_level(&lineup, buffer_span(&packed));
    lineup_fit_seats(&lineup);
    client_play(client, &lineup);
    buffer_free(&watch->packed);
    watch->packed = packed;
    if (warnings.count > 1) {
        client_notify(client, P_("{cause} (1 of {count} warning; the terminal has the others)",
                                 "{cause} (1 of {count} warnings; the terminal has the others)",
                                 warnings.count, ARG_CAUSE(&warnings.first)));
    } else if (warnings.count > 0) {
        client_notify(client, ERROR_TEXT(&warnings.first));
    }
}

void level_watch_poll(LevelWatch *watch, Client *client)
{
    if (clock_milliseconds() < watch->next_check || !client_can_reload_level(client)) {
        return;
    }
    watch->next_check = clock_milliseconds() + CHECK_MILLISECONDS;

    /* Taken before reading, so that a save in the middle of that is noticed next time. */
    Hash stamp = level_files_stamp(watch->path);
    if (stamp != watch->stamp) {
        watch->stamp = stamp;
        reload(watch, client);
    }
}
