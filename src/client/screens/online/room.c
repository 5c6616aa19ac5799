/* A room between matches: its seats, its rules, its invitation and its chat. */
#include "client/draw/shapes.h"
#include "client/screens/online/chat.h"
#include "client/screens/online/invite.h"
#include "client/screens/online/room_seats.h"
#include "client/ui/page.h"
#include "client/ui/rule_rows.h"
#include "client/ui/text_field.h"

#include <stdio.h>

enum {
    COLUMN_GAP = 16,
    MIN_CHAT_HEIGHT = 112,
    SPECTATOR_HEIGHT = 30,
    ROOM_ROWS = 3
};

/* The host's changes show at once, and give way to the server's word when it has had time to come.
 */
static const float DRAFT_SECONDS = 1;

typedef struct RoomScreen {
    RoomSettings draft;
    float draft_until;
    InvitePanel invite;
    int count; /* the second of the countdown that was last sounded */
} RoomScreen;

static void submit_draft(Client *client, RoomScreen *screen)
{
    screen->draft_until = client->ui.age + DRAFT_SECONDS;
    remote_send(client->online.remote, &(Request){REQUEST_CONFIGURE, .settings = screen->draft});
}

/* Another game comes with its own rules, and may have fewer seats. */
static void change_game(RoomSettings *draft, const Game *game)
{
    draft->game = game;
    draft->rules = rules_standard(&game->rulebook);
    draft->seat_count = int_clamp(draft->seat_count, game->min_seats, game->max_seats);
}

static void rules_panel(Client *client, RoomScreen *screen, Rect rect)
{
    static const Option LISTED = {.label = "Listed",
                                  .help = "Whether anyone can find the room in the lobby",
                                  .kind = OPTION_SWITCH,
                                  .max = 1};
    const RoomView *room = &client->online.remote->room;
    RoomSettings *draft = &screen->draft;
    const Game *game = draft->game;
    int taken = room->settings.seat_count - room_count_seats(room, SEAT_OPEN);
    Option seats = {.label = "Seats",
                    .help = "How many can play at once",
                    .min = int_clamp(taken, game->min_seats, game->max_seats),
                    .max = game->max_seats};
    bool rivals = game_has_rivals(game, draft->seat_count);
    int listed = draft->listed;

    RuleRows rows = rule_rows(&client->ui, page_panel(&client->ui, rect, "Rules"), game,
                              ROOM_ROWS + rivals, room_may_arrange(client->online.remote));
    rule_row_of_games(&rows, &game);
    rule_row(&rows, &seats, &draft->seat_count);
    rule_row(&rows, &LISTED, &listed);
    rule_row(&rows, &FIRST_TO_OPTION, rivals ? &draft->first_to : NULL);
    rule_rows_of_game(&rows, draft->game, draft->seat_count, &draft->rules);

    draft->listed = listed;
    if (game != draft->game) {
        change_game(draft, game);
    }
    if (rows.changed) {
        submit_draft(client, screen);
    }
}

static void spectator_list(Client *client, Rect area)
{
    Remote *remote = client->online.remote;
    const RoomView *room = &remote->room;
    if (room->spectator_count == 0) {
        return;
    }

    draw_labelf(&client->canvas, rect_west(cut_top(&area, SPECTATOR_HEIGHT)),
                (LabelStyle){.type = TYPE_STRONG, .color = COLOR_TEXT}, "%d watching",
                room->spectator_count);
    for (int i = 0; i < int_min(room->spectator_count, MAX_NAMED_SPECTATORS) &&
                    area.height >= SPECTATOR_HEIGHT;
         i++) {
        const SpectatorView *spectator = &room->spectators[i];
        Rect row = cut_top(&area, SPECTATOR_HEIGHT);
        if (remote_is_host(remote) && spectator->member != remote->self.member &&
            widget_remove(&client->ui, cut_right(&row, SPECTATOR_HEIGHT),
                          "Remove this spectator, and bar them from the room")) {
            remote_send(remote, &(Request){REQUEST_KICK, .number = spectator->member});
        }
        draw_label(&client->canvas, rect_west(row),
                   (LabelStyle){TYPE_SMALL, COLOR_QUIET, .max_width = row.width}, spectator->name);
    }
}

static void chat_panel(Client *client, Rect rect)
{
    draw_box(&client->canvas, rect, PANEL_RADIUS, COLOR_PANEL);
    Rect area = rect_inset(rect, 10, 10);
    chat_field(client, cut_bottom(&area, CHAT_FIELD_HEIGHT), chat_is_asked_for(client));
    chat_draw_lines(client, rect_inset(area, 8, 4));
}

static int seconds_to_start(const Remote *remote)
{
    return int_max(
        (remote->room.starts_in - (int)(remote->now - remote->room_heard_at) + 999) / 1000, 1);
}

static void describe_phase(const Remote *remote, char text[LABEL_SIZE])
{
    static const char *const PHASES[ROOM_PHASES] = {
        [ROOM_WAITING] = "Starts when every seat is taken",
        [ROOM_HELD] = "The host is holding the start",
        [ROOM_PLAYING] = "A match is under way",
    };
    if (remote->room.phase == ROOM_STARTING) {
        snprintf(text, LABEL_SIZE, "Starts in %d", seconds_to_start(remote));
    } else {
        snprintf(text, LABEL_SIZE, "%s", PHASES[remote->room.phase]);
    }
}

/* Two items, whether or not they are there. */
static void start_controls(Client *client, Page *page)
{
    Ui *ui = &client->ui;
    Remote *remote = client->online.remote;
    RoomPhase phase = remote->room.phase;
    bool can_return = phase == ROOM_PLAYING && client->session.scene.match;

    if (!can_return && !room_may_arrange(remote)) {
        ui_skip_item(ui);
    } else {
        ui_prefer_next(ui);
        ButtonLook look = {can_return ? "Back to the game" : "Start now", .primary = true};
        bool chosen =
            widget_button(ui, page_head_slot(page, 190, 56), look) || ui_take(ui, ACTION_PAUSE);
        if (chosen && can_return) {
            session_resume(&client->session, app_surroundings(client));
            app_go(client, &PLAY_SCREEN);
        } else if (chosen) {
            remote_send(remote, &(Request){.kind = REQUEST_START});
        }
    }

    if (!room_may_arrange(remote) || phase == ROOM_WAITING) {
        ui_skip_item(ui);
    } else if (page_link(ui, page, phase == ROOM_HELD ? "Count down" : "Hold")) {
        remote_send(remote, &(Request){REQUEST_HOLD, .number = phase != ROOM_HELD});
    }
}

static void title(Client *client, RoomScreen *screen, const Page *page)
{
    Ui *ui = &client->ui;
    const Remote *remote = client->online.remote;
    char phase[LABEL_SIZE];
    describe_phase(remote, phase);
    page_title(ui, page, room_may_arrange(remote) ? "" : screen->draft.name, "");

    bool counting = remote->room.phase == ROOM_STARTING;
    draw_label(ui->canvas, (Point){page->head.x, page->head.y + 62},
               (LabelStyle){.type = counting ? TYPE_STRONG : TYPE_BODY,
                            .color = counting ? COLOR_ACCENT : COLOR_QUIET},
               phase);
    if (counting && seconds_to_start(remote) != screen->count) {
        screen->count = seconds_to_start(remote);
        speaker_play(&client->speaker, SOUND_MOVE, 0);
    }

    Rect rect = {page->head.x - 8, page->head.y, page->head.width, 48};
    TextField name = {screen->draft.name, NAME_CHARACTERS,   "", "Choose this to name the room",
                      .bare = true,       .type = TYPE_TITLE};
    if (room_may_arrange(remote) && edit_changed_text(widget_text_field(ui, rect, name))) {
        submit_draft(client, screen);
    }
}

static void frame(Client *client, void *state)
{
    static const Hint CHAT = {{"T"}, "Chat"};
    RoomScreen *screen = state;
    Ui *ui = &client->ui;
    Remote *remote = client->online.remote;
    Page page = page_layout(ui);
    ui->in_order = true;
    if (ui->age >= screen->draft_until) {
        screen->draft = remote->room.settings;
    }

    float width = page.body.width;
    Rect invite = cut_right(&page.body, 0.26f * width);
    cut_right(&page.body, COLUMN_GAP);
    Rect rules = cut_right(&page.body, 0.34f * width);
    cut_right(&page.body, COLUMN_GAP);

    start_controls(client, &page);
    room_seats_frame(client, &page.body, MIN_CHAT_HEIGHT);
    ui_prefer_next(ui);
    chat_panel(client, page.body);
    rules_panel(client, screen, rules);
    spectator_list(client, invite_panel(client, &screen->invite, invite));

    bool leaving = page_link(ui, &page, "Leave");
    title(client, screen, &page);
    if (leaving || ui_take(ui, ACTION_BACK)) {
        remote_send(remote, &(Request){.kind = REQUEST_LEAVE});
    }
    page.extra_hint = CHAT;
    page_foot(ui, &page, true);
}

const Screen ROOM_SCREEN = {"Room - Bankshot", sizeof(RoomScreen), .frame = frame};
