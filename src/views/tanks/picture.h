/* One frame of a round, as all the drawings of tanks see it. Lengths are in the rules' units. */
#pragma once

#include "game/tanks/state.h"
#include "views/common/teams.h"
#include "views/tanks/enemy_looks.h"
#include "views/tanks/themes.h"

static inline float length_from_fixed(Fixed length)
{
    return (float)length / FIXED_ONE;
}

static inline Point point_from_vec(Vec v)
{
    return (Point){length_from_fixed(v.x), length_from_fixed(v.y)};
}

/* Headings run counter-clockwise, and the canvas turns clockwise. */
static inline float radians_from_degrees(float degrees)
{
    return -degrees * TAU / FULL_TURN;
}

static inline Rect maze_rect(const Maze *maze)
{
    return (Rect){0, 0, (float)(maze->width * CELL_SIZE), (float)(maze->height * CELL_SIZE)};
}

/* A number from 0 to 1 that looks random, and is always the same for one key and index. */
static inline float scatter(uint64_t key, int index)
{
    return (float)(hash_add_int(key, index) % 1024) / 1023;
}

/* A player's is that of its side, and an enemy's that of its kind. */
static inline Color tank_color(const TanksStage *stage, const TanksState *state, SeatColors colors,
                               int seat)
{
    return seat_is_enemy(stage, seat) ? ENEMY_LOOKS[state->mode.seats[seat].kind].hue
                                      : side_color(colors, seat, stage->teams);
}

/* The first player of a side, whose colour stands for it; NO_SEAT if it has none. */
static inline int side_first_seat(const TanksStage *stage, int side)
{
    for (int seat = 0; seat < stage->player_count; seat++) {
        if (stage->sides[seat] == side && (stage->players & seat_bit(seat))) {
            return seat;
        }
    }
    return NO_SEAT;
}

static inline Color flag_color(const TanksStage *stage, SeatColors colors, int side)
{
    int seat = side_first_seat(stage, side);
    return seat != NO_SEAT ? side_color(colors, seat, stage->teams) : SEAT_COLORS[side];
}

typedef struct TankLook {
    Point position;
    float radians;
    float tread_travel[2]; /* how far the left and the right track have run */
    float recoil;          /* 0 to 1 */
    float fresh;           /* falls from 1 to 0 once it has come into the round */
    float dry;             /* likewise, once its trigger is pulled with no shell left */
    WeaponKind weapon;
    int paint;
} TankLook;

typedef struct ShotLook {
    const Projectile *projectile;
    Point position;
} ShotLook;

/* It borrows all that it points to. */
typedef struct Picture {
    Canvas *canvas;
    const TanksStage *stage;
    const TanksState *state;
    double now;    /* seconds on the view's clock */
    float between; /* as in a ViewFrame */
    bool calm;     /* nothing may pulse, flicker or spin for show */
    float upright; /* the turn that stands a sign up on the screen */
    SeatColors colors;
    const ArenaTheme *theme;
    TankLook tanks[MAX_SEATS];
} Picture;

static inline Color picture_color(const Picture *picture, int seat)
{
    return tank_color(picture->stage, picture->state, picture->colors, seat);
}

/* For whatever lies on the floor with no dark edge of its own. */
static inline Color picture_mark(const Picture *picture, Color color)
{
    return theme_mark(picture->theme, color);
}

/* Whether the seat has a tank that a player can see. */
static inline bool picture_shows(const Picture *picture, int seat)
{
    return tank_alive(&picture->state->tanks[seat]) &&
           !tank_is_unseen(picture->stage, picture->state, seat);
}

/* Runs from 0 to 1 that often in a second. In a calm picture it stays at 0. */
static inline float picture_phase(const Picture *picture, float hertz)
{
    double turns = picture->now * (double)hertz;
    return picture->calm ? 0 : (float)(turns - floor(turns));
}

/* Swings between 1 and 0 likewise, or stays at 1. */
static inline float picture_pulse(const Picture *picture, float hertz)
{
    return (1 + cosf(TAU * picture_phase(picture, hertz))) / 2;
}
