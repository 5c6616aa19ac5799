#include "platform/web/storage.h"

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
            clean = error_wrap(error, "%s/%s in this site's storage", value.section, value.key);
        }
    }
    return clean;
}

static bool save_values(void *self, const StoredValue values[], int count, Error *error)
{
    (void)self;
    for (int i = 0; i < count; i++) {
        if (!page_save_value(values[i].section, values[i].key, values[i].text)) {
            return error_set(error, NO_STORAGE);
        }
    }
    return true;
}

static bool keep_replay(void *self, const Buffer *file, Error *error)
{
    (void)self;
    return page_keep_replay(file->data, file->size, KEPT_REPLAYS) || error_set(error, NO_STORAGE);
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
    return page_read_replay(name, file) || error_set(error, "the browser no longer has this one");
}

static void download_replay(void *self, const char *name)
{
    (void)self;
    page_download_replay(name);
}

static void ask_for_replay(void *self)
{
    (void)self;
    page_ask_for_replay();
}

void storage_provide(Platform *platform)
{
    platform->load_values = load_values;
    platform->save_values = save_values;
    platform->keep_replay = keep_replay;
    platform->list_replays = list_replays;
    platform->read_replay = read_replay;
    platform->download_replay = download_replay;
    platform->ask_for_replay = ask_for_replay;
}
