/* The replays screen: the latest matches, to watch again. */
#include "base/translation.h"
#include "screens/common/pictures.h"
#include "screens/menu/menu_screens.h"
#include "screens/menu/replays/summary.h"
#include "ui/access.h"
#include "ui/notice.h"
#include "ui/page.h"
#include "ui/panel.h"
#include "ui/scroll.h"

enum {
    ONE_COLUMN_ROWS = 7,
    ROW_HEIGHT = 60,
    ROW_PADDING = 14,
    LINE_HEIGHT = 22,
    BADGE_WIDTH = 34,
    BADGE_RADIUS = 15,
    DOWNLOAD_WIDTH = 52,
    OPEN_WIDTH = 170,
};

static const int LONG_LIST_COLUMNS[FORM_COUNT] = {
    [FORM_WIDE] = 2, [FORM_NARROW] = 1, [FORM_SHORT] = 1};

typedef struct ReplayList {
    int count;
    KeptReplay kept[KEPT_REPLAYS];
    ReplaySummary summaries[KEPT_REPLAYS]; /* with no game if the file cannot be opened */
} ReplayList;

static void enter(const ScreenContext *context, void *state)
{
    ReplayList *list = state;
    const Storage *storage = context->profile->storage;
    list->count = storage->list_replays(storage->self, list->kept);

    for (int i = 0; i < list->count; i++) {
        Buffer file = {0};
        Replay replay;
        Error error;
        text_say(list->summaries[i].text, LABEL_SIZE, "Cannot be opened");
        if (storage->read_replay(storage->self, list->kept[i].name, &file, &error) &&
            replay_open(&replay, file.data, file.size, &error)) {
            list->summaries[i] = replay_summarize(&replay);
            replay_close(&replay);
        }
        buffer_free(&file);
    }
}

static Transition watch(Ui *ui, const Storage *storage, const KeptReplay *kept)
{
    Transition next = {TRANSITION_WATCH};
    Error error;
    if (storage->read_replay(storage->self, kept->name, &next.replay, &error) &&
        /* TRANSLATORS: A replay. */
        (next.replay.size > 0 || error_say(&error, "this one is empty"))) {
        return next;
    }
    notice_show_error(ui, _("Choose another replay."), &error);
    buffer_free(&next.replay);
    return go_stay();
}

/* In a duel's line, long names give way to the score and to each other. */
static void summary_line(Ui *ui, const ReplaySummary *summary)
{
    TextStyle style = {TYPE_BODY, summary->game ? COLOR_TEXT : COLOR_DANGER};
    UiBox line = {.height = AT_LEAST(LINE_HEIGHT), .flow = FLOW_ROW, .gap = SPACE_SMALL};
    if (summary->score[0] == '\0') {
        style.wrap = true;
        ui_text(ui, line, style, summary->text);
        return;
    }

    ui_open(ui, line);
    ui_text(ui, (UiBox){0}, style, summary->sides[0]);
    ui_text(ui, (UiBox){0}, style, summary->score);
    ui_text(ui, (UiBox){0}, style, summary->sides[1]);
    ui_close(ui);
}

static bool replay_card(Ui *ui, const KeptReplay *kept, const ReplaySummary *summary)
{
    UiBox card = {FILL, AT_LEAST(ROW_HEIGHT), .flow = FLOW_ROW, .gap = SPACE_MEDIUM,
                  .padding = PAD(ROW_PADDING, SPACE_TINY)};
    bool chosen = widget_open_card(ui, card, (ItemSpec){ROLE_BUTTON, summary->text}).chosen;
    UiBox badge = {.width = EXACTLY(BADGE_WIDTH)};
    if (summary->game) {
        picture_badge(
            ui, badge,
            (Badge){summary->game, summary->seat, summary->teams, BADGE_RADIUS, summary->colors});
    } else {
        ui_box(ui, badge);
    }

    ui_open(ui, (UiBox){FILL, .justify = JUSTIFY_CENTRE});
    summary_line(ui, summary);
    ui_textf(ui, (UiBox){.height = AT_LEAST(LINE_HEIGHT)},
             (TextStyle){TYPE_SMALL, COLOR_QUIET, .wrap = true}, "%s%s%s", kept->when,
             summary->detail[0] != '\0' ? "  ·  " : "", summary->detail);
    ui_close(ui);
    ui_close(ui);
    return chosen;
}

static void replay_entry(Ui *ui, const Storage *storage, const ReplayList *list, int index,
                         Transition *next)
{
    const KeptReplay *kept = &list->kept[index];
    ui_begin_scope(ui, "replay", index);
    ui_open(ui, (UiBox){FILL, .flow = FLOW_ROW, .gap = SPACE_SMALL});
    if (replay_card(ui, kept, &list->summaries[index])) {
        *next = watch(ui, storage, kept);
    }
    if (storage->download_replay) {
        if (widget_download(ui, (UiBox){.width = EXACTLY(DOWNLOAD_WIDTH)},
                            _("Download this replay"))) {
            storage->download_replay(storage->self, kept->name);
        }
        access_name(ui, F_("Download this replay: {summary}, {date}",
                           ARG("summary", list->summaries[index].text), ARG("date", kept->when)));
    }
    ui_close(ui);
    ui_end_scope(ui);
}

static void replay_grid(Ui *ui, const Storage *storage, const ReplayList *list, Transition *next)
{
    int columns = list->count > ONE_COLUMN_ROWS ? LONG_LIST_COLUMNS[ui->form] : 1;
    Scroll *scroll = scroll_open(ui, (UiBox){.height = FILL, .gap = SPACE_SMALL});
    ui_prefer_next(ui);
    for (int first = 0; first < list->count; first += columns) {
        ui_open(ui, (UiBox){.flow = FLOW_GRID, .columns = columns, .gap = ui->style->gap});
        for (int i = first; i < int_min(first + columns, list->count); i++) {
            replay_entry(ui, storage, list, i, next);
        }
        ui_close(ui);
    }
    scroll_close(ui, scroll);
}

static Transition frame(const ScreenContext *context, void *state)
{
    const ReplayList *list = state;
    Ui *ui = context->ui;
    const Storage *storage = context->profile->storage;
    Transition next = go_stay();
    const char *subtitle = P_("The latest {count} match, newest first",
                              "The latest {count} matches, newest first", KEPT_REPLAYS);
    Page page = page_open(ui, true);
    page_title(ui, &page, _("Replays"), subtitle);

    if (list->count > 0) {
        replay_grid(ui, storage, list, &next);
    } else {
        panel_empty(ui, _("No replays yet"), _("Play a match, and it will be here."));
    }
    if (storage->ask_for_replay &&
        page_action(ui, &page, OPEN_WIDTH, (ButtonLook){.title = _("Open a file")})) {
        storage->ask_for_replay(storage->self);
    }

    if (page_back(ui, &page)) {
        next = go_pop();
    }
    page_close(ui, &page);
    return next;
}

const Screen REPLAYS_SCREEN = {N_("Replays - Bankshot"), sizeof(ReplayList), frame, enter};
