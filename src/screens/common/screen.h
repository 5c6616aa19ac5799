/* What a screen is: a function that describes one frame, given a small context and its own state,
 * and returns where to go. Screens know one another only by id. app/screen_table.c has them all. */
#pragma once

#include "profile/profile.h"
#include "ui/ui.h"

typedef enum ScreenId {
    SCREEN_HOME,
    SCREEN_SETUP,
    SCREEN_MODES,
    SCREEN_MAPS,
    SCREEN_MISSIONS,
    SCREEN_PAINTS,
    SCREEN_LADDER,
    SCREEN_LEVELS,
    SCREEN_LEVEL_ERROR,
    SCREEN_MY_LEVELS,
    SCREEN_NEW_LEVEL,
    SCREEN_FILE_CHOOSER,
    SCREEN_LEVEL_PAGE,
    SCREEN_SHARE_LEVEL,
    SCREEN_BAD_LINK,
    SCREEN_QUIT_QUESTION,
    SCREEN_EDITOR,
    SCREEN_LEVEL_SETTINGS,
    SCREEN_REPLAYS,
    SCREEN_SETTINGS,
    SCREEN_GUIDE,
    SCREEN_MATCH,
    SCREEN_RESULTS,
    SCREEN_REPLAY,
    SCREEN_CONNECT,
    SCREEN_LOBBY,
    SCREEN_LEADERBOARD,
    SCREEN_ACCOUNT,
    SCREEN_ROOM,
    SCREEN_ROOM_OVER_MATCH,
    SCREEN_PLAYLIST,
    SCREEN_LEVEL_PICKER,
    SCREEN_COUNT
} ScreenId;

/* A match on this machine, as it is being set up or played. The lineup may have more seats than its
 * rules allow, and some then sit the match out. */
typedef struct MatchSetup {
    Lineup lineup;
    Lineup *saved_in; /* among the profile's settings; NULL if changes to it are not kept */
    bool is_trial;    /* of the level in the editor, to which it returns. It leaves no record. */
    ScreenId opened_from; /* which stays open under the match, with all that is below it */
} MatchSetup;

/* What the screens of modes, maps and missions choose for. */
typedef struct Chooser {
    const Game *game;
    Rules rules; /* so far */
    int people;  /* who must all have a seat */
    bool picks;  /* the choice goes back to the screen below, and starts no match */
} Chooser;

typedef enum PickKind {
    PICK_NONE,
    PICK_MODE,
    PICK_MAP,
    PICK_MISSION,
} PickKind;

typedef struct Pick {
    PickKind kind;
    int number;
} Pick;

/* A screen and its arguments. They last while it is open, even under another. */
typedef struct Route {
    ScreenId screen;
    /* These two are for the screens that show rules. */
    bool shows_more; /* of the options */
    Pick pick;       /* that a chooser has handed back; the screen clears it */
    union {
        MatchSetup setup;  /* of SCREEN_SETUP, which edits it */
        Chooser chooser;   /* of SCREEN_MODES, SCREEN_MAPS, SCREEN_MISSIONS and SCREEN_PAINTS */
        bool holds_start;  /* of SCREEN_ROOM: until its host is back from a chooser */
        Error error;       /* of SCREEN_LEVEL_ERROR and SCREEN_BAD_LINK */
        bool from_link;    /* of SCREEN_LEVEL_PAGE: until the level is edited */
        bool has_way_back; /* of SCREEN_CONNECT: to the screen whose level is being brought */
        bool resume;       /* of SCREEN_MATCH: go straight back to playing */
        bool wants_recovery_code; /* of SCREEN_ACCOUNT: ask for one at once */
        struct {
            const Game *game;
            Rules rules;
        } guide;
    };
} Route;

typedef enum TransitionKind {
    TRANSITION_STAY,
    TRANSITION_PUSH, /* `route`. If its screen is open already, those above it are closed. */
    TRANSITION_POP,
    TRANSITION_PICK,    /* pops, and hands `route.pick` to the screen below */
    TRANSITION_REPLACE, /* by `route` */
    TRANSITION_PLAY,    /* `route.setup` */
    TRANSITION_WATCH,   /* `replay`, or if that is empty, the match that has just been played */
    TRANSITION_PLAY_WITH_FRIENDS, /* on `level`, which is for `route.chooser.game` */
    TRANSITION_QUIT,
} TransitionKind;

typedef struct Transition {
    TransitionKind kind;
    Route route;
    Buffer replay; /* the receiver frees it */
    Buffer level;  /* packed; likewise */
} Transition;

static inline Transition go_stay(void)
{
    return (Transition){TRANSITION_STAY};
}

static inline Transition go_push(ScreenId screen)
{
    return (Transition){TRANSITION_PUSH, {screen}};
}

static inline Transition go_pop(void)
{
    return (Transition){TRANSITION_POP};
}

static inline Transition go_replace(ScreenId screen)
{
    return (Transition){TRANSITION_REPLACE, {screen}};
}

static inline Transition go_pick(PickKind kind, int number)
{
    return (Transition){TRANSITION_PICK, .route.pick = {kind, number}};
}

static inline Transition go_play(MatchSetup setup)
{
    return (Transition){TRANSITION_PLAY, .route.setup = setup};
}

/* Goes online if need be, and gives the level to the room that the player hosts or to a new one. It
 * takes over `packed`. Offer it only with `can_go_online`. */
static inline Transition go_play_with_friends(const Game *game, Buffer packed)
{
    return (Transition){TRANSITION_PLAY_WITH_FRIENDS, .route.chooser.game = game, .level = packed};
}

/* Gives the people their controls first. */
static inline Transition go_play_lineup(const Ui *ui, Lineup lineup)
{
    lineup_assign_controls(&lineup, ui->devices);
    return go_play((MatchSetup){lineup});
}

/* All is borrowed for the call. The last four are opaque to the layers that have no use for them.
 */
typedef struct ScreenContext {
    Ui *ui;
    Profile *profile;
    Route *route;
    Random *random; /* for the seeds of demos */
    bool can_go_online;
    bool can_host;
    struct Library *library;      /* profile/library.h */
    struct Editor *editor;        /* screens/editor/editor.h */
    struct OnlineSession *online; /* online/session.h */
    struct PlaySession *session;  /* screens/play/session.h: the match or the replay being shown */
} ScreenContext;

/* A screen's state is zeroed each time it comes to the top, and freed when it leaves there. */
typedef struct Screen {
    const char *title; /* of the window, unless a frame sets the Ui's */
    size_t state_size;
    Transition (*frame)(const ScreenContext *context, void *state);
    void (*enter)(const ScreenContext *context, void *state); /* may be NULL */
    void (*leave)(void *state);                               /* may be NULL */
} Screen;
