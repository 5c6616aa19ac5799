#include "platform/web/storage.h"

#include "platform/web/level_storage.h"
#include "platform/web/no_storage.h"
#include "platform/web/page.h"

static bool load_values(void *self, AcceptValue *accept, void *context, Error *error)
{
    (void)self;
    bool clean = true;
    StoredValue value;
    for (int i = 0; page_list_value(i, value.section, value.key, STORED_NAME_SIZE, value.text,
                                    STORED_TEXT_SIZE);
         i++) {
        Error refusal;
        if (!accept(context, &value, &refusal) && clean) {
            *error = refusal;
            clean =
                error_say(error, "{section}/{key} in this site's storage: {cause}",
                          ARG("section", value.section), ARG("key", value.key), ARG_CAUSE(error));
        }
    }
    return clean;
}

static bool save_values(void *self, const StoredValue values[], int count, MergeValue *merge,
                        Error *error)
{
    (void)self;
    for (int i = 0; i < count; i++) {
        StoredValue value = values[i];
        char stored[STORED_TEXT_SIZE];
        if (merge && page_read_value(value.section, value.key, stored, sizeof stored)) {
            merge(&value, stored);
        }
        if (!page_save_value(value.section, value.key, value.text)) {
            return error_no_storage(error);
        }
    }
    return true;
}

static bool keep_replay(void *self, char name[REPLAY_NAME_SIZE], const Buffer *file, bool complete,
                        Error *error)
{
    (void)self;
    (void)complete;
    if (name[0] == '\0') {
        page_name_replay(name, REPLAY_NAME_SIZE);
    }
    return page_keep_replay(name, file->data, file->size, KEPT_REPLAYS) || error_no_storage(error);
}

static int list_replays(void *self, KeptReplay replays[KEPT_REPLAYS])
{
    (void)self;
    int count = 0;
    while (count < KEPT_REPLAYS &&
           page_list_replay(count, replays[count].name, sizeof replays->name, replays[count].when,
                            sizeof replays->when)) {
        count++;
    }
    return count;
}

static bool read_replay(void *self, const char *name, Buffer *file, Error *error)
{
    (void)self;
    return page_read_replay(name, file) || error_say(error, "the browser no longer has this one");
}

static void download_replay(void *self, const char *name)
{
    (void)self;
    page_download_replay(name);
}

static void ask_for_replay(void *self)
{
    (void)self;
    page_ask_for_files(false);
}

Storage browser_storage(void)
{
    return (Storage){
        .load_values = load_values,
        .save_values = save_values,
        .keep_replay = keep_replay,
        .list_replays = list_replays,
        .read_replay = read_replay,
        .download_replay = download_replay,
        .ask_for_replay = ask_for_replay,
        .levels = &BROWSER_LEVELS,
        .files = &BROWSER_FILES,
    };
}
