/* The home screen: a live card for each game, and the buttons that start the chosen one. */
#include "base/translation.h"
#include "screens/common/demo.h"
#include "screens/common/pictures.h"
#include "screens/menu/choosers/cards.h"
#include "screens/menu/home/start_buttons.h"
#include "screens/menu/menu_screens.h"
#include "ui/access.h"
#include "ui/page.h"
#include "ui/panel.h"
#include "ui/scroll.h"

enum {
    MIN_TAGLINES_HEIGHT = 600
};

typedef struct HomeLook {
    Flow cards;
    Flow within_card; /* the picture, and then the words */
    Size picture_width;
    Size words_width;
    Insets padding;
    float picture_gap;
    Type title;
    bool has_tagline;
    bool links_below; /* the buttons, and not beside the logo */
} HomeLook;

static const HomeLook LOOKS[FORM_COUNT] = {
    [FORM_WIDE] = {FLOW_ROW, FLOW_COLUMN, .padding = {20, 18, 20, 22}, .picture_gap = 11,
                   .title = TYPE_SCORE, .has_tagline = true},
    [FORM_NARROW] = {FLOW_COLUMN,
                     FLOW_ROW,
                     {.share = 0.58f},
                     {.share = 0.42f},
                     PAD(10, 10),
                     14,
                     TYPE_HEADING,
                     .has_tagline = true,
                     .links_below = true},
    [FORM_SHORT] = {FLOW_ROW, FLOW_COLUMN, .padding = PAD(10, 10), .picture_gap = 7,
                    .title = TYPE_HEADING},
};

/* Of the chosen card's border while the focus is elsewhere. */
static const float RESTING_OPACITY = 0.55f;

typedef struct Home {
    Demo demos[GAME_COUNT];
    bool pointing; /* the mouse was used last */
} Home;

/* On a small phone with large text, it is better to see all the games. */
static bool has_room_for_taglines(const Ui *ui)
{
    return !ui->style->stacked || ui->screen.height >= MIN_TAGLINES_HEIGHT * cards_text_scale(ui);
}

static void card_content(Ui *ui, Demo *demo, const Game *game)
{
    const HomeLook *look = &LOOKS[ui->form];
    MatchConfig wanted = config_standard(game);
    wanted.seat_count = view_of(game)->demo_seats;
    demo_picture(ui, (UiBox){look->picture_width, FILL}, demo, &wanted, DEMO_FITTED);

    ui_open(ui, (UiBox){look->words_width, .justify = JUSTIFY_CENTRE, .gap = SPACE_TINY});
    ui_text(ui, (UiBox){0},
            (TextStyle){look->title, COLOR_TEXT,
                        .smaller = TYPE_BIT(TYPE_HEADING) | TYPE_BIT(TYPE_STRONG)},
            _(game->title));
    if (look->has_tagline && has_room_for_taglines(ui)) {
        ui_text(ui, (UiBox){0}, (TextStyle){TYPE_SMALL, COLOR_QUIET, .wrap = true},
                _(game->tagline));
    }
    ui_close(ui);
}

/* The keys choose a game by moving onto its card. The mouse has to click, since it crosses other
 * cards on its way to the buttons. Returns whether the chosen game is to be played. */
static bool game_card(Ui *ui, Home *home, const Game *game, const Game **chosen)
{
    const HomeLook *look = &LOOKS[ui->form];
    bool was_chosen = *chosen == game;
    if (was_chosen) {
        ui_prefer_next(ui);
    }

    NodeId card = ui_open(
        ui, panel_plate((UiBox){FILL, FILL, .flow = look->within_card, .gap = look->picture_gap,
                                .padding = look->padding, .border_width = FOCUS_WIDTH}));
    ItemState state = ui_item(ui, (ItemSpec){ROLE_BUTTON, _(game->title)});
    if (was_chosen) {
        access_value(ui, C_("game", "Chosen"));
    }
    if (state.chosen || (state.focused && !home->pointing && !ui->touch_in_use)) {
        *chosen = game;
    }
    if (was_chosen || state.focused) {
        float opacity = state.focused || ui->touch_in_use ? 1 : RESTING_OPACITY;
        layout_box(&ui->layout, card)->border =
            was_chosen ? color_fade(COLOR_ACCENT, opacity) : COLOR_OUTLINE;
    }
    if (state.focused && was_chosen && !ui->touch_in_use) {
        ui->help = home->pointing ? _("Click to play") : _("Enter plays at once");
    }

    card_content(ui, &home->demos[game_index(game)], game);
    ui_close(ui);
    return state.chosen && was_chosen;
}

/* They scroll if large text leaves them too little room. */
static bool game_cards(Ui *ui, Home *home, const Game **chosen)
{
    bool playing = false;
    Scroll *scroll = scroll_open(ui, (UiBox){.height = FILL});
    ui_open(ui, (UiBox){.height = FILL, .flow = LOOKS[ui->form].cards, .gap = ui->style->gap});
    for (int i = 0; i < GAME_COUNT; i++) {
        playing |= game_card(ui, home, GAMES[i], chosen);
    }
    ui_close(ui);
    scroll_close(ui, scroll);
    return playing;
}

/* Up from the first row of buttons leads to the chosen card, and down from cards that stand in a
 * row leads to Play, whatever lies above or below. */
static void move_between_cards_and_buttons(Ui *ui, const Game *chosen)
{
    const Item *focused = items_find(&ui->shown, ui->focus);
    const Item *play = items_find(&ui->shown, ui_id(ui, PLAY_BUTTON));
    if (!focused || !play) {
        return;
    }

    bool on_card = focused < play;
    if (!on_card && focused->rect.y == play->rect.y && ui_take(ui, ACTION_UP)) {
        ui->focus = ui_id(ui, _(chosen->title));
    } else if (on_card && LOOKS[ui->form].cards == FLOW_ROW && ui_take(ui, ACTION_DOWN)) {
        ui->focus = play->id;
    }
}

static void links(Ui *ui, const Page *page, Transition *next)
{
    static const struct {
        const char *title;
        Transition transition;
    } LINKS[] = {
        {N_("My levels"), {TRANSITION_PUSH, {SCREEN_MY_LEVELS}}},
        {N_("Replays"), {TRANSITION_PUSH, {SCREEN_REPLAYS}}},
        {N_("Settings"), {TRANSITION_PUSH, {SCREEN_SETTINGS}}},
        {N_("Quit"), {TRANSITION_QUIT}},
    };
    bool below = LOOKS[ui->form].links_below;
    if (below) {
        ui_open(ui,
                (UiBox){.height = AT_LEAST(FINGERTIP), .flow = FLOW_ROW, .gap = SPACE_CONTROLS});
    }
    for (int i = 0; i < COUNT_OF(LINKS) - !ui->window->can_quit; i++) {
        if (below ? widget_link(ui, (UiBox){.width = FILL, .padding = PAD(SPACE_TINY, 0)},
                                _(LINKS[i].title), NULL)
                  : page_link(ui, page, _(LINKS[i].title))) {
            *next = LINKS[i].transition;
        }
    }
    if (below) {
        ui_close(ui);
    }
}

static Transition frame(const ScreenContext *context, void *state)
{
    Home *home = state;
    Ui *ui = context->ui;
    if (ui->pointer_moved || ui->intent.action != ACTION_NONE) {
        home->pointing = ui->pointer_moved || ui->intent.action == ACTION_CLICK;
    }
    move_between_cards_and_buttons(ui, context->profile->game);

    Page page = page_open(ui, false);
    page.no_way_back = true;
    ui_enter(ui, page.title);
    ui_open(ui, (UiBox){.width = FILL});
    access_mark(ui, MARK_TITLE, NULL);
    picture_logo(ui, (UiBox){.height = FILL});
    ui_close(ui);
    ui_enter(ui, page.body);

    bool playing = game_cards(ui, home, &context->profile->game);

    ui_open(ui, (UiBox){.gap = SPACE_CONTROLS});
    Transition next = start_buttons(context);
    links(ui, &page, &next);
    ui_close(ui);
    page_close(ui, &page);

    if (playing) {
        speaker_play(ui->speaker, &SOUND_CHOOSE, 0);
        return start_usual_match(context);
    }
    /* A page that opened on logging in has that screen below this one. */
    return ui->intent.from_browser && ui_take(ui, ACTION_BACK) ? go_pop() : next;
}

static void enter(const ScreenContext *context, void *state)
{
    Home *home = state;
    for (int i = 0; i < GAME_COUNT; i++) {
        home->demos[i].seed = random_next(context->random);
    }
}

static void leave(void *state)
{
    Home *home = state;
    for (int i = 0; i < GAME_COUNT; i++) {
        demo_stop(&home->demos[i]);
    }
}

const Screen HOME_SCREEN = {VERBATIM("Bankshot"), sizeof(Home), frame, enter, leave};
