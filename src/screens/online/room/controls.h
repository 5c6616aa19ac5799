/* What a player may do about the other people in a room, and about the room as a whole. */
#pragma once

#include "screens/online/room/questions.h"

/* Whether this client may change the bots and the rules now. */
static inline bool room_may_arrange(const ServerConnection *server)
{
    return connection_is_host(server) && server->room.phase != ROOM_PLAYING;
}

static inline bool room_has_large_text(const Ui *ui)
{
    return ui->canvas->text_percent > 100;
}

/* Adds a translated phrase to a list of them. NULL adds nothing. */
void room_add_fact(char facts[LABEL_SIZE], const char *fact);

/* The least width in which a text wraps between its words. */
float room_widest_word(const Canvas *canvas, const char *text, Type type);

/* The size of a small button in a row of the room. */
UiBox room_icon_place(const Ui *ui);
/* A link in such a row. It keeps its whole width, and the row's words give way. */
bool room_row_link(Ui *ui, const char *text, const char *key);

/* Adds Mute to the open row, and for the host Remove. The name is as the server has it. */
void room_person_controls(Ui *ui, OnlineSession *online, RoomQuestion *question, PersonId person,
                          const char *name);

/* For the host, a row with Undo for each of those removed last, unless room_controls has it. */
void room_removed_rows(Ui *ui, OnlineSession *online, const RoomQuestion *question);

/* Adds to the open column: the way to undo a fresh removal, and a row with Lock, Shuffle and the
 * end of the match, as far as this client may use them. */
void room_controls(Ui *ui, OnlineSession *online, RoomQuestion *question);
