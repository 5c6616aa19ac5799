#include "platform/sdl/glyphs.h"

#include "base/hash.h"
#include "base/memory.h"

#include <pango/pangocairo.h>
#include <stdlib.h>
#include <string.h>

static const Color WHITE = {255, 255, 255, 255};

enum {
    /* Several screens' worth. The line that has gone unused longest makes way. */
    CACHED_LINES = 512,
    /* Pixels around a line's box, for ink that reaches past it. */
    BLEED = 4,
    /* A font's size is this many times the gap between its lines. */
    GAPS_PER_SIZE = 5,
};

typedef struct Line {
    Hash key;
    uint64_t last_used; /* 0 if the slot is empty */
    PangoLayout *layout;
    PangoRectangle box;
    SDL_Texture *texture; /* made when the line is first drawn, */
    Color ink;            /* with its letters in this colour */
    bool has_emoji;       /* which have colours of their own */
} Line;

struct Glyphs {
    SDL_Renderer *renderer;
    PangoFontMap *fonts;
    PangoContext *context;
    const char *families;
    uint64_t uses;
    Line lines[CACHED_LINES];
};

/* Pango takes a Chinese stop after a Latin word for English, so the language alone would give it
 * another region's form. */
static const char *families_for(const char *code)
{
    static const char *const REGIONAL[][2] = {
        {"zh_CN", "Inter, Noto Sans CJK SC, sans-serif"},
        {"zh_TW", "Inter, Noto Sans CJK TC, sans-serif"},
    };
    for (int i = 0; i < COUNT_OF(REGIONAL); i++) {
        if (strcmp(code, REGIONAL[i][0]) == 0) {
            return REGIONAL[i][1];
        }
    }
    return "Inter, sans-serif";
}

Glyphs *glyphs_create(SDL_Renderer *renderer)
{
    Glyphs *glyphs = memory_zeroed(sizeof *glyphs);
    glyphs->renderer = renderer;
    glyphs->families = families_for("en");
    glyphs->fonts = pango_cairo_font_map_new();
    glyphs->context = pango_font_map_create_context(glyphs->fonts);
    pango_context_set_round_glyph_positions(glyphs->context, false);

    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(glyphs->context, options);
    cairo_font_options_destroy(options);
    return glyphs;
}

static void line_clear(Line *line)
{
    if (line->layout) {
        g_object_unref(line->layout);
    }
    if (line->texture) {
        SDL_DestroyTexture(line->texture);
    }
    *line = (Line){0};
}

void glyphs_forget(Glyphs *glyphs)
{
    for (int i = 0; i < CACHED_LINES; i++) {
        line_clear(&glyphs->lines[i]);
    }
}

void glyphs_set_language(Glyphs *glyphs, const char *code)
{
    glyphs_forget(glyphs);
    glyphs->families = families_for(code);
    pango_context_set_language(glyphs->context, pango_language_from_string(code));
}

void glyphs_destroy(Glyphs *glyphs)
{
    if (glyphs) {
        glyphs_forget(glyphs);
        g_object_unref(glyphs->context);
        g_object_unref(glyphs->fonts);
        free(glyphs);
    }
}

static PangoLayout *lay_out(const Glyphs *glyphs, const char *text, Font font)
{
    static const PangoAlignment ALIGNMENTS[] = {PANGO_ALIGN_LEFT, PANGO_ALIGN_CENTER,
                                                PANGO_ALIGN_RIGHT};
    PangoLayout *layout = pango_layout_new(glyphs->context);
    PangoFontDescription *description = pango_font_description_new();
    pango_font_description_set_family_static(description, glyphs->families);
    pango_font_description_set_weight(description, (PangoWeight)font.weight);
    pango_font_description_set_absolute_size(description, font.size * PANGO_SCALE);
    pango_layout_set_font_description(layout, description);
    pango_font_description_free(description);

    if (font.max_width > 0) {
        pango_layout_set_width(layout, font.max_width * PANGO_SCALE);
        pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
        pango_layout_set_ellipsize(layout, font.wrap ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
        pango_layout_set_alignment(layout, ALIGNMENTS[font.align]);
        pango_layout_set_spacing(layout, font.size * PANGO_SCALE / GAPS_PER_SIZE);
    }

    /* A Chinese font would make its lines a fifth higher than the others. */
    PangoAttrList *attributes = pango_attr_list_new();
    int line_height = (int)ceilf(FONT_LINE_HEIGHT * (float)font.size);
    pango_attr_list_insert(attributes,
                           pango_attr_line_height_new_absolute(line_height * PANGO_SCALE));
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);

    char *valid = g_utf8_make_valid(text, -1);
    pango_layout_set_text(layout, valid, -1);
    g_free(valid);
    return layout;
}

static Hash key_of(const char *text, Font font)
{
    Hash key = hash_add_int(HASH_START, font.size);
    key = hash_add_int(key, font.weight);
    key = hash_add(key, font.align);
    key = hash_add_int(key, font.wrap ? -font.max_width : font.max_width);
    return hash_add_bytes(key, text, strlen(text));
}

static Line *find_line(Glyphs *glyphs, const char *text, Font font)
{
    Hash key = key_of(text, font);
    Line *line = &glyphs->lines[0];
    for (int i = 0; i < CACHED_LINES && line->key != key; i++) {
        Line *candidate = &glyphs->lines[i];
        if (candidate->key == key || candidate->last_used < line->last_used) {
            line = candidate;
        }
    }

    if (line->key != key) {
        line_clear(line);
        line->key = key;
        line->layout = lay_out(glyphs, text, font);
        pango_layout_get_pixel_extents(line->layout, NULL, &line->box);
    }
    line->last_used = ++glyphs->uses;
    return line;
}

static uint32_t pack_rgb(unsigned red, unsigned green, unsigned blue)
{
    return red << 16 | green << 8 | blue;
}

/* Cairo's colours are multiplied by their alpha, and SDL's are not. A clear pixel gets the ink, so
 * that scaling leaves no dark fringe. */
static uint32_t unpremultiply(uint32_t pixel, Color ink)
{
    uint32_t alpha = pixel >> 24;
    if (alpha == 0) {
        return pack_rgb(ink.red, ink.green, ink.blue);
    }
    return alpha << 24 | pack_rgb((pixel >> 16 & 255) * 255 / alpha,
                                  (pixel >> 8 & 255) * 255 / alpha, (pixel & 255) * 255 / alpha);
}

static bool same_rgb(Color a, Color b)
{
    return a.red == b.red && a.green == b.green && a.blue == b.blue;
}

static void rasterize(SDL_Renderer *renderer, Line *line, Color ink)
{
    int width = line->box.width + 2 * BLEED;
    int height = line->box.height + 2 * BLEED;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cairo = cairo_create(surface);
    cairo_set_source_rgb(cairo, ink.red / 255.0, ink.green / 255.0, ink.blue / 255.0);
    cairo_move_to(cairo, BLEED - line->box.x, BLEED - line->box.y);
    pango_cairo_show_layout(cairo, line->layout);
    cairo_destroy(cairo);
    cairo_surface_flush(surface);

    uint32_t *pixels = (void *)cairo_image_surface_get_data(surface);
    int stride = cairo_image_surface_get_stride(surface);
    if (!line->texture) {
        line->texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                          SDL_TEXTUREACCESS_STATIC, width, height);
    }
    if (pixels && line->texture) {
        for (int i = 0; i < height * stride / (int)sizeof *pixels; i++) {
            pixels[i] = unpremultiply(pixels[i], ink);
            line->has_emoji |= (pixels[i] & 0xffffff) != pack_rgb(ink.red, ink.green, ink.blue);
        }
        SDL_UpdateTexture(line->texture, NULL, pixels, stride);
        SDL_SetTextureBlendMode(line->texture, SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(line->texture, SDL_ScaleModeLinear);
    }
    line->ink = ink;
    cairo_surface_destroy(surface);
}

Point glyphs_measure(Glyphs *glyphs, const char *text, Font font)
{
    const Line *line = find_line(glyphs, text, font);
    return (Point){(float)line->box.width, (float)line->box.height};
}

void glyphs_draw(Glyphs *glyphs, const char *text, Font font, Rect box, Color color)
{
    Line *line = find_line(glyphs, text, font);
    if (line->box.width == 0) {
        return;
    }
    /* White ink can be tinted to any colour, but a tint would spoil an emoji's own. */
    if (!line->texture) {
        rasterize(glyphs->renderer, line, WHITE);
    }
    if (line->has_emoji && !same_rgb(line->ink, color)) {
        rasterize(glyphs->renderer, line, color);
    }
    Color tint = line->has_emoji ? WHITE : color;

    float bleed = BLEED * box.width / (float)line->box.width;
    box = rect_inset(box, -bleed, -bleed);
    SDL_SetTextureColorMod(line->texture, tint.red, tint.green, tint.blue);
    SDL_SetTextureAlphaMod(line->texture, color.alpha);
    SDL_RenderCopyF(glyphs->renderer, line->texture, NULL,
                    &(SDL_FRect){box.x, box.y, box.width, box.height});
}
