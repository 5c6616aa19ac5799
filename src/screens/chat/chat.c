#include "screens/chat/chat.h"

#include "base/translation.h"
#include "online/requests.h"
#include "ui/access.h"
#include "ui/panel.h"
#include "ui/text_field.h"
#include "views/common/seat_names.h"
#include "views/common/teams.h"

#include <stdio.h>

enum {
    MAX_NAME_WIDTH = 130,
    LINE_GAP = 5,
    MIN_PANEL_HEIGHT = 92,
    MAX_GROWN_LINES = 5,
};

static const Color NOTICE_COLOR = RGB(0xb3bdd1);

float chat_line_height(const Canvas *canvas)
{
    return ceilf(label_line_height(canvas, TYPE_SMALL)) + LINE_GAP;
}

bool chat_is_asked_for(Ui *ui, const Bindings *bindings)
{
    Key key = ui->intent.key;
    bool asked = key == KEY_CHAT && ui->typed.item == NO_ITEM && !bindings_use(bindings, key);
    if (asked) {
        ui->intent = (Intent){0};
    }
    return asked;
}

const char *chat_line_in_full(const ChatLine *line, char text[TRANSLATION_SIZE])
{
    /* TRANSLATORS: A line of chat, as a screen reader says it. */
    return text_say(text, TRANSLATION_SIZE, line->notice ? line->notice : N_("{name}: {text}"),
                    ARG("name", PERSON_NAME(line->name)), ARG("text", line->text));
}

/* What follows the speaker's name, until the end of the block. */
#define WORDS_OF(line)                                                                \
    (chat_line_is_notice(line) ? chat_line_in_full(line, (char[TRANSLATION_SIZE]){0}) \
                               : (line)->text)

static LabelStyle name_style(const ChatLine *line)
{
    return (LabelStyle){TYPE_KEY, line->seat != NO_SEAT ? SEAT_COLORS[line->color] : COLOR_QUIET,
                        .max_width = MAX_NAME_WIDTH};
}

static float indent_of(const Canvas *canvas, const ChatLine *line)
{
    return chat_line_is_notice(line)
               ? 0
               : label_size(canvas, PERSON_NAME(line->name), name_style(line)).x + SPACE_SMALL;
}

float chat_log_width(const Canvas *canvas, const ServerConnection *server, int count)
{
    float width = 0;
    const ChatLine *line = NULL;
    for (int back = 1; back <= count && (line = chat_log_line(&server->chat, back)); back++) {
        Point text = label_size(canvas, WORDS_OF(line), (LabelStyle){.type = TYPE_SMALL});
        width = fmaxf(width, indent_of(canvas, line) + text.x);
    }
    return width;
}

static LabelStyle words_style(const ChatLine *line, float width)
{
    return (LabelStyle){TYPE_SMALL, chat_line_is_notice(line) ? NOTICE_COLOR : COLOR_TEXT,
                        .max_width = width, .wrap = true};
}

float chat_log_height(const Canvas *canvas, const ServerConnection *server, int count, float width)
{
    float height = 0;
    const ChatLine *line = NULL;
    for (int back = 1; back <= count && (line = chat_log_line(&server->chat, back)); back++) {
        LabelStyle style = words_style(line, width - indent_of(canvas, line));
        height += label_size(canvas, WORDS_OF(line), style).y + LINE_GAP;
    }
    return height;
}

typedef struct LogPicture {
    const ChatLog *log;
    int count;
} LogPicture;

static void paint_log(Canvas *canvas, Rect area, const void *data)
{
    const LogPicture *picture = data;
    const ChatLine *line = NULL;
    for (int back = 1; back <= picture->count && (line = chat_log_line(picture->log, back));
         back++) {
        const char *words = WORDS_OF(line);
        float indent = indent_of(canvas, line);
        LabelStyle text = words_style(line, area.width - indent);

        /* The latest line is cut short rather than left out. */
        float height = label_size(canvas, words, text).y + LINE_GAP;
        if (height > area.height && back > 1) {
            return;
        }
        text.wrap = height <= area.height;
        Rect row = cut_bottom(&area, text.wrap ? height : chat_line_height(canvas));
        if (!chat_line_is_notice(line)) {
            draw_label(canvas, (Point){row.x, row.y + chat_line_height(canvas) / 2},
                       name_style(line), PERSON_NAME(line->name));
        }
        cut_left(&row, indent);
        draw_label(canvas, rect_west(row), text, words);
    }
}

void chat_log(Ui *ui, UiBox place, const ServerConnection *server, int count)
{
    ui_picture(ui, place, paint_log, &(LogPicture){&server->chat, count}, sizeof(LogPicture));
    for (int back = int_min(count, KEPT_CHAT_LINES); access_is_wanted(ui) && back > 0; back--) {
        const ChatLine *line = chat_log_line(&server->chat, back);
        char text[TRANSLATION_SIZE];
        if (line) {
            access_text(ui, chat_line_in_full(line, text));
        }
    }
}

bool chat_field(Ui *ui, UiBox place, OnlineSession *online, bool begin)
{
    const char *label = _("Chat");
    ChatDraft *draft = online_chat_draft(online);
    ItemId id = ui_id(ui, label);
    bool interrupted = draft->typing && ui->typed.item != id && ui->abandoned.item != id;
    TextField field = {draft->text,
                       CHAT_CHARACTERS,
                       label,
                       _("Say something"),
                       _("Type a line, then press Enter"),
                       .begin = begin || interrupted};

    Edit edit = widget_text_field(ui, place, field);
    if (edit == EDIT_ENTERED && draft->text[0] != '\0') {
        online_chat(online, draft->text);
    }
    draft->typing = ui->typed.item == id;
    if (draft->typing) {
        snprintf(draft->text, sizeof draft->text, "%.*s", CHAT_SIZE - 1, ui->typed.text);
    } else if (edit == EDIT_ENTERED || edit == EDIT_DROPPED) {
        draft->text[0] = '\0';
    }
    return draft->typing;
}

/* For that many latest lines, at the width that the field had in the frame before. */
static float log_height(const Ui *ui, const ServerConnection *server, int count)
{
    const Item *field = items_find(&ui->shown, ui_id(ui, _("Chat")));
    float width = (field ? field->rect.width : ui->screen.width) - 2 * SPACE_SMALL - SPACE_HAIR;
    return chat_log_height(ui->canvas, server, count, width) + 2 * SPACE_TINY + SPACE_HAIR;
}

void chat_panel(Ui *ui, OnlineSession *online, const Bindings *bindings, ChatPanel look)
{
    const ServerConnection *server = online_server(online);
    UiBox panel = {.height = LEFTOVER(MIN_PANEL_HEIGHT),
                   .padding = PAD(SPACE_CONTROLS, SPACE_CONTROLS)};
    UiBox log = {.height = FILL_WITHIN(log_height(ui, server, 1), 0),
                 .padding = PAD(SPACE_SMALL, SPACE_TINY)};
    if (!look.fills) {
        panel.height = (Size){0};
        log.height = (Size)AT_LEAST(log_height(ui, server, MAX_GROWN_LINES));
        log = server->chat.count > 0 ? log : (UiBox){0};
    }

    ui_open(ui, panel_plate(panel));
    chat_log(ui, log, server, KEPT_CHAT_LINES);
    if (look.preferred) {
        ui_prefer_next(ui);
    }
    chat_field(ui, (UiBox){.height = EXACTLY(ui_target(ui, CONTROL_HEIGHT))}, online,
               chat_is_asked_for(ui, bindings));
    ui_close(ui);
}
