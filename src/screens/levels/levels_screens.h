/* The screens around the editor: My levels, and the ways in and out of it. */
#pragma once

#include "profile/library.h"
#include "screens/common/screen.h"

extern const Screen MY_LEVELS_SCREEN;
extern const Screen NEW_LEVEL_SCREEN;
extern const Screen FILE_CHOOSER_SCREEN; /* for a desktop; a browser has its own */
extern const Screen LEVEL_PAGE_SCREEN;   /* these two are of the open level */
extern const Screen SHARE_LEVEL_SCREEN;
extern const Screen BAD_LINK_SCREEN;
extern const Screen QUIT_QUESTION_SCREEN;

/* Opens a link's level, and leads to its page, or to the reason why not. */
Transition go_to_link(Library *library, const char *link);

/* Whether quitting would lose a level, or leave its file behind. It waits for the saves that are
 * due. */
bool quit_needs_question(Library *library);
