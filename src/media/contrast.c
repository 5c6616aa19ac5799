#include "media/contrast.h"

/* Luminances. Text has a ratio of at least 7 to 1 against any surface, and an edge 3 to 1. */
static const float DARK = 0.1f;
static const float LEAST_TEXT = 0.6f;
static const float LEAST_EDGE = 0.35f;
static const float SURFACE_SHARE = 0.4f; /* of a dark colour, which keeps surfaces in their order */
static const float BRIGHTENING_STEP = 0.1f;

static float linear(uint8_t channel)
{
    float share = (float)channel / UINT8_MAX;
    return share <= 0.04045f ? share / 12.92f : powf((share + 0.055f) / 1.055f, 2.4f);
}

float color_luminance(Color color)
{
    return 0.2126f * linear(color.red) + 0.7152f * linear(color.green) +
           0.0722f * linear(color.blue);
}

static Color brighten(Color color, float least)
{
    while (color_luminance(color) < least) {
        color = color_mix(color, (Color){255, 255, 255, color.alpha}, BRIGHTENING_STEP);
    }
    return color;
}

Color contrast_surface(const Canvas *canvas, Color color)
{
    bool darkens = canvas->high_contrast && color_luminance(color) < DARK;
    return darkens ? color_mix((Color){.alpha = color.alpha}, color, SURFACE_SHARE) : color;
}

Color contrast_text(const Canvas *canvas, Color color)
{
    if (!canvas->high_contrast) {
        return color;
    }
    return color_luminance(color) < DARK ? (Color){.alpha = color.alpha}
                                         : brighten(color, LEAST_TEXT);
}

Color contrast_edge(const Canvas *canvas, Color color)
{
    return canvas->high_contrast ? brighten(color, LEAST_EDGE) : color;
}
