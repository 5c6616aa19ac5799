#include "client/ui/text_field.h"

#include "base/text.h"
#include "client/draw/label.h"
#include "client/draw/shapes.h"

#include <stdio.h>
#include <string.h>

enum {
    FIELD_PADDING = 8,
    CARET_HEIGHT = 20
};

typedef enum Verdict {
    KEEP_TYPING,
    KEEP_TEXT,
    DROP_TEXT
} Verdict;

static void insert(Editor *editor, const char *typed)
{
    char fitting[NAME_SIZE];
    size_t used = strlen(editor->text);
    text_copy_line(fitting, NAME_SIZE - used, typed,
                   NAME_CHARACTERS - text_characters(editor->text));

    char joined[NAME_SIZE];
    snprintf(joined, sizeof joined, "%.*s%s%s", (int)editor->caret, editor->text, fitting,
             editor->text + editor->caret);
    memcpy(editor->text, joined, sizeof joined);
    editor->caret += strlen(fitting);
    editor->composition[0] = '\0';
}

static void erase(Editor *editor, size_t from, size_t to)
{
    memmove(editor->text + from, editor->text + to, strlen(editor->text + to) + 1);
    editor->caret = from;
}

static void press(Editor *editor, Key key)
{
    size_t before = text_previous(editor->text, editor->caret);
    size_t after = text_next(editor->text, editor->caret);

    if (key == KEY_BACKSPACE) {
        erase(editor, before, editor->caret);
    } else if (key == KEY_DELETE) {
        erase(editor, editor->caret, after);
    } else if (key == KEY_LEFT || key == KEY_RIGHT) {
        editor->caret = key == KEY_LEFT ? before : after;
    } else if (key == KEY_HOME || key == KEY_END) {
        editor->caret = key == KEY_HOME ? 0 : strlen(editor->text);
    }
}

/* Uses up the frame's intent, unless it is one that moves on to something else. */
static Verdict edit(Ui *ui, Rect rect)
{
    Editor *editor = &ui->editor;
    Intent intent = ui->intent;
    Action action = intent.action;
    bool composing = editor->composition[0] != '\0';
    bool moves_on = action == ACTION_UP || action == ACTION_DOWN || action == ACTION_NEXT ||
                    action == ACTION_PREVIOUS;
    if ((moves_on && !composing) ||
        (action == ACTION_CLICK && !rect_contains(rect, intent.point))) {
        return KEEP_TEXT;
    }

    ui->intent = (Intent){0};
    if (action == ACTION_TYPE) {
        insert(editor, intent.text);
    } else if (action == ACTION_COMPOSE) {
        memcpy(editor->composition, intent.text, sizeof editor->composition);
    } else if (composing) {
        return KEEP_TYPING; /* the keys are the input method's */
    } else if (action == ACTION_BACK) {
        return DROP_TEXT;
    } else if (action == ACTION_ACCEPT && intent.key != KEY_SPACE) {
        return KEEP_TEXT;
    } else {
        press(editor, intent.key);
    }
    return KEEP_TYPING;
}

static void copy_trimmed(char name[NAME_SIZE], const char *text)
{
    text_copy_line(name, NAME_SIZE, text + strspn(text, " "), NAME_CHARACTERS);
    for (size_t end = strlen(name); end > 0 && name[end - 1] == ' '; end--) {
        name[end - 1] = '\0';
    }
}

/* Drops characters from the front until the caret is in view. */
static void draw_editor(const Ui *ui, Rect inside)
{
    const Editor *editor = &ui->editor;
    LabelStyle style = {.type = TYPE_STRONG, .color = COLOR_TEXT};
    char front[LABEL_SIZE];
    snprintf(front, sizeof front, "%.*s%s", (int)editor->caret, editor->text, editor->composition);

    const char *shown = front;
    while (*shown != '\0' &&
           label_size(ui->canvas, shown, style).x > inside.width - FIELD_PADDING) {
        shown += text_next(shown, 0);
    }

    Point start = rect_west(inside);
    Point caret = {start.x + draw_label(ui->canvas, start, style, shown), start.y};
    if (editor->composition[0] != '\0') {
        float width =
            fminf(label_size(ui->canvas, editor->composition, style).x, caret.x - start.x);
        canvas_tile(ui->canvas, (Rect){caret.x - width, caret.y + 10, width, 2}, COLOR_ACCENT);
    }
    style.max_width = rect_right(inside) - caret.x;
    draw_label(ui->canvas, caret, style, editor->text + editor->caret);
    if (fmodf(ui->age, 1) < 0.65f) {
        canvas_tile(ui->canvas, rect_around(caret, 2, CARET_HEIGHT), COLOR_ACCENT);
    }
}

bool widget_name_field(Ui *ui, Rect rect, char name[NAME_SIZE], const char *placeholder)
{
    int item = ui->item_count;
    Response response = ui_item(ui, rect);
    Verdict verdict = ui->editor.item == item ? edit(ui, rect) : KEEP_TYPING;
    if (verdict == KEEP_TEXT) {
        copy_trimmed(name, ui->editor.text);
    }
    if (verdict != KEEP_TYPING) {
        ui_set_editing(ui, NO_ITEM);
    } else if (response.chosen) {
        ui_set_editing(ui, item);
        insert(&ui->editor, name);
    }

    bool editing = ui->editor.item == item;
    if (response.focused) {
        draw_box(ui->canvas, rect, CONTROL_RADIUS, COLOR_BACKGROUND);
        draw_border(ui->canvas, rect, CONTROL_RADIUS, FOCUS_WIDTH, COLOR_ACCENT);
        ui->help =
            editing ? "Type or paste a name, then press Enter" : "Choose this to type a name";
    }

    Rect inside = rect_inset(rect, FIELD_PADDING, 0);
    if (editing) {
        draw_editor(ui, inside);
    } else {
        LabelStyle style = {TYPE_STRONG, COLOR_TEXT, .max_width = inside.width};
        draw_label(ui->canvas, rect_west(inside), style, name[0] != '\0' ? name : placeholder);
    }
    return verdict == KEEP_TEXT;
}
