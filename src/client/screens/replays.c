/* The replays screen: the latest matches, to watch again. */
#include "client/app.h"
#include "client/draw/shapes.h"
#include "client/ui/page.h"
#include "match/replay.h"

#include <stdio.h>
#include <string.h>

enum {
    COLUMNS = 2,
    ROWS = KEPT_REPLAYS / COLUMNS,
    ROW_GAP = 8
};

typedef struct Summary {
    const Game *game; /* NULL if the file cannot be opened */
    int leader;
    char text[LABEL_SIZE];
} Summary;

typedef struct Shelf {
    int count;
    KeptReplay kept[KEPT_REPLAYS];
    Summary summaries[KEPT_REPLAYS];
} Shelf;

static Summary summarize(const Replay *replay)
{
    const MatchConfig *config = &replay->config;
    const int *wins = replay->standings.wins;
    int leader = int_max(seats_first(standings_leaders(&replay->standings)), 0);
    Summary summary = {.game = config->game, .leader = leader};

    if (!game_has_rivals(config->game, config->seat_count)) {
        Outcome best = {0};
        memcpy(best.seats, replay->standings.totals, sizeof best.seats);
        snprintf(summary.text, LABEL_SIZE, "%s%s  ·  %s %d", config->names[0],
                 config->seat_count > 1 ? " and others" : "", config->game->score_name,
                 outcome_score(&best));
    } else if (config->seat_count == 2) {
        snprintf(summary.text, LABEL_SIZE, "%s  %d – %d  %s", config->names[0], wins[0], wins[1],
                 config->names[1]);
    } else if (wins[leader] > 0) {
        snprintf(summary.text, LABEL_SIZE, "%d players, led by %s with %d", config->seat_count,
                 config->names[leader], wins[leader]);
    } else {
        snprintf(summary.text, LABEL_SIZE, "%d players, no score", config->seat_count);
    }
    return summary;
}

static void enter(Client *client, void *state)
{
    Shelf *shelf = state;
    const Platform *platform = client->platform;
    shelf->count = platform->list_replays(platform->self, shelf->kept);

    for (int i = 0; i < shelf->count; i++) {
        Buffer file = {0};
        Replay replay;
        Error error;
        shelf->summaries[i] = (Summary){.text = "Cannot be opened"};
        if (platform->read_replay(platform->self, shelf->kept[i].name, &file, &error) &&
            replay_open(&replay, file.data, file.size, &error)) {
            shelf->summaries[i] = summarize(&replay);
            replay_close(&replay);
        }
        buffer_free(&file);
    }
}

static void watch(Client *client, const KeptReplay *kept)
{
    Buffer file = {0};
    Error error;
    if (client->platform->read_replay(client->platform->self, kept->name, &file, &error)) {
        app_watch(client, &file);
    } else {
        app_notify(client, "Choose another replay", &error);
    }
    buffer_free(&file);
}

static bool replay_row(Ui *ui, Rect row, const KeptReplay *kept, const Summary *summary)
{
    bool chosen = widget_card(ui, row).chosen;
    Rect inside = rect_inset(row, 14, 0);
    Point badge = rect_centre(cut_left(&inside, 34));
    if (summary->game) {
        view_of(summary->game)->draw_badge(ui->canvas, (Spot){badge, 15}, summary->leader);
    }

    cut_left(&inside, 12);
    cut_right(&inside,
              12 + draw_label(ui->canvas, rect_east(inside),
                              (LabelStyle){TYPE_SMALL, COLOR_QUIET, ALIGN_RIGHT}, kept->when));
    LabelStyle style = {TYPE_BODY, summary->game ? COLOR_TEXT : COLOR_DANGER,
                        .max_width = inside.width};
    draw_label(ui->canvas, rect_west(inside), style, summary->text);
    return chosen;
}

static void frame(Client *client, void *state)
{
    const Shelf *shelf = state;
    Ui *ui = &client->ui;
    Page page = page_layout(ui);
    float pitch = (page.body.height + ROW_GAP) / ROWS;

    ui_prefer_next(ui);
    for (int i = 0; i < shelf->count; i++) {
        Rect row = rect_column(page.body, i / ROWS, shelf->count > ROWS ? COLUMNS : 1, PANEL_GAP);
        row.y += pitch * (float)(i % ROWS);
        row.height = pitch - ROW_GAP;
        if (replay_row(ui, row, &shelf->kept[i], &shelf->summaries[i])) {
            watch(client, &shelf->kept[i]);
        }
    }
    if (shelf->count == 0) {
        page_empty(ui, page.body, "No replays yet",
                   "Play a match, and it will be here to watch again.");
    }

    if (page_back(ui, &page)) {
        app_go(client, &HOME_SCREEN);
    }
    char subtitle[LABEL_SIZE];
    snprintf(subtitle, sizeof subtitle, "The latest %d matches, newest first", KEPT_REPLAYS);
    page_title(ui, &page, "Replays", subtitle);
    page_foot(ui, &page, true);
}

const Screen REPLAYS_SCREEN = {"Replays - Bankshot", sizeof(Shelf), enter, .frame = frame};
