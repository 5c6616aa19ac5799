/* The colours of each look. The skies are dark enough for every seat's colour to stand out. */
#include "media/theme.h"
#include "views/platformer/scenery.h"

#define WOOD RGB(0xd9a566)
#define BRICK RGB(0xd9824b)

static const Palette LOOKS[LEVEL_LOOKS] = {
    [LOOK_CLASSIC] = {RGB(0x1f3560), RGB(0x2f5288), RGB(0xffe7ae), RGB(0x33558c), RGB(0x223c66),
                      RGB(0x6b4a35), RGB(0x2fd19b), RGB(0xe08ac4), true, WOOD, BRICK},
    [LOOK_CAVE] = {RGB(0x0e111d), RGB(0x1b2c3d), RGB(0x56e9d8), RGB(0x1a2536), RGB(0x141c2b),
                   RGB(0x4f4664), RGB(0x4fb8a4), RGB(0xb79cff), false, WOOD, BRICK, LOOK_CAVE},
    [LOOK_SNOW] = {RGB(0x1b2f57), RGB(0x41618e), RGB(0xf4f1e0), RGB(0x213861), RGB(0x182a4b),
                   RGB(0x6f93bd), RGB(0xf0f6ff), RGB(0xbfe6ff), false, WOOD, BRICK, LOOK_SNOW},
    [LOOK_DESERT] = {RGB(0x2c2f63), RGB(0xa35f4b), RGB(0xffe0a3), RGB(0x6e4156), RGB(0x52324a),
                     RGB(0x8a5a3c), RGB(0xedc987), RGB(0xe08ac4), false, RGB(0xe6d2b0),
                     RGB(0xf09a52), LOOK_DESERT},
    [LOOK_NIGHT] = {RGB(0x0b1028), RGB(0x352d5c), RGB(0xe8eeff), RGB(0x242549), RGB(0x181a38),
                    RGB(0x47526f), RGB(0x9fb0cf), RGB(0xffd98a), true, WOOD, BRICK, LOOK_NIGHT},
};

/* From level 1. */
static const Palette FIRST_LEVELS[] = {
    {RGB(0x234a86), RGB(0x4f8cc0), RGB(0xffe7ae), RGB(0x2f5a94), RGB(0x2a6480), RGB(0x6b4a35),
     RGB(0x3ed18b), RGB(0xf2f5fa), false, WOOD, BRICK},
    {RGB(0x3a3468), RGB(0xa8645c), RGB(0xffd9a0), RGB(0x63405f), RGB(0x543a58), RGB(0x54382e),
     RGB(0xc9b048), RGB(0xf2d0a0), false, WOOD, BRICK},
    {RGB(0x141c33), RGB(0x2e4166), RGB(0xdde6f7), RGB(0x2b3b5e), RGB(0x1e2a46), RGB(0x4a546e),
     RGB(0x8fa6b8), RGB(0x7d8cff), true, WOOD, BRICK},
    {RGB(0x143a4a), RGB(0x3a7d78), RGB(0xe9f7c8), RGB(0x21565a), RGB(0x1c4a49), RGB(0x4d3829),
     RGB(0x7bcf5a), RGB(0xf0e442), false, WOOD, BRICK},
    {RGB(0x17143a), RGB(0x7a3a66), RGB(0xffb07a), RGB(0x4d2c5e), RGB(0x2f2048), RGB(0x5b4a72),
     RGB(0xa486e0), RGB(0x56e9d8), true, WOOD, BRICK},
};

const Palette *palette_of_look(LevelLook look)
{
    return &LOOKS[look];
}

const Palette *palette_of(const LevelHeader *level)
{
    bool own = level->look == LOOK_CLASSIC && level->number >= 1 &&
               level->number <= COUNT_OF(FIRST_LEVELS);
    return own ? &FIRST_LEVELS[level->number - 1] : palette_of_look(level->look);
}

const Palette *palette_on(const Canvas *canvas, const Palette *palette)
{
    static const Palette HIGH_CONTRAST = {

        .earth = RGB(0x707c94),
        .turf = RGB(0xffffff),
        .ledge = RGB(0xffe0a3),
        .block = RGB(0xf09a52)};
    return canvas->high_contrast ? &HIGH_CONTRAST : palette;
}
