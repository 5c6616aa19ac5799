/* What the page calls. program.js has the other end of each function. */
#include "app/own_levels.h"
#include "base/memory.h"
#include "base/translation.h"
#include "match/replay.h"
#include "platform/web/browser.h"
#include "platform/web/mirror.h"
#include "platform/web/page.h"
#include "platform/web/socket.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* It lasts as long as the page: ending the client would give up the seat that a reload wants. */
typedef struct Tab {
    Platform platform;
    Socket socket;
    Address home;
    Credentials credentials;
    Client *client;
    Buffer address; /* of the page */
    Hash bookmark;
    Mirror mirror;
} Tab;

Buffer *EXPORTED(new_buffer)(void);
uint8_t *EXPORTED(extend_buffer)(Buffer *buffer, size_t size);
void EXPORTED(free_buffer)(Buffer *buffer);
Tab *EXPORTED(start)(uint32_t seed, const Buffer *link, const Buffer *address,
                     const Buffer *bookmark, bool stays_home);
void EXPORTED(input)(Tab *tab, InputKind kind, int code, int pad, bool down, float x, float y);
void EXPORTED(act)(Tab *tab, Action action, uint32_t item);
void EXPORTED(edit)(Tab *tab, const Buffer *text);
bool EXPORTED(admit_file)(Tab *tab, const Buffer *name, double size, bool as_level);
void EXPORTED(open_file)(Tab *tab, const Buffer *name, const Buffer *file);
void EXPORTED(report_unshared)(Tab *tab, bool is_link);
void EXPORTED(frame)(Tab *tab, float seconds, int width, int height, float density);
void EXPORTED(keep_alive)(Tab *tab, float seconds);

Buffer *web_new_buffer(void)
{
    return memory_zeroed(sizeof(Buffer));
}

uint8_t *web_extend_buffer(Buffer *buffer, size_t size)
{
    return buffer_extend(buffer, size);
}

void web_free_buffer(Buffer *buffer)
{
    buffer_free(buffer);
    free(buffer);
}

/* Cuts the address at its fragment. Returns whether that or the bookmark has led to a level. */
static bool open_level(Tab *tab, const Buffer *bookmark)
{
    char *fragment = strchr((char *)tab->address.data, '#');
    if (fragment) {
        client_open_link(tab->client, fragment);
        *fragment = '\0';
    }
    return fragment || client_follow_bookmark(tab->client, buffer_span(bookmark));
}

/* `link` is the page's own address if a Bankshot server sent it, and otherwise empty. `address` is
 * that of any page without a room, and has a fragment only if that is meant as a level. With
 * `stays_home`, only a link to a room or with a code goes online. */
Tab *web_start(uint32_t seed, const Buffer *link, const Buffer *address, const Buffer *bookmark,
               bool stays_home)
{
    Tab *tab = memory_zeroed(sizeof *tab);
    Error error;
    tab->bookmark = HASH_START; /* so the first frame replaces any that is stored */
    bool served = link->data[0] != '\0';
    bool at_home = served && address_parse((const char *)link->data, &tab->home, &error);

    const char *code = code_in_link((const char *)link->data);
    snprintf(tab->credentials.code, sizeof tab->credentials.code, "%s", code ? code : "");
    bool is_guest = page_recall_login(tab->credentials.password, PASSWORD_SIZE);

    tab->platform = browser_platform();
    buffer_append(&tab->address, address->data, address->size);
    tab->platform.window.address = (const char *)tab->address.data;
    tab->platform.window.outline = &tab->mirror.outline;
    ClientHooks hooks = {.online = {.wire = socket_wire(&tab->socket),
                                    .home = at_home ? &tab->home : NULL,
                                    .home_credentials = &tab->credentials}};
    tab->client = client_create(&tab->platform, hooks, seed);

    if (open_level(tab, bookmark)) {
        return tab;
    }
    if (at_home && (!stays_home || code || tab->home.code[0] != '\0')) {
        client_join_home(tab->client, is_guest);
        if (stays_home && !client_is_online(tab->client)) {
            client_notify(tab->client,
                          _("The server does not answer. Check your network, or play offline."));
        }
    } else if (served && !at_home) {
        client_notify(tab->client, F_("To play online, open this page by another address: {cause}",
                                      ARG_CAUSE(&error)));
    }
    return tab;
}

void web_input(Tab *tab, InputKind kind, int code, int pad, bool down, float x, float y)
{
    client_input(tab->client, &(InputEvent){kind, code, pad, down, .point = {x, y}});
}

void web_act(Tab *tab, Action action, uint32_t item)
{
    _Static_assert(ACTION_LEFT == 3 && ACTION_FOCUS == 17, "mirror.js has these numbers");
    client_input(tab->client, &(InputEvent){INPUT_ITEM, (int)action, .item = item});
}

void web_edit(Tab *tab, const Buffer *text)
{
    client_input(tab->client, &(InputEvent){INPUT_EDITED, .text = (const char *)text->data});
}

static bool is_level(const Buffer *name)
{
    int file = 0;
    return path_kit((const char *)name->data, &file, &(Error){0}) != NULL;
}

/* Whether a file of that size may be read now. If not, the player is told why. */
bool web_admit_file(Tab *tab, const Buffer *name, double size, bool as_level)
{
    if (as_level || is_level(name)) {
        return client_admits_file(tab->client, (const char *)name->data, size);
    }

    if (client_is_online(tab->client)) {
        client_notify(tab->client, _("To watch a replay, leave the server first."));
    } else if (size > REPLAY_MAX_SIZE) {
        client_notify(tab->client, F_("Choose another file, as a replay has at most {size} MiB.",
                                      ARG("size", REPLAY_MAX_SIZE >> 20)));
    } else {
        return true;
    }
    return false;
}

void web_open_file(Tab *tab, const Buffer *name, const Buffer *file)
{
    if (is_level(name)) {
        client_open_file(tab->client, (const char *)name->data, buffer_span(file));
    } else {
        client_watch(tab->client, file);
    }
}

void web_report_unshared(Tab *tab, bool is_link)
{
    client_notify(tab->client,
                  is_link ? _("The share sheet did not open. Copy the link instead.")
                          : _("The share sheet did not open. Save the level as a file instead."));
}

static void keep_bookmark(Tab *tab, Hash current)
{
    if (current != tab->bookmark) {
        Buffer bookmark = {0};
        client_write_bookmark(tab->client, &bookmark);
        page_set_bookmark(bookmark.data, bookmark.size);
        buffer_free(&bookmark);
        tab->bookmark = current;
    }
}

void web_frame(Tab *tab, float seconds, int width, int height, float density)
{
    client_frame(tab->client, seconds, (Display){width, height, density});
    mirror_update(&tab->mirror, seconds);
    ClientStatus status = client_status(tab->client);
    LevelStatus levels = client_level_status(tab->client);
    page_set_place(status.depth, address_is_set(&tab->home) ? status.room_code : NULL,
                   levels.shows_link);
    keep_bookmark(tab, levels.bookmark);
    page_guard_leaving(status.playing || levels.has_unsaved);
    page_allow_reload(status.may_reload, status.is_home);
    page_keep_awake(status.watching);
}

void web_keep_alive(Tab *tab, float seconds)
{
    client_keep_alive(tab->client, seconds);
}
