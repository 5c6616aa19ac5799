/* The state of the level editor, which outlasts its screens: the history and the checks of the
 * library's open level, the tool in hand, and the view. An Editor borrows the library, and owns the
 * rest until editor_destroy. */
#pragma once

#include "design/cutout.h"
#include "design/history.h"
#include "design/stroke.h"
#include "profile/library.h"
#include "screens/editor/camera.h"

typedef enum Tool {
    TOOL_PAINT,
    TOOL_SELECT,
    TOOL_ERASE,
    TOOL_PAN,
} Tool;

/* What a press that is still held is doing. */
typedef enum Drag {
    DRAG_NONE,
    DRAG_STROKE,
    DRAG_MARK, /* a new selection */
    DRAG_MOVE, /* of the selection */
    DRAG_PAN,
    DRAG_SCROLL,
    DRAG_PINCH,
} Drag;

/* Whose press it is. */
typedef enum Hand {
    HAND_KEYS, /* or a gamepad */
    HAND_MOUSE,
    HAND_FINGER,
} Hand;

/* A kind of edit that replaces the step before it, if that was of the same kind. So moving a
 * selection on, or making a level larger again, brings back what it had covered or cut off. */
typedef enum Revisable {
    REVISABLE_NONE,
    REVISABLE_MOVE,
    REVISABLE_RESIZE,
} Revisable;

typedef struct Selection {
    Region cells;  /* empty for none; once it is moved, it may reach outside the level */
    Cutout lifted; /* what it holds, once it has been moved, mirrored or pasted */
    Region source; /* the cells that this was lifted from; empty if it was pasted */
    Vec grip;      /* the cell at which a drag began; in a move, from the corner of `cells` */
    Vec home;      /* that corner before the move */
} Selection;

typedef struct Pointers {
    Buffer events; /* since the last frame */
    int button;    /* of the mouse, in a drag */
    int finger_count;
    int fingers[2];
    Point places[2]; /* of those; the first is also the mouse's */
    Point start;
    float screen_width; /* that those points are of */
    bool hovers; /* the mouse is over the level, and has been used more lately than the keys */
} Pointers;

typedef struct Editor {
    Library *library;
    int serial;     /* of the level that all but the last two fields are about */
    Design *design; /* the library's */
    UndoHistory history;
    Revisable revisable; /* the latest step */
    bool revising;       /* so that step is undone for now */
    void *checker;
    void (*free_checker)(void *checker);
    Findings findings;

    Camera camera;
    Tool tool;
    int entry; /* of the palette */
    int variants[MAX_PALETTE_ENTRIES];
    StrokeShape shape;
    Mirror mirror;
    Selection selection;
    bool resizes_at_origin[2]; /* across, and along y */

    Vec cursor; /* in DESIGN_UNITs: where the latest press was, or where the keys have taken it */
    bool has_cursor;
    bool keys_in_use;
    int repeats; /* of the direction that is held */
    Drag drag;
    Hand hand;
    PaintStroke stroke;
    Pointers pointers;

    char remark[LABEL_SIZE]; /* shown over the level for a moment */
    float remark_seconds;
    Vec spotlight; /* a cell that is pointed out for a moment */
    float spotlight_seconds;

    int opponent; /* for a trial: a rung of the ladder, or 0 until one is needed */
    bool tries_from_start;
    Buffer trial;     /* the packed level that a trial borrows */
    Cutout clipboard; /* it goes from level to level */
} Editor;

Editor *editor_create(Library *library);
void editor_destroy(Editor *editor);

/* Call first on each frame. It takes up the library's open level if that is another, and lets the
 * checks work. Returns false if no level is open. */
bool editor_advance(Editor *editor, float seconds);

/* Makes the changes to the design one step, and saves it. */
void editor_commit(Editor *editor, Revisable kind);
/* Undoes the latest step if it is of that kind, for the next commit to replace it. */
void editor_revise(Editor *editor, Revisable kind);
/* Drops the changes since the last commit, and brings back a step that was being revised. */
void editor_discard(Editor *editor);

void editor_undo(Editor *editor);
void editor_redo(Editor *editor);

/* Leaves the design as it is. */
void editor_deselect(Editor *editor);
void editor_take_tool(Editor *editor, Tool tool);
void editor_take_entry(Editor *editor, int entry);

static inline const PaletteEntry *editor_entry(const Editor *editor)
{
    return &editor->design->kit->palette[editor->entry];
}

/* Takes translated text. */
void editor_remark(Editor *editor, const char *text);
/* Brings a cell into view and draws the eye to it. */
void editor_point_out(Editor *editor, Vec cell);
