/* What one frame has drawn, as far as the checks of its texts need it. A zeroed Shot is empty, and
 * owns its memory until shot_free. Lengths are in pixels. */
#pragma once

#include "base/buffer.h"
#include "media/renderer.h"

enum {
    SHOT_TEXT_SIZE = 1024
};

typedef struct ShotText {
    char text[SHOT_TEXT_SIZE];
    Font font;
    Rect box;
    Rect clip;
    int covers_before; /* how many of the shot's covers were drawn before it */
} ShotText;

typedef struct Shot {
    Rect screen;
    Rect clip;
    Buffer texts;  /* of ShotText */
    Buffer covers; /* triangles that hide what is under them */
} Shot;

void shot_begin(Shot *shot, Point size);
void shot_free(Shot *shot);

/* As a Renderer's. */
void shot_add_mesh(Shot *shot, Mesh mesh);
void shot_set_clip(Shot *shot, const Rect *clip);
void shot_add_text(Shot *shot, const char *text, Font font, Rect box);

static inline int shot_text_count(const Shot *shot)
{
    return BUFFER_COUNT(&shot->texts, ShotText);
}

static inline const ShotText *shot_text(const Shot *shot, int index)
{
    return (const ShotText *)(const void *)shot->texts.data + index;
}

/* Whether anything that was drawn after a text hides it at that point. */
bool shot_hides(const Shot *shot, const ShotText *text, Point point);
