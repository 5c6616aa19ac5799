#include "client/ui/rule_rows.h"

#include "game/registry.h"

#include <assert.h>

enum {
    MAX_ROW_HEIGHT = 52,
    MAX_PRESETS = 8
};

RuleRows rule_rows(Ui *ui, Rect area, const Game *game, int others, bool editable)
{
    int count = others + (game->rulebook.preset_count > 1) + game->rulebook.option_count;
    return (RuleRows){ui, area, fminf(area.height / (float)count, MAX_ROW_HEIGHT), editable};
}

void rule_row(RuleRows *rows, const Option *option, int *value)
{
    if (!value) {
        ui_skip_item(rows->ui);
        return;
    }

    Rect row = rect_inset(cut_top(&rows->rest, rows->height), 0, rows->height / 12);
    if (rows->editable) {
        rows->changed |= widget_option(rows->ui, row, option, value);
    } else {
        ui_skip_item(rows->ui);
        draw_option(rows->ui->canvas, row, option, *value);
    }
}

void rule_row_of_games(RuleRows *rows, const Game **game)
{
    const char *titles[GAME_COUNT];
    for (int i = 0; i < GAME_COUNT; i++) {
        titles[i] = GAMES[i]->title;
    }

    Option games = {.label = "Game",
                    .help = (*game)->tagline,
                    .kind = OPTION_CHOICE,
                    .max = GAME_COUNT - 1,
                    .words = titles};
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
    const char *names[MAX_PRESETS + 1];
    int count = 0;
    int chosen = -1;
    for (const Preset *preset = book->presets; preset < book->presets + book->preset_count;
         preset++) {
        if (preset_fits(preset, seats)) {
            chosen = preset == current ? count : chosen;
            choices[count] = preset;
            names[count++] = preset->name;
        }
    }
    if (chosen < 0) {
        chosen = count;
        names[count++] = "custom";
    }

    Option presets = {.label = "Preset",
                      .kind = OPTION_CHOICE,
                      .max = count - 1,
                      .words = names,
                      .help = choices[chosen] ? choices[chosen]->help : "Rules of your own"};
    rule_row(rows, &presets, &chosen);
    if (choices[chosen]) {
        *rules = rules_of_preset(book, choices[chosen]);
    }
}

void rule_rows_of_game(RuleRows *rows, const Game *game, int seats, Rules *rules)
{
    const Rulebook *book = &game->rulebook;
    if (book->preset_count > 1) {
        preset_row(rows, book, seats, rules);
    }
    for (int i = 0; i < book->option_count; i++) {
        rule_row(rows, &book->options[i], &rules->values[i]);
    }
}

bool widget_game(Ui *ui, Rect rect, const Game **game)
{
    int turn = widget_spinner(ui, rect, (*game)->title, (*game)->tagline);
    *game = GAMES[int_wrap(game_index(*game) + turn, GAME_COUNT)];
    return turn != 0;
}
