#include "platform/web/browser.h"

#include "platform/web/locale.h"
#include "platform/web/page.h"
#include "platform/web/storage.h"

static void draw_mesh(void *self, Mesh mesh)
{
    (void)self;
    _Static_assert(sizeof(Vertex) == 12, "painter.js hands vertices to WebGL as they lie");
    page_draw_mesh(mesh.vertices, mesh.vertex_count, mesh.indices, mesh.index_count);
}

static void set_clip(void *self, const Rect *clip)
{
    (void)self;
    page_set_clip(clip);
}

static int signed_width(Font font)
{
    return font.wrap ? -font.max_width : font.max_width;
}

static Point measure_text(void *self, const char *text, Font font)
{
    (void)self;
    Point box;
    page_measure_text(text, font.size, font.weight, signed_width(font), &box);
    return box;
}

static void draw_text(void *self, const char *text, Font font, Rect box, Color color)
{
    (void)self;
    page_draw_text(text, font.size, font.weight, signed_width(font), &box, &color, font.align);
}

static void play_clip(void *self, Clip clip, float gain, float pan)
{
    (void)self;
    page_play_clip(clip.samples, clip.count, SAMPLE_RATE, gain, pan);
}

static void set_title(void *self, const char *title)
{
    (void)self;
    page_set_title(title);
}

static void set_full_screen(void *self, bool full_screen)
{
    (void)self;
    page_set_full_screen(full_screen);
}

static void set_text_entry(void *self, const TextEntry *entry)
{
    (void)self;
    if (entry) {
        page_show_entry(&entry->box, entry->font.size, entry->font.weight, entry->text,
                        entry->characters);
    } else {
        page_hide_entry();
    }
}

static bool copy_text(void *self, const char *text)
{
    (void)self;
    return page_copy_text(text);
}

static void share_link(void *self, const char *title, const char *link)
{
    (void)self;
    page_share_link(title, link);
}

static void share_files(void *self, const SharedFile files[], int count)
{
    (void)self;
    for (int i = 0; i < count; i++) {
        page_share_file(files[i].name, files[i].contents.data, files[i].contents.size,
                        i == count - 1);
    }
}

static bool label_key(void *self, Key key, char label[KEY_LABEL_SIZE])
{
    (void)self;
    return page_key_label(key, label, KEY_LABEL_SIZE);
}

Platform browser_platform(void)
{
    return (Platform){
        .renderer = {.draw_mesh = draw_mesh,
                     .set_clip = set_clip,
                     .measure_text = measure_text,
                     .draw_text = draw_text},
        .audio = {.play_clip = play_clip},
        .keyboard = {.in_browser = true, .key_label = label_key},
        .window = {.edits_text = true,
                   .set_title = set_title,
                   .set_full_screen = page_has_full_screen() ? set_full_screen : NULL,
                   .set_text_entry = set_text_entry,
                   .copy_text = copy_text,
                   .share_link = page_can_share_links() ? share_link : NULL,
                   .share_files = page_can_share_files() ? share_files : NULL},
        .storage = browser_storage(),
        .locale = browser_locale(),
    };
}
