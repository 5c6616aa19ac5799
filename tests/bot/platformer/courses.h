/* Small levels that each need one skill, for both the solver and neo. */
#pragma once

#include "support/platformer_fixture.h"

typedef struct Course {
    const char *map; /* as for platformer_fixture_write_tiles */
    const char *entities;
} Course;

/* The wall is four tiles high, and the upgrade is up the steps behind the player. */
#define HIGH_WALL                                \
    "### /"                                      \
    " /"                                         \
    "                              # /"          \
    "    ###                       # /"          \
    "                              # /"          \
    "                              #        E /" \
    "#/"
static const Course HIGH_JUMP_COURSE = {HIGH_WALL, "player 10 1\nhigherjump_upgrade 1 7\n"};

/* The wall is six tiles high. */
#define HIGHER_WALL                    \
    "                    # /"          \
    "                    # /"          \
    "                    # /"          \
    "                    # /"          \
    "                    # /"          \
    "                    #        E /" \
    "#/"
static const Course BOUNCE_COURSE = {HIGHER_WALL, "player 2 1\ncolumn 9 1\nmush 15 1\n"};

/* The low road ends, too far in to come back from. */
static const Course DEAD_END_COURSE = {
    "          ######################################## /"
    "                                                 # /"
    "                                                 #    E /"
    "#/",
    "player 2 1\n",
};

/* Arrows rain into a tunnel that is too low to jump in. */
static const Course ARROW_COURSE = {
    "                            ############################## /"
    "                            ############################## /"
    "                            ############################## /"
    "                            ############################## /"
    "                            ####   ####   ####   ######### /"
    "                                                              E /"
    "#/",
    "player 2 1\n"
    "arrow_trigger 32 2 DIR 0 -1\narrow_trigger 33 2 DIR 0 -1\narrow_trigger 34 2 DIR 0 -1\n"
    "arrow_trigger 39 2 DIR 0 -1\narrow_trigger 40 2 DIR 0 -1\narrow_trigger 41 2 DIR 0 -1\n"
    "arrow_trigger 46 2 DIR 0 -1\narrow_trigger 47 2 DIR 0 -1\narrow_trigger 48 2 DIR 0 -1\n",
};

/* The wall is nine tiles high, and the ledges up it are closed at both ends. */
static const Course LEDGE_COURSE = {
    "      ##########====# /"
    "                    # /"
    "                    # /"
    "               #====# /"
    "                    # /"
    "                    # /"
    "                ====# /"
    "                    # /"
    "                    #        E /"
    "#/",
    "player 2 1\n",
};

/* The wall is seven tiles high. */
#define HIGHEST_WALL "                    # /" HIGHER_WALL
static const Course SPRING_COURSE = {HIGHEST_WALL, "player 2 1\nspring 17 1\n"};
static const Course LIFT_COURSE = {"                    # /                    # /" HIGHEST_WALL,
                                   "player 2 1\nplatform 17 8 DIR 0 -7\n"};
static const Course FLYER_COURSE = {HIGHEST_WALL, "player 2 1\nflyer 18 2 DIR -8 0\n"};

/* The first platform starts at the far end, and the hero has to change to the second. */
static const Course FERRY_COURSE = {
    "                                               E /"
    "##########                              #/",
    "player 2 1\nplatform 22 0 DIR -12 0\nplatform 23 0 DIR -12 0\n"
    "platform 26 0 DIR 12 0\nplatform 27 0 DIR 12 0\n",
};

/* The way out is up through two blocks. */
static const Course CEILING_COURSE = {
    "                     E /"
    "############BB######## /"
    "            BB       # /"
    "                     # /"
    "          ######     # /"
    "#/",
    "player 2 1\n",
};

/* The shot is up the steps behind the player. */
static const Course SHOT_COURSE = {
    "                              ### /                              ### /"
    "                              ### /                              ### /"
    "                              ### /"
    "###                           ### /"
    "                              ### /"
    "                              ### /"
    "    ###                       ### /"
    "                              ### /"
    "                              BBB      E /"
    "#/",
    "player 10 1\nfloret 1 7\n",
};

static const Course SPIKY_COURSE = {
    "                                    E /#/",
    "player 2 1\nspiky 14 1\nspiky 18 1\nspiky 22 1\ncolumn 30 1\n"};

static inline PlatformerFixture course_open(Course course, int seat_count)
{
    return platformer_fixture_open(course.map, course.entities, seat_count);
}
