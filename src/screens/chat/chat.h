/* A room's chat, for its own screen and over its game. */
#pragma once

#include "base/translation.h"
#include "input/controls.h"
#include "online/session.h"
#include "ui/ui.h"

/* With the gap to the next. */
float chat_line_height(const Canvas *canvas);

/* Whether the frame's intent is a key that opens the chat. A key that drives never does. */
bool chat_is_asked_for(Ui *ui, const Bindings *bindings);

/* A line as one text in the player's language, with its speaker's name if it has one. */
const char *chat_line_in_full(const ChatLine *line, char text[TRANSLATION_SIZE]);

/* The width of the longest of that many latest lines, unwrapped. */
float chat_log_width(const Canvas *canvas, const ServerConnection *server, int count);

/* Their height, wrapped at that width. */
float chat_log_height(const Canvas *canvas, const ServerConnection *server, int count, float width);

/* As many of that many latest lines as fit, from the bottom of the box up. */
void chat_log(Ui *ui, UiBox place, const ServerConnection *server, int count);

/* Sends what is entered. A line that is half typed stays, from one screen to the next. Returns
 * whether the player is typing in it. */
bool chat_field(Ui *ui, UiBox place, OnlineSession *online, bool begin);

typedef struct ChatPanel {
    bool fills;     /* it takes what its column leaves; otherwise the log grows as it fills */
    bool preferred; /* its field gets the focus if nothing before it has asked for that */
} ChatPanel;

/* The log with the field under it. */
void chat_panel(Ui *ui, OnlineSession *online, const Bindings *bindings, ChatPanel look);
