/* How a platform brings a level to the client, and sees that none is lost on the way out. */
#pragma once

#include "app/client.h"
#include "profile/library/origin.h"

/* These three are for the start. The first shows a link's level, or what is wrong with the link. */
void client_open_link(Client *client, const char *link);
/* Takes over both, and opens the editor. `origin` may be NULL. */
void client_edit(Client *client, Design design, LevelOrigin *origin);
/* Goes back to where client_write_bookmark was called. Returns false if that was nowhere. */
bool client_follow_bookmark(Client *client, Span bookmark);

/* These add a level to My levels, and show it unless the player is in a match or online. */
void client_open_path(Client *client, const char *path);
void client_open_file(Client *client, const char *name, Span contents);
/* Whether a file of that size may be read for that. If not, the player is told why. */
bool client_admits_file(Client *client, const char *name, double size);

/* What a page has to know, to come back to the same place after a reload. */
typedef struct LevelStatus {
    bool shows_link;  /* that it was opened with */
    Hash bookmark;    /* changes whenever the bookmark does; 0 while that is empty */
    bool has_unsaved; /* level, which leaving would lose */
} LevelStatus;

LevelStatus client_level_status(const Client *client);
void client_write_bookmark(const Client *client, Buffer *bookmark);

/* For a window that is being closed. Returns false if the player is asked something first. */
bool client_may_quit(Client *client);
/* Waits for the saves that are due, and then says what is not where the player may expect it, if
 * anything is. Returns false if a level is lost. */
bool client_report_levels(Client *client, Error *report);
