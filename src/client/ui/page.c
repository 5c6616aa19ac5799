#include "client/ui/page.h"

#include "client/draw/shapes.h"

enum {
    MAX_PAGE_WIDTH = 1152,
    MAX_PAGE_HEIGHT = 720,
    SIDE_MARGIN = 40,
    TOP_MARGIN = 32,
    BOTTOM_MARGIN = 14,
    HEAD_HEIGHT = 76,
    HEAD_GAP = 16,
    FOOT_HEIGHT = 58,
    LINK_HEIGHT = 40,
};

Page page_layout(const Ui *ui)
{
    Rect rest = rect_around(rect_centre(ui->screen),
                            fminf(ui->screen.width - 2 * SIDE_MARGIN, MAX_PAGE_WIDTH),
                            fminf(ui->screen.height, MAX_PAGE_HEIGHT + TOP_MARGIN + BOTTOM_MARGIN));
    cut_top(&rest, TOP_MARGIN);
    cut_bottom(&rest, BOTTOM_MARGIN);

    Page page = {0};
    page.head = cut_top(&rest, HEAD_HEIGHT);
    page.foot = cut_bottom(&rest, FOOT_HEIGHT);
    cut_top(&rest, HEAD_GAP);
    page.body = rest;
    return page;
}

void page_title(Ui *ui, const Page *page, const char *title, const char *subtitle)
{
    Rect head = page->head;
    draw_label(ui->canvas, (Point){head.x, head.y + 24},
               (LabelStyle){TYPE_TITLE, COLOR_TEXT, .max_width = head.width}, title);
    draw_label(ui->canvas, (Point){head.x, head.y + 62},
               (LabelStyle){TYPE_BODY, COLOR_QUIET, .max_width = head.width}, subtitle);
}

Rect page_head_slot(Page *page, float width, float height)
{
    Rect slot = rect_around(rect_centre(cut_right(&page->head, width)), width, height);
    cut_right(&page->head, 8);
    return slot;
}

Rect page_link_slot(const Ui *ui, Page *page, const char *text)
{
    return page_head_slot(page, widget_link_width(ui, text), LINK_HEIGHT);
}

bool page_link(Ui *ui, Page *page, const char *text)
{
    return widget_link(ui, page_link_slot(ui, page, text), text);
}

bool page_back(Ui *ui, Page *page)
{
    return page_link(ui, page, "Back") || ui_take(ui, ACTION_BACK);
}

void page_foot(Ui *ui, const Page *page, bool can_go_back)
{
    static const Hints KEYBOARD = {
        {{{"↑ ↓ ← →"}, "Move"}, {{"Enter"}, "Choose"}, {{"Esc"}, "Back"}}};
    static const Hints GAMEPAD = {{{{"D-pad"}, "Move"}, {{"A"}, "Choose"}, {{"B"}, "Back"}}};

    Hints hints = ui->gamepad_in_use ? GAMEPAD : KEYBOARD;
    if (!can_go_back) {
        hints.items[2] = ui->gamepad_in_use ? (Hint){0} : (Hint){{"F11"}, "Full screen"};
    }

    hints.items[3] = ui->gamepad_in_use ? (Hint){0} : page->extra_hint;

    Rect foot = page->foot;
    cut_top(&foot, 8);
    cut_left(&foot, draw_hints(ui->canvas, rect_west(foot), ALIGN_LEFT, &hints) + PANEL_GAP);
    if (ui->help) {
        draw_label(ui->canvas, rect_east(foot),
                   (LabelStyle){TYPE_SMALL, COLOR_TEXT, ALIGN_RIGHT, foot.width}, ui->help);
    }
}

bool page_panel_link(Ui *ui, Rect panel, const char *text)
{
    Rect corner = rect_inset(cut_top(&panel, 68), PANEL_PADDING, 17);
    return widget_link(ui, cut_right(&corner, widget_link_width(ui, text)), text);
}

Rect page_panel(Ui *ui, Rect rect, const char *heading)
{
    draw_box(ui->canvas, rect, PANEL_RADIUS, COLOR_PANEL);
    Rect inside = rect_inset(rect, PANEL_PADDING, 12);
    draw_label(ui->canvas, rect_west(cut_top(&inside, 44)),
               (LabelStyle){.type = TYPE_HEADING, .color = COLOR_TEXT}, heading);
    return inside;
}

void page_paragraph(Ui *ui, Rect *area, Type type, const char *text)
{
    LabelStyle style = {type, COLOR_QUIET, .max_width = area->width, .wrap = true};
    draw_label(ui->canvas, rect_west(cut_top(area, label_size(ui->canvas, text, style).y)), style,
               text);
    cut_top(area, 12);
}

void page_empty(Ui *ui, Rect area, const char *title, const char *advice)
{
    Point centre = rect_centre(area);
    draw_box(ui->canvas, area, PANEL_RADIUS, COLOR_PANEL);
    draw_label(ui->canvas, (Point){centre.x, centre.y - 18},
               (LabelStyle){TYPE_HEADING, COLOR_TEXT, ALIGN_CENTRE}, title);
    draw_label(ui->canvas, (Point){centre.x, centre.y + 16},
               (LabelStyle){TYPE_BODY, COLOR_QUIET, ALIGN_CENTRE}, advice);
}
