/* The level select: a card for each level of the chosen game, with its records. */
#include "client/campaign.h"
#include "client/draw/shapes.h"
#include "client/play/demo.h"
#include "client/ui/page.h"

#include <assert.h>

enum {
    COLUMNS = 3,
    ROWS = 2,
    MAX_LEVELS = COLUMNS * ROWS - 1,
    CARD_GAP = 16,
    CARD_PADDING = 14,
    CARD_TEXT_HEIGHT = 62,
};

static const Color COLOR_CLEARED = RGB(0x2fd19b);

typedef struct Levels {
    Demo demos[MAX_LEVELS];
} Levels;

static Rect card_rect(Rect area, int index)
{
    Rect card = rect_column(area, index % COLUMNS, COLUMNS, CARD_GAP);
    int row = index / COLUMNS;
    card.height = (area.height + CARD_GAP) / ROWS - CARD_GAP;
    card.y += (float)row * (card.height + CARD_GAP);
    return card;
}

static void draw_tick(Canvas *canvas, Point centre)
{
    Point bend = {centre.x - 1.5f, centre.y + 4};
    draw_disc(canvas, centre, 12, COLOR_CLEARED);
    draw_line(canvas, (Point){centre.x - 5.5f, centre.y}, bend, 2.6f, COLOR_BACKGROUND);
    draw_line(canvas, bend, (Point){centre.x + 5.5f, centre.y - 4}, 2.6f, COLOR_BACKGROUND);
}

static void draw_card_text(Client *client, Rect area, int level)
{
    Canvas *canvas = &client->canvas;
    Best best = campaign_best(client, client->game, level);
    Point below = rect_west(cut_bottom(&area, 22));
    Rect line = cut_bottom(&area, 30);
    LabelStyle quiet = {TYPE_SMALL, COLOR_QUIET, .max_width = area.width};

    if (best.ticks > 0) {
        char time[DURATION_SIZE];
        format_stopwatch(best.ticks, time);
        draw_labelf(canvas, below, quiet, "Best time %s  ·  score %d", time, best.score);
        draw_tick(canvas, rect_centre(cut_right(&line, 24)));
    } else {
        draw_label(canvas, below, quiet, "Not cleared yet");
    }
    draw_labelf(canvas, rect_west(line),
                (LabelStyle){TYPE_HEADING, COLOR_TEXT, .max_width = line.width}, "%d  %s", level,
                campaign_title(client->game, level));
}

/* Only the card that has the focus plays. */
static void level_card(Client *client, Demo *demo, Rect rect, int level)
{
    Ui *ui = &client->ui;
    if (level == campaign_next(client, client->game)) {
        ui_prefer_next(ui);
    }
    Response response = widget_card(ui, rect);
    Rect inside = rect_inset(rect, CARD_PADDING, CARD_PADDING);
    draw_card_text(client, cut_bottom(&inside, CARD_TEXT_HEIGHT), level);

    Lineup lineup = campaign_lineup(client->game, level);
    MatchConfig wanted = lineup_config(&lineup, NULL, 0);
    demo_advance(demo, &wanted, response.focused ? ui->seconds : 0);
    demo_draw(demo, ui->canvas, inside);
    if (response.chosen) {
        client_play(client, &lineup);
    }
}

static void draw_progress(Client *client, Rect rect)
{
    int length = campaign_length(client->game);
    int cleared = 0;
    int ticks = 0;
    for (int level = 1; level <= length; level++) {
        Best best = campaign_best(client, client->game, level);
        cleared += best.ticks > 0;
        ticks += best.ticks;
    }

    Canvas *canvas = &client->canvas;
    Point centre = rect_centre(rect);
    LabelStyle quiet = {TYPE_BODY, COLOR_QUIET, ALIGN_CENTRE};
    char time[DURATION_SIZE];
    format_stopwatch(ticks, time);
    draw_border(canvas, rect, PANEL_RADIUS, FOCUS_WIDTH, COLOR_PANEL);
    draw_labelf(
        canvas, (Point){centre.x, centre.y - 18},
        (LabelStyle){TYPE_LOGO, cleared == length ? COLOR_CLEARED : COLOR_TEXT, ALIGN_CENTRE},
        "%d of %d", cleared, length);
    draw_labelf(canvas, (Point){centre.x, centre.y + 32}, quiet,
                cleared > 0 ? "cleared, in %s" : "cleared", time);
}

static void frame(Client *client, void *state)
{
    Levels *levels = state;
    Ui *ui = &client->ui;
    Page page = page_layout(ui);
    int length = campaign_length(client->game);
    assert(length <= MAX_LEVELS);

    for (int i = 0; i < length; i++) {
        level_card(client, &levels->demos[i], card_rect(page.body, i), i + 1);
    }
    draw_progress(client, card_rect(page.body, length));

    if (page_back(ui, &page)) {
        app_go(client, &HOME_SCREEN);
    }
    page_title(ui, &page, "Levels", "Play them in any order; they get harder as they go");
    page_foot(ui, &page, true);
}

static void leave(void *state)
{
    Levels *levels = state;
    for (int i = 0; i < MAX_LEVELS; i++) {
        demo_stop(&levels->demos[i]);
    }
}

const Screen LEVELS_SCREEN = {"Levels - Bankshot", sizeof(Levels), .frame = frame, .leave = leave};
