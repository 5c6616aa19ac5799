/* All that the client remembers from one run to the next, and its form as stored values.
 * docs/playing.md lists them. */
#pragma once

#include "game/registry.h"
#include "profile/seat_controls.h"
#include "profile/storage.h"

typedef enum Preference {
    PREFERENCE_LANGUAGE,
    PREFERENCE_TEXT_SIZE,
    PREFERENCE_HIGH_CONTRAST,
    PREFERENCE_REDUCED_MOTION,
    PREFERENCE_VOLUME,
    PREFERENCE_FULL_SCREEN,
    PREFERENCE_COUNT,
} Preference;

/* Preferences are declared like a game's options, and share their parsing and their widgets. */
extern const Rulebook PREFERENCES;
extern const Option FIRST_TO_OPTION;

enum {
    KEPT_SERVERS = 4
};

typedef struct Settings {
    Rules preferences;
    Bindings bindings;
    Nicknames nicknames;
    /* As last set up, and never with a program in them: the custom matches, and those of Play
     * together, which have no seats until they are first changed. */
    Lineup lineups[GAME_COUNT];
    Lineup together[GAME_COUNT];
    /* Whether any of their rules are stored. Those that the storage then leaves out have their
     * original values, so a new default changes only a set-up whose rules nobody has touched. */
    bool lineups_have_rules[GAME_COUNT];
    bool together_has_rules[GAME_COUNT];
    int paint;                /* that the people here wear, once their stars have opened it */
    char nickname[NAME_SIZE]; /* online; empty to be a guest */
    bool offline;             /* a server's page opens on the home screen, and does not log in */
    /* The latest first; the first empty one ends them. */
    char servers[KEPT_SERVERS][STORED_TEXT_SIZE];
} Settings;

Settings settings_standard(void);

void settings_remember_server(Settings *settings, const char *link);

/* A value that is refused changes nothing. */
bool settings_accept(Settings *settings, const StoredValue *value, Error *error);

enum {
    MAX_STORED_VALUES = PREFERENCE_COUNT + KEY_SET_COUNT * BUTTON_COUNT + MAX_SEATS + 3 +
                        KEPT_SERVERS + 2 * GAME_COUNT * (3 + MAX_OPTIONS),
};

/* Lists the values to store, for a storage that holds `before` to hold `after`. */
int settings_changes(const Settings *before, const Settings *after,
                     StoredValue changes[MAX_STORED_VALUES]);
/* Call it once those have been stored. */
void settings_note_stored(const Settings *before, Settings *after);
