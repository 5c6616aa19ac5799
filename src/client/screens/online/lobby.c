/* The lobby: the public rooms as they come and go, and the other ways into a room. */
#include "client/app.h"
#include "client/draw/shapes.h"
#include "client/ui/dialog.h"
#include "client/ui/rule_rows.h"
#include "client/ui/text_field.h"

#include <stdio.h>

enum {
    WAYS_WIDTH = 320,
    GAMES_HEIGHT = 52,
    WAY_HEIGHT = 76,
    WAY_GAP = 10,
    ROWS = 8,
    ROW_GAP = 8,
    PAGER_HEIGHT = 40,
    ROOM_SEATS = 4
};

typedef struct Lobby {
    char code[4 * CODE_CHARACTERS + 1];
    int page;
} Lobby;

static void create_room(Client *client, const char *code, bool listed)
{
    RoomSettings *settings = &client->online.visit.settings;
    settings->listed = listed;
    if (listed) {
        settings->seat_count =
            int_clamp(ROOM_SEATS, settings->seat_count, settings->game->max_seats);
    }
    online_join(client, code, true);
}

static void code_panel(Client *client, Lobby *lobby, Rect rect)
{
    Ui *ui = &client->ui;
    Rect area = page_panel(ui, rect, "Have a code?");
    TextField field = {lobby->code, CODE_CHARACTERS, "Room code",
                       .help = "Type a room's code, then press Enter"};
    if (widget_text_field(ui, cut_top(&area, 46), field) == EDIT_ENTERED) {
        char code[CODE_SIZE];
        Error error;
        if (room_code_parse(lobby->code, code, &error)) {
            online_join(client, code, false);
        } else {
            app_notify(client, "Type the code again", &error);
        }
    }
    cut_top(&area, 14);
    page_paragraph(ui, &area, TYPE_SMALL,
                   "Or make one up, and tell your friends to type the same.");
}

static bool way_in(Ui *ui, Rect *column, ButtonLook look)
{
    Rect rect = cut_top(column, WAY_HEIGHT);
    cut_top(column, WAY_GAP);
    return widget_button(ui, rect, look);
}

static void ways_in(Client *client, Lobby *lobby, Rect column)
{
    Ui *ui = &client->ui;
    Rect games = cut_top(&column, GAMES_HEIGHT);
    cut_top(&column, WAY_GAP);
    draw_box(ui->canvas, games, PANEL_RADIUS, COLOR_PANEL);
    if (widget_game(ui, rect_inset(games, 6, 6), &client->game)) {
        online_choose_game(client);
    }

    ui_prefer_next(ui);
    if (way_in(ui, &column,
               (ButtonLook){"Quick match", "The best room with a free seat", .primary = true})) {
        Request request = visit_quick_match(&client->online.visit);
        remote_send(client->online.remote, &request);
    }
    if (way_in(ui, &column,
               (ButtonLook){.title = "New public room", .subtitle = "Listed here for anyone"})) {
        create_room(client, "", true);
    }
    if (way_in(ui, &column,
               (ButtonLook){.title = "New private room",
                            .subtitle = "Only for those with its code"})) {
        create_room(client, "", false);
    }
    code_panel(client, lobby, column);
}

static bool room_row(Ui *ui, Rect row, const RoomListing *room)
{
    Canvas *canvas = ui->canvas;
    bool chosen = widget_card(ui, row).chosen;
    bool has_seat = room->players < room->seat_count;
    row = rect_inset(row, 16, 0);
    view_of(room->game)
        ->draw_badge(canvas, (Spot){rect_centre(cut_left(&row, 34)), 16},
                     room->code[0] % MAX_SEATS);
    cut_left(&row, 12);

    draw_label(canvas, rect_east(cut_right(&row, 66)),
               (LabelStyle){TYPE_STRONG, has_seat ? COLOR_ACCENT : COLOR_QUIET, ALIGN_RIGHT},
               has_seat ? "Join" : "Watch");
    LabelStyle facts = {TYPE_SMALL, COLOR_QUIET, ALIGN_RIGHT};
    cut_right(&row, 12 + draw_labelf(canvas, rect_east(row), facts, "%s  ·  %d of %d  ·  %s",
                                     room->game->title, room->players, room->seat_count,
                                     room->playing ? "playing" : "waiting"));
    draw_label(canvas, rect_west(row),
               (LabelStyle){TYPE_STRONG, COLOR_TEXT, .max_width = row.width}, room->name);
    return chosen;
}

static void room_list(Client *client, Lobby *lobby, Rect area)
{
    Ui *ui = &client->ui;
    const RoomList *list = &client->online.remote->rooms;
    if (list->count == 0) {
        page_empty(ui, area, "No public rooms yet", "Start one, and others will see it here.");
        return;
    }

    Rect pager = cut_bottom(&area, PAGER_HEIGHT);
    float pitch = area.height / ROWS;
    for (int i = lobby->page * ROWS; i < (lobby->page + 1) * ROWS; i++) {
        Rect row = cut_top(&area, pitch);
        cut_bottom(&row, ROW_GAP);
        if (i >= list->count) {
            ui_skip_item(ui);
        } else if (room_row(ui, row, &list->rooms[i])) {
            online_join(client, list->rooms[i].code, false);
        }
    }
    widget_pager(ui, pager, &lobby->page, (list->count + ROWS - 1) / ROWS);
}

static void offer_room(Client *client)
{
    char *code = client->online.unused_code;
    char text[LABEL_SIZE];
    snprintf(
        text, sizeof text,
        "Nobody is in a room %s. Check the code, or make a private room with it and wait for your friends.",
        code);

    int answer = dialog_ask(&client->ui,
                            (Dialog){"That code is not in use", text, {"Make the room", "Back"}});
    if (answer == 0) {
        create_room(client, code, false);
    } else if (answer != NO_ANSWER) {
        code[0] = '\0';
    }
}

static void frame(Client *client, void *state)
{
    Ui *ui = &client->ui;
    Online *online = &client->online;
    if (online->unused_code[0] != '\0') {
        offer_room(client);
        return;
    }

    Page page = page_layout(ui);
    ui->in_order = true;
    ways_in(client, state, cut_left(&page.body, WAYS_WIDTH));
    cut_left(&page.body, PANEL_GAP);
    room_list(client, state, page.body);

    Rect leave = page_link_slot(ui, &page, online->hosting ? "Stop hosting" : "Leave");
    if (page_link(ui, &page, "Leaderboard")) {
        app_go(client, &LEADERBOARD_SCREEN);
    }
    char server[ADDRESS_SIZE];
    char subtitle[2 * LABEL_SIZE];
    address_authority(online->hosting ? &online->shared : &online->visit.address, server);
    snprintf(subtitle, sizeof subtitle, "%s on %s  ·  %d ms", online->remote->self.name, server,
             online->remote->round_trip);
    page_title(ui, &page, "Lobby", subtitle);

    /* One stray Escape must not end everyone's rooms. */
    if (widget_link(ui, leave, online->hosting ? "Stop hosting" : "Leave") ||
        (!online->hosting && ui_take(ui, ACTION_BACK))) {
        online_leave(client);
        app_go(client, &CONNECT_SCREEN);
    }
    page_foot(ui, &page, !online->hosting);
}

const Screen LOBBY_SCREEN = {"Lobby - Bankshot", sizeof(Lobby), .frame = frame};
