#include "app/own_levels.h"

#include "app/client_state.h"
#include "app/navigation.h"
#include "design/commits.h"
#include "profile/library_files.h"
#include "screens/levels/levels_screens.h"
#include "ui/notice.h"

/* A bookmark has a bit for each of these that is open, the level's id, and the design of a level
 * that is not in the list. */
static const ScreenId BOOKMARKED[] = {SCREEN_MY_LEVELS, SCREEN_LEVEL_PAGE, SCREEN_EDITOR};

enum {
    ONLY_THE_LIST = 1
};

static void open_screen(Client *client, ScreenId screen)
{
    navigation_follow(client, go_push(screen), false);
}

void client_open_link(Client *client, const char *link)
{
    navigation_follow(client, go_to_link(client->library, link), false);
}

void client_edit(Client *client, Design design, LevelOrigin *origin)
{
    if (origin) {
        library_begin_files(client->library, design, origin);
        bool resumes = library_file_is_behind(client->library) &&
                       library_saving(client->library) != LEVEL_UNTOUCHED;
        const char *message =
            resumes
                ? N_("Your changes from last time are back. Ctrl+S writes them to {file}.")
                : N_("Changes are kept in My levels as you draw. Ctrl+S writes them to {file}.");
        notice_tell(&client->ui, F_(message, ARG("file", library_file_name(client->library))));
    } else {
        library_begin(client->library, design);
    }
    open_screen(client, SCREEN_MY_LEVELS);
    open_screen(client, SCREEN_EDITOR);
}

static void show_added(Client *client, const KeptLevel *level)
{
    if (!level) {
        return;
    }
    if (navigation_is_in_mid_match(client) || client_is_online(client)) {
        notice_tell(&client->ui,
                    F_("“{title}” is now in My levels.", ARG("title", kept_level_title(level))));
    } else if (library_open(client->library, level->id)) {
        navigation_go_home(client);
        open_screen(client, SCREEN_MY_LEVELS);
        open_screen(client, SCREEN_LEVEL_PAGE);
        client->ui.notice.seconds_left = 0;
    }
}

void client_open_path(Client *client, const char *path)
{
    show_added(client, library_keep_path(client->library, path));
}

void client_open_file(Client *client, const char *name, Span contents)
{
    show_added(client, library_keep_file(client->library, name, contents));
}

bool client_admits_file(Client *client, const char *name, double size)
{
    return library_admits_file(client->library, name, size);
}

static uint8_t bookmarked_screens(const Client *client)
{
    unsigned screens = 0;
    for (int i = 0; i < COUNT_OF(BOOKMARKED); i++) {
        screens |= (unsigned)stack_has(&client->stack, BOOKMARKED[i]) << i;
    }
    return (uint8_t)screens;
}

LevelStatus client_level_status(const Client *client)
{
    LevelStatus status = {.has_unsaved = library_unsaved(client->library) != NULL};
    const Route *second = &client->stack.routes[1];
    status.shows_link =
        client->stack.count > 1 && (second->screen == SCREEN_BAD_LINK ||
                                    (second->screen == SCREEN_LEVEL_PAGE && second->from_link));

    const KeptLevel *level = library_open_level(client->library);
    status.bookmark = bookmarked_screens(client);
    if (status.bookmark > ONLY_THE_LIST) {
        status.bookmark = hash_add(hash_add(status.bookmark, level->id), level->saving);
    }
    return status;
}

void client_write_bookmark(const Client *client, Buffer *bookmark)
{
    const KeptLevel *level = library_open_level(client->library);
    uint8_t screens = bookmarked_screens(client);
    buffer_put_u8(bookmark, screens);
    if (screens > ONLY_THE_LIST) {
        buffer_put_u64(bookmark, level->id);
    }
    if (screens > ONLY_THE_LIST && level->saving == LEVEL_UNTOUCHED) {
        design_write(&level->design, bookmark);
    }
}

static bool open_bookmarked_level(Library *library, Reader *in)
{
    LevelId id = reader_u64(in);
    library_refresh(library);
    if (library_find(library, id)) {
        return library_open(library, id);
    }

    Design design;
    bool has_design =
        !in->failed &&
        design_read((Span){in->data + in->position, reader_remaining(in)}, &design, &(Error){0});
    if (has_design) {
        library_begin(library, design);
    }
    return has_design;
}

bool client_follow_bookmark(Client *client, Span bookmark)
{
    Reader in = reader_over(bookmark.data, bookmark.size);
    unsigned screens = reader_u8(&in);
    if (screens > ONLY_THE_LIST && !open_bookmarked_level(client->library, &in)) {
        screens = ONLY_THE_LIST;
    }
    for (int i = 0; i < COUNT_OF(BOOKMARKED); i++) {
        if (screens >> i & 1) {
            open_screen(client, BOOKMARKED[i]);
        }
    }
    return screens != 0;
}

bool client_may_quit(Client *client)
{
    navigation_follow(client, (Transition){TRANSITION_QUIT}, false);
    return client->quitting;
}

bool client_report_levels(Client *client, Error *report)
{
    Library *library = client->library;
    *report = (Error){""};
    if (!quit_needs_question(library)) {
        return true;
    }
    if (library_unsaved(library)) {
        return error_set(report, VERBATIM("the level \"%s\" could not be saved"),
                         library_unsaved(library)->title);
    }
    error_set(report, VERBATIM("%.300s was not saved; your changes are in My levels"),
              library_file_name(library));
    return true;
}
