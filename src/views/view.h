/* How one game looks and sounds. The screens know a game only through its View. A view reads the
 * world and never changes it; what it remembers between ticks is its `visuals`. Its tables
 * and its guide hold messages, and its functions give translated text. */
#pragma once

#include "bot/thoughts.h"
#include "game/world.h"
#include "input/touch.h"
#include "match/config.h"
#include "media/label.h"
#include "views/common/sounds.h"

enum {
    RECORD_NAME_SIZE = 32
};

typedef struct ViewFrame {
    Rect area;     /* to fit the game into */
    float between; /* how far the picture is from the tick before the last to the last, 0 to 1 */
    bool reduced_motion;
    bool close_up; /* for a card: it may show only a part of what a player sees */
    bool turned;   /* by a quarter to the left, to fill an upright screen; only if it `can_turn` */
    /* For a narrow screen: it may show only as much as it `measure`s, around these seats. */
    SeatSet followed;
    const Thoughts *thoughts;  /* to draw, or NULL */
    int thinker;               /* the seat whose they are */
    uint8_t paints[MAX_SEATS]; /* the pattern that each seat's piece wears; 0 for none */
} ViewFrame;

/* Where a seat's piece is on the screen. All zero for a piece that is not to be seen. */
typedef struct Spot {
    Point centre;
    float radius;
    Point tail;        /* the way in which a long piece goes on, of length 1; else zero */
    Point aim;         /* the way in which it shoots, likewise */
    float fresh;       /* falls from 1 to 0 once it has come back into the round */
    const char *title; /* a message, for one of the game's own pieces, which have no name */
    Color color;       /* likewise */
} Spot;

/* What a round says of itself as it opens. */
typedef struct Briefing {
    char heading[LABEL_SIZE]; /* as in "Mission 11"; may be empty */
    char title[LABEL_SIZE];
    char text[LABEL_SIZE]; /* one line */
} Briefing;

/* One line about something that has just turned up in a round. */
typedef struct Explanation {
    char text[LABEL_SIZE];
    int topic; /* of the guide, whose picture goes with it */
    float opacity;
} Explanation;

typedef struct Topic {
    const char *title;
    const char *text;
    bool in_play; /* under the rules at hand */
} Topic;

/* A run of topics under one heading. */
typedef struct GuideSection {
    const char *title;
    const char *subtitle;
    int first_topic;
    int topic_count;
    bool (*applies)(const Rules *rules); /* to a match by these rules */
} GuideSection;

/* A page that explains the things in a game, each with a picture. */
typedef struct Guide {
    const char *title;
    const char *subtitle;
    const GuideSection *sections;
    int section_count;
    Topic (*topic)(const Rules *rules, int index);
    void (*draw_topic)(Canvas *canvas, Spot spot, int index);
} Guide;

typedef struct View {
    const Game *game;
    const char *move_verb; /* for hints: what the four directions do, */
    const char *jump_verb; /* up, if that is a thing apart, */
    const char *fire_verb; /* and the fire button, or NULL */

    Buttons primary;   /* what Space, a click and a gamepad's A do, */
    Buttons secondary; /* and the right click and B */
    TouchScheme touch;
    bool can_turn; /* it is seen from above */
    int demo_seats;
    const Guide *guide;             /* may be NULL */
    const struct Catalog *catalog;  /* views/catalog.h; may be NULL */
    const struct ReviewKit *review; /* views/review.h; may be NULL */
    const Sound *const *sounds;     /* its own, and then NULL */
    size_t visuals_size;

    /* Fills zeroed visuals, for a new round or after a jump in time. */
    void (*start)(void *visuals, const World *world);
    /* Takes in one tick of the match, whether or not the world moved. `speaker` may be NULL. */
    void (*observe)(void *visuals, const World *world, const EventList *events, Speaker *speaker);
    /* Also notes where each seat's piece is in the picture. */
    void (*draw)(const void *visuals, const World *world, Canvas *canvas, ViewFrame frame,
                 Spot spots[MAX_SEATS]);
    /* The size of the least that a player must see at once, in any unit. */
    Point (*measure)(const World *world);

    /* A seat's piece on its own, for lists. `teams` is how many there are, or 0. */
    void (*draw_badge)(Canvas *canvas, Spot spot, int seat, int teams, SeatColors colors);
    /* What the scoreboard shows under a name. */
    void (*draw_status)(Canvas *canvas, Rect area, const World *world, int seat);
    /* False for a piece that is about to come back by itself. */
    bool (*is_out)(const World *world, int seat);
    /* Until the round runs out of time; 0 if it cannot. */
    int (*ticks_left)(const World *world);
    /* Says what happens then, as in "A draw in 5". */
    void (*deadline)(const World *world, int seconds, char text[LABEL_SIZE]);
    /* Of the round, in a sentence or two for a newcomer. */
    const char *(*aim)(const World *world);
    /* Puts an event into words, if it deserves a headline. */
    bool (*narrate)(const Event *event, const World *world, const MatchConfig *config,
                    char text[LABEL_SIZE]);
    /* Puts a danger to everyone into words, if one is near. May be NULL. */
    bool (*warn)(const World *world, char text[LABEL_SIZE]);
    /* A few words to show by a person's piece. Returns their opacity, or 0. May be NULL. */
    float (*advise)(const void *visuals, const World *world, int seat, char text[LABEL_SIZE]);

    /* These four are NULL unless the game has modes. A round with an objective has a briefing, and
     * a row above it that shows how things stand. */
    bool (*has_objective)(const World *world);
    void (*draw_objective)(Canvas *canvas, Rect row, const World *world, const MatchConfig *config);
    void (*brief)(const World *world, const MatchConfig *config, Briefing *briefing);
    /* Returns whether there is anything to explain just now. */
    bool (*explain)(const void *visuals, Explanation *explanation);

    /* A short line of that kind, for a legend. NULL unless it draws a frame's thoughts. */
    void (*draw_thought_sample)(Canvas *canvas, Point from, Point to, ThoughtKind kind);

    /* The name of what is being played. NULL if that is just the game's. */
    const char *(*caption)(const World *world);
    /* The title of a replay's level. NULL unless the game has levels. */
    void (*name_level)(const MatchConfig *config, char text[LABEL_SIZE]);

    /* These three are NULL unless the game keeps scores. The first is for a seat's card. */
    int (*score)(const World *world, int seat);
    /* How a run without rivals has ended. */
    void (*sum_up)(const World *world, char text[LABEL_SIZE]);
    /* Runs with the same name compete for one record. It is a key in the settings file, or
     * empty to keep none. */
    void (*name_record)(const MatchConfig *config, char name[RECORD_NAME_SIZE]);

    /* The buttons that follow a stick, a swipe or a pointer. A push shorter than 1 only aims. */
    Buttons (*steer)(const World *world, int seat, Point push);
    /* Adjusts the rules to show well in a card of that width over height. May be NULL. */
    void (*fit_rules)(Rules *rules, float aspect);
} View;

const View *view_of(const Game *game);

/* The game's guide if it applies to these rules, or else NULL. */
static inline const Guide *view_guide(const Game *game, const Rules *rules)
{
    const Guide *guide = view_of(game)->guide;
    for (int i = 0; guide && i < guide->section_count; i++) {
        if (guide->sections[i].applies(rules)) {
            return guide;
        }
    }
    return NULL;
}
