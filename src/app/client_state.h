/* The inside of a Client, which only the files of this folder and the tests see. */
#pragma once

#include "app/client.h"
#include "app/language_switch.h"
#include "app/recorder.h"
#include "app/screen_stack.h"
#include "profile/library.h"
#include "screens/play/session.h"

/* What has passed between the player and the server, as far as the client has dealt with it. */
typedef struct Presence {
    int announcements; /* that have been shown */
    int urgent_notices;
    int chat_lines;
    bool touched;        /* a control, since the room was last told so */
    bool away;           /* the room has been told that the page is hidden */
    float quiet_seconds; /* until the room may be told again */
} Presence;

struct Client {
    const Platform *platform;
    ClientHooks hooks;
    Random random;
    uint64_t next_seed;
    bool quitting;

    Devices devices;
    int pointer_moves; /* in a row, with no other input between them */
    IntentQueue intents;
    Canvas canvas;
    Speaker speaker;
    bool has_sounds_to_load;
    Ui ui;
    Profile profile;
    LanguageSwitch language;
    Library *library;
    struct Editor *editor;
    OnlineSession *online;
    Presence presence;

    Notice last_failure; /* of a stay on a server; the next login takes it down */

    ScreenStack stack;
    const Screen *screen; /* that was last shown, and owns `screen_state` */
    void *screen_state;
    /* The screen that a browser's Back has just closed, if Forward can simply open it again. */
    bool can_go_forward;
    Route forward;

    /* Each is open for as long as a screen in the stack shows it. */
    PlaySession match;
    PlaySession replay;
    Recorder recorder;   /* of the match */
    uint64_t match_seed; /* online, it tells the match from the next */
    Buffer replay_file;  /* the last that was watched */
};

/* Frees the state of the screen that was last shown, if there is one. */
void client_leave_screen(Client *client);
