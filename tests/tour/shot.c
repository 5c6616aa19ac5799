#include "shot.h"

#include "base/text.h"

enum {
    /* A dialog's veil has at least this, and a text that is behind one is not being read. */
    COVERING_ALPHA = 150
};

typedef struct Cover {
    Point corners[3];
    Rect clip;
} Cover;

void shot_begin(Shot *shot, Point size)
{
    shot->screen = (Rect){0, 0, size.x, size.y};
    shot->clip = shot->screen;
    shot->texts.size = 0;
    shot->covers.size = 0;
}

void shot_free(Shot *shot)
{
    buffer_free(&shot->texts);
    buffer_free(&shot->covers);
}

void shot_add_mesh(Shot *shot, Mesh mesh)
{
    for (int i = 0; i < mesh.index_count; i += 3) {
        Cover cover = {.clip = shot->clip};
        bool is_solid = true;
        for (int corner = 0; corner < 3; corner++) {
            Vertex vertex = mesh.vertices[mesh.indices[i + corner]];
            cover.corners[corner] = vertex.position;
            is_solid &= vertex.color.alpha >= COVERING_ALPHA;
        }
        if (is_solid) {
            buffer_append(&shot->covers, &cover, sizeof cover);
        }
    }
}

void shot_set_clip(Shot *shot, const Rect *clip)
{
    shot->clip = clip ? rect_overlap(*clip, shot->screen) : shot->screen;
}

void shot_add_text(Shot *shot, const char *text, Font font, Rect box)
{
    ShotText added = {"", font, box, shot->clip, BUFFER_COUNT(&shot->covers, Cover)};
    text_copy(added.text, sizeof added.text, text);
    buffer_append(&shot->texts, &added, sizeof added);
}

static bool cover_contains(const Cover *cover, Point point)
{
    int left = 0;
    int right = 0;
    for (int i = 0; i < 3; i++) {
        Point from = cover->corners[i];
        Point to = cover->corners[(i + 1) % 3];
        float side = (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
        left += side > 0;
        right += side < 0;
    }
    return (left == 0) != (right == 0) && rect_contains(cover->clip, point);
}

bool shot_hides(const Shot *shot, const ShotText *text, Point point)
{
    const Cover *covers = (const void *)shot->covers.data;
    for (int i = text->covers_before; i < BUFFER_COUNT(&shot->covers, Cover); i++) {
        if (cover_contains(&covers[i], point)) {
            return true;
        }
    }
    return false;
}
