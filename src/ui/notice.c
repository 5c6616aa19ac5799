#include "ui/notice.h"

#include "base/text.h"
#include "ui/access.h"

#include <string.h>

enum {
    MAX_TEXT_WIDTH = 760,
    PADDING_X = 27,
    PADDING_Y = 18,
};

/* It stays up for the longer time, or for the shorter one once the player moves on. */
static const float SECONDS = 12;
static const float PARTING_SECONDS = 2;
static const float NEWS_SECONDS = 4; /* before that */
static const float FADE_SECONDS = 0.33f;
static const float PLATE_TINT = 0.12f;

void notice_show(Ui *ui, const char *text)
{
    text_copy(ui->notice.text, sizeof ui->notice.text, text);
    ui->notice.seconds_left = SECONDS;
    ui->notice.news = false;
}

void notice_tell(Ui *ui, const char *text)
{
    notice_show(ui, text);
    ui->notice.news = true;
}

void notice_show_error(Ui *ui, const char *advice, const Error *error)
{
    char text[sizeof ui->notice.text];
    /* TRANSLATORS: Two whole sentences: what to do, and what has gone wrong. */
    text_say(text, sizeof text, "{advice} {cause}", ARG("advice", advice),
             ARG("cause", ERROR_SENTENCE(error)));
    notice_show(ui, text);
}

void notice_withdraw(Ui *ui, const char *text)
{
    if (strcmp(ui->notice.text, text) == 0) {
        ui->notice.seconds_left = 0;
    }
}

/* During play it is slim and at the very top, so that it covers no piece. */
static float padding_y(const Ui *ui)
{
    return ui->notice.slim ? SPACE_CONTROLS : PADDING_Y;
}

static Rect notice_rect(const Ui *ui)
{
    float room = fminf(MAX_TEXT_WIDTH, ui->screen.width - 2 * (PADDING_X + SPACE_SMALL));
    Point size =
        label_size(ui->canvas, ui->notice.text, (LabelStyle){.max_width = room, .wrap = true});
    /* The text must wrap at the same words in the box that it is given. */
    float width = fminf(size.x + SPACE_TINY, room);
    Rect rect =
        rect_around(rect_centre(ui->screen), width + 2 * PADDING_X, size.y + 2 * padding_y(ui));
    rect.y = ui->notice.slim ? SPACE_TINY : ui->style->notice_top;
    return rect;
}

bool notice_covers(const Ui *ui, Point point)
{
    return ui->notice.seconds_left > 0 && rect_contains(notice_rect(ui), point);
}

void notice_begin_frame(Ui *ui)
{
    Notice *notice = &ui->notice;
    notice->seconds_left = fmaxf(notice->seconds_left - ui->seconds, 0);
    if (notice->seconds_left > 0 && ui->intent.action != ACTION_NONE) {
        bool closed = ui_take_click(ui, notice_rect(ui));
        bool unread = notice->news && notice->seconds_left > SECONDS - NEWS_SECONDS;
        notice->seconds_left =
            closed ? 0 : fminf(notice->seconds_left, unread ? SECONDS : PARTING_SECONDS);
    }
}

UiBox notice_plate(void)
{
    return (UiBox){.background = color_mix(COLOR_PANEL, COLOR_DANGER, PLATE_TINT),
                   .border = COLOR_DANGER,
                   .border_width = FOCUS_WIDTH,
                   .radius = PANEL_RADIUS};
}

void notice_draw(Ui *ui)
{
    if (ui->notice.seconds_left == 0) {
        return;
    }

    access_announce(ui, ui->notice.text);
    ui->notice.slim = ui->keys_drive;
    UiBox plate = notice_plate();
    if (ui->notice.news) {
        plate.background = COLOR_PANEL;
        plate.border = COLOR_ACCENT;
    }
    plate.padding = (Insets)PAD(PADDING_X, padding_y(ui));
    plate.fade = 1 - fminf(ui->notice.seconds_left / FADE_SECONDS, 1);
    ui_begin_layout(ui, notice_rect(ui));
    ui_text(ui, plate, (TextStyle){TYPE_BODY, COLOR_TEXT, ALIGN_CENTRE, .wrap = true},
            ui->notice.text);
    ui_end_layout(ui);
}
