#include "ui/text_field.h"

#include "base/text.h"
#include "media/label.h"
#include "media/shapes.h"
#include "ui/access.h"

#include <stdio.h>
#include <string.h>

enum {
    CARET_WIDTH = 2
};

static const float CARET_SHOWN_SHARE = 0.65f; /* of each second */
static const float CARET_HEIGHT = 1.15f;      /* times the type's size */

static void insert(TypedText *typed, const char *text, int limit)
{
    char fitting[INTENT_TEXT_SIZE];
    char joined[INTENT_TEXT_SIZE];
    text_copy_line(fitting, sizeof fitting - strlen(typed->text), text,
                   limit - text_characters(typed->text));
    snprintf(joined, sizeof joined, "%.*s%s%s", (int)typed->caret, typed->text, fitting,
             typed->text + typed->caret);

    memcpy(typed->text, joined, sizeof joined);
    typed->caret += strlen(fitting);
    typed->composition[0] = '\0';
}

static void erase(TypedText *typed, size_t from, size_t to)
{
    memmove(typed->text + from, typed->text + to, strlen(typed->text + to) + 1);
    typed->caret = from;
}

static void press(TypedText *typed, Key key)
{
    size_t before = text_previous(typed->text, typed->caret);
    size_t after = text_next(typed->text, typed->caret);

    if (key == KEY_BACKSPACE) {
        erase(typed, before, typed->caret);
    } else if (key == KEY_DELETE) {
        erase(typed, typed->caret, after);
    } else if (key == KEY_LEFT || key == KEY_RIGHT) {
        typed->caret = key == KEY_LEFT ? before : after;
    } else if (key == KEY_HOME || key == KEY_END) {
        typed->caret = key == KEY_HOME ? 0 : strlen(typed->text);
    }
}

/* Uses up the frame's intent, unless it is one that moves on to something else. */
static Edit edit(Ui *ui, int limit)
{
    TypedText *typed = &ui->typed;
    Intent intent = ui->intent;
    Action action = intent.action;
    bool composing = typed->composition[0] != '\0';
    bool moves_on = action == ACTION_UP || action == ACTION_DOWN || action == ACTION_NEXT ||
                    action == ACTION_PREVIOUS;
    const Item *field = items_find(&ui->shown, typed->item);
    bool dragged_away =
        ui->finger.strayed && field && !rect_contains(field->visible, rect_centre(field->rect));
    if ((moves_on && !composing) || dragged_away || intent.from_browser) {
        return EDIT_KEPT;
    }

    ui->intent = (Intent){0};
    if (action == ACTION_TYPE) {
        insert(typed, intent.text, limit);
    } else if (action == ACTION_REPLACE) {
        *typed = (TypedText){.item = typed->item};
        insert(typed, intent.text, limit);
    } else if (action == ACTION_COMPOSE) {
        memcpy(typed->composition, intent.text, sizeof typed->composition);
    } else if (composing) {
        return EDIT_NONE; /* the keys are the input method's */
    } else if (action == ACTION_BACK) {
        return EDIT_DROPPED;
    } else if (action == ACTION_ACCEPT && intent.key != KEY_SPACE) {
        return EDIT_ENTERED;
    } else {
        press(typed, intent.key);
    }
    return EDIT_NONE;
}

static void copy_trimmed(TextField field, const char *text)
{
    text_copy_line(field.text, 4 * (size_t)field.characters + 1, text + strspn(text, " "),
                   field.characters);
    for (size_t end = strlen(field.text); end > 0 && field.text[end - 1] == ' '; end--) {
        field.text[end - 1] = '\0';
    }
}

/* Drops characters from the front until the caret is in view. */
static void draw_typed_text(const Ui *ui, Rect inside, Type type)
{
    const TypedText *typed = &ui->typed;
    LabelStyle style = {.type = type, .color = COLOR_TEXT};
    char front[2 * INTENT_TEXT_SIZE];
    snprintf(front, sizeof front, "%.*s%s", (int)typed->caret, typed->text, typed->composition);

    const char *shown = front;
    for (float width;
         (width = label_size(ui->canvas, shown, style).x) > inside.width - SPACE_SMALL &&
         *shown != '\0';) {
        int surplus = (int)((float)text_characters(shown) * (1 - inside.width / width));
        for (int dropped = 0; dropped <= surplus || dropped == 0; dropped++) {
            shown += text_next(shown, 0);
        }
    }

    Point start = rect_west(inside);
    Point caret = {start.x + draw_label(ui->canvas, start, style, shown), start.y};
    if (typed->composition[0] != '\0') {
        float width = fminf(label_size(ui->canvas, typed->composition, style).x, caret.x - start.x);
        canvas_tile(ui->canvas,
                    (Rect){caret.x - width, caret.y + SPACE_CONTROLS, width, CARET_WIDTH},
                    COLOR_ACCENT);
    }
    style.max_width = rect_right(inside) - caret.x;
    draw_label(ui->canvas, caret, style, typed->text + typed->caret);
    if (fmodf(ui->age, 1) < CARET_SHOWN_SHARE) {
        canvas_tile(ui->canvas,
                    rect_around(caret, CARET_WIDTH, CARET_HEIGHT * TYPE_FACES[type].size),
                    COLOR_ACCENT);
    }
}

typedef struct OpenField {
    const Ui *ui;
    Type type;
    int characters;
} OpenField;

static void paint_entry(Canvas *canvas, Rect area, const void *data)
{
    const OpenField *field = data;
    const Ui *ui = field->ui;
    if (ui->typed.item == NO_ITEM) {
        return;
    }

    TextEntry entry = {canvas_rect_to_pixels(canvas, area),
                       label_font(canvas, (LabelStyle){.type = field->type}), ui->typed.text,
                       field->characters};
    ui->window->set_text_entry(ui->window->self, &entry);
    if (!ui->window->edits_text) {
        draw_typed_text(ui, area, field->type);
    }
}

/* The placeholder says what a field is for, so it stays until something has been typed. */
static void describe_value(Ui *ui, TextField field, bool editing)
{
    const TypedText *typed = &ui->typed;
    if (editing && (typed->text[0] != '\0' || typed->composition[0] != '\0')) {
        return;
    }

    bool empty = editing || field.text[0] == '\0';
    bool quiet = editing || (empty && !field.bare);
    ui_text(ui, (UiBox){.height = FILL},
            (TextStyle){field.type, quiet ? COLOR_QUIET : COLOR_TEXT, .smaller = field.smaller},
            empty ? field.placeholder : field.text);
}

static void describe_field(Ui *ui, TextField field, bool focused, bool editing)
{
    UiBox *box = layout_box(&ui->layout, ui->layout.parent);
    box->radius = CONTROL_RADIUS;
    box->padding = (Insets)PAD(field.bare ? SPACE_SMALL : SPACE_LARGE, 0);
    /* A finger cannot find a bare field by hovering. */
    if (focused || !field.bare || ui->touch_in_use) {
        box->background = COLOR_BACKGROUND;
    }
    if (focused) {
        box->border = COLOR_ACCENT;
        box->border_width = FOCUS_WIDTH;
    }
    const char *help = editing      ? _("Type or paste, then press Enter")
                       : field.help ? field.help
                                    : _("Choose this to type");
    if (focused && !ui->touch_in_use) {
        ui->help = help;
    }
    access_help(ui, field.help && editing ? field.help : help);
    access_value(ui, field.text[0] == '\0' && field.bare ? field.placeholder : field.text);

    if (editing) {
        OpenField open = {ui, field.type, field.characters};
        layout_set_painter(&ui->layout, paint_entry, &open, sizeof open);
    }
    describe_value(ui, field, editing);
}

Edit widget_text_field(Ui *ui, UiBox place, TextField field)
{
    ui_open(ui, place);
    ItemState state = ui_item(ui, (ItemSpec){ROLE_TEXT_FIELD, field.label});
    Edit result = ui->typed.item == state.id ? edit(ui, field.characters) : EDIT_NONE;
    if (edit_changed_text(result)) {
        copy_trimmed(field, ui->typed.text);
    }

    if (result != EDIT_NONE) {
        ui_set_editing(ui, NO_ITEM);
    } else if (ui->abandoned.item == state.id) {
        copy_trimmed(field, ui->abandoned.text);
        result = EDIT_KEPT;
    } else if (state.chosen || field.begin) {
        ui->focus = state.id;
        ui_set_editing(ui, state.id);
        insert(&ui->typed, field.text, field.characters);
    }
    describe_field(ui, field, state.focused || field.begin, ui->typed.item == state.id);
    ui_close(ui);
    return result;
}
