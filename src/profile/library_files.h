/* My levels, to and from the player's own files. A level's files are written only when the player
 * asks, and whatever happens, they are told by the library's notice. */
#pragma once

#include "profile/library.h"
#include "profile/library/origin.h"

/* Takes over both, and makes that the open level. If the list has one that comes from those files
 * as they now are, it opens instead, with any changes that they lack. */
void library_begin_files(Library *library, Design design, LevelOrigin *origin);

/* Adds the level that a file on a desktop is part of. Returns it, or NULL. */
const KeptLevel *library_keep_path(Library *library, const char *path);
/* The same for a file from a browser. It waits for the level's other files, if there are more. */
const KeptLevel *library_keep_file(Library *library, const char *name, Span contents);
/* Whether library_keep_file has use for a file of that name and size. */
bool library_admits_file(Library *library, const char *name, double size);

/* Of the open level's own file on a desktop, without its folder. NULL if it has none. */
const char *library_file_name(const Library *library);
/* Whether it has one, which lacks the latest changes. */
bool library_file_is_behind(const Library *library);

/* The open level's files, as a browser would save them. The caller destroys them. */
LevelOrigin *library_export_files(const Library *library);
/* Writes the open level's files, or has the browser download them. It never replaces what someone
 * else has written, but takes a new name. */
bool library_save_file(Library *library);
