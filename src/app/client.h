/* The game as a player meets it: every screen, from the home menu to the results. It makes no
 * system call. Its platform feeds it input and calls it once a frame. */
#pragma once

#include "app/platform.h"
#include "online/session.h"
#include "profile/languages.h"

typedef struct Client Client;

/* What differs between a desktop and a page. Any of the functions may be NULL. */
typedef struct ClientHooks {
    void *context;
    /* Gets the replay of a match every few seconds, and `complete` when it ends or is left. */
    void (*match_recorded)(void *context, const Buffer *file, bool complete);
    /* Gets the reason whenever a match or a replay has to stop, before that is recorded. */
    void (*match_failed)(void *context, const Error *error);
    /* Gets the reason whenever a stay on a server ends in a failure. */
    void (*online_failed)(void *context, const Error *error);

    ProgramLauncher launcher;
    OnlineHooks online;
    Language language; /* in place of the stored one, until the player chooses another */
} ClientHooks;

/* The platform is borrowed until client_destroy. The first match has this seed. */
Client *client_create(const Platform *platform, ClientHooks hooks, uint64_t seed);
void client_destroy(Client *client);

/* These go straight into a match, a replay or a server. A failure is shown on the screen. In a live
 * match, the player is asked before a replay takes its place. */
void client_play(Client *client, const Lineup *lineup);
void client_watch(Client *client, const Buffer *replay_file);
void client_join(Client *client, const JoinOptions *options);
/* Goes to the home server, by way of asking for a nickname if the player is new here, or whether to
 * use the code in the link. One who last chose to play offline stays on the home screen, unless the
 * link has a room or a code. `is_guest` says that this tab last logged in as one. */
void client_join_home(Client *client, bool is_guest);

/* Ends any match, and shows why a level could not be loaded in its place. */
void client_show_level_error(Client *client, const Error *error);

bool client_is_online(const Client *client);

enum {
    CHANGING_DEPTH = -1
};

/* What a page has to know about the player's place. */
typedef struct ClientStatus {
    int depth; /* how often Back has to be pressed to reach the first screen, or CHANGING_DEPTH */
    const char *room_code; /* of the room that they are in or on the way to; else empty */
    bool playing;          /* in a match that leaving would cost them, paused or not */
    bool may_reload;       /* it would lose nothing by that, and come back to the same place */
    bool is_home;          /* on the home screen */
    bool watching;         /* something that moves by itself */
} ClientStatus;

ClientStatus client_status(const Client *client);

/* False while it is online, or showing a replay or a match that is not on a level from a file. */
bool client_can_reload_level(const Client *client);

/* Shows a sentence about something that went wrong. */
void client_notify(Client *client, const char *text);

void client_input(Client *client, const InputEvent *event);

/* Lets some seconds pass and draws a picture that fills the display.
 * Returns false once the player has chosen to quit. */
bool client_frame(Client *client, float seconds, Display display);
/* Stands in for frames while nobody can see them. A match on a server goes on, with the people's
 * hands off, and a local one pauses. Returns as client_frame does. */
bool client_run_unseen(Client *client, float seconds);
/* The same where calls may be far apart. Call it at least every few seconds. The connection to a
 * server is kept up, and its match catches up when the frames go on. */
void client_keep_alive(Client *client, float seconds);
