#include "screens/online/room/controls.h"

#include "base/text.h"
#include "base/translation.h"
#include "online/requests.h"
#include "screens/chat/ending.h"
#include "ui/access.h"
#include "ui/panel.h"
#include "ui/widgets.h"
#include "views/common/seat_names.h"

#include <stdio.h>
#include <string.h>

enum {
    ICON_SIDE = 32
};

void room_add_fact(char facts[LABEL_SIZE], const char *fact)
{
    static const char SEPARATOR[] = " · ";
    size_t used = strlen(facts);
    if (fact && used + sizeof SEPARATOR + strlen(fact) <= LABEL_SIZE) {
        snprintf(facts + used, LABEL_SIZE - used, "%s%s", used > 0 ? SEPARATOR : "", fact);
    }
}

float room_widest_word(const Canvas *canvas, const char *text, Type type)
{
    /* A space, or the first byte of a Chinese character or mark. */
    static const char BREAKS[] = " \xe3\xe4\xe5\xe6\xe7\xe8\xe9\xef";
    float widest = 0;
    for (const char *word = text; *word != '\0'; word += strspn(word, " ")) {
        char alone[LABEL_SIZE];
        size_t length = 1 + strcspn(word + 1, BREAKS);
        text_copy(alone, length < sizeof alone ? length + 1 : sizeof alone, word);
        widest = fmaxf(widest, label_size(canvas, alone, (LabelStyle){.type = type}).x);
        word += length;
    }
    return widest;
}

UiBox room_icon_place(const Ui *ui)
{
    float side = ui_target(ui, ICON_SIDE);
    return (UiBox){EXACTLY(side), EXACTLY(side)};
}

bool room_row_link(Ui *ui, const char *text, const char *key)
{
    float width =
        label_size(ui->canvas, text, (LabelStyle){.type = TYPE_BODY}).x + 2 * SPACE_MEDIUM;
    UiBox place = {EXACTLY(width), room_icon_place(ui).height, .padding = PAD(SPACE_MEDIUM, 0)};
    return widget_link(ui, place, text, key);
}

void room_person_controls(Ui *ui, OnlineSession *online, RoomQuestion *question, PersonId person,
                          const char *name)
{
    const ServerConnection *server = online_server(online);
    bool muted = chat_log_is_muted(&server->chat, person);
    const char *shown = PERSON_NAME(name);
    /* TRANSLATORS: Show or hide what that player writes in the chat. */
    const char *label = F_(muted ? N_("Unmute {name}") : N_("Mute {name}"), ARG("name", shown));
    if (widget_mute(ui, room_icon_place(ui), label, muted)) {
        online_mute(online, person, !muted);
    }

    label = F_(NC_("from a room", "Remove {name}"), ARG("name", shown));
    if (connection_is_host(server) && widget_remove(ui, room_icon_place(ui), label)) {
        question->kind = ASK_REMOVE;
        question->subject.person = person;
        snprintf(question->subject.name, NAME_SIZE, "%s", name);
    }
}

static void removed_row(Ui *ui, OnlineSession *online, const RemovedView *removed)
{
    ui_begin_scope(ui, "removed", (int)(removed->person & INT32_MAX));
    ui_open(ui, (UiBox){.flow = FLOW_ROW, .gap = SPACE_TINY});
    const char *name = PERSON_NAME(removed->name);
    /* TRANSLATORS: A player whom the host has sent out of the room. */
    ui_text(ui, (UiBox){.width = FILL}, (TextStyle){TYPE_SMALL, COLOR_QUIET, .wrap = true},
            F_("Removed: {name}", ARG("name", name)));
    if (room_row_link(ui, _("Undo"), NULL)) {
        online_readmit(online, removed->person);
    }
    access_name(ui, F_("Undo the removal of {name}", ARG("name", name)));
    ui_close(ui);
    ui_end_scope(ui);
}

static bool has_fresh_removal(const Ui *ui, const RoomView *room, const RoomQuestion *question)
{
    return ui->age < question->removed_until && room->removed_count > 0 &&
           room->removed[0].person == question->subject.person;
}

void room_removed_rows(Ui *ui, OnlineSession *online, const RoomQuestion *question)
{
    const ServerConnection *server = online_server(online);
    const RoomView *room = &server->room;
    int count = connection_is_host(server) ? int_min(room->removed_count, MAX_NAMED_REMOVED) : 0;
    for (int i = has_fresh_removal(ui, room, question); i < count; i++) {
        removed_row(ui, online, &room->removed[i]);
    }
}

static void fresh_removal(Ui *ui, OnlineSession *online, const RoomQuestion *question)
{
    const RoomView *room = &online_server(online)->room;
    if (has_fresh_removal(ui, room, question)) {
        ui_open(ui, panel_plate(
                        (UiBox){.padding = {SPACE_LARGE, SPACE_TINY, SPACE_SMALL, SPACE_TINY}}));
        removed_row(ui, online, &room->removed[0]);
        ui_close(ui);
    }
}

static bool control(Ui *ui, const char *title, const char *key, const char *help)
{
    UiBox place = {FILL, EXACTLY(ui_target(ui, SMALL_CONTROL_HEIGHT))};
    if (ui_is_current(ui, ui_id(ui, key)) && !ui->touch_in_use) {
        ui->help = help;
    }
    return widget_button(ui, place, (ButtonLook){title, .key = key});
}

static void host_controls(Ui *ui, OnlineSession *online)
{
    const ServerConnection *server = online_server(online);
    const RoomView *room = &server->room;
    if (control(ui, room->locked ? _("Unlock the room") : _("Lock the room"), "lock",
                _("While it is locked, nobody new gets in"))) {
        online_lock_room(online, !room->locked);
    }
    if (room_may_arrange(server) && game_teams(room->settings.game, &room->settings.rules) > 0 &&
        control(ui, _("Shuffle teams"), "shuffle", _("Deal everyone into new teams"))) {
        online_shuffle_teams(online);
    }
}

void room_controls(Ui *ui, OnlineSession *online, RoomQuestion *question)
{
    bool hosting = connection_is_host(online_server(online));
    char ending[LABEL_SIZE];
    bool may_end = ending_title(online_server(online), ending);
    if (!hosting && !may_end) {
        return;
    }

    if (hosting) {
        fresh_removal(ui, online, question);
    }
    ui_open(ui, (UiBox){.flow = FLOW_ROW, .gap = SPACE_SMALL});
    if (hosting) {
        host_controls(ui, online);
    }
    const char *help =
        hosting ? _("Stop it for everyone") : _("It ends if most of the players vote");
    if (may_end && control(ui, ending, "end", help) && ending_choose(online)) {
        question->kind = ASK_END_MATCH;
    }
    ui_close(ui);
}
