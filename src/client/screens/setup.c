/* The set-up screen: who sits where, and the rules, with a preview of bots playing by them. */
#include "bot/registry.h"
#include "client/app.h"
#include "client/draw/shapes.h"
#include "client/play/demo.h"
#include "client/screens/control_hints.h"
#include "client/ui/page.h"
#include "client/ui/rule_rows.h"
#include "client/ui/text_field.h"

#include <stdio.h>
#include <string.h>

enum {
    RULES_WIDTH = 392,
    SEAT_HEIGHT = 66,
    SEAT_GAP = 8,
    ADD_HEIGHT = 48,
    SEAT_CONTROL_HEIGHT = 38,
    CHOOSER_WIDTH = 168,
    MIN_PREVIEW_HEIGHT = 100,
    ITEMS_PER_SEAT = 3,
};

typedef struct Setup {
    Demo demo;
    bool changed;
} Setup;

/* The choices for a seat are the controls, followed by the bots. */
static int choice_of(const Roster *roster, const Entrant *entrant)
{
    for (int i = 0; i < roster->count && entrant->kind == ENTRANT_BOT; i++) {
        if (roster->bots[i] == entrant->bot) {
            return CONTROL_COUNT + i;
        }
    }
    return entrant->control;
}

/* Passes over the controls that are taken or not plugged in. */
static Entrant next_choice(const Client *client, const Entrant *entrant, int step)
{
    const Roster *roster = roster_of(client->draft.game);
    int choice = choice_of(roster, entrant);
    do {
        choice = int_wrap(choice + step, CONTROL_COUNT + roster->count);
    } while (choice < CONTROL_COUNT && (lineup_uses_control(&client->draft, choice) ||
                                        !control_is_present(choice, &client->devices)));

    return choice < CONTROL_COUNT
               ? (Entrant){ENTRANT_PERSON, .control = choice}
               : (Entrant){ENTRANT_BOT, .bot = roster->bots[choice - CONTROL_COUNT]};
}

static bool is_ready(const Client *client, const Entrant *entrant)
{
    return entrant->kind != ENTRANT_PERSON ||
           control_is_present(entrant->control, &client->devices);
}

static void seat_name(Client *client, Rect area, int seat)
{
    Ui *ui = &client->ui;
    const Entrant *entrant = &client->draft.seats[seat];
    Rect line = {area.x, rect_centre(area).y - 26, area.width, 30};
    Point below = {area.x + 8, rect_bottom(line) + 10};
    MatchConfig without_nicknames = lineup_config(&client->draft, NULL, 0);
    const char *usual = without_nicknames.names[seat];
    char detail[LABEL_SIZE] = "Not plugged in";

    if (entrant->kind == ENTRANT_BOT) {
        ui_skip_item(ui);
        draw_label(ui->canvas, rect_west(rect_inset(line, 8, 0)),
                   (LabelStyle){.type = TYPE_STRONG, .color = COLOR_TEXT}, usual);
        snprintf(detail, sizeof detail, "%s", entrant->bot->help);
    } else {
        TextField field = {
            client->settings.nicknames.seats[seat], NAME_CHARACTERS, usual,
            "Choose this to type a name",           .bare = true,    .type = TYPE_STRONG};
        if (edit_changed_text(widget_text_field(ui, line, field))) {
            app_settings_changed(client);
        }
        if (is_ready(client, entrant)) {
            control_summary(client, view_of(client->draft.game), entrant->control, detail);
        }
    }

    Color color = is_ready(client, entrant) ? COLOR_QUIET : COLOR_DANGER;
    draw_label(ui->canvas, below, (LabelStyle){TYPE_KEY, color, .max_width = area.width - 8},
               detail);
}

static bool seat_chooser(Client *client, Rect rect, Entrant *entrant)
{
    char title[CONTROL_TEXT_SIZE];
    control_title(entrant->control, title);
    const char *shown = entrant->kind == ENTRANT_BOT ? entrant->bot->title : title;

    int turn = widget_spinner(&client->ui, rect, shown, "Keys, the mouse, a gamepad or a bot");
    if (turn != 0) {
        *entrant = next_choice(client, entrant, turn);
    }
    return turn != 0;
}

/* Returns whether the seat is to be removed. */
static bool seat_row(Client *client, Setup *setup, Rect row, int seat)
{
    Ui *ui = &client->ui;
    Lineup *draft = &client->draft;
    draw_box(ui->canvas, row, PANEL_RADIUS, COLOR_PANEL);
    view_of(draft->game)->draw_badge(ui->canvas, (Spot){rect_centre(cut_left(&row, 68)), 21}, seat);

    Rect controls = rect_inset(row, 0, (row.height - SEAT_CONTROL_HEIGHT) / 2);
    Rect remove = rect_inset(cut_right(&controls, 48), 7, 2);
    Rect chooser = cut_right(&controls, CHOOSER_WIDTH);
    cut_right(&controls, 8);

    seat_name(client, controls, seat);
    setup->changed |= seat_chooser(client, chooser, &draft->seats[seat]);
    if (draft->seat_count > draft->game->min_seats) {
        return widget_remove(ui, remove, "Remove this seat");
    }
    ui_skip_item(ui);
    return false;
}

static void add_seat_row(Client *client, Setup *setup, Rect *column)
{
    Lineup *draft = &client->draft;
    if (draft->seat_count == draft->game->max_seats) {
        ui_skip_item(&client->ui);
        return;
    }

    if (widget_button(&client->ui, cut_top(column, ADD_HEIGHT),
                      (ButtonLook){.title = "+  Add a seat"})) {
        lineup_add_seat(draft, (Entrant){ENTRANT_BOT, .bot = roster_of(draft->game)->usual});
        setup->changed = true;
    }
    cut_top(column, SEAT_GAP);
}

/* The names move up with their people. */
static void remove_seat(Client *client, int seat)
{
    char(*names)[NAME_SIZE] = client->settings.nicknames.seats;
    memmove(names + seat, names + seat + 1, (size_t)(MAX_SEATS - 1 - seat) * NAME_SIZE);
    names[MAX_SEATS - 1][0] = '\0';
    lineup_remove_seat(&client->draft, seat);
}

/* Leaves in `column` the room that it did not need. */
static void seat_list(Client *client, Setup *setup, Rect *column)
{
    Lineup *draft = &client->draft;
    int count = draft->seat_count;
    float room = column->height - (float)(count < draft->game->max_seats ? ADD_HEIGHT : -SEAT_GAP);
    float height = fminf(SEAT_HEIGHT, room / (float)count - SEAT_GAP);

    int removed = NO_SEAT;
    for (int seat = 0; seat < count; seat++) {
        if (seat_row(client, setup, cut_top(column, height), seat)) {
            removed = seat;
        }
        cut_top(column, SEAT_GAP);
    }
    for (int item = count * ITEMS_PER_SEAT; item < MAX_SEATS * ITEMS_PER_SEAT; item++) {
        ui_skip_item(&client->ui);
    }

    add_seat_row(client, setup, column);
    if (removed != NO_SEAT) {
        remove_seat(client, removed);
        setup->changed = true;
    }
}

static void preview(Client *client, Setup *setup, Rect area)
{
    if (area.height < MIN_PREVIEW_HEIGHT) {
        return;
    }
    MatchConfig wanted = lineup_config(&client->draft, NULL, 0);
    demo_advance(&setup->demo, &wanted, client->ui.seconds);
    draw_box(&client->canvas, area, PANEL_RADIUS, COLOR_PANEL);
    demo_draw(&setup->demo, &client->canvas, rect_inset(area, 14, 14));
}

static void rules_panel(Client *client, Setup *setup, Rect rect)
{
    Ui *ui = &client->ui;
    Lineup *draft = &client->draft;

    bool rivals = game_has_rivals(draft->game, draft->seat_count);
    RuleRows rows = rule_rows(ui, page_panel(ui, rect, "Rules"), draft->game, rivals, true);
    rule_row(&rows, &FIRST_TO_OPTION, rivals ? &draft->goal.count : NULL);
    rule_rows_of_game(&rows, draft->game, draft->seat_count, &draft->rules);
    setup->changed |= rows.changed;

    if (page_panel_link(ui, rect, "Reset")) {
        draft->rules = lineup_standard(draft->game, 1).rules;
        draft->goal.count = FIRST_TO_OPTION.standard;
        setup->changed = true;
    }
}

static bool start(Client *client)
{
    if (!lineup_is_plugged_in(&client->draft, &client->devices)) {
        client_notify(client, "A seat's gamepad is missing. Plug it in, or choose other controls.");
        return false;
    }
    Lineup lineup = client->draft;
    lineup.goal = goal_for(lineup.game, lineup.seat_count, lineup.goal);
    app_play(client, &lineup);
    return true;
}

static void frame(Client *client, void *state)
{
    Setup *setup = state;
    Ui *ui = &client->ui;
    Page page = page_layout(ui);
    ui->in_order = true;

    ui_prefer_next(ui);
    bool starting =
        widget_button(ui, page_head_slot(&page, 200, 56), (ButtonLook){"Start", .primary = true});
    Rect rules = cut_right(&page.body, RULES_WIDTH);
    cut_right(&page.body, PANEL_GAP);
    seat_list(client, setup, &page.body);
    preview(client, setup, page.body);
    rules_panel(client, setup, rules);

    if (page_back(ui, &page)) {
        app_go(client, &HOME_SCREEN);
    }
    if (starting || ui_take(ui, ACTION_PAUSE)) {
        setup->changed |= start(client);
    }
    if (setup->changed) {
        client->settings.lineups[game_index(client->draft.game)] = client->draft;
        app_settings_changed(client);
        setup->changed = false;
    }

    page_title(ui, &page, client->draft.game->title, "Choose who plays, and by what rules");
    page_foot(ui, &page, true);
}

static void enter(Client *client, void *state)
{
    Setup *setup = state;
    setup->demo.seed = random_next(&client->random);
}

static void leave(void *state)
{
    Setup *setup = state;
    demo_stop(&setup->demo);
}

const Screen SETUP_SCREEN = {"Set-up - Bankshot", sizeof(Setup), enter, frame, leave};
