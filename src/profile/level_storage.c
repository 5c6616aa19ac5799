#include "profile/level_storage.h"

#include "base/reader.h"

WriteResult level_save_check(const LevelSave *save, const Buffer *record)
{
    if (!record) {
        return save->stamp == 0 ? WRITE_DONE : WRITE_MISSING;
    }
    Reader in = reader_over(record->data, record->size);
    return save->stamp != 0 && reader_u64(&in) == save->stamp ? WRITE_DONE : WRITE_CONFLICT;
}
