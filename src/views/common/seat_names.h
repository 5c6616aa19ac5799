/* Names as a player sees them. A match's config, its replay and a room hold English ones, and those
 * that the game itself gave are translated here: "You", "Player 2", "Guest 12", "Smith 2". */
#pragma once

#include "base/translation.h"
#include "match/config.h"
#include "media/label.h"

/* Each of these three lasts until the end of the block. */
#define SEAT_NAME(config, seat) seat_name_translate((char[LABEL_SIZE]){0}, config, seat)
/* For anyone who has held that seat, such as a leaver. */
#define HOLDER_NAME(config, seat, name) \
    holder_name_translate((char[LABEL_SIZE]){0}, config, seat, name)
/* For a person on a server, whose name is their own unless they are a guest. */
#define PERSON_NAME(name) person_name_translate((char[LABEL_SIZE]){0}, name)

const char *seat_name_translate(char text[LABEL_SIZE], const MatchConfig *config, int seat);
const char *holder_name_translate(char text[LABEL_SIZE], const MatchConfig *config, int seat,
                                  const char *name);
const char *person_name_translate(char text[LABEL_SIZE], const char *name);

/* Whether the seat goes by "You", which has sentences of its own. */
bool seat_is_you(const MatchConfig *config, int seat);

/* The whole name, unless it is wider than the style allows and begins like another. A label loses
 * its end, which is just where "Smith 2" and "Smith 3" differ, so such names lose their middle. */
void seat_name_fit(const Canvas *canvas, const MatchConfig *config, int seat, LabelStyle style,
                   char text[LABEL_SIZE]);

void draw_seat_name(Canvas *canvas, Point anchor, LabelStyle style, const MatchConfig *config,
                    int seat);
