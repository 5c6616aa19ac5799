/* My levels: the designs that a player keeps, and the one of them that is open. A level that the
 * storage refuses stays in memory and in the list, and is tried again. A Library borrows its
 * storage, and owns the rest until library_destroy. */
#pragma once

#include "design/kit.h"
#include "profile/level_storage.h"
#include "profile/storage.h"

typedef struct Library Library;

typedef enum LevelSaving {
    LEVEL_UNTOUCHED, /* it joins My levels with its first change */
    LEVEL_SAVED,
    LEVEL_UNSAVED, /* the storage has refused it, and the player has been told why */
} LevelSaving;

/* A pointer to one lasts until the list is next refreshed, and an id for good. */
typedef struct KeptLevel {
    LevelId id;
    const DesignKit *kit; /* NULL if it is damaged, or from a newer release */
    char title[4 * DESIGN_TITLE_CHARACTERS + 1];
    LevelSaving saving;

    /* Once it has been loaded, these last for the frame. */
    Design design;
    Buffer packed; /* empty if it cannot be played, */
    Error problem; /* for this reason */
} KeptLevel;

static inline const char *kept_level_title(const KeptLevel *level)
{
    return level->title[0] != '\0' ? level->title : _("Untitled");
}

Library *library_create(const Storage *storage);
/* Waits for the saves that are due. */
void library_destroy(Library *library);

/* Call it between frames. It goes on with saving. */
void library_advance(Library *library, float seconds);
/* Tries all the saves that are due, and waits for them. */
void library_flush(Library *library);
/* A level that the storage has refused, or NULL. */
const KeptLevel *library_unsaved(const Library *library);

typedef struct LibraryNotice {
    char text[1024]; /* translated; empty for none */
    bool is_trouble;
} LibraryNotice;

/* What the player has yet to be told. Whoever tells them empties it. */
LibraryNotice *library_notice(Library *library);

/* The list, with the level that was changed last first. */

/* Takes in what other windows have done. So does every function that adds, opens or deletes, so
 * call none of those while a layout has pictures of levels. */
void library_refresh(Library *library);
int library_count(const Library *library);
const KeptLevel *library_level(const Library *library, int index);
/* NULL if it is not in the list. */
const KeptLevel *library_find(const Library *library, LevelId id);

/* Returns whether the level has a design. */
bool library_load(Library *library, const KeptLevel *level);
/* The same for a list, which may have to wait for a later frame. */
bool library_load_in_turn(Library *library, const KeptLevel *level);

/* Adds a level that its game has measured, unless the list has the same one. Returns it, or NULL in
 * a game without an editor. */
const KeptLevel *library_keep_packed(Library *library, const Game *game, Span packed);
/* Returns the copy, which has a name of its own, or NULL if the level cannot be read. */
const KeptLevel *library_duplicate(Library *library, LevelId id);

/* One that can be read may be brought back until the library is destroyed. */
bool library_delete(Library *library, LevelId id);
/* The latest of those, or NULL. */
const KeptLevel *library_deleted(const Library *library);
void library_undo_delete(Library *library);

/* The open level. */

/* Takes over a design, gives it a name that no other level has, and makes it the open level. */
void library_begin(Library *library, Design design);
/* The same for a measured level, which keeps its name. If the list has the same one, that opens. */
void library_begin_packed(Library *library, const DesignKit *kit, Span packed);
/* Fails if the level is gone or cannot be read, and tells the player so. */
bool library_open(Library *library, LevelId id);

/* Both are NULL until a level has been opened. The design is committed when it opens. */
const KeptLevel *library_open_level(const Library *library);
Design *library_design(Library *library);
/* Goes up each time another level is opened. */
int library_serial(const Library *library);

/* Saves the open level as it was last committed. It does not wait for a disk. */
void library_save(Library *library);
LevelSaving library_saving(const Library *library);

/* A copy of the open level's packed bytes for a lineup to borrow, which lasts until the next call.
 */
Span library_lend(Library *library);
