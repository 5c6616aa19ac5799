/* The inside of a Library, which only the files of this folder see. */
#pragma once

#include "profile/library.h"
#include "profile/library/origin.h"

typedef struct Entry {
    KeptLevel level; /* first, so that a pointer to it is one to the entry */
    bool listed;
    int deletion; /* counts from 1 among the levels that can be brought back; otherwise 0 */
    int order;
    int64_t used_in; /* the latest frame that loaded it */
    int packed_revision;
    bool is_packed;

    uint64_t stamp; /* of the stored record that it comes from; 0 for none */
    bool due[LEVEL_PART_COUNT];
    bool refused;    /* so it waits for the next change, or for a while */
    bool needs_name; /* it has become a copy */
    int saved_revision;

    bool has_origin;
    Hash origin_hash;    /* as in a RecordHead */
    LevelOrigin *origin; /* from when it can be changed or deleted */
    /* The design that those files hold, and their hash. It is empty if that is not known. */
    Buffer origin_design;
    Hash texts_hash;
} Entry;

struct Library {
    const Storage *storage;
    Buffer entries; /* pointers: those that are listed, in order, and then the others */
    int count;      /* that are listed */
    int deletions;
    Entry *open;
    int serial;
    int64_t frame;
    size_t loading_cost; /* in this frame */

    Entry *saving; /* or NULL */
    LevelSave save;
    uint64_t next_stamp;
    float retry_in;

    LevelOrigin *waiting;   /* for the rest of its files, or NULL */
    unsigned waiting_files; /* a bit for each that it has */
    Buffer lent;
    LibraryNotice notice;
};

static inline int entries_count(const Library *library)
{
    return BUFFER_COUNT(&library->entries, Entry *);
}

static inline Entry *entries_at(const Library *library, int index)
{
    return ((Entry **)library->entries.data)[index];
}

static inline Entry *entry_of(const KeptLevel *level)
{
    return (Entry *)level;
}

static inline bool entry_is_due(const Entry *entry)
{
    return entry->due[LEVEL_RECORD] || entry->due[LEVEL_ORIGIN];
}

/* entries.c */

void library_say(Library *library, bool is_trouble, const char *text);

/* Takes over the design, and commits it. The entry is not listed yet, so it is gone after the next
 * refresh unless it is open. */
Entry *entries_add(Library *library, Design design);
void entries_sort(Library *library);
/* Frees the designs that have not been used lately, if there are many. */
void entries_trim(Library *library);
void entries_free(Library *library);

/* Loads the design and the origin, for a level that is about to be changed, copied or deleted. */
bool entry_load_whole(Library *library, Entry *entry);
/* Notes that the origin's files hold the design as it now is. */
void entry_match_origin(Entry *entry);
/* The listed level with just that design, which must be committed, or NULL. */
Entry *entries_find_same(Library *library, const Design *design);
/* Gives the design a title that no listed level other than `except` has. */
void entries_name(const Library *library, Design *design, const Entry *except);

/* saving.c */

/* Lists the entry first, and starts to save it. */
void saving_request(Library *library, Entry *entry);
/* Lists it in its old place, and saves all of it afresh. */
void saving_restore(Library *library, Entry *entry);

/* library.c */

void library_make_open(Library *library, Entry *entry);
