#include "screens/common/control_hints.h"

#include "base/text.h"
#include "base/translation.h"
#include "input/keys.h"

#include <stdio.h>

/* Bit numbers of the buttons. */
enum {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    FIRE,
    RUN
};

/* In the order that spells WASD. A game with a jump has only left and right. */
static void name_directions(const Ui *ui, const Bindings *bindings, const View *view, int set,
                            char text[CAP_TEXT_SIZE])
{
    char labels[RIGHT + 1][KEY_LABEL_SIZE];
    for (int button = UP; button <= RIGHT; button++) {
        key_label(ui->keyboard, bindings->keys[set][button], labels[button]);
    }
    if (view->jump_verb) {
        snprintf(text, CAP_TEXT_SIZE, "%.15s %.15s", labels[LEFT], labels[RIGHT]);
    } else {
        snprintf(text, CAP_TEXT_SIZE, "%.15s %.15s %.15s %.15s", labels[UP], labels[LEFT],
                 labels[DOWN], labels[RIGHT]);
    }
}

/* Two sets of keys for four things would not fit a line, so a lone player is shown one. */
static Hints jumping_keys(const Ui *ui, const Bindings *bindings, const View *view, int set,
                          bool alone)
{
    Hints hints = {{{.meaning = _(view->move_verb)},
                    {.meaning = _(view->jump_verb)},
                    {.meaning = C_("what a key does", "Run")},
                    {.meaning = _(view->fire_verb)}}};
    name_directions(ui, bindings, view, set, hints.items[0].caps[0]);
    key_label(ui->keyboard, bindings->keys[set][UP], hints.items[1].caps[0]);
    key_label(ui->keyboard, bindings->keys[set][RUN], hints.items[2].caps[0]);
    key_label(ui->keyboard, bindings->keys[set][FIRE], hints.items[3].caps[0]);

    if (alone && !bindings_use(bindings, KEY_SPACE)) {
        key_label(ui->keyboard, KEY_SPACE, hints.items[1].caps[1]);
    }
    if (alone && !bindings_use(bindings, KEY_LEFT_SHIFT)) {
        snprintf(hints.items[2].caps[0], CAP_TEXT_SIZE, VERBATIM("Shift"));
    }
    return hints;
}

static Hints steering_keys(const Ui *ui, const Bindings *bindings, const View *view, int set,
                           bool alone)
{
    Hints hints = {{{.meaning = _(view->move_verb)}, {.meaning = _(view->fire_verb)}}};
    int sets[] = {set, set == 0 ? 1 : 0};
    for (int i = 0; i < (alone ? 2 : 1); i++) {
        name_directions(ui, bindings, view, sets[i], hints.items[0].caps[i]);
        key_label(ui->keyboard, bindings->keys[sets[i]][FIRE], hints.items[1].caps[i]);
    }
    if (alone && !bindings_use(bindings, KEY_SPACE)) {
        key_label(ui->keyboard, KEY_SPACE, hints.items[1].caps[2]);
    }
    return hints;
}

/* Both are messages. */
static Hint hint_of(const char *cap, const char *meaning)
{
    Hint hint = {.meaning = _(meaning)};
    text_copy(hint.caps[0], CAP_TEXT_SIZE, _(cap));
    return hint;
}

Hints control_hints(const Ui *ui, const Bindings *bindings, const View *view, Control control,
                    bool alone)
{
    const char *primary = view->jump_verb ? view->jump_verb : view->fire_verb;
    const char *secondary = view->jump_verb ? view->fire_verb : NULL;
    if (control == CONTROL_MOUSE) {
        /* TRANSLATORS: Drawn as key caps, so keep them short. */
        return (Hints){{hint_of(N_("Mouse"), view->move_verb), hint_of(N_("Click"), primary),
                        hint_of(N_("Right click"), secondary)}};
    }
    if (control == CONTROL_SECOND_TOUCH) {
        return (Hints){{hint_of(N_("Touch"), view->touch.prompt)}};
    }
    if (control_is_pad(control)) {
        /* TRANSLATORS: A gamepad's. */
        return (Hints){{hint_of(N_("Stick"), view->move_verb),
                        {{"A"}, _(primary)},
                        {{"B"}, _(secondary)},
                        {{"X"}, C_("what a key does", "Run")}}};
    }
    return (view->jump_verb ? jumping_keys : steering_keys)(ui, bindings, view,
                                                            control - CONTROL_FIRST_KEYS, alone);
}

void control_summary(const Ui *ui, const Bindings *bindings, const View *view, Control control,
                     char text[LABEL_SIZE])
{
    if (control_is_touch(control, ui->devices)) {
        text_copy(text, LABEL_SIZE,
                  control == CONTROL_MOUSE ? _(view->touch.prompt)
                                           : _("The other half of the screen"));
        return;
    }

    Hints hints = control_hints(ui, bindings, view, control, false);
    const Hint *items = hints.items;
    if (view->jump_verb && control_is_keys(control)) {
        snprintf(text, LABEL_SIZE, "%s %s · %s %s · %s %s", items[1].caps[0], items[0].caps[0],
                 items[2].meaning, items[2].caps[0], items[3].meaning, items[3].caps[0]);
    } else if (view->jump_verb) {
        snprintf(text, LABEL_SIZE, "%s %s · %s %s", items[1].meaning, items[1].caps[0],
                 items[2].meaning, items[2].caps[0]);
    } else if (view->fire_verb) {
        snprintf(text, LABEL_SIZE, "%s %s  ·  %s %s", items[0].meaning, items[0].caps[0],
                 items[1].meaning, items[1].caps[0]);
    } else {
        snprintf(text, LABEL_SIZE, "%s %s", items[0].meaning, items[0].caps[0]);
    }
}
