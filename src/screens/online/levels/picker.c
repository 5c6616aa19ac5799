/* Where a host chooses one of My levels for the room, or several to play in turn. It stays open
 * until the server has them, so that a refusal loses no choice. */
#include "base/translation.h"
#include "online/requests.h"
#include "screens/common/level_card.h"
#include "screens/levels/pager.h"
#include "screens/online/online_screens.h"
#include "screens/online/room/controls.h"
#include "ui/notice.h"
#include "ui/page.h"
#include "ui/panel.h"
#include "ui/scroll.h"

#include <string.h>

enum {
    PAGE_SIZE = 24,
    PLAY_WIDTH = 190,
};

static const struct {
    int columns;
    bool beside;
} LOOKS[FORM_COUNT] = {
    [FORM_WIDE] = {4, false}, [FORM_NARROW] = {1, true}, [FORM_SHORT] = {2, true}};

typedef struct Picker {
    Pager pager;
    int count;
    LevelId chosen[MAX_PLAYLIST_LEVELS]; /* in the order of play, and all of one game */
    const Game *game;
    bool is_sending;
} Picker;

/* Its place among the chosen, or their count. */
static int place_of(const Picker *picker, LevelId id)
{
    int place = 0;
    while (place < picker->count && picker->chosen[place] != id) {
        place++;
    }
    return place;
}

/* A list of several is there to be changed. A single level is there to be replaced. */
static void choose_as_in_room(Picker *picker, Library *library, const RoomView *room)
{
    LevelId found[MAX_PLAYLIST_LEVELS] = {0};
    for (int i = 0; room->playlist.count > 1 && i < library_count(library); i++) {
        const KeptLevel *level = library_level(library, i);
        if (level->kit && level->kit->game == room->settings.game && library_load(library, level)) {
            int place =
                playlist_view_find(&room->playlist, level_hash(buffer_span(&level->packed)));
            if (place >= 0) {
                found[place] = level->id;
            }
        }
    }

    picker->game = room->settings.game;
    for (int i = 0; i < room->playlist.count; i++) {
        if (found[i] != 0) {
            picker->chosen[picker->count++] = found[i];
        }
    }
}

static void enter(const ScreenContext *context, void *state)
{
    Picker *picker = state;
    picker->pager.page_size = PAGE_SIZE;
    library_refresh(context->library);
    choose_as_in_room(picker, context->library, &online_server(context->online)->room);
}

static bool can_be_sent(Library *library, const KeptLevel *level, Error *error)
{
    if (!library_load(library, level) || level->packed.size == 0) {
        *error = level->problem;
        return false;
    }
    Span packed = buffer_span(&level->packed);
    return playlist_offer_make(&(PlaylistOffer){0}, level->kit->game, &packed, 1, error);
}

static void add(const ScreenContext *context, Picker *picker, const KeptLevel *level)
{
    Error error;
    if (!can_be_sent(context->library, level, &error)) {
        notice_show_error(context->ui, _("To play this level online, fix this."), &error);
        return;
    }
    if (picker->count > 0 && picker->game != level->kit->game) {
        notice_tell(context->ui, _("A room plays one game at a time, so this starts a new list."));
        picker->count = 0;
    }
    if (picker->count == MAX_PLAYLIST_LEVELS) {
        error_say(
            &error,
            NP_("a room may have up to {count} level", "a room may have up to {count} levels"),
            ARG("count", MAX_PLAYLIST_LEVELS));
        notice_show_error(context->ui, _("Take another one off the list first."), &error);
        return;
    }
    picker->game = level->kit->game;
    picker->chosen[picker->count++] = level->id;
}

static void toggle(const ScreenContext *context, Picker *picker, const KeptLevel *level)
{
    int place = place_of(picker, level->id);
    if (place == picker->count) {
        add(context, picker, level);
        return;
    }
    picker->count--;
    memmove(&picker->chosen[place], &picker->chosen[place + 1],
            (size_t)(picker->count - place) * sizeof(LevelId));
}

static void send_chosen(const ScreenContext *context, Picker *picker)
{
    Span levels[MAX_PLAYLIST_LEVELS];
    int count = 0;
    for (int i = 0; i < picker->count; i++) {
        const KeptLevel *level = library_find(context->library, picker->chosen[i]);
        if (level && library_load(context->library, level)) {
            levels[count++] = buffer_span(&level->packed);
        }
    }

    Error error;
    picker->is_sending = online_set_playlist(context->online, picker->game, levels, count, &error);
    if (!picker->is_sending) {
        notice_show_error(context->ui, _("Change the list, and try again."), &error);
    }
}

/* Returns the level that is chosen, or NULL. */
static const KeptLevel *cards(const ScreenContext *context, Picker *picker)
{
    Ui *ui = context->ui;
    const KeptLevel *chosen = NULL;
    int count = library_count(context->library);
    int end = pager_end(&picker->pager, count);
    Scroll *scroll = scroll_open(ui, (UiBox){.height = FILL, .gap = SPACE_MEDIUM});
    ui_open(ui,
            (UiBox){.flow = FLOW_GRID, .columns = LOOKS[ui->form].columns, .gap = SPACE_CONTROLS});
    ui_prefer_next(ui);
    for (int i = picker->pager.first; i < end; i++) {
        const KeptLevel *level = library_level(context->library, i);
        int place = place_of(picker, level->id);
        bool is_marked = place < picker->count;
        char note[LABEL_SIZE];
        const char *message =
            picker->count > 1 ? N_("Level {number} of {total}") : NC_("level", "Chosen");
        text_say(note, sizeof note, message, ARG("number", place + 1), ARG("total", picker->count));
        LevelCard card = {level, is_marked ? note : NULL, LOOKS[ui->form].beside, is_marked};
        chosen = level_card(ui, context->library, card) ? level : chosen;
    }
    ui_close(ui);
    pager_buttons(ui, &picker->pager, count);
    scroll_close(ui, scroll);
    return chosen;
}

static bool play_button(Ui *ui, Page *page, const Picker *picker, const PlaylistView *playlist)
{
    char title[LABEL_SIZE];
    if (picker->is_sending) {
        text_say(title, sizeof title, "Sending, {percent}%",
                 ARG("percent", playlist->upload_percent));
    } else if (picker->count > 1) {
        /* TRANSLATORS: Levels. The count is never 1. */
        text_say(title, sizeof title, NP_("Play these {count}", "Play these {count}"),
                 ARG("count", picker->count));
    } else {
        text_say(title, sizeof title, NC_("level", "Play this one"));
    }
    return page_action(ui, page, PLAY_WIDTH, (ButtonLook){title, .key = "play", .primary = true}) ||
           ui_take(ui, ACTION_PAUSE);
}

static Transition frame(const ScreenContext *context, void *state)
{
    Picker *picker = state;
    Ui *ui = context->ui;
    const ServerConnection *server = online_server(context->online);
    OfferStatus status = server->levels.offer_status;
    picker->is_sending &= status != OFFER_NONE;
    bool has_arrived =
        picker->is_sending && status == OFFER_TAKEN && !server->room.playlist.is_uploading;

    Page page = page_open(ui, true);
    page_title(ui, &page, _("My levels"), _("Choose one, or several to play in turn"));
    const KeptLevel *chosen = NULL;
    if (library_count(context->library) > 0) {
        chosen = cards(context, picker);
    } else {
        panel_empty(ui, _("No levels yet"), _("Draw one under My levels on the home screen."));
    }
    bool playing = picker->count > 0 && play_button(ui, &page, picker, &server->room.playlist);
    if (picker->count > 1 && page_link(ui, &page, C_("the list of chosen levels", "Clear"))) {
        picker->count = 0;
    }
    bool leaving = page_back(ui, &page);
    page_close(ui, &page);

    if (leaving || has_arrived || !room_may_arrange(server)) {
        return go_pop();
    }
    if (chosen && !picker->is_sending) {
        toggle(context, picker, chosen);
    } else if (playing && !picker->is_sending) {
        send_chosen(context, picker);
    }
    return go_stay();
}

const Screen LEVEL_PICKER_SCREEN = {N_("Choose levels - Bankshot"), sizeof(Picker), frame, enter};
