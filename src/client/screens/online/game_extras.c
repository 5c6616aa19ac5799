#include "client/screens/online/game_extras.h"

#include "client/draw/shapes.h"
#include "client/screens/online/chat.h"

#include <stdio.h>

enum {
    CHAT_WIDTH = 400,
    SHOWN_LINES = 4,
    SLOW_PING = 200
};

static const float CHAT_SECONDS = 7;

void game_extras_status(Client *client, Rect area)
{
    const Remote *remote = client->online.remote;
    LabelStyle style = {TYPE_SMALL, remote->round_trip >= SLOW_PING ? COLOR_DANGER : COLOR_QUIET,
                        ALIGN_RIGHT};
    cut_right(&area,
              draw_labelf(&client->canvas, rect_east(area), style, "%d ms", remote->round_trip));

    char watching[LABEL_SIZE] = "";
    if (remote->room.spectator_count > 0) {
        snprintf(watching, sizeof watching, " · %d watching", remote->room.spectator_count);
    }
    style.color = COLOR_QUIET;
    style.max_width = area.width;
    draw_labelf(&client->canvas, rect_east(area), style, "%s%s · ", remote->room.code, watching);
}

/* Tells someone who is not in the round why, and what to do about it. */
static void draw_standing(Client *client, Rect area)
{
    const Remote *remote = client->online.remote;
    int seat = room_seat_of(&remote->room, remote->self.member, 0);
    const char *text = "You are in from the next round";
    if (seat == NO_SEAT) {
        bool open = room_count_seats(&remote->room, SEAT_OPEN) > 0;
        text = open ? "You are watching. A seat is free: open the menu to take it"
                    : "You are watching";
    } else if (!(client->session.scene.match->absent & seat_bit(seat))) {
        return;
    }

    LabelStyle style = {TYPE_KEY, COLOR_TEXT, ALIGN_CENTRE};
    Point centre = {rect_centre(area).x, area.y + 6};
    draw_box(&client->canvas,
             rect_around(centre, label_size(&client->canvas, text, style).x + 24, 26),
             CONTROL_RADIUS, COLOR_OUTLINE);
    draw_label(&client->canvas, centre, style, text);
}

void game_extras_chat(Client *client, Rect area)
{
    Session *session = &client->session;
    Canvas *canvas = &client->canvas;
    bool begin = !session->paused && chat_is_asked_for(client);
    bool typing = !session->paused && (begin || session->typing);
    int lines = int_min(client->online.remote->chat_count, SHOWN_LINES);
    draw_standing(client, area);

    Rect column = cut_left(&area, CHAT_WIDTH);
    Rect field = cut_bottom(&column, typing ? CHAT_FIELD_HEIGHT : 0);
    cut_bottom(&column, 4);
    Rect log = cut_bottom(&column, (float)(lines * CHAT_LINE_HEIGHT + 12));

    canvas->opacity = typing ? 1 : clamp(2 * (CHAT_SECONDS - client->online.chat_seconds), 0, 1);
    if (lines > 0 && canvas->opacity > 0) {
        draw_box(canvas, log, CONTROL_RADIUS, color_fade(COLOR_BACKGROUND, 0.75f));
        chat_draw_lines(client, rect_inset(log, 12, 5));
    }
    canvas->opacity = 1;

    session->typing = typing && chat_field(client, field, begin);
    if (typing && !session->typing) {
        session_resume(session, app_surroundings(client));
        client->ui.focus = NO_ITEM;
    }
}
