#include "screens/menu/setup/seats.h"

#include "base/translation.h"
#include "screens/common/control_hints.h"
#include "screens/common/pictures.h"
#include "screens/common/stars.h"
#include "screens/menu/choosers/cards.h"
#include "ui/access.h"
#include "ui/text_field.h"
#include "ui/widgets.h"
#include "views/common/seat_names.h"
#include "views/common/teams.h"

enum {
    DETAIL_HEIGHT = 20,
    CHOOSER_HEIGHT = 38,
    REMOVE_INSET = 7, /* beside a cross that need not take a finger */
};

static const float SITTING_OUT_FADE = 0.4f;

typedef struct SeatLook {
    Size height;
    float badge_width;
    float badge_radius;
    float name_height;
    float chooser_width;
    bool wide_detail; /* it runs on beneath the controls */
} SeatLook;

static const SeatLook WIDE_SEAT = {FILL_WITHIN(0, 66), 68, 21, 30, 168};
static const SeatLook PHONE_SEAT = {AT_LEAST(84), 54, 19, FINGERTIP, 156, .wide_detail = true};
static const SeatLook *const LOOKS[FORM_COUNT] = {
    [FORM_WIDE] = &WIDE_SEAT, [FORM_NARROW] = &PHONE_SEAT, [FORM_SHORT] = &PHONE_SEAT};

typedef struct SeatRow {
    Ui *ui;
    Profile *profile;
    Lineup *draft;
    int seat;
    int teams;
    bool sits_out; /* since the rules have too few seats */
} SeatRow;

/* The choices for a seat are the controls, followed by the bots and the rivals. */
static int choice_of(const Roster *roster, const Entrant *entrant)
{
    for (int i = 0; i < roster_menu_count(roster) && entrant->kind == ENTRANT_BOT; i++) {
        if (roster_at(roster, i) == entrant->bot) {
            return CONTROL_COUNT + i;
        }
    }
    return entrant->control;
}

/* Passes over the controls that are taken or not plugged in. */
static Entrant next_choice(const SeatRow *row, int step)
{
    const Roster *roster = roster_of(row->draft->game);
    int choice = choice_of(roster, &row->draft->seats[row->seat]);
    do {
        choice = int_wrap(choice + step, CONTROL_COUNT + roster_menu_count(roster));
    } while (choice < CONTROL_COUNT && (lineup_uses_control(row->draft, choice) ||
                                        !control_is_present(choice, row->ui->devices)));

    return choice < CONTROL_COUNT
               ? (Entrant){ENTRANT_PERSON, .control = choice}
               : (Entrant){ENTRANT_BOT, .bot = roster_at(roster, choice - CONTROL_COUNT)};
}

static void seat_name(const SeatRow *row)
{
    Ui *ui = row->ui;
    const Entrant *entrant = &row->draft->seats[row->seat];
    MatchConfig without_nicknames = lineup_config(row->draft, NULL, 0);
    const char *usual = SEAT_NAME(&without_nicknames, row->seat);
    UiBox line = {.height = EXACTLY(LOOKS[ui->form]->name_height), .grows = true};

    if (entrant->kind == ENTRANT_BOT) {
        line.flow = FLOW_ROW;
        line.padding = (Insets)PAD(SPACE_SMALL, 0);
        ui_open(ui, line);
        ui_text(ui, (UiBox){0}, (TextStyle){TYPE_STRONG, COLOR_TEXT}, usual);
        picture_skill(ui, roster_of(row->draft->game), entrant->bot);
        ui_close(ui);
        return;
    }

    TextField field = {
        .text = row->profile->settings.nicknames.seats[lineup_name_index(row->draft, row->seat)],
        .characters = NAME_CHARACTERS,
        .label = _("Name"),
        .placeholder = usual,
        .help = _("Choose this to type a name"),
        .bare = true,
        .type = TYPE_STRONG,
    };
    if (edit_changed_text(widget_text_field(ui, line, field))) {
        profile_changed(row->profile);
    }
    access_name(ui, F_("Seat {number}: Name", ARG("number", row->seat + 1)));
}

static void seat_detail(const SeatRow *row)
{
    Ui *ui = row->ui;
    const Entrant *entrant = &row->draft->seats[row->seat];
    bool ready = entrant->kind == ENTRANT_BOT || control_is_present(entrant->control, ui->devices);
    char detail[LABEL_SIZE];
    Color color = COLOR_QUIET;
    if (row->sits_out) {
        /* TRANSLATORS: Under a seat that does not play. The number is of players. */
        text_say(detail, sizeof detail, "Sits out, as this mode is for up to {number}",
                 ARG("number", lineup_contest(row->draft).max_seats));
        color = COLOR_ACCENT;
    } else if (entrant->kind == ENTRANT_BOT &&
               stars_are_at_stake(row->draft->game, &row->draft->rules)) {
        text_say(detail, sizeof detail, "With a bot, no stars are kept");
        color = COLOR_ACCENT;
    } else if (entrant->kind == ENTRANT_BOT) {
        text_say(detail, sizeof detail, entrant->bot->help);
    } else if (ready) {
        control_summary(ui, &row->profile->settings.bindings, view_of(row->draft->game),
                        entrant->control, detail);
    } else {
        /* TRANSLATORS: A gamepad. */
        text_say(detail, sizeof detail, "Not plugged in");
        color = COLOR_DANGER;
    }

    bool below_team = LOOKS[ui->form]->wide_detail && cards_text_scale(ui) > 1;
    ui_open(ui, (UiBox){.height = AT_LEAST(DETAIL_HEIGHT),
                        .flow = below_team ? FLOW_COLUMN : FLOW_ROW,
                        .padding = PAD(SPACE_SMALL, 0)});
    ui_open(ui, (UiBox){.flow = FLOW_ROW});
    picture_team_name(ui, row->seat, row->teams);
    ui_close(ui);
    ui_text(ui, (UiBox){.width = FILL}, (TextStyle){TYPE_KEY, color, .wrap = true}, detail);
    ui_close(ui);
}

/* Returns whether the seat has changed. */
static bool seat_chooser(const SeatRow *row)
{
    Ui *ui = row->ui;
    const SeatLook *look = LOOKS[ui->form];
    Entrant *entrant = &row->draft->seats[row->seat];
    char control[CONTROL_TEXT_SIZE];
    control_title(entrant->control, control);

    Spinner spinner = {_("Played by"), control, _("Keys, the mouse, touch, a gamepad or a bot")};
    if (entrant->kind == ENTRANT_BOT) {
        spinner.value = _(entrant->bot->title);
        /* Beside the controls, a small window may have cut the bot's own line short. */
        spinner.help = look->wide_detail ? spinner.help : _(entrant->bot->help);
    } else if (entrant->control == CONTROL_MOUSE && ui->touch_in_use) {
        spinner.value = _("Touch");
    }

    float width = look->chooser_width * (look->wide_detail ? 1 : cards_text_scale(ui));
    UiBox place = {EXACTLY(width), EXACTLY(ui_target(ui, CHOOSER_HEIGHT))};
    int turn = widget_spinner(ui, place, spinner);
    /* TRANSLATORS: Read aloud before a seat's keys, gamepad or bot. */
    access_name(ui, F_("Seat {number}: Played by", ARG("number", row->seat + 1)));
    if (turn != 0) {
        *entrant = next_choice(row, turn);
    }
    return turn != 0;
}

static bool remove_button(const SeatRow *row)
{
    Ui *ui = row->ui;
    float side = ui_target(ui, FINGERTIP - 2 * REMOVE_INSET);
    ui_open(ui, (UiBox){EXACTLY(FINGERTIP), .justify = JUSTIFY_CENTRE});
    bool removed = false;
    if (row->draft->seat_count > lineup_contest(row->draft).min_seats) {
        removed = widget_remove(ui, (UiBox){EXACTLY(side), EXACTLY(side)}, _("Remove this seat"));
        access_name(ui, F_("Remove seat {number}", ARG("number", row->seat + 1)));
    }
    ui_close(ui);
    return removed;
}

/* Returns whether the seat is to be removed. */
static bool seat_row(const SeatRow *row, bool *changed)
{
    Ui *ui = row->ui;
    const SeatLook *look = LOOKS[ui->form];
    ui_begin_scope(ui, "seat", row->seat);
    ui_open(ui, (UiBox){.height = look->height,
                        .grows = true,
                        .padding = PAD(0, SPACE_HAIR),
                        .flow = FLOW_ROW,
                        .radius = PANEL_RADIUS,
                        .background = team_panel_color(row->seat, row->teams),
                        .fade = row->sits_out ? SITTING_OUT_FADE : 0});
    access_mark(ui, MARK_GROUP, F_("Seat {number}", ARG("number", row->seat + 1)));
    picture_badge(ui, (UiBox){.width = EXACTLY(look->badge_width)},
                  (Badge){row->draft->game, row->seat, row->teams, look->badge_radius});

    ui_open(ui,
            (UiBox){FILL, .justify = JUSTIFY_CENTRE, .gap = look->wide_detail ? SPACE_HAIR : 0});
    ui_open(ui, (UiBox){.flow = FLOW_ROW});
    ui_open(ui, (UiBox){FILL, .padding.right = SPACE_TIGHT});
    seat_name(row);
    if (!look->wide_detail) {
        seat_detail(row);
    }
    ui_close(ui);
    *changed |= seat_chooser(row);
    bool removed = remove_button(row);
    ui_close(ui);

    if (look->wide_detail) {
        seat_detail(row);
    }
    ui_close(ui);
    ui_close(ui);
    ui_end_scope(ui);
    return removed;
}

bool setup_seats(Ui *ui, Profile *profile, Lineup *draft)
{
    bool changed = false;
    int removed = NO_SEAT;
    for (int seat = 0; seat < draft->seat_count; seat++) {
        SeatRow row = {ui,
                       profile,
                       draft,
                       seat,
                       game_teams(draft->game, &draft->rules),
                       lineup_surplus_seats(draft) & seat_bit(seat)};
        removed = seat_row(&row, &changed) ? seat : removed;
    }

    if (draft->seat_count < lineup_contest(draft).max_seats &&
        widget_button(ui, (UiBox){.height = EXACTLY(FINGERTIP)},
                      (ButtonLook){.title = _("+  Add a seat")})) {
        lineup_add_usual_bot(draft);
        changed = true;
    }
    if (removed != NO_SEAT) {
        lineup_remove_seat(draft, removed);
    }
    return changed || removed != NO_SEAT;
}
