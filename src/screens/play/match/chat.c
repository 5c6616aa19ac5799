#include "screens/play/match/chat.h"

#include "base/translation.h"
#include "media/pill.h"
#include "media/shapes.h"
#include "screens/chat/chat.h"
#include "screens/play/hud/top_bar.h"
#include "ui/access.h"

enum {
    CHAT_WIDTH = 400,
    SHOWN_LINES = 4,
    COMPACT_SHOWN_LINES = 2,
    LOG_PADDING_Y = 5,
};

static const float CHAT_SECONDS = 7;
static const float FADE_SECONDS = 0.5f;
static const float PLATE_OPACITY = 0.75f;

/* Tells someone who is not in the round why, and what to do about it. */
static void draw_spectator_note(Ui *ui, const ServerConnection *server, const HudAreas *areas)
{
    int seat = room_seat_of(&server->room, server->self.member, 0);
    const char *text = server->room.settings.game->admit ? _("You are joining in")
                                                         : _("You are in from the next round");
    if (seat == NO_SEAT) {
        bool open = room_first_free_seat(&server->room) != NO_SEAT;
        const char *offer =
            ui_wording(ui, TYPE_KEY, areas->game.width - 2 * SPACE_MEDIUM,
                       _("You are watching. A seat is free: open the menu to take it"),
                       _("A seat is free: open the menu to take it"));
        text = open ? offer : _("You are watching");
    } else if (predicted_match_steered_seats(&server->predicted) & seat_bit(seat)) {
        return;
    }

    /* Compact areas have their headline and their chat at the top. */
    Rect area = areas->game;
    Point centre = {rect_centre(area).x,
                    areas->compact ? rect_bottom(area) - SPACE_LARGE : area.y + SPACE_TIGHT};
    draw_pill(ui->canvas, centre,
              (LabelStyle){TYPE_KEY, COLOR_TEXT, ALIGN_CENTRE, area.width, .wrap = true},
              COLOR_OUTLINE, text);
    access_text_at(ui, rect_around(centre, area.width, SPACE_LARGE), text);
}

/* A speech bubble. While a line is being typed, the tap is left to end that. */
static bool chat_button(Ui *ui, const PlaySession *session, Rect place)
{
    static const Rect BUBBLE = {-11, -9.5f, 22, 15};
    static const Point TAIL = {-4, 5};
    static const float BUBBLE_RADIUS = 5;
    static const float TAIL_RADIUS = 5.5f;
    Color color = session->typing ? COLOR_ACCENT : COLOR_TEXT;
    Point centre;
    bool pressed = top_bar_button(ui, place, _("Open the chat"),
                                  !session->paused && !session->typing, &centre);

    Transform before = canvas_place(ui->canvas, centre, 0, 1);
    draw_box(ui->canvas, BUBBLE, BUBBLE_RADIUS, color);
    draw_polygon(ui->canvas, TAIL, TAIL_RADIUS, 3, 0, color);
    ui->canvas->transform = before;
    return pressed;
}

typedef struct ChatPlaces {
    Rect field;
    Rect log;
} ChatPlaces;

/* In the bottom left corner of the game. A phone's keyboard and the thumbs would cover that, so
 * there it is at the top, or the log is under the game if there is room. */
static ChatPlaces place_chat(const HudAreas *areas, int lines, float line_height, bool typing)
{
    Rect area = areas->game;
    Rect column =
        cut_left(&area, areas->spare.width > 0 ? area.width : fminf(CHAT_WIDTH, area.width));
    Rect (*cut)(Rect *, float) = areas->compact ? cut_top : cut_bottom;
    float height = (float)lines * line_height + SPACE_MEDIUM;

    Rect field = cut(&column, typing ? CONTROL_HEIGHT : 0);
    column = !typing && areas->spare.height >= height + SPACE_TINY ? areas->spare : column;
    cut(&column, SPACE_TINY);
    return (ChatPlaces){field, cut(&column, height)};
}

/* The latest message has as many lines as it needs. */
static int log_lines(const Ui *ui, const ServerConnection *server, int messages,
                     const HudAreas *areas, bool typing)
{
    float width = fminf(CHAT_WIDTH, areas->game.width) - 2 * SPACE_MEDIUM;
    float line = chat_line_height(ui->canvas);
    int most = areas->compact && !typing ? COMPACT_SHOWN_LINES : SHOWN_LINES;
    int all = (int)ceilf(chat_log_height(ui->canvas, server, messages, width) / line);
    int latest =
        (int)ceilf(chat_log_height(ui->canvas, server, int_min(messages, 1), width) / line);
    return int_max(int_min(all, most), latest);
}

static void draw_log(Ui *ui, const ServerConnection *server, Rect area, int messages, float opacity)
{
    Rect plate = area;
    plate.width =
        fminf(area.width, chat_log_width(ui->canvas, server, int_min(messages, SHOWN_LINES)) +
                              2 * SPACE_MEDIUM);
    draw_box(ui->canvas, plate, CONTROL_RADIUS,
             color_fade(COLOR_BACKGROUND, PLATE_OPACITY * opacity));

    ui_begin_layout(ui, area);
    chat_log(
        ui,
        (UiBox){.height = FILL, .padding = PAD(SPACE_MEDIUM, LOG_PADDING_Y), .fade = 1 - opacity},
        server, messages);
    ui_end_layout(ui);
}

void match_chat(const ScreenContext *context, const HudAreas *areas)
{
    Ui *ui = context->ui;
    PlaySession *session = context->session;
    const OnlineState *online = online_state(context->online);
    bool tapped = areas->compact && chat_button(ui, session, areas->chat_button);
    bool begin =
        !session->paused && (tapped || chat_is_asked_for(ui, &context->profile->settings.bindings));
    bool typing = !session->paused && (begin || online->server->chat.draft.typing);
    int64_t since = typing ? 0 : online->server->now - (int64_t)(1000 * CHAT_SECONDS);
    int messages = chat_log_count_since(&online->server->chat, since);
    int lines = log_lines(ui, online->server, messages, areas, typing);
    ChatPlaces places = place_chat(areas, lines, chat_line_height(ui->canvas), typing);
    if (session->scene.match->phase != PHASE_FINISHED) {
        draw_spectator_note(ui, online->server, areas);
    }

    float opacity = typing ? 1 : clamp((CHAT_SECONDS - online->chat_seconds) / FADE_SECONDS, 0, 1);
    if (lines > 0 && opacity > 0) {
        draw_log(ui, online->server, places.log, messages, opacity);
    }

    session->typing = false;
    if (!typing) {
        return;
    }
    ui_begin_layout(ui, places.field);
    session->typing = chat_field(ui, (UiBox){.height = FILL}, context->online, begin);
    ui_end_layout(ui);
    if (!session->typing) {
        session_resume(session, session_io(ui, context->profile));
    }
}
