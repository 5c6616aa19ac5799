/* The colours, type and measures of the look. Lengths are in units: the screen is always at least
 * as many of them as its form says (ui/form.h), whatever its size in pixels. */
#pragma once

#include "media/renderer.h"

#define RGB(hex)                                           \
    {                                                      \
        (hex) >> 16, ((hex) >> 8) & 0xff, (hex)&0xff, 0xff \
    }

static const Color COLOR_BACKGROUND = RGB(0x12161f);
static const Color COLOR_PANEL = RGB(0x1c2230);
static const Color COLOR_OUTLINE = RGB(0x39445c);
static const Color COLOR_FLOOR = RGB(0x232b3b);
static const Color COLOR_FLOOR_CHECK = RGB(0x262f41);
static const Color COLOR_WALL = RGB(0xc9d3e6);
static const Color COLOR_SHADOW = RGB(0x0b0e14);
static const Color COLOR_TEXT = RGB(0xf2f5fa);
static const Color COLOR_QUIET = RGB(0x8f9bb3);
static const Color COLOR_ACCENT = RGB(0xffc247);
static const Color COLOR_DANGER = RGB(0xff5d6c);

static inline Color color_darken(Color color, float amount)
{
    return color_mix(color, COLOR_SHADOW, amount);
}

typedef enum Type {
    TYPE_BODY,
    TYPE_SMALL,
    TYPE_KEY,
    TYPE_STRONG,
    TYPE_HEADING,
    TYPE_SCORE,
    TYPE_TITLE,
    TYPE_LOGO,
    TYPE_COUNT,
} Type;

typedef struct TypeFace {
    float size;
    int weight;
} TypeFace;

static const TypeFace TYPE_FACES[TYPE_COUNT] = {
    [TYPE_BODY] = {17, 500},   [TYPE_SMALL] = {15, 500},   [TYPE_KEY] = {14, 600},
    [TYPE_STRONG] = {18, 600}, [TYPE_HEADING] = {22, 700}, [TYPE_SCORE] = {32, 800},
    [TYPE_TITLE] = {38, 800},  [TYPE_LOGO] = {54, 800},
};

/* Gaps and padding. */
enum {
    SPACE_HAIR = 2,
    SPACE_TINY = 4,
    SPACE_TIGHT = 6,
    SPACE_SMALL = 8,
    SPACE_CONTROLS = 10, /* between buttons */
    SPACE_MEDIUM = 12,
    SPACE_LARGE = 16,
    SPACE_WIDE = 24,
};

enum {
    PANEL_RADIUS = 14,
    CONTROL_RADIUS = 9,
    OUTLINE_WIDTH = 1,
    FOCUS_WIDTH = 2,

    SMALL_CONTROL_HEIGHT = 34,
    CONTROL_HEIGHT = 40,
    FINGERTIP = 48, /* the least that a finger hits reliably */
};
