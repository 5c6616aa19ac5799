/* An app's stored values and replays, in memory. */
#include "base/text.h"
#include "support/app_fixture.h"
#include "support/check.h"

static bool load_values(void *self, AcceptValue *accept, void *context, Error *error)
{
    AppFixture *app = self;
    bool clean = true;
    for (int i = 0; i < app->value_count; i++) {
        clean &= accept(context, &app->values[i], error);
    }
    return clean;
}

/* Its place among the values, or else the first free one. */
static int slot_of(const AppFixture *app, const char *section, const char *key)
{
    int slot = 0;
    while (slot < app->value_count && !(text_same(app->values[slot].section, section) &&
                                        text_same(app->values[slot].key, key))) {
        slot++;
    }
    return slot;
}

const char *app_stored(const AppFixture *app, const char *section, const char *key)
{
    int slot = slot_of(app, section, key);
    return slot < app->value_count ? app->values[slot].text : "";
}

void app_store(AppFixture *app, StoredValue value)
{
    int slot = slot_of(app, value.section, value.key);
    app->values[slot] = value;
    app->value_count = int_max(app->value_count, slot + 1);
}

static bool save_values(void *self, const StoredValue values[], int count, MergeValue *merge,
                        Error *error)
{
    AppFixture *app = self;
    if (app->disk_is_full) {
        return error_set(error, "the disk is full");
    }
    for (int i = 0; i < count; i++) {
        StoredValue value = values[i];
        if (merge && slot_of(app, value.section, value.key) < app->value_count) {
            merge(&value, app_stored(app, value.section, value.key));
        }
        app_store(app, value);
    }
    return true;
}

/* When all places are taken, a new replay gets the last. */
static bool keep_replay(void *self, char name[REPLAY_NAME_SIZE], const Buffer *file, bool complete,
                        Error *error)
{
    (void)complete;
    (void)error;
    AppFixture *app = self;
    if (name[0] == '\0') {
        app->replay_count = int_min(app->replay_count + 1, KEPT_REPLAYS);
        name[0] = (char)('A' + app->replay_count - 1);
    }
    Buffer *kept = &app->replays[name[0] - 'A'];
    kept->size = 0;
    buffer_append(kept, file->data, file->size);
    return true;
}

static int list_replays(void *self, KeptReplay replays[KEPT_REPLAYS])
{
    AppFixture *app = self;
    for (int i = 0; i < app->replay_count; i++) {
        replays[i] = (KeptReplay){{(char)('A' + app->replay_count - 1 - i)}, "2026-01-31 12:00"};
    }
    return app->replay_count;
}

static bool read_replay(void *self, const char *name, Buffer *file, Error *error)
{
    (void)error;
    const Buffer *kept = &((AppFixture *)self)->replays[name[0] - 'A'];
    buffer_append(file, kept->data, kept->size);
    return true;
}

Storage app_storage(AppFixture *app)
{
    return (Storage){
        app,
        load_values,
        save_values,
        keep_replay,
        list_replays,
        .read_replay = read_replay,
        .levels = &MEMORY_LEVELS,
        .files = &MEMORY_DESKTOP_FILES,
    };
}
