#include "screens/menu/home/start_buttons.h"

#include "base/text.h"
#include "base/translation.h"
#include "screens/common/campaign.h"
#include "screens/common/ladder.h"
#include "screens/common/modes.h"
#include "screens/common/stars.h"
#include "screens/menu/choosers/cards.h"
#include "ui/page.h"

enum {
    STACKED_ROWS = 3,
    MIN_LARGE_BUTTON_HEIGHT = 70,
    FACE_WIDTH = 52,
    /* With its share of the gaps and margins. */
    MIN_LARGE_BUTTON_WIDTH = 216,
    MIN_BUTTON_WIDTH = 148,
    MIN_STACKED_HEIGHT = 700, /* of the screen */
};

static const float BUTTON_HEIGHTS[FORM_COUNT] = {
    [FORM_WIDE] = 80, [FORM_NARROW] = 64, [FORM_SHORT] = 64};

static Lineup usual_lineup(const Profile *profile)
{
    const Game *game = profile->game;
    if (game_needs_levels(game)) {
        return campaign_lineup(game, campaign_next(profile, game));
    }
    return ladder_length(game) > 0 ? ladder_lineup(game, ladder_next(profile, game))
                                   : lineup_standard(game, 1);
}

Transition start_usual_match(const ScreenContext *context)
{
    return go_play_lineup(context->ui, usual_lineup(context->profile));
}

/* 0 until the player has begun the missions, and once they have every star. */
static int mission_to_continue(const Profile *profile)
{
    Stars stars = stars_load(profile, profile->game);
    return stars.total > 0 ? stars_next_mission(&stars) : 0;
}

static Transition play_mission(const ScreenContext *context)
{
    const Profile *profile = context->profile;
    return go_play_lineup(context->ui,
                          stars_mission_lineup(profile->game, mission_to_continue(profile), 1));
}

static Transition choose_level(const ScreenContext *context)
{
    (void)context;
    return go_push(SCREEN_LEVELS);
}

static Transition choose_mode(const ScreenContext *context)
{
    return (Transition){TRANSITION_PUSH, {SCREEN_MODES, .chooser = {context->profile->game}}};
}

static Transition open_setup(const Ui *ui, MatchSetup setup)
{
    if (ui->touch_in_use) {
        lineup_assign_controls(&setup.lineup, ui->devices);
    }
    return (Transition){TRANSITION_PUSH, {SCREEN_SETUP, .setup = setup}};
}

static Transition set_up_custom(const ScreenContext *context)
{
    Lineup *custom = &context->profile->settings.lineups[game_index(context->profile->game)];
    return open_setup(context->ui, (MatchSetup){*custom, custom});
}

/* It has its own set-up, which starts as a copy of the custom one, and opens with two people or
 * more. */
static Transition set_up_together(const ScreenContext *context)
{
    const Game *game = context->profile->game;
    Settings *settings = &context->profile->settings;
    Lineup *together = &settings->together[game_index(game)];
    Lineup draft = together->seat_count > 0 ? *together : settings->lineups[game_index(game)];
    if (lineup_people(&draft) < 2) {
        Lineup pair = lineup_standard(game, 2);
        pair.rules = draft.rules;
        pair.goal = draft.goal;
        lineup_assign_controls(&pair, context->ui->devices);
        draft = pair;
    }
    return open_setup(context->ui, (MatchSetup){draft, together});
}

static Transition go_online(const ScreenContext *context)
{
    (void)context;
    return go_push(SCREEN_CONNECT);
}

typedef struct StartButton {
    bool offered;
    const char *title;
    const char *subtitle;
    Transition (*start)(const ScreenContext *context);
} StartButton;

static void describe_usual(const Profile *profile, float width, const Ui *ui, char text[LABEL_SIZE])
{
    const Game *game = profile->game;
    if (game_needs_levels(game)) {
        int level = campaign_next(profile, game);
        text_copy(text, LABEL_SIZE,
                  ui_wording(ui, TYPE_SMALL, width, campaign_title(game, level),
                             F_("Level {number}", ARG("number", level))));
        return;
    }

    const char *name = _(usual_lineup(profile).seats[1].bot->title);
    /* TRANSLATORS: Under Play. The bot's name cannot be inflected: "You vs {name}". */
    const char *full = F_("You against {name}", ARG("name", name));
    text_copy(text, LABEL_SIZE, ui_wording(ui, TYPE_SMALL, width, full, name));
}

static void paint_face(Canvas *canvas, Rect area, const void *data)
{
    area = rect_inset(area, SPACE_SMALL, 0);
    face_draw(canvas, cut_right(&area, FACE_WIDTH), *(const Face *const *)data, MOOD_READY, 0);
}

/* On the button that was added last, if its words leave room. */
static void add_rival_face(Ui *ui, const Profile *profile, float room)
{
    const Game *game = profile->game;
    if (ladder_length(game) > 0 && isfinite(room) && room >= FACE_WIDTH) {
        const Face *face = &ladder_rival(game, ladder_next(profile, game))->face;
        NodeId before = ui_enter(ui, ui->items.items[ui->items.count - 1].node);
        layout_set_painter(&ui->layout, paint_face, &face, sizeof(const Face *));
        ui_enter(ui, before);
    }
}

/* For the words on a button, as it was in the frame before; without limit in the first. */
static float words_width(const Ui *ui, const char *key, bool large)
{
    const Item *button = items_find(&ui->shown, ui_id(ui, key));
    return button ? button->rect.width - 2 * (float)(large ? SPACE_LARGE : SPACE_MEDIUM) : INFINITY;
}

/* Whether the buttons lack the room for the lines under their titles. */
static bool is_crowded(const Ui *ui, int count)
{
    float scale = cards_text_scale(ui);
    if (ui->style->stacked) {
        return scale > 1 && ui->screen.height < MIN_STACKED_HEIGHT * scale;
    }
    return ui->screen.width < (float)(count * MIN_BUTTON_WIDTH) * scale;
}

static void add_buttons(const ScreenContext *context, StartButton buttons[], int listed,
                        Transition *next)
{
    Ui *ui = context->ui;
    int count = 0;
    for (int i = 0; i < listed; i++) {
        count += buttons[i].offered;
    }
    bool large = BUTTON_HEIGHTS[ui->form] >= MIN_LARGE_BUTTON_HEIGHT &&
                 ui->screen.width >= (float)(count * MIN_LARGE_BUTTON_WIDTH);
    bool crowded = is_crowded(ui, count);
    float play_width = words_width(ui, PLAY_BUTTON, large);
    char usual[LABEL_SIZE];
    describe_usual(context->profile, play_width, ui, usual);
    buttons[0].subtitle = usual;

    ButtonGroup group = page_open_buttons(ui, count, STACKED_ROWS, BUTTON_HEIGHTS[ui->form]);
    for (int i = 0; i < listed; i++) {
        ButtonLook look = {buttons[i].title, crowded && i > 0 ? NULL : buttons[i].subtitle,
                           .key = i == 0 ? PLAY_BUTTON : NULL, .primary = i == 0, .large = large};
        if (buttons[i].offered && page_group_button(ui, &group, look)) {
            *next = buttons[i].start(context);
        }
        if (i == 0) {
            float words = label_size(ui->canvas, usual, (LabelStyle){.type = TYPE_SMALL}).x;
            LabelStyle title = {.type = large ? TYPE_HEADING : TYPE_STRONG};
            words = fmaxf(words, label_size(ui->canvas, look.title, title).x);
            add_rival_face(ui, context->profile, play_width - words);
        }
    }
    ui_close(ui);
}

Transition start_buttons(const ScreenContext *context)
{
    const Game *game = context->profile->game;
    int mission = mission_to_continue(context->profile);
    const char *mission_title = F_("Mission {number}", ARG("number", mission));
    LevelBrief brief = mission > 0 ? rule_menu_of(game)->describe_level(mission) : (LevelBrief){""};

    StartButton buttons[] = {
        {true, _(PLAY_BUTTON), NULL, start_usual_match},
        {mission > 0, mission_title, brief.title, play_mission},
        /* TRANSLATORS: A button and the line under it. Keep these lines short. */
        {game_needs_levels(game), _("Levels"), _("And best times"), choose_level},
        {catalog_of(game) != NULL, _("Modes"),
         /* TRANSLATORS: Short lines under the Modes button. */
         mission_kit_of(game) ? _("And missions") : _("And the ladder"), choose_mode},
        {true, _("Play together"), _("On one screen"), set_up_together},
        {true, _("Custom match"), _("Bots and rules"), set_up_custom},
        {context->can_go_online, _("Play online"),
         /* TRANSLATORS: Short lines under Play online: run a server, or join one. */
         context->can_host ? _("Host, or join") : _("With friends"), go_online},
    };
    Transition next = go_stay();
    add_buttons(context, buttons, COUNT_OF(buttons), &next);
    return next;
}
