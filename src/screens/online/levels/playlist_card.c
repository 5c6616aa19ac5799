#include "screens/online/levels/playlist_card.h"

#include "base/translation.h"
#include "net/connection_levels.h"
#include "screens/common/level_card.h"
#include "screens/online/room/controls.h"
#include "screens/online/titles.h"
#include "ui/widgets.h"

bool playlist_card_is_shown(const ServerConnection *server)
{
    const RoomView *room = &server->room;
    return room->playlist.count > 0 || room->playlist.is_uploading ||
           (room_may_arrange(server) && design_kit_of(room->settings.game));
}

static void describe(const ServerConnection *server, char caption[LABEL_SIZE])
{
    const PlaylistView *playlist = &server->room.playlist;
    if (connection_level(server).size == 0) {
        text_say(caption, LABEL_SIZE, "Loading, {percent}%",
                 ARG("percent", connection_level_percent(server, playlist->position)));
    } else if (playlist->count > 1) {
        text_say(caption, LABEL_SIZE,
                 server->room.phase == ROOM_PLAYING ? N_("Level {number} of {total}")
                                                    : N_("Next is level {number} of {total}"),
                 ARG("number", playlist->position + 1), ARG("total", playlist->count));
    } else {
        text_say(caption, LABEL_SIZE, "The host's level");
    }
}

static void invitation(Ui *ui, const RuleCards *cards, Transition *next)
{
    UiBox place = {.height = EXACTLY(ui_target(ui, SMALL_CONTROL_HEIGHT))};
    ButtonLook look = {_("Play one of My levels"), .on_panel = cards->on_panel};
    if (ui_is_current(ui, ui_id(ui, look.title)) && !ui->touch_in_use) {
        ui->help = _("One that you have drawn or kept, or several in turn");
    }
    if (widget_button(ui, place, look)) {
        *next = go_push(SCREEN_LEVEL_PICKER);
    }
}

void playlist_card(Ui *ui, const ServerConnection *server, const LevelPreviews *previews,
                   RuleCards cards, Transition *next)
{
    const PlaylistView *playlist = &server->room.playlist;
    if (!playlist_card_is_shown(server)) {
        return;
    }
    if (playlist->count == 0 && !playlist->is_uploading) {
        invitation(ui, &cards, next);
        return;
    }

    char caption[LABEL_SIZE];
    RuleCard card = {_("The room's levels"), caption, room_level_title(playlist->title),
                     cards.editable ? _("See them, or choose others")
                                    : _("See them, or keep a copy"),
                     SCREEN_PLAYLIST};
    const Design *design = &previews->levels[playlist->position].design;
    describe(server, caption);
    if (playlist->is_uploading) {
        /* TRANSLATORS: A level is being sent to the server. */
        text_say(caption, sizeof caption, "On its way, {percent}%",
                 ARG("percent", playlist->upload_percent));
        card.title = _("The host's level");
        design = NULL;
    }

    cards.editable = !playlist->is_uploading;
    level_picture(ui, rule_card_open(ui, &cards, &card, next), design);
    rule_card_close(ui, &cards, &card);
}
