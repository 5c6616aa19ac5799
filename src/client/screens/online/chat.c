#include "client/screens/online/chat.h"

#include "client/draw/label.h"
#include "client/ui/text_field.h"

enum {
    MAX_NAME_WIDTH = 130
};

bool chat_is_asked_for(Client *client)
{
    Ui *ui = &client->ui;
    Key key = ui->intent.key;
    bool asked = key == KEY_CHAT && ui->editor.item == NO_ITEM &&
                 !bindings_use(&client->settings.bindings, key);
    if (asked) {
        ui->intent = (Intent){0};
    }
    return asked;
}

void chat_draw_lines(Client *client, Rect area)
{
    Canvas *canvas = &client->canvas;
    const Remote *remote = client->online.remote;

    for (int back = 1; back <= int_min(remote->chat_count, KEPT_CHAT_LINES); back++) {
        const ChatLine *line = &remote->chat[(remote->chat_count - back) % KEPT_CHAT_LINES];
        LabelStyle name = {TYPE_KEY, line->seat != NO_SEAT ? SEAT_COLORS[line->seat] : COLOR_QUIET,
                           .max_width = MAX_NAME_WIDTH};
        float indent = label_size(canvas, line->name, name).x + 8;
        LabelStyle text = {TYPE_SMALL, COLOR_TEXT, .max_width = area.width - indent, .wrap = true};

        /* The latest line is cut short rather than left out. */
        float height = label_size(canvas, line->text, text).y + 5;
        if (height > area.height && back > 1) {
            return;
        }
        text.wrap = height <= area.height;
        Rect row = cut_bottom(&area, text.wrap ? height : CHAT_LINE_HEIGHT);
        draw_label(canvas, (Point){row.x, row.y + CHAT_LINE_HEIGHT / 2.0f}, name, line->name);
        cut_left(&row, indent);
        draw_label(canvas, rect_west(row), text, line->text);
    }
}

bool chat_field(Client *client, Rect rect, bool begin)
{
    Ui *ui = &client->ui;
    int item = ui->item_count;
    Request request = {.kind = REQUEST_CHAT};
    TextField field = {request.chat, CHAT_CHARACTERS, "Say something",
                       "Type a line, then press Enter", .begin = begin};
    if (widget_text_field(ui, rect, field) == EDIT_ENTERED && request.chat[0] != '\0') {
        remote_send(client->online.remote, &request);
    }
    return ui->editor.item == item;
}
