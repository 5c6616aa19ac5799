#include "screens/online/room/side.h"

#include "base/translation.h"
#include "online/requests.h"
#include "screens/common/pictures.h"
#include "screens/online/room/controls.h"
#include "ui/access.h"
#include "ui/page.h"
#include "ui/scroll.h"
#include "views/common/seat_names.h"
#include "views/common/teams.h"

#include <stdio.h>

enum {
    BADGE_WIDTH = 52,
    BADGE_RADIUS = 21,
    DONE_WIDTH = 160,
};

static const float TAKEN_FADE = 0.55f;
static const float OWN_TINT = 0.22f;

static const struct {
    int columns;
    float card_height;
} LOOKS[FORM_COUNT] = {[FORM_WIDE] = {4, 84}, [FORM_NARROW] = {2, 60}, [FORM_SHORT] = {4, 56}};

typedef struct SideChoice {
    const char *title;
    char detail[LABEL_SIZE];
    Badge badge;
    bool own;
    bool taken; /* so it cannot be chosen */
} SideChoice;

static bool choice_card(Ui *ui, const SideChoice *choice)
{
    UiBox card = {.height = AT_LEAST(LOOKS[ui->form].card_height),
                  .flow = FLOW_ROW,
                  .gap = SPACE_TIGHT,
                  .padding = PAD(SPACE_SMALL, SPACE_TINY),
                  .radius = PANEL_RADIUS};
    bool chosen = false;
    if (choice->taken) {
        card.background = COLOR_PANEL;
        card.fade = TAKEN_FADE;
        ui_open(ui, card);
    } else {
        chosen =
            widget_open_card(ui, card, (ItemSpec){ROLE_RADIO, choice->title, .on = choice->own})
                .chosen;
    }
    if (choice->own) {
        const Badge *badge = &choice->badge;
        layout_box(&ui->layout, ui->layout.parent)->background =
            color_mix(COLOR_PANEL, side_color(badge->colors, badge->seat, badge->teams), OWN_TINT);
    }

    picture_badge(ui, (UiBox){.width = EXACTLY(BADGE_WIDTH)}, choice->badge);
    ui_open(ui, (UiBox){FILL, .justify = JUSTIFY_CENTRE, .gap = SPACE_HAIR});
    ui_text(ui, (UiBox){0},
            (TextStyle){TYPE_STRONG, COLOR_TEXT, .wrap = true, .smaller = TYPE_BIT(TYPE_KEY)},
            choice->title);
    ui_text(ui, (UiBox){0},
            (TextStyle){TYPE_KEY, choice->own ? COLOR_TEXT : COLOR_QUIET, .wrap = true},
            choice->detail);
    ui_close(ui);
    ui_close(ui);
    return chosen;
}

static void open_choices(Ui *ui, const char *heading, int count)
{
    access_heading(ui, (UiBox){0}, (TextStyle){TYPE_STRONG, COLOR_QUIET, .wrap = true}, heading);
    ui_open(ui, (UiBox){.flow = FLOW_GRID,
                        .columns = int_min(count, LOOKS[ui->form].columns),
                        .gap = SPACE_SMALL,
                        .padding.bottom = SPACE_SMALL});
    access_mark(ui, MARK_CHOICES, heading);
}

static void list_team(const RoomView *room, int own_seat, int team, int teams,
                      char text[LABEL_SIZE])
{
    snprintf(text, LABEL_SIZE, "%s", team_of(own_seat, teams) == team ? _("You") : "");
    for (int seat = team; seat < room->settings.seat_count; seat += teams) {
        const SeatView *view = &room->seats[seat];
        if (seat != own_seat && view->kind != SEAT_OPEN) {
            room_add_fact(text, view->kind == SEAT_BOT ? _(view->name) : PERSON_NAME(view->name));
        }
    }
    if (text[0] == '\0') {
        text_say(text, LABEL_SIZE, "Nobody yet");
    }
}

static void team_choices(Ui *ui, OnlineSession *online, int own_seat, int teams)
{
    const RoomView *room = &online_server(online)->room;
    const SeatView *own = &room->seats[own_seat];
    open_choices(ui, _("Team"), teams);
    for (int team = 0; team < teams; team++) {
        SideChoice choice = {team_name(team),
                             .badge = {room->settings.game, team, teams, BADGE_RADIUS},
                             .own = team_of(own_seat, teams) == team};
        color_assign(&choice.badge.colors, team, own->color);
        list_team(room, own_seat, team, teams, choice.detail);
        if (choice.own) {
            ui_prefer_next(ui);
        }
        if (choice_card(ui, &choice)) {
            online_choose_team(online, own->slot, team);
        }
    }
    ui_close(ui);
}

/* NULL if no person has that colour. A bot gives its own up. */
static const SeatView *find_wearer(const RoomView *room, int color)
{
    for (int seat = 0; seat < room->settings.seat_count; seat++) {
        if (room->seats[seat].kind == SEAT_PERSON && room->seats[seat].color == color) {
            return &room->seats[seat];
        }
    }
    return NULL;
}

static void color_choices(Ui *ui, OnlineSession *online, int own_seat, int teams)
{
    const RoomView *room = &online_server(online)->room;
    const SeatView *own = &room->seats[own_seat];
    open_choices(ui, teams > 0 ? _("Your own colour, within the team's") : _("Colour"),
                 SEAT_COLOR_COUNT);
    for (int color = 0; color < SEAT_COLOR_COUNT; color++) {
        const SeatView *wearer = find_wearer(room, color);
        SideChoice choice = {color_name(color),
                             .badge = {room->settings.game, own_seat, 0, BADGE_RADIUS},
                             .own = wearer == own, .taken = wearer && wearer != own};
        color_assign(&choice.badge.colors, own_seat, color);
        snprintf(choice.detail, LABEL_SIZE, "%s",
                 choice.own ? _("You")
                 : wearer   ? PERSON_NAME(wearer->name)
                            : C_("colour", "Free"));
        if (choice.own) {
            ui_prefer_next(ui);
        }
        if (choice_card(ui, &choice)) {
            online_choose_color(online, own->slot, color);
        }
    }
    ui_close(ui);
}

static const char *subtitle_for(const ServerConnection *server, int seat)
{
    if (server->room.seats[seat].wants_swap) {
        return _("That team is full. You swap when one of them does.");
    }
    return server->room.phase == ROOM_STARTING ? _("The match is about to start")
                                               : _("The others see your choice at once");
}

bool side_choose(Ui *ui, OnlineSession *online, int slot)
{
    const ServerConnection *server = online_server(online);
    const RoomSettings *settings = &server->room.settings;
    int seat = room_seat_of(&server->room, server->self.member, slot);
    int teams = int_min(game_teams(settings->game, &settings->rules), settings->seat_count);
    if (seat == NO_SEAT || server->room.phase == ROOM_PLAYING) {
        return false;
    }

    Page page = page_open(ui, true);
    page_title(ui, &page, teams > 0 ? _("Team and colour") : _("Your colour"),
               subtitle_for(server, seat));
    Scroll *scroll = scroll_open(ui, (UiBox){.height = FILL, .gap = SPACE_SMALL});
    if (teams > 0) {
        team_choices(ui, online, seat, teams);
    }
    color_choices(ui, online, seat, teams);
    scroll_close(ui, scroll);

    bool done = page_action(ui, &page, DONE_WIDTH, (ButtonLook){_("Done"), .primary = true});
    page_close(ui, &page);
    return !done && !ui_take(ui, ACTION_BACK);
}
