/* The levels that a room's host has brought. Anyone can keep a copy, and the host can change them.
 */
#include "base/translation.h"
#include "net/connection_levels.h"
#include "online/requests.h"
#include "screens/common/keep_copy.h"
#include "screens/common/level_card.h"
#include "screens/online/levels/previews.h"
#include "screens/online/online_screens.h"
#include "screens/online/room/controls.h"
#include "screens/online/titles.h"
#include "ui/access.h"
#include "ui/page.h"
#include "ui/panel.h"
#include "ui/scroll.h"

enum {
    ACTION_WIDTH = 150,
    KEEP_WIDTH = 140,
    LINE_HEIGHT = 20,
    NONE = -1,
};

static const struct {
    int columns;
    float picture_height;
    float most_height; /* of a level that is alone; 0 for no limit */
} LOOKS[FORM_COUNT] = {
    [FORM_WIDE] = {3, 150}, [FORM_NARROW] = {1, 110, 360}, [FORM_SHORT] = {2, 90}};

static const char *title_of(const PlaylistView *playlist, const Design *design, int position)
{
    if (position == playlist->position) {
        return room_level_title(playlist->title);
    }
    if (!design->kit) {
        return "";
    }
    return design->head.title[0] != '\0' ? design->head.title : _(UNTITLED_LEVEL);
}

static void describe(const ServerConnection *server, int position, char text[LABEL_SIZE])
{
    const PlaylistView *playlist = &server->room.playlist;
    bool is_playing = server->room.phase == ROOM_PLAYING;
    int wait = int_wrap(position - playlist->position, playlist->count);
    if (connection_level_at(server, position).size == 0) {
        text_say(text, LABEL_SIZE, "Loading, {percent}%",
                 ARG("percent", connection_level_percent(server, position)));
    } else if (wait == 0 && is_playing) {
        text_say(text, LABEL_SIZE, NC_("level of a playlist", "Being played"));
    } else if (wait == is_playing) {
        text_say(text, LABEL_SIZE, NC_("level of a playlist", "Next"));
    } else {
        text_say(text, LABEL_SIZE, "Level {number}", ARG("number", position + 1));
    }
}

/* Returns whether a copy is asked for. */
static bool level_tile(Ui *ui, const ServerConnection *server, const Design *design, int position)
{
    const PlaylistView *playlist = &server->room.playlist;
    bool is_current = position == playlist->position;
    UiBox tile = {.gap = SPACE_SMALL, .padding = PAD(SPACE_SMALL, SPACE_SMALL)};
    UiBox picture = {.height = EXACTLY(LOOKS[ui->form].picture_height)};
    if (playlist->count == 1) {
        tile.height = (Size)FILL_WITHIN(0, LOOKS[ui->form].most_height);
        picture.height = (Size)FILL;
    }
    ui_open(ui, panel_plate(tile));
    level_picture(ui, picture, design);

    char status[LABEL_SIZE];
    describe(server, position, status);
    ui_open(ui, (UiBox){.height = AT_LEAST(FINGERTIP), .flow = FLOW_ROW, .gap = SPACE_SMALL});
    ui_open(ui, (UiBox){FILL, .justify = JUSTIFY_CENTRE, .padding.left = SPACE_TINY});
    ui_text(ui, (UiBox){.height = AT_LEAST(LINE_HEIGHT + SPACE_TINY)},
            (TextStyle){TYPE_STRONG, COLOR_TEXT, .smaller = TYPE_BIT(TYPE_KEY)},
            title_of(playlist, design, position));
    ui_text(ui, (UiBox){.height = AT_LEAST(LINE_HEIGHT)},
            (TextStyle){TYPE_SMALL, is_current ? COLOR_ACCENT : COLOR_QUIET}, status);
    ui_close(ui);

    ui_begin_scope(ui, "level", position);
    bool chosen = design->kit && widget_button(ui, (UiBox){EXACTLY(KEEP_WIDTH), EXACTLY(FINGERTIP)},
                                               (ButtonLook){_("Keep a copy"), .on_panel = true});
    if (design->kit) {
        access_name(
            ui, F_("Keep a copy of {title}", ARG("title", title_of(playlist, design, position))));
    }
    ui_end_scope(ui);
    ui_close(ui);
    ui_close(ui);
    return chosen;
}

/* Returns the place of the level of which a copy is asked for, or NONE. */
static int level_tiles(Ui *ui, const ServerConnection *server, const LevelPreviews *previews)
{
    int count = server->room.playlist.count;
    if (count == 1) {
        return level_tile(ui, server, &previews->levels[0].design, 0) ? 0 : NONE;
    }

    int chosen = NONE;
    Scroll *scroll = scroll_open(ui, (UiBox){.height = FILL});
    ui_open(ui,
            (UiBox){.flow = FLOW_GRID, .columns = LOOKS[ui->form].columns, .gap = SPACE_CONTROLS});
    for (int i = 0; i < count; i++) {
        chosen = level_tile(ui, server, &previews->levels[i].design, i) ? i : chosen;
    }
    ui_close(ui);
    scroll_close(ui, scroll);
    return chosen;
}

static Transition host_actions(const ScreenContext *context, Page *page)
{
    Ui *ui = context->ui;
    Transition next = go_stay();
    ui_prefer_next(ui);
    if (page_action(ui, page, ACTION_WIDTH,
                    (ButtonLook){C_("a room's levels", "Change"), .primary = true})) {
        next = go_replace(SCREEN_LEVEL_PICKER);
    }
    if (online_server(context->online)->room.playlist.count > 1 &&
        page_action(ui, page, ACTION_WIDTH, (ButtonLook){C_("a room's levels", "Skip one")})) {
        online_skip_level(context->online);
    }
    if (page_action(ui, page, ACTION_WIDTH, (ButtonLook){C_("a room's levels", "Use built-in")})) {
        online_set_playlist(context->online, NULL, NULL, 0, &(Error){0});
    }
    return next;
}

static Transition frame(const ScreenContext *context, void *state)
{
    Ui *ui = context->ui;
    const ServerConnection *server = online_server(context->online);
    int count = server->room.playlist.count;
    if (count == 0) {
        return go_pop();
    }
    online_fetch_playlist(context->online);
    previews_update(state, server);

    Page page = page_open(ui, true);
    page_title(ui, &page, count > 1 ? _("The room's levels") : _("The room's level"),
               count > 1 ? _("One for each match, in turn") : _("Brought by the host"));
    int kept = level_tiles(ui, server, state);
    Transition next = room_may_arrange(server) ? host_actions(context, &page) : go_stay();
    bool leaving = page_back(ui, &page);
    page_close(ui, &page);

    if (kept != NONE) {
        keep_copy(context, server->room.settings.game, connection_level_at(server, kept));
    }
    return leaving ? go_pop() : next;
}

static void leave(void *state)
{
    previews_free(state);
}

const Screen PLAYLIST_SCREEN = {N_("Levels of the room - Bankshot"), sizeof(LevelPreviews), frame,
                                .leave = leave};
