#include "base/memory.h"
#include "match/replay.h"
#include "play/controller.h"
#include "referee/referee.h"

#include <stdlib.h>
#include <string.h>

/* The first countdown stops here, in its last beat, until every bot has started. */
enum {
    WARM_UP_WAIT = TICKS_PER_SECOND * 3 / 4
};

static bool tick(void *self, const Buttons people[], EventList *events, Error *error)
{
    Referee *referee = self;
    const Match *match = &referee->match;
    bool ready = true;
    if (match->round == 1 && match->phase == PHASE_COUNTDOWN && match->wait == WARM_UP_WAIT &&
        !players_warm_up(referee->players, match, &ready, error)) {
        return false;
    }
    return !ready || referee_tick(referee, people, events, error);
}

static void destroy(void *self)
{
    referee_destroy(self);
    free(self);
}

static bool write_replay(void *self, Buffer *file)
{
    Referee *referee = self;
    return replay_update(&referee->match, &referee->recording, file);
}

static const ControllerType LOCAL = {
    .tick = tick, .destroy = destroy, .write_replay = write_replay};

Controller local_controller(const MatchConfig *config, const Player players[MAX_SEATS])
{
    Referee *referee = memory_zeroed(sizeof *referee);
    *referee = referee_create(config);
    memcpy(referee->players, players, sizeof referee->players);
    return (Controller){&LOCAL, referee, &referee->match};
}
