#include "screens/online/room/questions.h"

#include "base/translation.h"
#include "online/requests.h"
#include "screens/chat/ending.h"
#include "screens/online/room/side.h"
#include "ui/dialog.h"
#include "views/common/seat_names.h"

static const float UNDO_SECONDS = 20;

static const char *what_leaving_does(const ServerConnection *server)
{
    const RoomView *room = &server->room;
    int people = room_count_seats(room, SEAT_PERSON) + room->spectator_count;
    if (people <= int_max(connection_slot_count(server), 1)) {
        return _("Nobody else is here, so the room closes and its link stops working.");
    }
    return connection_is_host(server)
               ? _("Someone else becomes the host. You can come back by its link.")
               : _("The others play on. You can come back by its link.");
}

/* These return whether the question is still open. */

static bool ask_to_leave(Ui *ui, OnlineSession *online)
{
    int answer = dialog_ask(ui, (Dialog){_("Leave the room?"),
                                         what_leaving_does(online_server(online)),
                                         {_("Leave the room"), _("Stay")},
                                         .careful = true});
    if (answer == 0) {
        online_leave_room(online);
    }
    return answer == NO_ANSWER;
}

static bool ask_to_remove(Ui *ui, OnlineSession *online, RoomQuestion *question)
{
    const char *title =
        F_(NC_("from a room", "Remove {name}?"), ARG("name", PERSON_NAME(question->subject.name)));
    int answer = dialog_ask(
        ui, (Dialog){title,
                     _("They cannot come back unless you undo this. If they return under another "
                       "name, lock the room."),
                     {C_("a player from a room", "Remove"), C_("a player in a room", "Keep")},
                     .careful = true});
    if (answer == 0) {
        online_kick(online, question->subject.person);
        question->removed_until = ui->age + UNDO_SECONDS;
    }
    return answer == NO_ANSWER && connection_is_host(online_server(online));
}

void room_question_ask(Ui *ui, OnlineSession *online, RoomQuestion *question)
{
    bool open = false;
    switch (question->kind) {
    case ASK_NOTHING:
        break;
    case ASK_LEAVE:
        open = ask_to_leave(ui, online);
        break;
    case ASK_REMOVE:
        open = ask_to_remove(ui, online, question);
        break;
    case ASK_END_MATCH:
        open = ending_ask(ui, online);
        break;
    case ASK_SIDE:
        open = side_choose(ui, online, question->slot);
        break;
    }
    question->kind = open ? question->kind : ASK_NOTHING;
}
