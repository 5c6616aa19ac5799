#include "views/tanks/awards.h"

#include "base/translation.h"
#include "media/shapes.h"
#include "media/sketch.h"
#include "views/tanks/feats.h"

enum {
    /* With fewer, a good share of hits is luck. */
    MIN_HITS = 3,
    /* A sketch lies within this of its origin. */
    MEDAL_RADIUS = 13,
    REMARKABLE = 100,
};

_Static_assert((int)AWARD_COUNT <= MAX_AWARD_KINDS, "too many awards");

typedef struct AwardType {
    const char *title;
    const char *figure; /* NULL unless it is for the most of something */
    Feat feat;
    int remarkable; /* as a rating */
    Color hue;
    Sketch sketch;
} AwardType;

static const AwardType AWARDS[AWARD_COUNT] = {
    /* TRANSLATORS: The title of an award, on a small card. This one is for flags. */
    [AWARD_CAPTURES] = {N_("Most captures"),
                        NP_("{count} flag", "{count} flags"),
                        FEAT_CAPTURES,
                        1,
                        RGB(0x6fc1f0),
                        {{{PART_LINE, INK_DARK, {-4, -7, -4, 8, 1.8f}},
                          {PART_POLYGON, INK_DARK, {-0.5f, -2.5f, 6.5f, 3, 0}}}}},
    [AWARD_HILL] = {N_("Longest on the hill"),
                    NP_("{count} second", "{count} seconds"),
                    FEAT_HILL_TICKS,
                    10,
                    RGB(0x4fdcab),
                    {{{PART_WEDGE, INK_DARK, {-4, 4, -7, -5, 5, 0.5f}},
                      {PART_WEDGE, INK_DARK, {0, 4, 0, -8, 7, 0.5f}},
                      {PART_WEDGE, INK_DARK, {4, 4, 7, -5, 5, 0.5f}},
                      {PART_LINE, INK_DARK, {-5, 4.5f, 5, 4.5f, 3}}}}},
    /* TRANSLATORS: Of one's own flag, after it was dropped. */
    [AWARD_RETURNS] = {N_("Most returns"),
                       NP_("{count} flag", "{count} flags"),
                       FEAT_RETURNS,
                       2,
                       RGB(0x9fb0ff),
                       {{{PART_ARC, INK_DARK, {0, 0.5f, 6.5f, 2.2f, 0.75f, 0.72f}},
                         {PART_POLYGON, INK_DARK, {-1, -6, 4.5f, 3, 0.5f}}}}},
    /* TRANSLATORS: A bank shot bounces off a wall before it hits. */
    [AWARD_BANK_SHOT] = {N_("Longest bank shot"),
                         NULL,
                         FEAT_BANK_METRES,
                         100,
                         RGB(0xffc247),
                         {{{PART_LINE, INK_DARK, {-5, -7, 5, -7, 2.4f}},
                           {PART_LINE, INK_DARK, {-7, 6, 0, -4.5f, 1.5f}},
                           {PART_LINE, INK_DARK, {0, -4.5f, 5, 3, 1.5f}},
                           {PART_DISC, INK_DARK, {6, 4.5f, 2.7f}}}}},
    [AWARD_AIM] = {N_("Sharpest aim"),
                   NULL,
                   FEAT_SHELLS_HIT,
                   35,
                   RGB(0xff9a6b),
                   {{{PART_ARC, INK_DARK, {0, 0, 6.5f, 1.7f, 0, 1}},
                     {PART_SPOKES, INK_DARK, {4, 5, 9, 1.7f}},
                     {PART_DISC, INK_DARK, {0, 0, 2}}}}},
    [AWARD_DODGE] = {N_("Closest dodge"),
                     NULL,
                     FEAT_DODGE,
                     DODGE_RANGE,
                     RGB(0x7fe0e8),
                     {{{PART_DISC, INK_DARK, {4.5f, 0, 4.2f}},
                       {PART_WEDGE, INK_DARK, {-10, 0, -1, 0, 0.4f, 2.6f}},
                       {PART_WEDGE, INK_DARK, {-7, -4.5f, 0.5f, -4.5f, 0.4f, 2}},
                       {PART_WEDGE, INK_DARK, {-7, 4.5f, 0.5f, 4.5f, 0.4f, 2}}}}},
    [AWARD_WALLS] = {N_("Most walls broken"),
                     NP_("{count} wall", "{count} walls"),
                     FEAT_WALLS,
                     5,
                     RGB(0xe8b48a),
                     {{{PART_LINE, INK_DARK, {-6, 5, -2.5f, 5, 3.6f}},
                       {PART_LINE, INK_DARK, {2.5f, 5, 6, 5, 3.6f}},
                       {PART_LINE, INK_DARK, {-6, 0.3f, -3.5f, 0.3f, 3.6f}},
                       {PART_LINE, INK_DARK, {2.5f, -0.5f, 5.5f, -2.5f, 3.6f}},
                       {PART_LINE, INK_DARK, {-3, -6.5f, -0.5f, -5, 3.2f}}}}},
    [AWARD_CRATES] = {N_("Most crates"),
                      NP_("{count} crate", "{count} crates"),
                      FEAT_CRATES,
                      6,
                      RGB(0xc79bff),
                      {{{PART_POLYGON, INK_DARK, {0, 0, 10, 4, 0.125f}},
                        {PART_POLYGON, INK_HUE, {0, 0, 7.2f, 4, 0.125f}},
                        {PART_LINE, INK_DARK, {-5, -5, 5, 5, 1.8f}},
                        {PART_LINE, INK_DARK, {-5, 5, 5, -5, 1.8f}}}}},
    [AWARD_OWN_GOALS] = {N_("Most own goals"),
                         NP_("{count} own goal", "{count} own goals"),
                         FEAT_OWN_GOALS,
                         4,
                         RGB(0xff7d8a),
                         {{{PART_DISC, INK_DARK, {0, -1.5f, 7}},
                           {PART_POLYGON, INK_DARK, {0, 4, 5.4f, 4, 0.125f}},
                           {PART_DISC, INK_HUE, {-2.8f, -1, 1.9f}},
                           {PART_DISC, INK_HUE, {2.8f, -1, 1.9f}}}}},
};

AwardClaim award_claim(const Feats *feats, int award)
{
    const AwardType *type = &AWARDS[award];
    int count = feats->counts[type->feat];
    AwardClaim claim = {type->title, count, .needs_rivals = type->figure != NULL};

    if (award == AWARD_BANK_SHOT) {
        int walls = feats->counts[FEAT_BANK_WALLS];
        text_say(claim.figure, FIGURE_SIZE,
                 NP_("{metres} m, off {count} wall", "{metres} m, off {count} walls"),
                 ARG("metres", count), ARG("count", walls));
    } else if (award == AWARD_AIM) {
        /* One shell can hit two tanks. */
        int shells = feats->counts[FEAT_SHELLS];
        int hits = int_min(count, shells);
        claim.rating = hits >= MIN_HITS ? (int)(100 * (int64_t)hits / shells) : 0;
        /* TRANSLATORS: There are at least three hits. "Hits: 3 of 7" avoids a second plural. */
        text_say(claim.figure, FIGURE_SIZE,
                 NP_("{hits} hits in {count} shell", "{hits} hits in {count} shells"),
                 ARG("hits", hits), ARG("count", shells));
    } else if (award == AWARD_DODGE) {
        claim.rating = count > 0 ? DODGE_RANGE + 1 - count : 0;
        /* TRANSLATORS: How narrowly a shell missed. */
        text_say(claim.figure, FIGURE_SIZE, "By {distance} cm", ARG("distance", DECIMAL(count, 1)));
    } else {
        claim.rating = award == AWARD_HILL ? count / TICKS_PER_SECOND : count;
        text_say(claim.figure, FIGURE_SIZE, type->figure, ARG("count", claim.rating));
    }
    claim.merit = (int)(REMARKABLE * (int64_t)claim.rating / type->remarkable);
    return claim;
}

void award_draw(Canvas *canvas, Spot spot, int award)
{
    const AwardType *type = &AWARDS[award];
    Transform outside = canvas_place(canvas, spot.centre, 0, spot.radius / MEDAL_RADIUS);
    draw_disc(canvas, (Point){0, 0}, MEDAL_RADIUS, type->hue);
    sketch_draw(canvas, &type->sketch, &(Inks){{[INK_DARK] = COLOR_SHADOW, [INK_HUE] = type->hue}});
    canvas->transform = outside;
}
