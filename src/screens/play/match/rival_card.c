#include "screens/play/match/rival_card.h"

#include "base/translation.h"
#include "screens/common/ladder.h"
#include "screens/common/pictures.h"

static const Point SIZES[FORM_COUNT] = {
    [FORM_WIDE] = {480, 112}, [FORM_NARROW] = {380, 96}, [FORM_SHORT] = {400, 84}};

/* It is gone before the round begins. */
static const float FADE_SECONDS = 0.4f;

Rect rival_card_place(const Hud *hud, Rect area)
{
    const PlaySession *session = hud->session;
    const Match *match = session->scene.match;
    if (session->rung == 0 || match->round > 1 || match->phase != PHASE_COUNTDOWN ||
        session->paused) {
        return (Rect){0};
    }

    Point size = point_scale(SIZES[hud->ui->form], hud_text_scale(hud->ui));
    size.x = fminf(size.x, hud->ui->screen.width - SPACE_SMALL);
    Rect room = rect_inset(area, 0, SPACE_CONTROLS);
    bool player_is_low = session->scene.spots[0].centre.y > rect_centre(area).y;
    Rect strip = player_is_low ? cut_top(&room, size.y) : cut_bottom(&room, size.y);
    return rect_around(rect_centre(strip), size.x, size.y);
}

void rival_card_draw(const Hud *hud, Rect place)
{
    if (place.height <= 0) {
        return;
    }

    Ui *ui = hud->ui;
    const PlaySession *session = hud->session;
    const Match *match = session->scene.match;
    const Game *game = match->config.game;
    const Rival *rival = ladder_rival(game, session->rung);
    float seconds_left = (float)match->wait / TICKS_PER_SECOND;

    ui_begin_layout(ui, place);
    ui_open(ui, (UiBox){.height = FILL,
                        .flow = FLOW_ROW,
                        .gap = SPACE_MEDIUM,
                        .padding = PAD(SPACE_CONTROLS, SPACE_TIGHT),
                        .background = COLOR_PANEL,
                        .border = scene_side_color(&session->scene, 1),
                        .border_width = FOCUS_WIDTH,
                        .radius = PANEL_RADIUS,
                        .fade = 1 - clamp(seconds_left / FADE_SECONDS, 0, 1)});
    picture_face(ui, (UiBox){.width = EXACTLY(SIZES[ui->form].y - 2 * SPACE_SMALL)}, &rival->face,
                 MOOD_READY, 0);

    ui_open(ui, (UiBox){FILL, .justify = JUSTIFY_CENTRE, .gap = SPACE_TINY});
    ui_open(ui, hud_text_scale(ui) > 1 && ui->style->stacked
                    ? (UiBox){0}
                    : (UiBox){.flow = FLOW_ROW, .gap = SPACE_MEDIUM});
    ui_text(ui, (UiBox){0}, (TextStyle){TYPE_HEADING, COLOR_TEXT},
            ladder_name(game, session->rung));
    ui_text(ui, (UiBox){0}, (TextStyle){TYPE_KEY, COLOR_ACCENT},
            F_("Rival {number} of {total}", ARG("number", session->rung),
               ARG("total", ladder_length(game))));
    ui_close(ui);
    ui_text(ui, (UiBox){0}, (TextStyle){TYPE_SMALL, COLOR_TEXT, .wrap = true},
            _(rival->lines[MOOD_READY]));
    ui_close(ui);
    ui_close(ui);
    ui_end_layout(ui);
}
