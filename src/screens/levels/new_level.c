/* What a new level starts from: nothing, a generated level, or a built-in one. */
#include "base/memory.h"
#include "base/text.h"
#include "screens/common/campaign.h"
#include "screens/levels/levels_screens.h"
#include "screens/levels/start_card.h"
#include "ui/access.h"
#include "ui/page.h"
#include "ui/scroll.h"

#include <stdlib.h>

enum {
    /* The pictures come over a few frames, so that none is long. */
    MADE_IN_A_FRAME = 2,
};

static const struct {
    int columns;
    float picture_height;
} LOOKS[FORM_COUNT] = {[FORM_WIDE] = {4, 140}, [FORM_NARROW] = {2, 108}, [FORM_SHORT] = {4, 84}};

typedef struct NewLevel {
    const DesignKit *kit;
    int count;
    int made;
    Design *designs;
} NewLevel;

static int count_fresh_starts(const DesignKit *kit)
{
    return kit->generate ? 2 : 1;
}

/* The built-in levels that are no part of a campaign come first. */
static Design make_start(const DesignKit *kit, int index, Random *random)
{
    if (index < count_fresh_starts(kit)) {
        return index == 0 ? kit->start_blank() : kit->generate(random_next(random));
    }
    int place = index - count_fresh_starts(kit) + campaign_length(kit->game);
    Buffer packed = {0};
    kit->game->levels->pack_built_in(1 + place % kit->built_in_count, &packed);
    Design design = kit->unpack(buffer_span(&packed));
    buffer_free(&packed);
    return design;
}

static void leave(void *state)
{
    NewLevel *starts = state;
    for (int i = 0; i < starts->made; i++) {
        design_free(&starts->designs[i]);
    }
    free(starts->designs);
}

static void follow_game(NewLevel *starts, const Game *game, Random *random)
{
    const DesignKit *kit = design_kit_of(game);
    if (kit != starts->kit) {
        leave(starts);
        *starts = (NewLevel){kit, count_fresh_starts(kit) + kit->built_in_count};
        starts->designs = memory_zeroed_array((size_t)starts->count, sizeof(Design));
    }
    for (int i = 0; i < MADE_IN_A_FRAME && starts->made < starts->count; i++, starts->made++) {
        starts->designs[starts->made] = make_start(kit, starts->made, random);
    }
}

static void enter(const ScreenContext *context, void *state)
{
    (void)state;
    const Game **game = &context->route->chooser.game;
    *game = *game ? *game : context->profile->game;
    for (int i = 0; !design_kit_of(*game); i++) {
        *game = GAMES[i];
    }
}

static void kit_tabs(Ui *ui, const Game **game)
{
    ui_open(ui, (UiBox){.flow = FLOW_ROW, .gap = SPACE_SMALL});
    access_mark(ui, MARK_CHOICES, _("Game"));
    for (int i = 0; i < GAME_COUNT; i++) {
        const DesignKit *kit = design_kit_of(GAMES[i]);
        if (!kit) {
            continue;
        }
        bool is_shown = GAMES[i] == *game;
        UiBox tab = {FILL, AT_LEAST(FINGERTIP), .border = is_shown ? COLOR_ACCENT : COLOR_PANEL,
                     .border_width = OUTLINE_WIDTH, .padding = PAD(SPACE_TIGHT, SPACE_HAIR)};
        if (widget_open_card(ui, tab, (ItemSpec){ROLE_RADIO, _(kit->title), .on = is_shown})
                .chosen) {
            *game = GAMES[i];
            scroll_rewind(ui);
        }
        ui_text(ui, (UiBox){.height = FILL},
                (TextStyle){TYPE_STRONG, is_shown ? COLOR_ACCENT : COLOR_QUIET, ALIGN_CENTRE,
                            .wrap = true, .smaller = TYPE_BIT(TYPE_KEY)},
                _(kit->title));
        ui_close(ui);
    }
    ui_close(ui);
}

/* Returns the index of the one that is chosen, or -1. */
static int start_cards(Ui *ui, const NewLevel *starts)
{
    static const char *const FRESH_TITLES[] = {NC_("new level", "Blank"), N_("Random maze")};
    int chosen = -1;
    Scroll *scroll = scroll_open(ui, (UiBox){.height = FILL});
    ui_open(ui,
            (UiBox){.flow = FLOW_GRID, .columns = LOOKS[ui->form].columns, .gap = SPACE_CONTROLS});
    ui_prefer_next(ui);
    for (int i = 0; i < starts->made; i++) {
        const Design *design = &starts->designs[i];
        const char *title =
            i < count_fresh_starts(starts->kit) ? FRESH_TITLES[i] : design->head.title;
        ui_begin_scope(ui, starts->kit->title, i);
        chosen = start_card(ui, design, LOOKS[ui->form].picture_height, _(title)) ? i : chosen;
        ui_end_scope(ui);
    }
    ui_close(ui);
    scroll_close(ui, scroll);
    return chosen;
}

static Transition frame(const ScreenContext *context, void *state)
{
    NewLevel *starts = state;
    Ui *ui = context->ui;
    follow_game(starts, context->route->chooser.game, context->random);

    Page page = page_open(ui, true);
    page_title(ui, &page, _("New level"), _("Start from nothing, or from a copy of any level"));
    kit_tabs(ui, &context->route->chooser.game);
    int chosen = start_cards(ui, starts);
    bool leaving = page_back(ui, &page);
    page_close(ui, &page);
    if (chosen < 0) {
        return leaving ? go_pop() : go_stay();
    }

    Design *design = &starts->designs[chosen];
    DesignHead original = design->head;
    text_copy_line(design_edit_head(design)->title, sizeof original.title,
                   chosen < count_fresh_starts(starts->kit) ? "" : _(original.title),
                   DESIGN_TITLE_CHARACTERS);
    text_copy_line(design_edit_head(design)->hint, sizeof original.hint, _(original.hint),
                   DESIGN_HINT_CHARACTERS);
    library_begin(context->library, *design);
    *design = (Design){0};
    return go_replace(SCREEN_EDITOR);
}

const Screen NEW_LEVEL_SCREEN = {N_("New level - Bankshot"), sizeof(NewLevel), frame, enter, leave};
