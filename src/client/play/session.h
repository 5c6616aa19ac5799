/* The match that the people at this machine are playing or watching: a scene, with their inputs
 * wired to its seats. A Session owns its scene until session_close. A zeroed one is closed. */
#pragma once

#include "client/client.h"
#include "client/input/seat_input.h"
#include "client/play/scene.h"

typedef struct Session {
    Scene scene;
    Lineup lineup; /* has no seats when watching a replay */
    SeatInput inputs[MAX_SEATS];
    bool paused;
    float speed;
    Buffer replay; /* once the match has been recorded */
} Session;

/* What a session needs from the room around it, borrowed for a call. */
typedef struct Surroundings {
    const Devices *devices;
    const Bindings *bindings;
    Speaker *speaker;
} Surroundings;

bool session_play(Session *session, const Lineup *lineup, const MatchConfig *config,
                  const ClientHooks *hooks, Error *error);
bool session_watch(Session *session, const Buffer *replay_file, Error *error);
void session_close(Session *session);

static inline bool session_has_person(const Session *session, int seat)
{
    return seat < session->lineup.seat_count && session->lineup.seats[seat].kind == ENTRANT_PERSON;
}

/* Also call this before the first tick. */
void session_resume(Session *session, Surroundings around);

bool session_advance(Session *session, float seconds, Surroundings around, Error *error);
