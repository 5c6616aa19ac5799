#include "ui/page.h"

#include "base/text.h"
#include "media/shapes.h"
#include "ui/access.h"
#include "ui/scroll.h"

enum {
    MIN_TITLE_WIDTH = 120
};

static const float BUBBLE_FADE_SECONDS = 0.25f;
static const float MAX_HINTS_SHARE = 0.6f; /* of the foot; the rest is for help */

static Rect page_area(const Ui *ui)
{
    const FormStyle *style = ui->style;
    Rect area = rect_inset(ui->screen, style->side_margin, 0);
    if (style->max_page.x > 0) {
        float height = style->max_page.y + style->top_margin + style->bottom_margin;
        area = rect_overlap(area, rect_around(rect_centre(area), style->max_page.x, height));
    }
    cut_top(&area, style->top_margin);
    cut_bottom(&area, style->bottom_margin);
    return area;
}

/* In a stacked form the links stand beside the title alone, and the subtitle runs on beneath them.
 */
static void describe_head(Ui *ui, Page *page, bool has_subtitle)
{
    const FormStyle *style = ui->style;
    UiBox subtitle = {.height = EXACTLY(has_subtitle ? style->subtitle_height : 0),
                      .flow = FLOW_ROW,
                      .grows = true};
    float title_height = style->title_height + style->subtitle_height - subtitle.height.min;

    float height = title_height + (style->stacked ? 0 : subtitle.height.min);
    ui_open(
        ui,
        (UiBox){.height = EXACTLY(height), .flow = FLOW_ROW, .gap = SPACE_SMALL, .grows = true});
    ui_open(ui, (UiBox){.width = FILL_WITHIN(MIN_TITLE_WIDTH, 0)});
    page->title =
        ui_box(ui, (UiBox){.height = EXACTLY(title_height), .flow = FLOW_ROW, .grows = true});
    if (!style->stacked) {
        page->subtitle = ui_box(ui, subtitle);
    }
    ui_close(ui);

    ui_open(ui, (UiBox){.flow = FLOW_ROW});
    page->links = ui_box(ui, (UiBox){.flow = FLOW_ROW, .gap = SPACE_SMALL});
    if (!style->stacked) {
        page->actions = ui_box(ui, (UiBox){.flow = FLOW_ROW, .reversed = true, .gap = SPACE_SMALL});
    }
    ui_close(ui);
    ui_close(ui);

    if (style->stacked) {
        page->subtitle = ui_box(ui, subtitle);
    }
}

Page page_open(Ui *ui, bool has_subtitle)
{
    Page page = {0};
    ui_begin_layout(ui, page_area(ui));
    describe_head(ui, &page, has_subtitle);
    page.body = ui_open(
        ui, (UiBox){.height = FILL, .gap = ui->style->gap, .padding.top = ui->style->head_gap});
    return page;
}

void page_title(Ui *ui, const Page *page, const char *title, const char *subtitle)
{
    NodeId before = ui_enter(ui, page->title);
    if (title) {
        TextStyle style = {ui->style->title, COLOR_TEXT, .wrap = true,
                           .smaller = TYPE_BIT(TYPE_HEADING) | TYPE_BIT(TYPE_STRONG)};
        ui_open(ui, (UiBox){.width = FILL});
        access_mark(ui, MARK_TITLE, NULL);
        layout_set_text(&ui->layout, style, title);
        ui_close(ui);
    }

    ui_enter(ui, page->subtitle);
    if (subtitle) {
        ui_text(ui, (UiBox){.width = FILL},
                (TextStyle){ui->style->subtitle, COLOR_QUIET, .wrap = true,
                            .smaller = TYPE_BIT(TYPE_SMALL)},
                subtitle);
    }
    ui_enter(ui, before);
}

bool page_link(Ui *ui, const Page *page, const char *text)
{
    NodeId before = ui_enter(ui, page->links);
    bool chosen =
        widget_link(ui, (UiBox){.height = EXACTLY(ui_target(ui, CONTROL_HEIGHT))}, text, NULL);
    ui_enter(ui, before);
    return chosen;
}

bool page_back(Ui *ui, const Page *page)
{
    return page_link(ui, page, _("Back")) || ui_take(ui, ACTION_BACK);
}

UiBox page_enter_actions(Ui *ui, Page *page, float width)
{
    const FormStyle *style = ui->style;
    if (page->actions == 0) {
        ui_enter(ui, 0);
        page->actions =
            ui_box(ui, (UiBox){.flow = FLOW_ROW, .gap = style->gap, .padding.top = style->gap});
    }
    ui_enter(ui, page->actions);

    UiBox place = {.width = FILL, .height = EXACTLY(style->action_height)};
    if (!style->stacked) {
        layout_box(&ui->layout, page->actions)->padding.left = SPACE_SMALL;
        place.width = (Size)AT_LEAST(width);
    }
    return place;
}

void page_leave_actions(Ui *ui, const Page *page)
{
    ui_enter(ui, page->body);
}

bool page_action(Ui *ui, Page *page, float width, ButtonLook look)
{
    bool chosen = widget_button(ui, page_enter_actions(ui, page, width), look);
    page_leave_actions(ui, page);
    return chosen;
}

ButtonGroup page_open_buttons(Ui *ui, int count, int stacked_rows, float height)
{
    bool stacked = ui->style->stacked;
    ui_open(ui, (UiBox){.flow = FLOW_GRID, .columns = stacked ? 2 : count, .gap = SPACE_CONTROLS});
    return (ButtonGroup){stacked ? 2 * stacked_rows - count : 0, height};
}

bool page_group_button(Ui *ui, ButtonGroup *group, ButtonLook look)
{
    UiBox place = {.height = AT_LEAST(group->height), .spans = group->wide_ones-- > 0};
    return widget_button(ui, place, look);
}

static Hint hint_of(const char *cap, const char *meaning)
{
    Hint hint = {.meaning = meaning};
    text_copy(hint.caps[0], CAP_TEXT_SIZE, cap);
    return hint;
}

static Hints hints_for(const Ui *ui, const Page *page)
{
    if (ui->touch_in_use) {
        return (Hints){0};
    }

    bool pad = ui->gamepad_in_use;
    Hints hints = {{
        hint_of(pad ? _("D-pad") : "↑ ↓ ← →", C_("what a key does in a menu", "Move")),
        hint_of(pad ? "A" : C_("key", "Enter"), C_("what a key does in a menu", "Choose")),
        hint_of(pad ? "B" : C_("key", "Esc"), _("Back")),
    }};
    if (page->no_way_back) {
        bool offered = !pad && ui->window->set_full_screen;
        hints.items[2] = offered ? hint_of("F11", _("Full screen")) : (Hint){0};
    }
    hints.items[3] = pad ? (Hint){0} : page->extra_hint;
    return hints;
}

static void describe_foot(Ui *ui, const Page *page)
{
    Hints hints = hints_for(ui, page);
    hints_fit(ui->canvas, &hints, MAX_HINTS_SHARE * page_area(ui).width);
    ui_open(ui, (UiBox){.height = EXACTLY(ui->style->foot_height),
                        .flow = FLOW_ROW,
                        .gap = SPACE_WIDE,
                        .padding.top = SPACE_SMALL,
                        .grows = true});
    access_mark(ui, MARK_SILENT, NULL); /* an item's help is its description */
    widget_hints(ui, &hints);
    ui_text(ui, (UiBox){.width = FILL},
            (TextStyle){TYPE_SMALL, COLOR_TEXT, ALIGN_RIGHT, .wrap = true},
            ui->help ? ui->help : "");
    ui_close(ui);
}

/* Above the item, where the hand does not hide it, unless the screen ends there. */
static void draw_help_bubble(const Ui *ui, Rect item)
{
    Canvas *canvas = ui->canvas;
    Rect bounds = page_area(ui);
    LabelStyle style = {TYPE_SMALL, COLOR_TEXT, ALIGN_CENTRE, bounds.width - 2 * SPACE_CONTROLS,
                        .wrap = true};
    Point size = label_size(canvas, ui->help, style);
    Rect box =
        rect_around(rect_centre(item), size.x + 2 * SPACE_CONTROLS, size.y + 2 * SPACE_CONTROLS);
    float above = item.y - SPACE_TINY - box.height;
    box.x = clamp(box.x, bounds.x, rect_right(bounds) - box.width);
    box.y = above >= 0 ? above : rect_bottom(item) + SPACE_TINY;
    box.y = clamp(box.y, 0, rect_bottom(ui->screen) - box.height);

    canvas->opacity = fminf(ui->help_seconds / BUBBLE_FADE_SECONDS, 1);
    draw_box(canvas, box, CONTROL_RADIUS, COLOR_OUTLINE);
    draw_label(canvas, rect_centre(box), style, ui->help);
    canvas->opacity = 1;
}

void page_close(Ui *ui, const Page *page)
{
    bool has_foot = ui->style->foot_height > 0;
    ui_close(ui);
    if (has_foot) {
        describe_foot(ui, page);
    }
    ui_end_layout(ui);
    scroll_draw_bars(ui);

    const Item *focused = items_find(&ui->items, ui->focus);
    if (!has_foot && ui->help && ui->help_seconds > 0 && focused && focused->visible.height > 0) {
        draw_help_bubble(ui, focused->rect);
    }
}
