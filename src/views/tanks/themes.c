#include "views/tanks/themes.h"

#include "media/theme.h"

/* The share of a colour's grey that a mark loses, and how far it may then be brightened. */
static const float GREY_REMOVED = 0.85f;
static const float MAX_GAIN = 1.6f;

const ArenaTheme ARENA_THEMES[THEME_COUNT] = {
    {
        .kind = THEME_SLATE,
        .floor = RGB(0x232b3b),
        .check = RGB(0x262f41),
        .decoration = RGB(0x1b2230),
        .wall = RGB(0xc9d3e6),
        .breakable = RGB(0xd99a62),
        .fence = RGB(0x8f9bb3),
        .shell = RGB(0xf2f5fa),
        .fire = RGB(0xffc247),
        .smoke = {0x8f, 0x9b, 0xb3, 0x59},
        .soot = RGB(0x0b0e14),
        .tracks = {{0x0b, 0x0e, 0x14, 0x66}, 4.6f, 2},
        .debris_color = RGB(0x66738f),
        .debris = {PARTICLE_SHARD, 8, TAU, 40, 1.1f, 4.5f, 2},
    },
    {
        .kind = THEME_DESERT,
        .mark_limit = 0.155f,
        .floor = RGB(0xe2c28b),
        .check = RGB(0xe8ca96),
        .decoration = RGB(0xd2ac72),
        .wall = RGB(0x7d4a28),
        .wall_trim = RGB(0xa56b3d),
        .breakable = RGB(0xb5421c),
        .fence = RGB(0x5c4228),
        .shell = RGB(0x17120c),
        .fire = RGB(0xf2590d),
        .smoke = {0x7a, 0x5c, 0x3a, 0x60},
        .soot = {0x5c, 0x3a, 0x1c, 0xa0},
        .tracks = {{0x8a, 0x5e, 0x2c, 0x60}, 5.4f, 2.6f},
        .debris_color = {0xb8, 0x88, 0x48, 0xd0},
        .debris = {PARTICLE_GLOW, 9, TAU, 50, 1.6f, 7, 19},
    },
    {
        .kind = THEME_SNOW,
        .mark_limit = 0.23f,
        .floor = RGB(0xdde8f3),
        .check = RGB(0xe5eef7),
        .decoration = RGB(0xfafdff),
        .wall = RGB(0x405878),
        .wall_trim = RGB(0xb4cbe4),
        .breakable = RGB(0x2683c4),
        .fence = RGB(0x56677f),
        .shell = RGB(0x101722),
        .fire = RGB(0xff7a1a),
        .smoke = {0x5d, 0x6f, 0x8a, 0x55},
        .soot = {0x4a, 0x58, 0x70, 0xa0},
        .tracks = {{0x6f, 0x8f, 0xb8, 0x70}, 5, 3.2f},
        .debris_color = RGB(0x9cc8ee),
        .debris = {PARTICLE_SHARD, 18, TAU, 56, 1.7f, 3.6f, 1},
    },
    {
        .kind = THEME_CIRCUIT,
        .floor = RGB(0x07181b),
        .check = RGB(0x091d20),
        .decoration = RGB(0x0f3b3c),
        .wall = RGB(0x2de8c8),
        .wall_trim = RGB(0xc8fff4),
        .breakable = RGB(0xff5cb8),
        .fence = RGB(0x4aa3bd),
        .shell = RGB(0xffffff),
        .fire = RGB(0xffe066),
        .smoke = {0x2d, 0xe8, 0xc8, 0x30},
        .soot = {0x8a, 0x2a, 0x7a, 0x90},
        .tracks = {{0x2d, 0xe8, 0xc8, 0x48}, 2.4f, 2.4f},
        .debris_color = RGB(0x2de8c8),
        .debris = {PARTICLE_SPARK, 14, TAU, 70, 0.9f, 2.6f, 0.6f},
    },
    {
        .kind = THEME_PAPER,
        .mark_limit = 0.25f,
        .floor = RGB(0xf9f5e6),
        .check = RGB(0xf9f5e6),
        .decoration = RGB(0xd3e2e8),
        .wall = RGB(0x27357a),
        .wall_trim = {0x27, 0x35, 0x7a, 0x80},
        .breakable = RGB(0xcf4040),
        .fence = RGB(0x66666e),
        .shell = RGB(0x14141c),
        .fire = RGB(0xff7a1a),
        .smoke = {0x60, 0x60, 0x68, 0x50},
        .soot = {0x4a, 0x4a, 0x58, 0x90},
        .tracks = {{0x55, 0x55, 0x60, 0x78}, 1.3f, 3.4f},
        .debris_color = RGB(0xd8cda6),
        .debris = {PARTICLE_SHARD, 10, TAU, 52, 1.8f, 7, 4},
    },
};

const ArenaTheme *theme_on(const Canvas *canvas, const ArenaTheme *theme)
{
    static const ArenaTheme HIGH_CONTRAST = {
        .kind = THEME_SLATE,
        .floor = RGB(0x000000),
        .check = RGB(0x0a0c10),
        .wall = RGB(0xffffff),
        .breakable = RGB(0xffb060),
        .fence = RGB(0xb8c4dc),
        .shell = RGB(0xffffff),
        .fire = RGB(0xffc247),
        .smoke = {0x8f, 0x9b, 0xb3, 0x59},
        .debris_color = RGB(0x66738f),
    };
    return canvas->high_contrast ? &HIGH_CONTRAST : theme;
}

Color theme_mark(const ArenaTheme *theme, Color color)
{
    if (!theme_is_light(theme)) {
        return color;
    }

    float grey = GREY_REMOVED * (float)int_min(color.red, int_min(color.green, color.blue));
    float red = (float)color.red - grey;
    float green = (float)color.green - grey;
    float blue = (float)color.blue - grey;
    /* Squares are near enough to the curve of sRGB, and err toward a darker mark. */
    float light = 0.2126f * red * red + 0.7152f * green * green + 0.0722f * blue * blue;
    float gain = fminf(UINT8_MAX * sqrtf(theme->mark_limit / fmaxf(light, 1)), MAX_GAIN);
    gain = fminf(gain, UINT8_MAX / fmaxf(fmaxf(red, green), fmaxf(blue, 1)));
    return (Color){(uint8_t)(red * gain), (uint8_t)(green * gain), (uint8_t)(blue * gain),
                   color.alpha};
}
