/* Where a platform keeps My levels. Other windows or tabs may use it at the same time. Each
 * function gets the `self` of its Storage, and borrows its pointers for the call. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

/* Random, and never 0. */
typedef uint64_t LevelId;

/* A level is stored in parts, so that the one that seldom changes is seldom written. */
typedef enum LevelPart {
    LEVEL_RECORD, /* starts with its stamp, as buffer_put_u64 writes it: a new number at each save
                   */
    LEVEL_ORIGIN,
    LEVEL_PART_COUNT,
} LevelPart;

enum {
    /* So much of a record is enough to list it. */
    LEVEL_HEAD_SIZE = 192,
    MAX_LEVEL_PART_SIZE = 64 << 20,
};

typedef struct LevelSave {
    LevelId id;
    LevelPart part;
    uint64_t stamp; /* that the stored record must have; 0 if there must be none */
    Buffer bytes;
} LevelSave;

typedef enum WriteResult {
    WRITE_UNDER_WAY,
    WRITE_DONE,
    WRITE_FAILED,
    WRITE_CONFLICT, /* the record has another stamp */
    WRITE_MISSING,  /* there is no record */
} WriteResult;

/* `head` is empty for a record that cannot be read. */
typedef void ListLevel(void *context, LevelId id, Span head);

typedef struct LevelStorage {
    /* Differs from every number that any window has drawn. */
    uint64_t (*draw_number)(void *self);
    void (*list)(void *self, ListLevel *list, void *context);
    bool (*read)(void *self, LevelId id, LevelPart part, Buffer *bytes, Error *error);
    /* Replaces a part, wholly or not at all, and never removes a level to make room. Until it has
     * returned something other than WRITE_UNDER_WAY, it must be called again with the same `save`,
     * which it goes on borrowing. With `wait`, one call is enough. */
    WriteResult (*save)(void *self, const LevelSave *save, bool wait, Error *error);
    bool (*remove)(void *self, LevelId id, Error *error);
} LevelStorage;

/* Whether a save may go ahead, as WRITE_DONE. `record` is at least the start of the stored one, and
 * is NULL if there is none. */
WriteResult level_save_check(const LevelSave *save, const Buffer *record);
