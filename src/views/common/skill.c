#include "views/common/skill.h"

#include "base/translation.h"
#include "media/label.h"
#include "media/shapes.h"

enum {
    BAR_WIDTH = 4,
    BAR_PITCH = 6,
    LOWEST_BAR = 2,
    BAR_RISE = 11,
    WORD_GAP = 4,
};

static void draw_rung(Canvas *canvas, Rect line, int rung)
{
    const char *text = F_("Rival {number}", ARG("number", rung));
    LabelStyle style = {.type = TYPE_KEY, .color = COLOR_ACCENT};
    if (label_size(canvas, text, style).x <= line.width) {
        draw_label(canvas, rect_west(line), style, text);
    }
}

void draw_skill(Canvas *canvas, Rect line, const Roster *roster, const Bot *bot)
{
    if (roster_rung(roster, bot) > 0) {
        draw_rung(canvas, line, roster_rung(roster, bot));
        return;
    }

    int top = roster->count - 1;
    int skill = top;
    while (skill >= 0 && roster->bots[skill] != bot) {
        skill--;
    }
    if (skill < 0 || line.width < (float)(top * BAR_PITCH)) {
        return;
    }

    float foot = rect_centre(line).y + (LOWEST_BAR + BAR_RISE) / 2.0f;
    for (int bar = 1; bar <= top; bar++) {
        float height = LOWEST_BAR + BAR_RISE * (float)bar / (float)top;
        draw_box(canvas, (Rect){cut_left(&line, BAR_PITCH).x, foot - height, BAR_WIDTH, height}, 1,
                 bar <= skill ? COLOR_ACCENT : COLOR_OUTLINE);
    }

    cut_left(&line, WORD_GAP);
    LabelStyle style = {.type = TYPE_KEY, .color = COLOR_ACCENT};
    /* TRANSLATORS: Of the bots of a game. */
    if (skill == top && label_size(canvas, _("Strongest"), style).x <= line.width) {
        draw_label(canvas, rect_west(line), style, _("Strongest"));
    }
}
