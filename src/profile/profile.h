/* What a player keeps: settings and records, loaded from the platform's storage and saved to it.
 * Other windows may be saving theirs, so only what has changed here is written. A Profile borrows
 * its storage, and owns its records until profile_free. */
#pragma once

#include "input/keys.h"
#include "profile/records.h"
#include "profile/settings.h"

typedef struct Profile {
    const Storage *storage;
    Settings settings; /* call profile_changed after changing them */
    Records records;
    Rules system;     /* what each preference that is left to the system comes to */
    const Game *game; /* the one that was chosen last; it is not saved */

    Settings stored; /* as the storage has them */
    float save_in;   /* seconds until changes are saved; 0 if there are none */

    /* What the player has yet to be told, if the message `advice` is not NULL. Whoever tells them
     * clears it. */
    const char *advice;
    Error problem;
} Profile;

/* Fills a zeroed profile. Keys that this keyboard reserves are replaced. */
void profile_load(Profile *profile, const Storage *storage, const Keyboard *keyboard);
void profile_free(Profile *profile);

/* Takes in the records that other windows have set, and the servers that they have visited. */
void profile_refresh(Profile *profile);

/* The settings are saved a moment later, by profile_advance. */
void profile_changed(Profile *profile);
void profile_advance(Profile *profile, float seconds);

/* Whatever cannot be saved is tried again by the next call. */
void profile_save(Profile *profile);

/* For a switch. */
static inline bool profile_prefers(const Profile *profile, Preference preference)
{
    int value = profile->settings.preferences.values[preference];
    return (value == SWITCH_SYSTEM ? profile->system.values[preference] : value) != 0;
}
