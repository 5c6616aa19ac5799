/* What a platform's window or page does for the menus. Lengths are in pixels, and pointers are
 * borrowed for the call. */
#pragma once

#include "base/buffer.h"
#include "media/renderer.h"

typedef struct Display {
    int width;
    int height;
    float density; /* pixels to a point, the length that looks alike on every screen */
} Display;

/* A text field that is being typed in. */
typedef struct TextEntry {
    Rect box; /* around its text */
    Font font;
    const char *text;
    int characters; /* at most */
} TextEntry;

typedef struct SharedFile {
    const char *name;
    Span contents;
} SharedFile;

typedef struct Window {
    void *self;
    bool can_quit;   /* false for a page, which the browser closes */
    bool edits_text; /* it shows an entry itself, and reports it with INPUT_EDITED */

    /* These two are called on every frame, whether or not anything has changed. */
    void (*set_title)(void *self, const char *title);
    void (*set_full_screen)(void *self, bool full_screen); /* NULL where there is none */
    /* Called on every frame of typing, and with NULL when it ends. */
    void (*set_text_entry)(void *self, const TextEntry *entry);
    /* Returns whether the clipboard took it. */
    bool (*copy_text)(void *self, const char *text);
    /* Appends the clipboard's text and a NUL. NULL for a page, which may not ask for that. */
    void (*paste_text)(void *self, Buffer *text);
    /* These two open the system's share sheet. Each is NULL where no sheet takes such a thing. */
    void (*share_link)(void *self, const char *title, const char *link);
    void (*share_files)(void *self, const SharedFile files[], int count);
    const char *address; /* of the page, without any room or fragment; NULL for a window */
    /* Where each frame is described for a screen reader (outline.h); NULL if nothing reads it. */
    struct Outline *outline;
} Window;
