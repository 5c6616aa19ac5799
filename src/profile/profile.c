#include "profile/profile.h"

#include <stdio.h>
#include <string.h>

enum {
    LIST_SIZE = 256
};

/* Long enough that holding an arrow on a spinner writes the file once. */
static const float SAVE_DELAY_SECONDS = 0.5f;
static const char SAVING_ADVICE[] = N_("To keep your settings and records, fix this.");

typedef struct Loaded {
    Settings settings;
    Records records;
    int count;
} Loaded;

static void report(Profile *profile, const char *advice, const Error *problem)
{
    profile->advice = advice;
    profile->problem = *problem;
}

static bool accept_value(void *context, const StoredValue *value, Error *error)
{
    Loaded *loaded = context;
    loaded->count++;
    return records_game_of(value->section) ? records_accept(&loaded->records, value, error)
                                           : settings_accept(&loaded->settings, value, error);
}

static bool load(const Profile *profile, Loaded *loaded, Error *error)
{
    const Storage *storage = profile->storage;
    *loaded = (Loaded){.settings = settings_standard()};
    return storage->load_values(storage->self, accept_value, loaded, error);
}

static void replace_reserved_keys(Profile *profile, const Keyboard *keyboard)
{
    Bindings *bindings = &profile->settings.bindings;
    char changes[LIST_SIZE] = "";
    for (int i = 0; i < KEY_SET_COUNT * BUTTON_COUNT; i++) {
        int set = i / BUTTON_COUNT;
        int button = i % BUTTON_COUNT;
        Key *key = &bindings->keys[set][button];
        if (!key_is_reserved(keyboard, *key)) {
            continue;
        }

        char reserved[KEY_LABEL_SIZE];
        char spare[KEY_LABEL_SIZE];
        key_name(*key, reserved);
        *key = bindings_spare_key(bindings, set, button);
        key_label(keyboard, *key, spare);
        size_t used = strlen(changes);
        snprintf(changes + used, sizeof changes - used, "%s%s → %s", used > 0 ? ", " : "", reserved,
                 spare);
    }
    if (changes[0] != '\0') {
        Error problem;
        error_say(&problem, "these have been replaced: {keys}", ARG("keys", changes));
        report(profile, N_("Some keys make browser shortcuts."), &problem);
    }
}

void profile_load(Profile *profile, const Storage *storage, const Keyboard *keyboard)
{
    profile->storage = storage;
    profile->game = GAMES[0];

    Loaded loaded;
    Error error;
    if (!load(profile, &loaded, &error)) {
        report(profile,
               loaded.count > 0 ? N_("A setting was skipped. Correct or delete it.")
                                : N_("Your settings could not be read."),
               &error);
    }
    profile->records = loaded.records;
    profile->settings = loaded.settings;
    profile->stored = loaded.settings;
    replace_reserved_keys(profile, keyboard);
}

void profile_free(Profile *profile)
{
    records_free(&profile->records);
}

void profile_refresh(Profile *profile)
{
    Loaded loaded;
    Error unused;
    if (!load(profile, &loaded, &unused) && loaded.count == 0) {
        return;
    }
    records_replace_saved(&profile->records, &loaded.records);

    size_t size = sizeof loaded.settings.servers;
    if (memcmp(profile->settings.servers, profile->stored.servers, size) == 0) {
        memcpy(profile->settings.servers, loaded.settings.servers, size);
    }
    memcpy(profile->stored.servers, loaded.settings.servers, size);
}

void profile_save(Profile *profile)
{
    const Storage *storage = profile->storage;
    StoredValue changes[MAX_STORED_VALUES];
    int count = settings_changes(&profile->stored, &profile->settings, changes);
    profile->save_in = 0;

    Error error;
    if (!records_save(&profile->records, storage, &error)) {
        report(profile, SAVING_ADVICE, &error);
    }
    if (count > 0 && !storage->save_values(storage->self, changes, count, NULL, &error)) {
        report(profile, SAVING_ADVICE, &error);
        return;
    }
    settings_note_stored(&profile->stored, &profile->settings);
    profile->stored = profile->settings;
}

void profile_changed(Profile *profile)
{
    profile->save_in = SAVE_DELAY_SECONDS;
}

void profile_advance(Profile *profile, float seconds)
{
    bool waiting = profile->save_in > 0;
    profile->save_in = fmaxf(profile->save_in - seconds, 0);
    if (waiting && profile->save_in == 0) {
        profile_save(profile);
    }
}
