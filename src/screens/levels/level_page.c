/* The open level, and all that can be done with it. It is also where a link leads. */
#include "profile/library_files.h"
#include "screens/levels/levels_screens.h"
#include "screens/levels/playing.h"
#include "screens/levels/showcase.h"
#include "ui/notice.h"

#include <stdio.h>

typedef enum Choice {
    CHOICE_PLAY,
    CHOICE_FRIENDS,
    CHOICE_KEEP,
    CHOICE_EDIT,
    CHOICE_SHARE,
    CHOICE_DUPLICATE,
    CHOICE_DELETE,
    CHOICE_SAVE_FILE,
    CHOICE_COUNT,
} Choice;

typedef struct LevelPage {
    char title[LABEL_SIZE];
    Best best;
    int bots;
} LevelPage;

static void enter(const ScreenContext *context, void *state)
{
    LevelPage *page = state;
    const KeptLevel *level = library_open_level(context->library);
    library_load(context->library, level);
    if (level->packed.size > 0) {
        page->best = level_best(context->profile, level);
        page->bots = level_count_bots(level);
    }
}

static int offer_choices(const ScreenContext *context, const LevelPage *page,
                         const KeptLevel *level)
{
    bool plays = level->packed.size > 0;
    bool is_kept = level->saving != LEVEL_UNTOUCHED;
    bool is_behind = library_file_is_behind(context->library);
    const char *save = is_behind ? F_("Save the changes in {file}",
                                      ARG("file", library_file_name(context->library)))
                                 : NULL;
    const char *company = page->bots == 1 ? _("Against a bot")
                          : page->bots > 0
                              ? P_("Against {count} bot", "Against {count} bots", page->bots)
                              : _("On your own");

    const ShowcaseButton buttons[CHOICE_COUNT] = {
        [CHOICE_PLAY] = {plays ? _("Play") : NULL, true, .help = company},
        [CHOICE_FRIENDS] = showcase_friends_button(context, level),
        [CHOICE_KEEP] = {is_kept ? NULL : _("Keep a copy"), .key = "keep-or-share"},
        [CHOICE_EDIT] = {_("Edit")},
        [CHOICE_SHARE] = {is_kept ? _("Share") : NULL, .key = "keep-or-share"},
        [CHOICE_DUPLICATE] = {is_kept ? C_("verb", "Duplicate") : NULL},
        [CHOICE_DELETE] = {is_kept ? _("Delete") : NULL},
        [CHOICE_SAVE_FILE] = {save, true},
    };
    return showcase_buttons(context->ui, buttons, CHOICE_COUNT);
}

static Transition duplicate(Library *library, LevelId id)
{
    const KeptLevel *copy = library_duplicate(library, id);
    return copy && library_open(library, copy->id) ? go_replace(SCREEN_MY_LEVELS) : go_stay();
}

static Transition follow(const ScreenContext *context, int choice)
{
    Library *library = context->library;
    LevelId id = library_open_level(library)->id;
    switch (choice) {
    case CHOICE_PLAY:
        return go_play_level(context);
    case CHOICE_FRIENDS:
        return go_play_level_with_friends(context);
    case CHOICE_KEEP:
        notice_tell(context->ui, _("It is now in My levels."));
        library_save(library);
        return go_stay();
    case CHOICE_EDIT:
        context->route->from_link = false;
        return go_push(SCREEN_EDITOR);
    case CHOICE_SHARE:
        return go_push(SCREEN_SHARE_LEVEL);
    case CHOICE_DUPLICATE:
        return duplicate(library, id);
    case CHOICE_DELETE:
        return library_delete(library, id) ? go_replace(SCREEN_MY_LEVELS) : go_stay();
    case CHOICE_SAVE_FILE:
        library_save_file(library);
        return go_stay();
    default:
        return go_stay();
    }
}

static Transition frame(const ScreenContext *context, void *state)
{
    LevelPage *own = state;
    Ui *ui = context->ui;
    const KeptLevel *level = library_open_level(context->library);
    const DesignHead *head = &level->design.head;
    char subtitle[LABEL_SIZE];
    snprintf(subtitle, sizeof subtitle, "%s  ·  %d × %d", _(level->kit->title), head->size.x,
             head->size.y);
    char best[LABEL_SIZE];
    ui->title = text_say(own->title, sizeof own->title, "{title} - Bankshot",
                         ARG("title", kept_level_title(level)));

    Showcase page = showcase_open(ui, level, kept_level_title(level), subtitle);
    showcase_words(ui, COLOR_QUIET, ui->form == FORM_SHORT ? "" : head->hint);
    showcase_words(ui, COLOR_ACCENT, level_describe_best(own->best, best));
    showcase_problem(ui, level);
    if (level->saving == LEVEL_UNSAVED) {
        showcase_words(ui, COLOR_DANGER, _("Not saved. Make room, or share it to keep it."));
    }
    int choice = offer_choices(context, own, level);
    return showcase_close(ui, &page) ? go_pop() : follow(context, choice);
}

const Screen LEVEL_PAGE_SCREEN = {N_("Level - Bankshot"), sizeof(LevelPage), frame, enter};
