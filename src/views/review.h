/* What a view makes of a finished match that is run again from its recording: its awards, and the
 * shot that decided it. Counts are whole numbers, so that every machine gets the same. */
#pragma once

#include "views/view.h"

enum {
    MAX_FEATS = 16,
    MAX_AWARD_KINDS = 16,
    NO_AWARD = -1,
    FIGURE_SIZE = 96,
};

/* What one contestant has done in a match. The view gives each count its meaning. */
typedef struct Feats {
    int counts[MAX_FEATS];
} Feats;

/* What some feats are worth toward one award. */
typedef struct AwardClaim {
    const char *title; /* a message */
    int rating;        /* the highest wins, and 0 is no claim; it is no finer than the figure */
    int merit;         /* against other awards: 100 is remarkable */
    bool needs_rivals;
    char figure[FIGURE_SIZE];
} AwardClaim;

/* Ticks are those of the last round. */
typedef struct ShotSummary {
    int fired_tick;
    int hit_tick;
    char title[LABEL_SIZE];
    char detail[LABEL_SIZE];
    int award; /* that it competes for, or NO_AWARD */
    int rating;
    const char *record; /* the message to show if no claim to that award is higher */
} ShotSummary;

typedef struct ReviewKit {
    /* Notes are zeroed before each round, and take in each of its ticks. `feats` are those of each
     * seat's holder, and stay where they are for the whole round. */
    size_t notes_size;
    void (*take_notes)(void *notes, const World *world, const EventList *events,
                       Feats *const feats[MAX_SEATS]);

    int award_count;
    AwardClaim (*claim)(const Feats *feats, int award);
    void (*draw_award)(Canvas *canvas, Spot spot, int award);

    /* At the end of a round that was won, this fills a zeroed shot, if one decided it. The round is
     * then run again, as far as the hit, for `trace_shot`. */
    size_t shot_size;
    bool (*find_shot)(void *shot, const void *notes, const World *world, const MatchConfig *config,
                      ShotSummary *summary);
    void (*trace_shot)(void *shot, const World *world, const EventList *events);
    /* In place of the view's `draw`, on any tick of that round. `tick` goes on after its end. */
    void (*draw_shot)(const void *shot, const void *visuals, const World *world, Canvas *canvas,
                      ViewFrame frame, int tick);
} ReviewKit;
