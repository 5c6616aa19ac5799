#include "screens/common/rule_rows.h"

#include "base/translation.h"
#include "game/registry.h"
#include "screens/common/modes.h"
#include "ui/option_row.h"
#include "ui/widgets.h"
#include "views/view.h"

#include <assert.h>

enum {
    MAX_FITTING_ROWS = 13, /* in a wide page's column, closed up */
    CLOSED_UP_HEIGHT = 28,
    SCROLLING_HEIGHT = 38,
    CROWDED_HEIGHT = 31, /* under the cards, in a room */
    MAX_PRESETS = 8
};

/* A phone cannot spare the room to hold the heading still, so there the whole panel scrolls. */
static const bool ROWS_SCROLL[FORM_COUNT] = {[FORM_WIDE] = true};

/* For a mouse the rows close up, if that saves scrolling. Those that are not in use count too, so
 * that none moves under the pointer as they come and go. */
static Size row_height(const Ui *ui, const Game *game, int others)
{
    if (rule_menu_of(game)) {
        return (Size)EXACTLY(ui_target(ui, others > 1 ? CROWDED_HEIGHT : CONTROL_HEIGHT));
    }
    int count = others + (game->rulebook.preset_count > 1) + game->rulebook.option_count;
    float least = ui_target(ui, count <= MAX_FITTING_ROWS ? CLOSED_UP_HEIGHT : SCROLLING_HEIGHT);
    return (Size)FILL_WITHIN(least, FINGERTIP);
}

RuleRows rule_rows_open(Ui *ui, const Game *game, int others, bool editable)
{
    UiBox rows = {.gap = SPACE_TIGHT,
                  .padding = PAD(0, SPACE_TIGHT / 2.0f),
                  .scrolls = ROWS_SCROLL[ui->form]};
    return (RuleRows){ui, panel_open(ui, (UiBox){.height = FILL}, _("Rules"), rows),
                      row_height(ui, game, others), editable};
}

void rule_rows_close(RuleRows *rows)
{
    panel_close(rows->ui, rows->panel);
}

void rule_row(RuleRows *rows, const Option *option, int *value)
{
    UiBox place = {.height = rows->height};
    if (rows->editable && option->min < option->max) {
        rows->changed |= option_row(rows->ui, place, option, value);
    } else {
        option_row_read_only(rows->ui, place, option, *value);
    }
}

void rule_row_of_games(RuleRows *rows, const Game **game)
{
    const char *titles[GAME_COUNT];
    for (int i = 0; i < GAME_COUNT; i++) {
        titles[i] = GAMES[i]->title;
    }

    Option games = {.label = N_("Game"),
                    .help = (*game)->tagline,
                    .kind = OPTION_CHOICE,
                    .max = GAME_COUNT - 1,
                    .titles = titles};
    int index = game_index(*game);
    rule_row(rows, &games, &index);
    *game = GAMES[index];
}

/* Rules that are no preset's are one more choice, for as long as they last. */
static void preset_row(RuleRows *rows, const Rulebook *book, int seats, Rules *rules)
{
    assert(book->preset_count <= MAX_PRESETS);
    const Preset *current = preset_of(book, rules);
    const Preset *choices[MAX_PRESETS + 1] = {0};
    const char *titles[MAX_PRESETS + 1];
    int count = 0;
    int chosen = -1;
    for (const Preset *preset = book->presets; preset < book->presets + book->preset_count;
         preset++) {
        if (preset_fits(preset, seats)) {
            chosen = preset == current ? count : chosen;
            choices[count] = preset;
            titles[count++] = preset->title;
        }
    }
    if (chosen < 0) {
        chosen = count;
        titles[count++] = NC_("preset", "Custom");
    }

    Option presets = {.label = N_("Preset"),
                      .kind = OPTION_CHOICE,
                      .max = count - 1,
                      .titles = titles,
                      .help = choices[chosen] ? choices[chosen]->help : N_("Rules of your own")};
    rule_row(rows, &presets, &chosen);
    if (choices[chosen]) {
        *rules = rules_switch_preset(book, rules, choices[chosen]);
    }
}

static void worded_row(RuleRows *rows, const Game *game, Rules *rules, int index)
{
    const RuleMenu *menu = rule_menu_of(game);
    const Option *plain = &game->rulebook.options[index];
    Option option = menu ? menu->word_option(rules, index) : *plain;
    int *value = &rules->values[index];
    int shown = *value < option.min ? option.standard : *value;
    rule_row(rows, &option, &shown);
    *value = option.min > plain->min && shown == option.standard ? plain->min : shown;
}

static void option_rows(RuleRows *rows, const Game *game, Rules *rules, OptionSet options)
{
    for (int i = 0; i < game->rulebook.option_count; i++) {
        if (((options & ~rows->omitted) >> i & 1) && modes_use_option(game, rules, i)) {
            worded_row(rows, game, rules, i);
        }
    }
}

static void rows_of_mode(RuleRows *rows, const Game *game, Rules *rules, bool *shows_more)
{
    const RuleMenu *menu = rule_menu_of(game);
    option_rows(rows, game, rules, menu->first_options);
    /* TRANSLATORS: A button that shows fewer options, or more. */
    ButtonLook look = {*shows_more ? _("Less") : _("More"), .key = "more", .on_panel = true};
    if (widget_button(rows->ui, (UiBox){.height = rows->height}, look)) {
        *shows_more = !*shows_more;
        rows->ui->focus_moves++;
    }
    if (*shows_more) {
        option_rows(rows, game, rules, ~(menu->first_options | menu->card_options));
    }
}

void rule_rows_of_game(RuleRows *rows, const Game *game, int seats, Rules *rules, bool *shows_more)
{
    const Rulebook *book = &game->rulebook;
    if (rule_menu_of(game)) {
        rows_of_mode(rows, game, rules, shows_more);
        return;
    }

    if (book->preset_count > 1) {
        preset_row(rows, book, seats, rules);
    }
    option_rows(rows, game, rules, ~(OptionSet)0);
}

void rule_rows_guide_link(RuleRows *rows, const Game *game, const Rules *rules, Transition *next)
{
    const Guide *guide = view_guide(game, rules);
    if (guide && panel_link(rows->ui, rows->panel, _(guide->title))) {
        *next = (Transition){TRANSITION_PUSH, {SCREEN_GUIDE, .guide = {game, *rules}}};
    }
}

bool game_chooser(Ui *ui, UiBox place, const Game **game)
{
    place.height = (Size)AT_LEAST(FINGERTIP + 2 * SPACE_TINY);
    place.padding = (Insets)PAD(SPACE_TINY, SPACE_TINY);
    ui_open(ui, panel_plate(place));
    int turn = widget_spinner(ui, (UiBox){.height = FILL},
                              (Spinner){_("Game"), _((*game)->title), _((*game)->tagline)});
    ui_close(ui);

    *game = GAMES[int_wrap(game_index(*game) + turn, GAME_COUNT)];
    return turn != 0;
}
