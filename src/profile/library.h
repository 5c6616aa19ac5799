/* My levels: the designs that a player keeps, and the one of them that is open. A Library borrows
 * its storage, and owns the rest until library_destroy. */
#pragma once

#include "design/design.h"
#include "profile/storage.h"

typedef struct Library Library;

typedef enum LevelSaving {
    LEVEL_UNTOUCHED, /* it joins My levels with its first change */
    LEVEL_SAVED,
    LEVEL_UNSAVED, /* the storage has refused it, and the player has been told why */
} LevelSaving;

Library *library_create(const Storage *storage);
void library_destroy(Library *library);

/* Takes over a design, and makes it the open level. */
void library_begin(Library *library, Design design);

/* The open level, which is committed when it opens, or NULL. */
Design *library_design(Library *library);
/* Goes up each time a level is opened. */
int library_serial(const Library *library);

/* Saves the open level as it was last committed. It does not wait for a disk. */
void library_save(Library *library);
LevelSaving library_saving(const Library *library);
