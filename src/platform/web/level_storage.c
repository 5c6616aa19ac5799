#include "platform/web/level_storage.h"

#include "base/reader.h"
#include "platform/web/no_storage.h"
#include "platform/web/page.h"

static uint64_t draw_number(void *self)
{
    (void)self;
    uint64_t number = 0;
    page_fill_randomly(&number, sizeof number);
    return number | 1;
}

static void list_levels(void *self, ListLevel *list, void *context)
{
    (void)self;
    Buffer ids = {0};
    Buffer head = {0};
    page_list_levels(&ids);
    for (Reader in = reader_over(ids.data, ids.size); reader_remaining(&in) > 0;) {
        LevelId id = reader_u64(&in);
        head.size = 0;
        page_read_level(id, LEVEL_RECORD, LEVEL_HEAD_SIZE, &head);
        list(context, id, buffer_span(&head));
    }
    buffer_free(&ids);
    buffer_free(&head);
}

static bool read_level(void *self, LevelId id, LevelPart part, Buffer *bytes, Error *error)
{
    (void)self;
    return page_read_level(id, part, MAX_LEVEL_PART_SIZE, bytes) ||
           error_say(error, "the browser no longer has this one");
}

static WriteResult save_level(void *self, const LevelSave *save, bool wait, Error *error)
{
    (void)self;
    (void)wait;
    Buffer head = {0};
    bool exists = page_read_level(save->id, LEVEL_RECORD, LEVEL_HEAD_SIZE, &head);
    WriteResult result = level_save_check(save, exists ? &head : NULL);
    buffer_free(&head);
    if (result == WRITE_DONE &&
        !page_save_level(save->id, save->part, save->bytes.data, save->bytes.size)) {
        error_no_storage(error);
        return WRITE_FAILED;
    }
    return result;
}

static bool remove_level(void *self, LevelId id, Error *error)
{
    (void)self;
    return page_remove_level(id) || error_no_storage(error);
}

const LevelStorage BROWSER_LEVELS = {draw_number, list_levels, read_level, save_level,
                                     remove_level};

static void ask_for_files(void *self)
{
    (void)self;
    page_ask_for_files(true);
}

static void download(void *self, const char *name, Span contents)
{
    (void)self;
    page_download(name, contents.data, contents.size);
}

const FileAccess BROWSER_FILES = {ask_for_files, download};
