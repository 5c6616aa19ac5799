/* The client's only way out: everything that it needs from the machine it runs on.
 * Lengths are in pixels. Pointers are borrowed for the call, unless it says otherwise. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "client/input/event.h"

typedef struct Vertex {
    Point position;
    Color color;
} Vertex;

typedef struct Mesh {
    const Vertex *vertices;
    int vertex_count;
    const int *indices; /* three for each triangle */
    int index_count;
} Mesh;

typedef struct Font {
    int size;
    int weight;    /* 400 is regular, 700 bold */
    int max_width; /* 0 for none; longer text ends in an ellipsis, */
    bool wrap;     /* or goes on in more lines */
} Font;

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

enum {
    SAMPLE_RATE = 48000
};

/* Mono samples from -1 to 1. They stay valid until client_destroy. */
typedef struct Clip {
    float *samples;
    int count;
} Clip;

enum {
    STORED_NAME_SIZE = 32,
    STORED_TEXT_SIZE = 128
};

typedef struct StoredValue {
    char section[STORED_NAME_SIZE];
    char key[STORED_NAME_SIZE];
    char text[STORED_TEXT_SIZE];
} StoredValue;

/* Takes one stored value, or says what is wrong with it. */
typedef bool AcceptValue(void *context, const StoredValue *value, Error *error);

enum {
    KEPT_REPLAYS = 20
};

typedef struct KeptReplay {
    char name[64]; /* for read_replay */
    char when[32]; /* for people */
} KeptReplay;

typedef struct Platform {
    void *self;
    bool can_quit;   /* a page is closed instead */
    bool edits_text; /* it shows an entry itself, and reports it with INPUT_EDITED */

    void (*draw_mesh)(void *self, Mesh mesh);
    /* Keeps all drawing within a rectangle from now on; NULL lifts that. */
    void (*set_clip)(void *self, const Rect *clip);
    /* The width and height of a text's box, which draw_text stretches to fill `box`. */
    Point (*measure_text)(void *self, const char *text, Font font);
    void (*draw_text)(void *self, const char *text, Font font, Rect box, Color color);

    /* `pan` runs from -1 on the left to 1 on the right. */
    void (*play_clip)(void *self, Clip clip, float gain, float pan);

    /* These two are called on every frame, whether or not anything has changed. */
    void (*set_title)(void *self, const char *title);
    void (*set_full_screen)(void *self, bool full_screen); /* NULL where there is none */
    /* Called on every frame of typing, and with NULL when it ends. */
    void (*set_text_entry)(void *self, const TextEntry *entry);
    /* Returns whether the clipboard took it. */
    bool (*copy_text)(void *self, const char *text);
    /* What is printed on a key that types a character, in this keyboard layout. */
    bool (*key_label)(void *self, Key key, char label[KEY_LABEL_SIZE]);

    /* Offers every stored value. Those refused are skipped, and the first is described. */
    bool (*load_values)(void *self, AcceptValue *accept, void *context, Error *error);
    /* Changes these values and leaves all the others as they are. */
    bool (*save_values)(void *self, const StoredValue values[], int count, Error *error);

    /* The latest KEPT_REPLAYS are kept, and listed newest first. */
    bool (*keep_replay)(void *self, const Buffer *file, Error *error);
    int (*list_replays)(void *self, KeptReplay replays[KEPT_REPLAYS]);
    bool (*read_replay)(void *self, const char *name, Buffer *file, Error *error);
    /* These two are NULL where the kept replays are files already. The first hands one to the
     * player. The second asks for one, which comes later through client_watch. */
    void (*download_replay)(void *self, const char *name);
    void (*ask_for_replay)(void *self);
} Platform;
