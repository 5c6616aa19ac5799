/* The replays screen: the latest matches, to watch again. */
#include "client/app.h"
#include "client/ui/flow.h"
#include "client/ui/page.h"
#include "client/ui/panel.h"
#include "match/replay.h"

#include <stdio.h>
#include <string.h>

enum {
    COLUMNS = 2,
    ROWS = KEPT_REPLAYS / COLUMNS,
    PHONE_ROW_HEIGHT = 60,
    DOWNLOAD_WIDTH = 52,
    OPEN_WIDTH = 170,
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
        view_of(summary->game)->draw_badge(ui->canvas, (Spot){badge, 15}, summary->leader, 0);
    }

    cut_left(&inside, 12);
    LabelStyle style = {.type = TYPE_BODY, .color = summary->game ? COLOR_TEXT : COLOR_DANGER};
    draw_name_and_detail(ui, inside, style, summary->text, kept->when);
    return chosen;
}

static void replay_controls(Client *client, Rect row, const KeptReplay *kept,
                            const Summary *summary)
{
    Ui *ui = &client->ui;
    const Platform *platform = client->platform;
    Rect download = {0};
    if (platform->download_replay) {
        download = cut_right(&row, DOWNLOAD_WIDTH);
        cut_right(&row, FLOW_ROW_GAP);
    }

    if (replay_row(ui, row, kept, summary)) {
        watch(client, kept);
    }
    if (platform->download_replay && widget_download(ui, download, "Download this replay")) {
        platform->download_replay(platform->self, kept->name);
    }
}

/* A wide screen shows them all at once, in a second column if need be. */
static void replay_list(Client *client, const Shelf *shelf, Rect body)
{
    Ui *ui = &client->ui;
    bool phone = ui_on_phone(ui);
    int columns = !phone && shelf->count > ROWS ? COLUMNS : 1;
    float width = rect_column(body, 0, columns, page_gap(ui)).width;
    float height = phone ? PHONE_ROW_HEIGHT : rect_row(body, 0, ROWS, FLOW_ROW_GAP).height;

    Flow flow = flow_begin(ui, body, width);
    ui_prefer_next(ui);
    for (int i = 0; i < shelf->count; i++) {
        if (columns > 1 && i == ROWS) {
            flow_next_column(&flow, width);
        }
        replay_controls(client, flow_row(&flow, height), &shelf->kept[i], &shelf->summaries[i]);
    }
    flow_end(&flow);
}

static void frame(Client *client, void *state)
{
    const Shelf *shelf = state;
    Ui *ui = &client->ui;
    const Platform *platform = client->platform;
    Page page = page_layout(ui);
    Rect open = platform->ask_for_replay ? page_action_slot(ui, &page, OPEN_WIDTH) : (Rect){0};

    if (shelf->count > 0) {
        replay_list(client, shelf, page.body);
    } else {
        panel_empty(ui, page.body, "No replays yet", "Play a match, and it will be here.");
    }
    if (platform->ask_for_replay && widget_button(ui, open, (ButtonLook){.title = "Open a file"})) {
        platform->ask_for_replay(platform->self);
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
