#include "screens/play/results/table.h"

#include "screens/common/campaign.h"
#include "screens/common/pictures.h"
#include "screens/play/results/mission.h"
#include "ui/access.h"
#include "ui/panel.h"
#include "views/common/duration.h"
#include "views/common/seat_names.h"

#include <stdio.h>
#include <string.h>

enum {
    MAX_COLUMNS = 5,
    MAX_ROWS = 2 * MAX_SEATS,
    HEADINGS_HEIGHT = 40,
    MIN_ROW_HEIGHT = 36,
    MAX_ROW_HEIGHT = 76,
    BADGE_WIDTH = 44,
    BADGE_RADIUS = 20,
    MIN_NAME_WIDTH = 84,
};

static const UiBox ROW = {
    .height = FILL_WITHIN(MIN_ROW_HEIGHT, MAX_ROW_HEIGHT), .flow = FLOW_ROW, .grows = true};
static const float RULE_WIDTH = 1.5f;
static const float RULE_OPACITY = 0.6f;

typedef struct TableLook {
    float number_width;
    bool has_own_goals; /* on a phone the names need the room more */
    float figures_height;
    float figure_line_height;
    Type figure;
    Type figure_words;
} TableLook;

static const TableLook WIDE_TABLE = {76, true, 150, 48, TYPE_LOGO, TYPE_BODY};
static const TableLook PHONE_TABLE = {56, false, 116, 36, TYPE_TITLE, TYPE_SMALL};
static const TableLook *const LOOKS[FORM_COUNT] = {
    [FORM_WIDE] = &WIDE_TABLE, [FORM_NARROW] = &PHONE_TABLE, [FORM_SHORT] = &PHONE_TABLE};

/* One line of the table: a seat's holder, or someone whose seat another has taken. */
typedef struct TableRow {
    Badge badge;
    int wins;
    SeatTally total;
    const char *leaver; /* their name; NULL for a seat's holder */
    bool left;
} TableRow;

/* The best first. It has one place more for the row that falls off the end. */
typedef struct ResultsTable {
    int count;
    TableRow rows[MAX_ROWS + 1];
} ResultsTable;

/* By wins, then by team, and then in the order that they were added. */
static bool comes_before(const TableRow *row, const TableRow *other)
{
    int teams = row->badge.teams;
    return row->wins != other->wins
               ? row->wins > other->wins
               : teams > 0 && team_of(row->badge.seat, teams) < team_of(other->badge.seat, teams);
}

static void add_row(ResultsTable *table, TableRow row)
{
    int place = table->count;
    for (; place > 0 && comes_before(&row, &table->rows[place - 1]); place--) {
        table->rows[place] = table->rows[place - 1];
    }
    table->rows[place] = row;
    table->count = int_min(table->count + 1, MAX_ROWS);
}

/* The best of the leavers get the rows that the seats do not need. */
static ResultsTable table_of(const Scene *scene)
{
    const Match *match = scene->match;
    ResultsTable leavers = {0};
    for (int i = 0; i < match->contestants.leaver_count; i++) {
        const Leaver *leaver = &match->contestants.leavers[i];
        TableRow row = {scene_badge(scene, leaver->seat, BADGE_RADIUS), leaver->wins, leaver->total,
                        leaver->name, .left = true};
        color_assign(&row.badge.colors, leaver->seat, leaver->color);
        add_row(&leavers, row);
    }

    ResultsTable table = {0};
    for (int seat = 0; seat < match->config.seat_count; seat++) {
        const Standings *standings = &match->standings;
        if (!match_seat_is_empty(match, seat) || standings->wins[seat] > 0 ||
            !tally_is_zero(standings->totals[seat])) {
            add_row(&table, (TableRow){scene_badge(scene, seat, BADGE_RADIUS),
                                       standings->wins[seat], standings->totals[seat],
                                       .left = (match->absent | match->departed) & seat_bit(seat)});
        }
    }
    for (int i = 0; i < leavers.count && table.count < MAX_ROWS; i++) {
        add_row(&table, leavers.rows[i]);
    }
    return table;
}

/* The first is the one that ranks the seats. */
typedef struct Tallies {
    int count;
    const char *headings[MAX_COLUMNS];
    int numbers[MAX_COLUMNS];
} Tallies;

static void add_tally(Tallies *tallies, const char *heading, int number)
{
    tallies->headings[tallies->count] = heading;
    tallies->numbers[tallies->count++] = number;
}

static Tallies tallies_of(const Ui *ui, const Match *match, const TableRow *row)
{
    const SeatTally *total = &row->total;
    Tallies tallies = {0};
    if (match_has_rivals(match)) {
        /* TRANSLATORS: This and the next three head narrow columns. Keep each word short. */
        add_tally(&tallies, _("Wins"), row->wins);
    }
    Contest contest = config_contest(&match->config);
    if (contest.score_name && !contest.shares_score) {
        add_tally(&tallies, _(contest.score_name), total->score);
    }
    add_tally(&tallies, _("Kills"), total->kills);
    add_tally(&tallies, _("Deaths"), total->deaths);
    if (match_has_rivals(match) && LOOKS[ui->form]->has_own_goals) {
        add_tally(&tallies, _("Own goals"), total->own_goals);
    }
    return tallies;
}

/* If not all the tallies fit, only the first has a column, and the rest are under each name. */
typedef struct TallyColumns {
    int count;
    float widths[MAX_COLUMNS];
} TallyColumns;

static TallyColumns fit_columns(const Ui *ui, const Tallies *tallies, float room)
{
    TallyColumns columns = {tallies->count};
    for (int i = 0; i < tallies->count; i++) {
        Point size = label_size(ui->canvas, tallies->headings[i], (LabelStyle){.type = TYPE_SMALL});
        columns.widths[i] = fmaxf(size.x + SPACE_MEDIUM, LOOKS[ui->form]->number_width);
        room -= columns.widths[i];
    }
    columns.count = room >= 0 ? columns.count : 1;
    return columns;
}

static void list_tallies(Ui *ui, const Tallies *tallies, int first)
{
    char line[MAX_COLUMNS * LABEL_SIZE] = "";
    for (int i = first; i < tallies->count; i++) {
        size_t used = strlen(line);
        snprintf(line + used, sizeof line - used, "%s%s", i > first ? " · " : "",
                 F_("{name}: {score}", ARG("name", tallies->headings[i]),
                    ARG("score", tallies->numbers[i])));
    }
    ui_text(ui, (UiBox){0}, (TextStyle){TYPE_KEY, COLOR_QUIET, .wrap = true}, line);
}

typedef struct SeatName {
    const MatchConfig *config;
    int seat;
} SeatName;

static void paint_name(Canvas *canvas, Rect area, const void *data)
{
    const SeatName *name = data;
    draw_seat_name(canvas, rect_west(area),
                   (LabelStyle){TYPE_STRONG, COLOR_TEXT, .max_width = area.width}, name->config,
                   name->seat);
}

static void paint_rule(Canvas *canvas, Rect area, const void *data)
{
    (void)data;
    canvas_tile(canvas, cut_top(&area, RULE_WIDTH), color_fade(COLOR_OUTLINE, RULE_OPACITY));
}

static void add_name(Ui *ui, const Match *match, const TableRow *row)
{
    UiBox line = {.height = EXACTLY(label_line_height(ui->canvas, TYPE_STRONG))};

    if (row->leaver) {
        ui_text(ui, line, (TextStyle){TYPE_STRONG, COLOR_TEXT},
                HOLDER_NAME(&match->config, row->badge.seat, row->leaver));
    } else {
        ui_picture(ui, line, paint_name, &(SeatName){&match->config, row->badge.seat},
                   sizeof(SeatName));
        access_text(ui, SEAT_NAME(&match->config, row->badge.seat));
    }
    if (row->left) {
        ui_text(ui, (UiBox){0}, (TextStyle){TYPE_KEY, COLOR_QUIET},
                C_("has left the match", "Left"));
    }
}

static void table_row(Ui *ui, const Match *match, const TableRow *row, const TallyColumns *columns)
{
    Tallies tallies = tallies_of(ui, match, row);
    ui_open(ui, ROW);
    access_mark(ui, MARK_ROW, NULL);
    layout_set_painter(&ui->layout, paint_rule, "", 0);
    ui_open(ui, (UiBox){FILL, .flow = FLOW_ROW});
    picture_badge(ui, (UiBox){.width = EXACTLY(BADGE_WIDTH)}, row->badge);
    ui_open(ui, (UiBox){FILL, .justify = JUSTIFY_CENTRE, .padding.left = SPACE_MEDIUM});
    add_name(ui, match, row);
    if (columns->count < tallies.count) {
        list_tallies(ui, &tallies, columns->count);
    }
    ui_close(ui);
    ui_close(ui);

    for (int i = 0; i < columns->count; i++) {
        TextStyle style = {i == 0 ? TYPE_HEADING : TYPE_BODY, i == 0 ? COLOR_TEXT : COLOR_QUIET,
                           ALIGN_CENTRE, .smaller = TYPE_BIT(TYPE_KEY)};
        ui_textf(ui, (UiBox){.width = EXACTLY(columns->widths[i])}, style, "%d",
                 tallies.numbers[i]);
    }
    ui_close(ui);
}

static void seat_table(Ui *ui, const Scene *scene, float width)
{
    const Match *match = scene->match;
    ui_open(ui,
            panel_plate((UiBox){.height = FILL, .padding = PAD(ui->style->padding, SPACE_SMALL)}));

    access_mark(ui, MARK_TABLE, _("Standings"));

    Tallies tallies = tallies_of(ui, match, &(TableRow){0});
    TallyColumns columns =
        fit_columns(ui, &tallies, width - 2 * ui->style->padding - BADGE_WIDTH - MIN_NAME_WIDTH);
    ui_open(ui,
            (UiBox){.height = EXACTLY(HEADINGS_HEIGHT), .flow = FLOW_ROW, .justify = JUSTIFY_END});
    access_mark(ui, MARK_HEAD_ROW, NULL);
    ui_open(ui, (UiBox){FILL});
    access_text(ui, _("Player"));
    ui_close(ui);
    for (int i = 0; i < columns.count; i++) {
        ui_text(ui, (UiBox){.width = EXACTLY(columns.widths[i])},
                (TextStyle){TYPE_SMALL, COLOR_QUIET, ALIGN_CENTRE}, tallies.headings[i]);
    }
    ui_close(ui);

    ResultsTable table = table_of(scene);
    for (int place = 0; place < table.count; place++) {
        table_row(ui, match, &table.rows[place], &columns);
    }
    for (int empty = table.count; empty < match->config.seat_count; empty++) {
        ui_box(ui, ROW);
    }
    ui_close(ui);
}

/* A number under its name, with the record under that unless `best` is NULL. */
static void figure(Ui *ui, const char *name, const char *value, const char *best)
{
    const TableLook *look = LOOKS[ui->form];
    UiBox line = {.height = AT_LEAST(look->figure_line_height)};
    TextStyle quiet = {look->figure_words, COLOR_QUIET, ALIGN_CENTRE, .wrap = true};
    ui_open(ui, panel_plate((UiBox){FILL, .justify = JUSTIFY_CENTRE}));
    ui_text(ui, line, quiet, name);
    ui_text(ui, (UiBox){.height = EXACTLY(look->figure_line_height)},
            (TextStyle){look->figure, COLOR_TEXT, ALIGN_CENTRE, .smaller = TYPE_BIT(TYPE_SCORE)},
            value);
    ui_text(ui, line, quiet, best ? F_("Your best is {record}", ARG("record", best)) : "");
    ui_close(ui);
}

static void run_figures(Ui *ui, const Profile *profile, const PlaySession *session, float share)
{
    const Match *match = session->scene.match;
    Best best = session_is_own_run(session) ? best_run(profile, &match->config) : (Best){0};
    char value[DURATION_SIZE];
    char record[DURATION_SIZE];
    ui_open(ui, (UiBox){.height = {LOOKS[ui->form]->figures_height, 0, share},
                        .flow = FLOW_ROW,
                        .gap = ui->style->gap});

    snprintf(value, sizeof value, "%d",
             outcome_score(&match->latest.outcome, config_contest(&match->config)));
    snprintf(record, sizeof record, "%d", best.score);
    figure(ui, _(config_contest(&match->config).score_name), value, best.score > 0 ? record : NULL);

    duration_format_exactly(match->latest.ticks, value);
    duration_format_exactly(best.ticks, record);
    figure(ui, _("Time"), value, best.ticks > 0 ? record : NULL);
    ui_close(ui);
}

void results_table(Ui *ui, const Profile *profile, const PlaySession *session, float width)
{
    const Match *match = session->scene.match;
    bool has_table = !match_is_run(match) || match->config.seat_count > 1;
    if (results_are_of_mission(session)) {
        results_mission_rows(ui, session);
    } else if (match_is_run(match)) {
        run_figures(ui, profile, session, has_table ? 0 : 1);
    }
    if (has_table) {
        seat_table(ui, &session->scene, width);
    }
}
