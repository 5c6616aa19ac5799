#include "screens/editor/trial.h"

#include "bot/registry.h"
#include "screens/common/ladder.h"
#include "ui/option_row.h"

enum {
    TRIAL_FIRST_TO = 3,
    MAX_RUNGS = 16
};

static int opponent(const ScreenContext *context)
{
    const Editor *editor = context->editor;
    return editor->opponent > 0 ? editor->opponent
                                : ladder_next(context->profile, editor->design->kit->game);
}

static Lineup lineup_for(const ScreenContext *context)
{
    const Editor *editor = context->editor;
    const DesignKit *kit = editor->design->kit;
    Lineup lineup = lineup_alone(kit->game);
    lineup_set_level(&lineup, buffer_span(&editor->trial));

    Contest contest = lineup_contest(&lineup);
    int drawn_for = kit->count_players ? kit->count_players(editor->design) : 1;
    int seats =
        contest.cooperative ? 1 : int_clamp(drawn_for, contest.min_seats, contest.max_seats);
    while (lineup.seat_count < seats) {
        const Bot *rival = roster_of(kit->game)->rivals[opponent(context) - 1];
        lineup_add_seat(&lineup, (Entrant){ENTRANT_BOT, .bot = rival});
    }

    Goal goal = {GOAL_FIRST_TO, contest.first_to > 0 ? contest.first_to : TRIAL_FIRST_TO};
    lineup.goal = goal_for(kit->game, &lineup.rules, seats, goal);
    return lineup;
}

static bool pack(Editor *editor, Error *error)
{
    const Design *design = editor->design;
    editor->trial.size = 0;
    if (design->kit->pack_from && editor->has_cursor && !editor->tries_from_start) {
        Vec last = vec_subtract(design->head.size, (Vec){1, 1});
        Vec cell = point_cell(editor->cursor);
        cell = (Vec){int_min(cell.x, last.x), int_min(cell.y, last.y)};
        return design->kit->pack_from(design, cell, &editor->trial, error);
    }
    return design->kit->pack(design, &editor->trial, error);
}

Transition trial_start(const ScreenContext *context)
{
    Editor *editor = context->editor;
    Error error;
    if (!pack(editor, &error)) {
        const Finding *worst = &editor->findings.items[0];
        editor_remark(editor, ERROR_SENTENCE(&error));
        if (editor->findings.count > 0 && finding_has_place(worst)) {
            editor_point_out(editor, worst->cell);
        }
        return go_stay();
    }

    Transition next = go_play_lineup(context->ui, lineup_for(context));
    next.route.setup.is_trial = true;
    return next;
}

static void describe_start(Ui *ui, Editor *editor, UiBox place)
{
    static const char *const PLACES[] = {N_("The cursor"), N_("The start")};
    /* TRANSLATORS: Beside it is "The cursor" or "The start". */
    static const Option FROM = {.label = N_("Try it from"),
                                .help = N_("The cursor is the arrow where you last pressed"),
                                .kind = OPTION_CHOICE,
                                .max = 1,
                                .titles = PLACES};
    int from_start = editor->tries_from_start;
    option_row(ui, place, &FROM, &from_start);
    editor->tries_from_start = from_start;
}

void trial_describe_option(const ScreenContext *context, UiBox place)
{
    Editor *editor = context->editor;
    const Game *game = editor->design->kit->game;
    if (editor->design->kit->pack_from) {
        describe_start(context->ui, editor, place);
        return;
    }

    const DesignKit *kit = editor->design->kit;
    Rules rules = kit->rules ? kit->rules(editor->design) : rules_standard(&game->rulebook);
    if (game_contest(game, &rules).cooperative) {
        return;
    }

    const char *names[MAX_RUNGS];
    int rungs = int_min(ladder_length(game), MAX_RUNGS);
    for (int i = 0; i < rungs; i++) {
        names[i] = ladder_name(game, i + 1);
    }
    /* TRANSLATORS: Beside it is a rival's name. */
    Option against = {.label = N_("Try it against"),
                      .help = N_("The ladder's rivals, from the weakest"),
                      .kind = OPTION_CHOICE,
                      .max = rungs - 1,
                      .titles = names};
    int index = opponent(context) - 1;
    if (rungs > 0 && option_row(context->ui, place, &against, &index)) {
        editor->opponent = index + 1;
    }
}
