/* The best accounts on the server: people by rating, and programs apart. */
#include "base/translation.h"
#include "online/requests.h"
#include "online/session.h"
#include "screens/common/rule_rows.h"
#include "screens/online/online_screens.h"
#include "ui/access.h"
#include "ui/page.h"
#include "ui/scroll.h"
#include "views/common/teams.h"

#include <string.h>

enum {
    ROW_HEIGHT = 44,
    TWO_LINE_HEIGHT = 56,
    RATING_WIDTH = 76,
    WINS_WIDTH = 110,
    HEADING_HEIGHT = 26,
    GAMES_WIDTH = 200,
    MEDALS = 3,
    REFRESH_SECONDS = 1,
};

static const struct {
    float place_width;
    float rounds_width;
    bool is_tight; /* it leaves out the word "rounds", and with a rating takes two lines */
} LOOKS[FORM_COUNT] = {
    [FORM_WIDE] = {44, 136}, [FORM_NARROW] = {38, 64, true}, [FORM_SHORT] = {44, 136}};

/* Entries in a row that are ranked among themselves. */
typedef struct Group {
    const LeaderView *entries;
    int count;
    bool has_ratings;
} Group;

static void add_wins(Ui *ui, UiBox place, TextStyle style, const LeaderView *entry)
{
    /* TRANSLATORS: Rounds. The next column says of how many. */
    ui_text(ui, place, style, P_("{count} won", "{count} won", entry->wins));
}

static void add_rounds(Ui *ui, UiBox place, Align align, const LeaderView *entry)
{
    ui_text(ui, place, (TextStyle){TYPE_SMALL, COLOR_QUIET, align},
            /* TRANSLATORS: It follows "3 won", and has no room for the word "rounds". */
            LOOKS[ui->form].is_tight ? F_("of {rounds}", ARG("rounds", entry->rounds))
                                     /* TRANSLATORS: It follows "3 won". */
                                     : P_("of {count} round", "of {count} rounds", entry->rounds));
}

static void add_wins_below(Ui *ui, const LeaderView *entry)
{
    ui_open(ui, (UiBox){.flow = FLOW_ROW, .gap = SPACE_TINY});
    add_wins(ui, (UiBox){0}, (TextStyle){TYPE_SMALL, COLOR_QUIET}, entry);
    add_rounds(ui, (UiBox){0}, ALIGN_LEFT, entry);
    ui_close(ui);
}

/* With no rating after them, the wins are the row's main figure and reach its end. */
static void add_wins_beside(Ui *ui, const LeaderView *entry, bool is_main)
{
    add_wins(ui, (UiBox){.width = AT_LEAST(WINS_WIDTH)},
             (TextStyle){is_main ? TYPE_STRONG : TYPE_BODY, COLOR_TEXT, ALIGN_RIGHT}, entry);
    ui_box(ui, (UiBox){.width = EXACTLY(SPACE_TIGHT)});
    add_rounds(ui, (UiBox){.width = AT_LEAST(LOOKS[ui->form].rounds_width)},
               is_main ? ALIGN_RIGHT : ALIGN_LEFT, entry);
}

static void add_rating(Ui *ui, const LeaderView *entry)
{
    UiBox place = {.width = AT_LEAST(RATING_WIDTH)};
    if (entry->rated) {
        ui_textf(ui, place, (TextStyle){TYPE_HEADING, COLOR_TEXT, ALIGN_RIGHT}, "%d",
                 entry->rating);
    } else {
        ui_text(ui, place, (TextStyle){TYPE_SMALL, COLOR_QUIET, ALIGN_RIGHT}, _("Unrated"));
    }
}

static void add_row(Ui *ui, const Group *group, int index, const char *own_name)
{
    const LeaderView *entry = &group->entries[index];
    bool two_lines = LOOKS[ui->form].is_tight && group->has_ratings;
    bool has_medal = index < MEDALS && !entry->program && entry->rated == group->has_ratings;
    ui_open(ui, (UiBox){.height = AT_LEAST(two_lines ? TWO_LINE_HEIGHT : ROW_HEIGHT),
                        .flow = FLOW_ROW,
                        .padding = PAD(SPACE_LARGE, 0),
                        .background = COLOR_PANEL,
                        .radius = CONTROL_RADIUS,
                        .border = strcmp(entry->name, own_name) == 0 ? SEAT_COLORS[0] : (Color){0},
                        .border_width = FOCUS_WIDTH});
    access_mark(ui, MARK_ROW, NULL);
    ui_textf(ui, (UiBox){.width = EXACTLY(LOOKS[ui->form].place_width)},
             (TextStyle){TYPE_STRONG, has_medal ? COLOR_ACCENT : COLOR_QUIET}, "%d", index + 1);

    ui_open(ui, (UiBox){.width = FILL,
                        .flow = two_lines ? FLOW_COLUMN : FLOW_ROW,
                        .justify = JUSTIFY_CENTRE});
    ui_text(ui, (UiBox){.width = FILL}, (TextStyle){TYPE_BODY, COLOR_TEXT}, entry->name);
    if (two_lines) {
        add_wins_below(ui, entry);
    } else {
        add_wins_beside(ui, entry, !group->has_ratings);
    }
    ui_close(ui);

    if (group->has_ratings) {
        add_rating(ui, entry);
    }
    ui_close(ui);
}

static void add_group(Ui *ui, const char *heading, Group group, const char *own_name)
{
    if (group.count == 0) {
        return;
    }

    TextStyle style = {TYPE_SMALL, COLOR_QUIET};
    ui_open(ui, (UiBox){.height = AT_LEAST(HEADING_HEIGHT),
                        .flow = FLOW_ROW,
                        .padding = PAD(SPACE_LARGE, 0)});
    access_heading(ui, (UiBox){.width = FILL}, style, heading);
    /* TRANSLATORS: The order of a leaderboard. A rating is a number, as in chess. */
    ui_text(ui, (UiBox){0}, style, group.has_ratings ? _("Rating") : _("By wins"));
    ui_close(ui);

    ui_open(ui, (UiBox){.gap = SPACE_SMALL});
    access_mark(ui, MARK_TABLE, heading);
    for (int i = 0; i < group.count; i++) {
        add_row(ui, &group, i, own_name);
    }
    ui_close(ui);
}

static void add_groups(Ui *ui, const LeaderboardView *leaderboard, const char *own_name)
{
    const LeaderView *entries = leaderboard->entries;
    int people = 0;
    while (people < leaderboard->count && !entries[people].program) {
        people++;
    }
    int programs = leaderboard->count - people;
    add_group(ui, _("People"), (Group){entries, people, people > 0 && entries[0].rated}, own_name);
    /* TRANSLATORS: Players that are computer programs. */
    add_group(ui, _("Programs"),
              (Group){entries + people, programs, programs > 0 && entries[people].rated}, own_name);
}

static void fetch(const ScreenContext *context, void *state)
{
    float *seconds_since_fetch = state;
    *seconds_since_fetch = 0;
    online_fetch_leaderboard(context->online, context->profile->game);
}

static Transition frame(const ScreenContext *context, void *state)
{
    Ui *ui = context->ui;
    const ServerConnection *server = online_server(context->online);
    float *seconds_since_fetch = state;
    *seconds_since_fetch += ui->seconds;
    if (*seconds_since_fetch >= REFRESH_SECONDS) {
        fetch(context, state);
    }

    Page page = page_open(ui, true);
    page_title(ui, &page, _("Leaderboard"),
               context->profile->game->contest.cooperative ? _("Rounds won with another nickname")
                                                           : _("Beat different people to rise"));
    ui->in_order = true;

    Scroll *scroll = scroll_open(ui, (UiBox){.height = FILL, .gap = SPACE_SMALL});
    if (server->leaderboard.count == 0) {
        panel_empty(ui, _("Nobody is here yet"),
                    _("Win a round that another nickname plays in, to be the first."));
    }
    add_groups(ui, &server->leaderboard, server->self.name);
    scroll_close(ui, scroll);

    bool leaving = page_back(ui, &page);
    ui_prefer_next(ui);
    if (game_chooser(ui, page_enter_actions(ui, &page, GAMES_WIDTH), &context->profile->game)) {
        scroll_rewind(ui);
        online_choose_game(context->online, context->profile->game);
        fetch(context, state);
    }
    page_leave_actions(ui, &page);
    page_close(ui, &page);
    return leaving ? go_pop() : go_stay();
}

const Screen LEADERBOARD_SCREEN = {N_("Leaderboard - Bankshot"), sizeof(float), frame,
                                   .enter = fetch};
