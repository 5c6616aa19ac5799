/* The best accounts on the server. */
#include "client/app.h"
#include "client/draw/shapes.h"
#include "client/ui/page.h"
#include "client/ui/rule_rows.h"

#include <string.h>

enum {
    COLUMNS = 2,
    ROWS = 10,
    PER_PAGE = COLUMNS * ROWS,
    ROW_GAP = 6,
    PAGER_HEIGHT = 40,
    GAMES_WIDTH = 200
};

static void draw_entry(Client *client, Rect row, const BoardEntry *entry, int place)
{
    Canvas *canvas = &client->canvas;
    draw_box(canvas, row, CONTROL_RADIUS, COLOR_PANEL);
    if (strcmp(entry->name, client->online.remote->self.name) == 0) {
        draw_border(canvas, row, CONTROL_RADIUS, FOCUS_WIDTH, SEAT_COLORS[0]);
    }

    row = rect_inset(row, 16, 0);
    draw_labelf(canvas, rect_west(cut_left(&row, 44)),
                (LabelStyle){.type = TYPE_STRONG, .color = place <= 3 ? COLOR_ACCENT : COLOR_QUIET},
                "%d", place);
    draw_labelf(canvas, rect_east(cut_right(&row, 120)),
                (LabelStyle){TYPE_SMALL, COLOR_QUIET, ALIGN_RIGHT}, "of %d round%s", entry->rounds,
                entry->rounds == 1 ? "" : "s");
    cut_right(&row, 12 + draw_labelf(canvas, rect_east(row),
                                     (LabelStyle){TYPE_STRONG, COLOR_TEXT, ALIGN_RIGHT}, "%d won",
                                     entry->wins));
    draw_label(canvas, rect_west(row), (LabelStyle){TYPE_BODY, COLOR_TEXT, .max_width = row.width},
               entry->name);
}

static void ask(Client *client, void *state)
{
    *(int *)state = 0;
    remote_send(client->online.remote, &(Request){REQUEST_BOARD, .game = client->game});
}

static void frame(Client *client, void *state)
{
    Ui *ui = &client->ui;
    int *page_number = state;
    const Board *board = &client->online.remote->board;
    Page page = page_layout(ui);
    ui->in_order = true;

    if (board->count == 0) {
        page_empty(ui, page.body, "Nobody is here yet",
                   "Win a round that another nickname plays in, to be the first.");
    }
    widget_pager(ui, cut_bottom(&page.body, PAGER_HEIGHT), page_number,
                 (board->count + PER_PAGE - 1) / PER_PAGE);

    float pitch = page.body.height / ROWS;
    for (int i = 0; i < PER_PAGE && *page_number * PER_PAGE + i < board->count; i++) {
        Rect row = rect_column(page.body, i / ROWS, board->count > ROWS ? COLUMNS : 1, PANEL_GAP);
        row.y += pitch * (float)(i % ROWS);
        row.height = pitch - ROW_GAP;
        int index = *page_number * PER_PAGE + i;
        draw_entry(client, row, &board->entries[index], index + 1);
    }

    if (page_back(ui, &page)) {
        app_go(client, &LOBBY_SCREEN);
    }
    Rect games = page_head_slot(&page, GAMES_WIDTH, 52);
    draw_box(ui->canvas, games, PANEL_RADIUS, COLOR_PANEL);
    ui_prefer_next(ui);
    if (widget_game(ui, rect_inset(games, 6, 6), &client->game)) {
        online_choose_game(client);
        ask(client, state);
    }
    page_title(ui, &page, "Leaderboard", "Only rounds that another nickname played in count");
    page_foot(ui, &page, true);
}

const Screen LEADERBOARD_SCREEN = {"Leaderboard - Bankshot", sizeof(int), ask, .frame = frame};
