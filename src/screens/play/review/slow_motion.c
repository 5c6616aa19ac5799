#include "screens/play/review/slow_motion.h"

#include "base/translation.h"
#include "media/shapes.h"
#include "online/session.h"
#include "screens/play/hud/top_bar.h"
#include "screens/play/match/chat.h"
#include "ui/panel.h"

#include <string.h>

enum {
    BAR_HEIGHT = 54,
    MIN_SKIP_WIDTH = 76,
};

static const struct {
    float margin;
    float caption_room; /* its height under the game, or its width beside it */
    bool caption_beside;
    Type detail;
} LOOKS[FORM_COUNT] = {
    [FORM_WIDE] = {20, 88, false, TYPE_BODY},
    [FORM_NARROW] = {12, 116, false, TYPE_SMALL},
    [FORM_SHORT] = {12, 200, true, TYPE_SMALL},
};

/* A control that plays may still be firing, so it skips only after a rest of this long. */
static const float REST_SECONDS = 0.8f;
static const float FADE_SECONDS = 0.2f;

static unsigned count_presses(const Devices *devices)
{
    unsigned presses = devices->clicks[POINTER_SECONDARY].presses;
    for (int pad = 0; pad < MAX_PADS; pad++) {
        for (int button = 0; button < PAD_BUTTON_COUNT; button++) {
            presses += devices->pads[pad].buttons[button].presses;
        }
    }
    return presses;
}

static bool is_skipped(const ScreenContext *context, SlowMotion *show)
{
    const Ui *ui = context->ui;
    const Intent *intent = &ui->intent;
    unsigned presses = count_presses(ui->devices);
    bool is_pressed =
        presses != show->presses || intent->key != KEY_NONE || intent->action == ACTION_CLICK;
    bool plays = intent->key != KEY_NONE
                     ? intent->key == KEY_SPACE ||
                           bindings_use(&context->profile->settings.bindings, intent->key)
                     : intent->action != ACTION_PAUSE;
    bool is_late =
        plays && session_people(context->session) != 0 && show->rested_seconds < REST_SECONDS;

    show->presses = presses;
    show->rested_seconds = is_pressed && plays ? 0 : show->rested_seconds + ui->seconds;
    return is_pressed && !is_late && !intent->repeated && intent->key != KEY_F11;
}

/* Returns whether its button was pressed. */
static bool draw_bar(Ui *ui, Rect bar, HudAreas *areas, bool is_online)
{
    const char *hint = ui->gamepad_in_use ? _("Any button to skip") : _("Any key to skip");
    const char *skip = areas->compact ? _("Skip") : hint;
    LabelStyle style = areas->compact ? (LabelStyle){TYPE_STRONG, COLOR_TEXT, ALIGN_CENTRE}
                                      : (LabelStyle){TYPE_SMALL, COLOR_QUIET, ALIGN_RIGHT};
    Rect place = cut_right(
        &bar, fmaxf(label_size(ui->canvas, skip, style).x + 2 * SPACE_CONTROLS, MIN_SKIP_WIDTH));
    Point anchor = rect_east(place);
    if (areas->compact) {
        areas->chat_button = cut_right(&bar, is_online ? BAR_HEIGHT : 0);
        anchor = (Point){rect_centre(place).x, rect_centre(place).y - SPACE_HAIR};
        draw_box(ui->canvas, rect_around(anchor, place.width, CONTROL_HEIGHT), CONTROL_RADIUS,
                 COLOR_PANEL);
    }
    draw_label(ui->canvas, anchor, style, skip);

    const char *title = _("The deciding shot");
    bar.width -= SPACE_TIGHT;
    draw_label(ui->canvas, rect_west(bar),
               (LabelStyle){label_fitting(ui->canvas, title, bar.width, TYPE_HEADING, TYPE_STRONG),
                            COLOR_TEXT, .max_width = bar.width, .wrap = true,
                            .max_height = bar.height},
               title);
    return ui_item_at(ui, (ItemSpec){ROLE_BUTTON, _("Skip"), .pointer_only = true}, place).chosen;
}

static void draw_caption(Ui *ui, Rect area, const ShotSummary *summary, bool is_record)
{
    bool is_wide = ui->form == FORM_WIDE;
    ui_begin_layout(ui, area);
    ui_open(ui, (UiBox){.height = FILL,
                        .flow = is_wide ? FLOW_ROW : FLOW_COLUMN,
                        .justify = JUSTIFY_CENTRE});
    ui_open(ui, panel_plate((UiBox){
                    .justify = JUSTIFY_CENTRE,
                    .gap = SPACE_HAIR,
                    .padding = PAD(is_wide ? 2 * SPACE_WIDE : SPACE_CONTROLS, SPACE_SMALL)}));
    ui_text(ui, (UiBox){0}, (TextStyle){TYPE_HEADING, COLOR_ACCENT, ALIGN_CENTRE, !is_wide},
            summary->title);
    ui_text(ui, (UiBox){0}, (TextStyle){LOOKS[ui->form].detail, COLOR_TEXT, ALIGN_CENTRE, !is_wide},
            summary->detail);
    if (is_record) {
        ui_text(ui, (UiBox){0}, (TextStyle){TYPE_SMALL, COLOR_QUIET, ALIGN_CENTRE, !is_wide},
                _(summary->record));
    }
    ui_close(ui);
    ui_close(ui);
    ui_end_layout(ui);
}

/* Its width beside the game, or its height under it. */
static float caption_room(const Ui *ui, float width, const ShotSummary *summary, bool is_record)
{
    float usual = LOOKS[ui->form].caption_room;
    if (LOOKS[ui->form].caption_beside) {
        return usual * hud_text_scale(ui);
    }

    LabelStyle style = {TYPE_HEADING, .max_width = width - 2 * SPACE_CONTROLS, .wrap = true};
    float height = label_size(ui->canvas, summary->title, style).y + 2 * SPACE_SMALL;
    style.type = LOOKS[ui->form].detail;
    height += label_size(ui->canvas, summary->detail, style).y + SPACE_HAIR;
    style.type = TYPE_SMALL;
    height += is_record ? label_size(ui->canvas, _(summary->record), style).y + SPACE_HAIR : 0;
    return fmaxf(usual, height);
}

/* Returns false if the player has asked to skip it. */
static bool draw(const ScreenContext *context, SlowMotion *show, const ServerConnection *server)
{
    Ui *ui = context->ui;
    PlaySession *session = context->session;
    const Highlight *highlight = &session->review.highlight;
    float margin = LOOKS[ui->form].margin;
    HudAreas areas = {.compact = ui_expects_fingers(ui), .game = rect_inset(ui->screen, margin, 0)};
    Rect bar = cut_top(&areas.game, BAR_HEIGHT);
    cut_bottom(&areas.game, margin);
    Rect (*cut)(Rect *, float) = LOOKS[ui->form].caption_beside ? cut_right : cut_bottom;
    Rect caption =
        cut(&areas.game, caption_room(ui, areas.game.width, &highlight->summary, show->is_record));
    cut(&areas.game, SPACE_SMALL);

    ViewFrame frame = {areas.game, .turned = session->scene.turned,
                       .reduced_motion =
                           profile_prefers(context->profile, PREFERENCE_REDUCED_MOTION)};
    memcpy(frame.paints, session->scene.paints, sizeof frame.paints);
    highlight_draw(highlight, ui->canvas, frame);
    draw_caption(ui, caption, &highlight->summary, show->is_record);
    if (!frame.reduced_motion && highlight->seconds < FADE_SECONDS) {
        canvas_tile(ui->canvas, ui->screen,
                    color_fade(COLOR_BACKGROUND, 1 - highlight->seconds / FADE_SECONDS));
    }

    bool skips = draw_bar(ui, bar, &areas, server != NULL);
    bool chats =
        server &&
        (server->chat.draft.typing || ui->intent.key == KEY_CHAT ||
         (ui->intent.action == ACTION_CLICK && rect_contains(areas.chat_button, ui->intent.point)));
    skips |= !chats && is_skipped(context, show);
    if (server && !skips) {
        session->paused = false;
        match_chat(context, &areas);
    }
    return !skips;
}

bool slow_motion_frame(const ScreenContext *context, SlowMotion *show)
{
    Ui *ui = context->ui;
    Review *review = &context->session->review;
    if (!review_has_highlight(review) || ui->intent.from_browser) {
        review->is_highlight_dropped = true;
        *show = (SlowMotion){0};
        return false;
    }
    if (!show->has_begun) {
        *show = (SlowMotion){true, review->is_record, count_presses(ui->devices)};
    }

    const ServerConnection *server =
        session_is_live(context->session) ? online_server(context->online) : NULL;
    bool goes_on = highlight_advance(&review->highlight, ui->seconds, ui->speaker);
    ui->title = _("The deciding shot - Bankshot");
    if (!draw(context, show, server) || !goes_on) {
        review->is_highlight_dropped = true;
        ui->age = 0;
    }
    ui->intent = (Intent){0};
    return true;
}
