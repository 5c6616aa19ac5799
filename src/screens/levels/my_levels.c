/* The list of the player's own levels, and the ways to add to it. */
#include "design/link.h"
#include "profile/file_access.h"
#include "screens/common/level_card.h"
#include "screens/levels/levels_screens.h"
#include "screens/levels/pager.h"
#include "screens/levels/playing.h"
#include "screens/levels/start_card.h"
#include "ui/access.h"
#include "ui/dialog.h"
#include "ui/notice.h"
#include "ui/page.h"
#include "ui/panel.h"
#include "ui/scroll.h"

enum {
    PAGE_SIZE = 24,
    ACTION_WIDTH = 140,
    UNDO_WIDTH = 110,
    MOST_EXAMPLES_WIDTH = 680,
};

static const struct {
    int columns;
    bool beside;
    float example_height;
} LOOKS[FORM_COUNT] = {
    [FORM_WIDE] = {4, false, 180}, [FORM_NARROW] = {1, true, 108}, [FORM_SHORT] = {2, true, 120}};

typedef struct BestNote {
    LevelId id; /* that it has been worked out for */
    Best best;
} BestNote;

typedef struct MyLevels {
    Pager pager;
    LevelId preferred;
    BestNote bests[PAGE_SIZE];
    Design examples[GAME_COUNT]; /* while there are no levels */
    LevelId unreadable;          /* that the player is being asked about, or 0 */
} MyLevels;

typedef enum Choice {
    CHOICE_NONE,
    CHOICE_LEVEL,
    CHOICE_NEW,
    CHOICE_FILE,
    CHOICE_LINK,
    CHOICE_UNDO,
    CHOICE_BACK,
} Choice;

/* A choice is followed only once the layout has ended, since that may free what it shows. */
typedef struct Wish {
    Choice choice;
    const KeptLevel *level;
    const Game *game; /* of a new level; may be NULL */
} Wish;

static void turn_to(MyLevels *list, const Library *library, const KeptLevel *level)
{
    for (int i = 0; level && i < library_count(library); i++) {
        if (library_level(library, i)->id == level->id) {
            list->pager.first = i;
            list->preferred = level->id;
        }
    }
}

static void enter(const ScreenContext *context, void *state)
{
    MyLevels *list = state;
    list->pager.page_size = PAGE_SIZE;
    library_refresh(context->library);
    turn_to(list, context->library, library_open_level(context->library));
}

static Best best_of(const ScreenContext *context, BestNote *note, const KeptLevel *level)
{
    if (note->id != level->id && library_load_in_turn(context->library, level) &&
        level->packed.size > 0) {
        note->id = level->id;
        note->best = level_best(context->profile, level);
    }
    return note->id == level->id ? note->best : (Best){0};
}

static void cards(const ScreenContext *context, MyLevels *list, Wish *wish)
{
    Ui *ui = context->ui;
    int count = library_count(context->library);
    int end = pager_end(&list->pager, count);
    Scroll *scroll = scroll_open(ui, (UiBox){.height = FILL, .gap = SPACE_MEDIUM});
    ui_open(ui,
            (UiBox){.flow = FLOW_GRID, .columns = LOOKS[ui->form].columns, .gap = SPACE_CONTROLS});
    for (int i = list->pager.first; i < end; i++) {
        const KeptLevel *level = library_level(context->library, i);
        if (list->preferred ? level->id == list->preferred : i == list->pager.first) {
            ui_prefer_next(ui);
            ui->focus_moves += ui->shown.count == 0;
        }
        char note[LABEL_SIZE];
        Best best = best_of(context, &list->bests[i % PAGE_SIZE], level);
        LevelCard card = {level, level_describe_best(best, note), LOOKS[ui->form].beside};
        if (level_card(ui, context->library, card)) {
            *wish = (Wish){CHOICE_LEVEL, level};
        }
    }
    ui_close(ui);
    pager_buttons(ui, &list->pager, count);
    scroll_close(ui, scroll);
}

static const Design *example_of(const DesignKit *kit, Design *example)
{
    if (!example->kit) {
        Buffer packed = {0};
        kit->game->levels->pack_built_in(kit->built_in_count, &packed);
        *example = kit->unpack(buffer_span(&packed));
        buffer_free(&packed);
    }
    return example;
}

static void invitation(Ui *ui, MyLevels *list, Wish *wish)
{
    Scroll *scroll = scroll_open(ui, (UiBox){.height = FILL});
    ui_open(ui, (UiBox){.height = FILL, .justify = JUSTIFY_CENTRE, .gap = SPACE_CONTROLS});
    access_heading(ui, (UiBox){0},
                   (TextStyle){TYPE_HEADING, COLOR_TEXT, ALIGN_CENTRE, .wrap = true},
                   _("Draw your first level"));
    ui_text(ui, (UiBox){.padding.bottom = SPACE_SMALL},
            (TextStyle){TYPE_BODY, COLOR_QUIET, ALIGN_CENTRE, .wrap = true},
            _("Try it at once, and send it to friends as a link."));

    ui_open(ui, (UiBox){.width.max = MOST_EXAMPLES_WIDTH, .flow = FLOW_ROW, .gap = SPACE_CONTROLS});
    ui_prefer_next(ui);
    for (int i = 0; i < GAME_COUNT; i++) {
        const DesignKit *kit = design_kit_of(GAMES[i]);
        if (!kit) {
            continue;
        }
        ui_begin_scope(ui, "example", i);
        if (start_card(ui, example_of(kit, &list->examples[i]), LOOKS[ui->form].example_height,
                       _(kit->title))) {
            *wish = (Wish){CHOICE_NEW, .game = GAMES[i]};
        }
        ui_end_scope(ui);
    }
    ui_close(ui);
    ui_close(ui);
    scroll_close(ui, scroll);
}

static void undo_bar(Ui *ui, const KeptLevel *deleted, Wish *wish)
{
    ui_open(ui, panel_plate((UiBox){.flow = FLOW_ROW,
                                    .gap = SPACE_SMALL,
                                    .padding = {SPACE_LARGE, SPACE_TINY, SPACE_TINY, SPACE_TINY}}));
    const char *text = F_("Deleted “{title}”", ARG("title", kept_level_title(deleted)));
    ui_text(ui, (UiBox){.width = FILL}, (TextStyle){TYPE_BODY, COLOR_TEXT, .wrap = true}, text);
    access_announce(ui, text);
    if (widget_button(ui, (UiBox){AT_LEAST(UNDO_WIDTH), EXACTLY(ui_target(ui, CONTROL_HEIGHT))},
                      (ButtonLook){_("Undo"), .on_panel = true})) {
        *wish = (Wish){CHOICE_UNDO, deleted};
    }
    ui_close(ui);
}

/* Large text on a phone's side leaves the head no room for these, so there they go below. */
static void offer_imports(Ui *ui, Page *page, Wish *wish)
{
    static const struct {
        Choice choice;
        const char *title;
    } IMPORTS[] = {{CHOICE_FILE, N_("Open a file")}, {CHOICE_LINK, N_("Paste a link")}};
    bool go_below = ui->form == FORM_SHORT && ui->canvas->text_percent > 100;
    if (go_below) {
        ui_open(ui, (UiBox){.flow = FLOW_ROW, .gap = SPACE_SMALL});
    }
    for (int i = 0; i < COUNT_OF(IMPORTS); i++) {
        ButtonLook look = {_(IMPORTS[i].title)};
        if ((IMPORTS[i].choice != CHOICE_LINK || ui->window->paste_text) &&
            (go_below ? widget_button(ui, (UiBox){FILL, EXACTLY(FINGERTIP)}, look)
                      : page_action(ui, page, ACTION_WIDTH, look))) {
            wish->choice = IMPORTS[i].choice;
        }
    }
    if (go_below) {
        ui_close(ui);
    }
}

static void actions(Ui *ui, Page *page, Wish *wish)
{
    if (page_action(ui, page, ACTION_WIDTH, (ButtonLook){_("New level"), .primary = true})) {
        wish->choice = CHOICE_NEW;
    }
    offer_imports(ui, page, wish);
    if (ui->window->paste_text && ui->intent.key == KEY_LETTER('V') && !ui->intent.repeated) {
        wish->choice = CHOICE_LINK;
    }
    if (page_back(ui, page)) {
        wish->choice = CHOICE_BACK;
    }
}

static Transition paste_link(const ScreenContext *context)
{
    const Window *window = context->ui->window;
    Buffer text = {0};
    Transition next = go_stay();
    window->paste_text(window->self, &text);
    if (link_is_meant((const char *)text.data)) {
        next = go_to_link(context->library, (const char *)text.data);
    } else {
        notice_show(context->ui, _("Copy a level's link first, and then paste it here."));
    }
    buffer_free(&text);
    return next;
}

static Transition follow(const ScreenContext *context, MyLevels *list, Wish wish)
{
    const Storage *storage = context->profile->storage;
    switch (wish.choice) {
    case CHOICE_LEVEL:
        if (!wish.level->kit) {
            list->unreadable = wish.level->id;
            return go_stay();
        }
        return library_open(context->library, wish.level->id) ? go_push(SCREEN_LEVEL_PAGE)
                                                              : go_stay();
    case CHOICE_NEW:
        return (Transition){TRANSITION_PUSH, {SCREEN_NEW_LEVEL, .chooser = {wish.game}}};
    case CHOICE_FILE:
        if (!storage->files->ask_for_files) {
            return go_push(SCREEN_FILE_CHOOSER);
        }
        storage->files->ask_for_files(storage->self);
        return go_stay();
    case CHOICE_LINK:
        return paste_link(context);
    case CHOICE_UNDO:
        library_undo_delete(context->library);
        turn_to(list, context->library, wish.level);
        return go_stay();
    case CHOICE_BACK:
        return go_pop();
    default:
        return go_stay();
    }
}

static void ask_about_unreadable(Ui *ui, Library *library, MyLevels *list, const KeptLevel *level)
{
    const char *text = F_("{cause} It is left as it is, and deleting it cannot be undone.",
                          ARG("cause", ERROR_SENTENCE(&level->problem)));
    Dialog dialog = {_("This level cannot be opened"),
                     text,
                     {_("Delete it for good"), _("Keep it")},
                     .careful = true};
    int answer = dialog_ask(ui, dialog);
    if (answer == 0) {
        library_delete(library, list->unreadable);
    }
    list->unreadable = answer == NO_ANSWER ? list->unreadable : 0;
}

static Transition frame(const ScreenContext *context, void *state)
{
    MyLevels *list = state;
    Ui *ui = context->ui;
    Library *library = context->library;
    const KeptLevel *unreadable = list->unreadable ? library_find(library, list->unreadable) : NULL;
    if (unreadable) {
        ask_about_unreadable(ui, library, list, unreadable);
        return go_stay();
    }

    Wish wish = {CHOICE_NONE};
    Page page = page_open(ui, true);
    page_title(ui, &page, _("My levels"),
               ui->window->address ? _("Kept in this browser") : _("Saved as you draw"));
    if (library_deleted(library)) {
        undo_bar(ui, library_deleted(library), &wish);
    }
    if (library_count(library) > 0) {
        cards(context, list, &wish);
    } else {
        invitation(ui, list, &wish);
    }
    actions(ui, &page, &wish);
    page_close(ui, &page);
    return follow(context, list, wish);
}

static void leave(void *state)
{
    MyLevels *list = state;
    for (int i = 0; i < GAME_COUNT; i++) {
        design_free(&list->examples[i]);
    }
}

const Screen MY_LEVELS_SCREEN = {N_("My levels - Bankshot"), sizeof(MyLevels), frame, enter, leave};
