#include "screens/chat/ending.h"

#include "base/translation.h"
#include "online/requests.h"
#include "ui/dialog.h"

static bool has_voted(const ServerConnection *server)
{
    int seat = room_seat_of(&server->room, server->self.member, 0);
    return seat != NO_SEAT && server->room.seats[seat].voted;
}

bool ending_title(const ServerConnection *server, char title[LABEL_SIZE])
{
    const RoomView *room = &server->room;
    if (connection_is_host(server)) {
        text_say(title, LABEL_SIZE, "End the match");
    } else if (room->votes == 0) {
        text_say(title, LABEL_SIZE, "Vote to end the match");
    } else {
        text_say(title, LABEL_SIZE,
                 has_voted(server) ? N_("Undo vote ({votes} of {needed})")
                                   : N_("Vote to end ({votes} of {needed})"),
                 ARG("votes", room->votes), ARG("needed", room->votes_needed));
    }
    return room->phase == ROOM_PLAYING &&
           (connection_is_host(server) || connection_slot_count(server) > 0);
}

bool ending_choose(OnlineSession *online)
{
    const ServerConnection *server = online_server(online);
    if (!connection_is_host(server)) {
        online_end_match(online, !has_voted(server));
    }
    return connection_is_host(server);
}

bool ending_ask(Ui *ui, OnlineSession *online)
{
    Dialog question = {
        _("End the match for everyone?"),
        _("The rounds that have been won still count. Everyone goes back to the room."),
        {_("End the match"), _("Play on")},
        .careful = true,
    };
    int answer = dialog_ask(ui, question);
    if (answer == 0) {
        online_end_match(online, true);
    }
    return answer == NO_ANSWER && online_server(online)->room.phase == ROOM_PLAYING;
}
