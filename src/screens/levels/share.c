/* The ways to get the open level to other people: a link, a room, or its files. */
#include "design/link.h"
#include "profile/library_files.h"
#include "screens/levels/levels_screens.h"
#include "screens/levels/playing.h"
#include "screens/levels/showcase.h"
#include "ui/access.h"
#include "ui/notice.h"

#include <string.h>

enum {
    /* The longest message that some chat programs take. */
    CHAT_CHARACTERS = 2000
};

static const float COPIED_SECONDS = 2;

typedef enum Choice {
    CHOICE_FRIENDS,
    CHOICE_SHARE_LINK,
    CHOICE_SHARE_FILE,
    CHOICE_COPY,
    CHOICE_FILE,
    CHOICE_COUNT,
} Choice;

typedef struct Share {
    Buffer link; /* empty if there can be none */
    bool is_local;
    float copied_until;
} Share;

static const char *link_base(const ScreenContext *context)
{
    const char *latest_server = context->profile->settings.servers[0];
    if (context->ui->window->address) {
        return context->ui->window->address;
    }
    return latest_server[0] != '\0' ? latest_server : LINK_USUAL_BASE;
}

static void enter(const ScreenContext *context, void *state)
{
    Share *share = state;
    const KeptLevel *level = library_open_level(context->library);
    const char *base = link_base(context);
    library_load(context->library, level);
    share->is_local =
        strstr(base, "//localhost") || strstr(base, "//127.") || strstr(base, "[::1]");
    if (level->packed.size > 0 && !link_write(base, level->kit->game, buffer_span(&level->packed),
                                              &share->link, &(Error){0})) {
        buffer_free(&share->link);
    }
}

static const char *explain_link(const Share *share)
{
    if (share->link.size > CHAT_CHARACTERS) {
        return _(
            "The link holds the whole level, and is too long for some chats. If it arrives cut "
            "short, send the file.");
    }
    if (share->is_local) {
        return _("The link holds the whole level. It names this machine, so friends put their own "
                 "server before the #, or paste it in the desktop game.");
    }
    return _(
        "The link holds the whole level, so nothing is uploaded. After a change, send a new one.");
}

static void describe_link(Ui *ui, const Share *share)
{
    ui_textf(ui,
             (UiBox){.height = EXACTLY(SMALL_CONTROL_HEIGHT),
                     .padding = PAD(SPACE_MEDIUM, 0),
                     .background = COLOR_SHADOW,
                     .radius = CONTROL_RADIUS},
             (TextStyle){TYPE_SMALL, COLOR_TEXT}, "%.*s", LABEL_SIZE / 2,
             (const char *)share->link.data);
    showcase_words(ui, COLOR_QUIET, explain_link(share));
}

static void copy_link(Ui *ui, Share *share)
{
    if (ui->window->copy_text(ui->window->self, (const char *)share->link.data)) {
        share->copied_until = ui->age + COPIED_SECONDS;
        access_announce(ui, _("Copied"));
    } else {
        notice_show(ui, _("The clipboard refused the link. Save the level as a file instead."));
    }
}

static void share_files(const ScreenContext *context, const KeptLevel *level)
{
    const Window *window = context->ui->window;
    LevelOrigin *origin = library_export_files(context->library);
    SharedFile files[MAX_LEVEL_FILES];
    for (int i = 0; i < level->kit->file_count; i++) {
        files[i] = (SharedFile){origin->paths[i], buffer_span(&origin->texts[i])};
    }
    window->share_files(window->self, files, level->kit->file_count);
    origin_destroy(origin);
}

static int offer_choices(const ScreenContext *context, const Share *share, const KeptLevel *level)
{
    const char *name = library_file_name(context->library);
    const char *copy = context->ui->age < share->copied_until ? _("Copied") : _("Copy link");

    bool shares_link = context->ui->window->share_link && share->link.size > 0;
    bool shares_file = context->ui->window->share_files != NULL;
    const ShowcaseButton buttons[CHOICE_COUNT] = {
        [CHOICE_FRIENDS] = showcase_friends_button(context, level),
        [CHOICE_SHARE_LINK] = {shares_link ? _("Share link") : NULL, !shares_file},
        [CHOICE_SHARE_FILE] = {shares_file ? _("Share the file") : NULL, !shares_link},
        [CHOICE_COPY] = {share->link.size > 0 ? copy : NULL, name != NULL, "copy"},
        [CHOICE_FILE] = {name ? F_("Save in {file}", ARG("file", name)) : _("Save as a file"),
                         name || share->link.size == 0, "file"},
    };
    return showcase_buttons(context->ui, buttons, CHOICE_COUNT);
}

static Transition frame(const ScreenContext *context, void *state)
{
    Share *share = state;
    Ui *ui = context->ui;
    const KeptLevel *level = library_open_level(context->library);
    bool plays = level->packed.size > 0;

    Showcase page = showcase_open(ui, level, _("Share"), kept_level_title(level));
    showcase_problem(ui, level);
    int choice = offer_choices(context, share, level);
    if (share->link.size > 0) {
        describe_link(ui, share);
    } else if (plays) {
        showcase_words(ui, COLOR_ACCENT,
                       _("This level is too large for a link. Send it as a file."));
    }
    if (showcase_close(ui, &page)) {
        return go_pop();
    }

    if (choice == CHOICE_SHARE_LINK) {
        ui->window->share_link(ui->window->self, kept_level_title(level),
                               (const char *)share->link.data);
    } else if (choice == CHOICE_SHARE_FILE) {
        share_files(context, level);
    } else if (choice == CHOICE_COPY) {
        copy_link(ui, share);
    } else if (choice == CHOICE_FILE) {
        library_save_file(context->library);
    }
    return choice == CHOICE_FRIENDS ? go_play_level_with_friends(context) : go_stay();
}

static void leave(void *state)
{
    buffer_free(&((Share *)state)->link);
}

const Screen SHARE_LEVEL_SCREEN = {N_("Share - Bankshot"), sizeof(Share), frame, enter, leave};
