#include "views/snake/catalog.h"

#include "media/shapes.h"
#include "views/common/face_parts.h"
#include "views/common/teams.h"

enum {
    CARD_DUEL,
    CARD_TRAILS,
    CARD_ALONE,
    CARD_COUNT,

    /* The board in a card's picture, in cells. */
    BOARD_WIDTH = 12,
    BOARD_HEIGHT = 8,
    MAX_CORNERS = 8,
};

static const ModeCard CARDS[CARD_COUNT] = {
    [CARD_DUEL] = {N_("Duel"), N_("Eat to grow, and outlast the other snake"), NULL, 2, 5},
    [CARD_TRAILS] = {N_("Trails"), N_("Four snakes leave walls behind them"), "trail", 4, 5},
    [CARD_ALONE] = {N_("Play alone"), N_("Grow as long as you can, for a high score"), NULL, 1, 1},
};

/* The cells where each snake turns, from its tail to its head. They count from 1. */
static const int8_t BODIES[CARD_COUNT][2][MAX_CORNERS][2] = {
    [CARD_DUEL] = {{{2, 7}, {2, 4}, {5, 4}}, {{11, 2}, {11, 6}, {8, 6}, {8, 5}}},
    [CARD_TRAILS] = {{{1, 7}, {4, 7}, {4, 2}, {9, 2}, {9, 4}},
                     {{12, 2}, {11, 2}, {11, 7}, {6, 7}, {6, 4}, {7, 4}}},
    [CARD_ALONE] = {{{11, 2}, {11, 7}, {2, 7}, {2, 2}, {4, 2}, {4, 5}, {7, 5}, {7, 4}}},
};

static Point cell_centre(const int8_t cell[2])
{
    return (Point){(float)cell[0] - 0.5f, (float)cell[1] - 0.5f};
}

static void draw_snake(Canvas *canvas, const int8_t corners[MAX_CORNERS][2], float width,
                       Color color)
{
    Point head = cell_centre(corners[0]);
    for (int i = 1; i < MAX_CORNERS && corners[i][0] > 0; i++) {
        draw_line(canvas, head, cell_centre(corners[i]), width, color);
        head = cell_centre(corners[i]);
    }

    draw_disc(canvas, head, 0.6f, color);
    for (int eye = 0; eye < 2; eye++) {
        Point centre = {head.x - 0.25f + 0.5f * (float)eye, head.y - 0.1f};
        draw_disc(canvas, centre, 0.22f, COLOR_TEXT);
        draw_disc(canvas, centre, 0.11f, COLOR_SHADOW);
    }
}

static void draw_mode(Canvas *canvas, Rect area, int mode)
{
    static const Point FOOD = {6.5f, 1.5f};
    float scale = fminf(area.width / BOARD_WIDTH, area.height / BOARD_HEIGHT);
    Rect board = rect_around(rect_centre(area), BOARD_WIDTH * scale, BOARD_HEIGHT * scale);
    draw_box(canvas, area, CONTROL_RADIUS, COLOR_FLOOR);

    Transform outside = canvas_place(canvas, (Point){board.x, board.y}, 0, scale);
    for (int seat = 0; seat < 2 && BODIES[mode][seat][0][0] > 0; seat++) {
        draw_snake(canvas, BODIES[mode][seat], mode == CARD_TRAILS ? 0.4f : 0.8f,
                   SEAT_COLORS[seat]);
    }
    if (mode != CARD_TRAILS) {
        draw_disc(canvas, FOOD, 0.45f, COLOR_DANGER);
    }
    canvas->transform = outside;
}

#define NECK ONE(LINE, SKIN, 0, 16, 0, 38, 26), ONE(LINE, PALE, 0, 24, 0, 44, 13)
#define SNOUT                                                                                      \
    TWO(OVAL, DARK, 4, 7, 1, 2), ONE(LINE, RED, 0, 20, 0, 30, 3), TWO(LINE, RED, 0, 30, 4, 35, 2), \
        ONE(MOUTH, DARK, 0, 15, 13)

static const Rival RIVALS[] = {
    /* TRANSLATORS: A hatchling with a curl: before a match, after winning, and after losing. */
    {{N_("Left is the other one, isn't it?"), N_("I did it! What did I do?"),
      N_("I am all in a knot.")},
     {{RGB(0xf6dc7a), RGB(0xfff6d6), RGB(0xe0a93c)},
      FACE_PARTS(NECK, ONE(RING, TRIM, 3, -33, 7, 3), ONE(OVAL, SKIN, 0, -1, 32, 28),
                 TWO(EYE, WHITE, 14, -7, 10), TWO(OVAL, PINK, 23, 9, 5, 3), SNOUT)}},
    /* TRANSLATORS: Brown, salted and coiled: before a match, after winning, and after losing. */
    {{N_("Is that apple for me? They all are."), N_("Winning makes me hungry."),
      N_("I bit off more than I could chew.")},
     {{RGB(0xc98443), RGB(0xf5d7a8), RGB(0x96592a)},
      FACE_PARTS(TWO(RING, TRIM, 24, 24, 15, 11), NECK, ONE(OVAL, SKIN, 0, -3, 36, 29),
                 ONE(BOX, WHITE, -12, -24, 2, 1), ONE(BOX, WHITE, 2, -27, 1, 2),
                 ONE(BOX, WHITE, 15, -23, 2, 1), TWO(EYE, WHITE, 15, -8, 8, -1), SNOUT)}},
    /* TRANSLATORS: A rattlesnake in a cowboy's hat: before a match, after winning, and after
       losing. */
    {{N_("This board ain't big enough for us both."), N_("Fastest fangs in the West."),
      N_("Reckon I'll be moving along.")},
     {{RGB(0xd2b178), RGB(0xf3e4c2), RGB(0x7a4a2b)},
      FACE_PARTS(NECK, ONE(TRIANGLE, RED, -19, 24, 19, 24, 0, 46), ONE(OVAL, SKIN, 0, 1, 32, 26),
                 ONE(BOX, TRIM, 0, -32, 19, 13, 8), ONE(BOX, GOLD, 0, -26, 19, 2),
                 ONE(LINE, TRIM, -32, -20, 32, -20, 7), TWO(LINE, TRIM, 32, -20, 42, -28, 7),
                 TWO(EYE, WHITE, 15, -4, 7, 2), SNOUT)}},
    /* TRANSLATORS: In a tiara and pearls: before a match, after winning, and after losing. */
    {{N_("Do keep out of my way, darling."), N_("One does not hurry. One wins."),
      N_("How frightfully rude.")},
     {{RGB(0xc07ad9), RGB(0xf3dcfa), RGB(0x6fe0e8)},
      FACE_PARTS(NECK, TWO(OVAL, WHITE, 13, 31, 4, 4), TWO(OVAL, WHITE, 7, 37, 4, 4),
                 ONE(OVAL, WHITE, 0, 40, 4, 4), ONE(OVAL, SKIN, 0, -1, 32, 27),
                 TWO(TRIANGLE, WHITE, 4, -24, 20, -21, 17, -37),
                 ONE(TRIANGLE, WHITE, -10, -24, 10, -24, 0, -46), ONE(OVAL, TRIM, 0, -31, 3, 4),
                 TWO(LINE, DARK, 19, -9, 28, -14, 2), TWO(LINE, DARK, 17, -11, 23, -18, 2),
                 TWO(EYE, WHITE, 14, -6, 8), SNOUT)}},
    /* TRANSLATORS: A king cobra: before a match, after winning, and after losing. */
    {{N_("Every cell of this board is mine."), N_("Kneel, if you have knees."),
      N_("The crown is yours. For now.")},
     {{RGB(0x35b583), RGB(0xd6f2b8), RGB(0x1f7559)},
      FACE_PARTS(ONE(OVAL, TRIM, 0, 7, 46, 36), TWO(OVAL, GOLD, 34, 14, 5, 9),
                 TWO(OVAL, DARK, 34, 14, 2, 5), NECK, ONE(OVAL, SKIN, 0, -1, 28, 26),
                 ONE(BOX, GOLD, 0, -26, 17, 4, 1), TWO(TRIANGLE, GOLD, 5, -28, 17, -28, 20, -44),
                 ONE(TRIANGLE, GOLD, -8, -28, 8, -28, 0, -48), TWO(EYE, GOLD, 13, -5, 7, 4), SNOUT,
                 TWO(TRIANGLE, WHITE, 5, 18, 11, 15, 9, 27))}},
};

const Catalog SNAKE_CATALOG = {CARDS, CARD_COUNT, draw_mode, RIVALS, COUNT_OF(RIVALS)};
