/* Shows a game's Guide: a card for each of its topics. The sections that apply to the rules come
 * first. */
#include "base/translation.h"
#include "screens/menu/menu_screens.h"
#include "ui/access.h"
#include "ui/page.h"
#include "ui/panel.h"
#include "ui/scroll.h"
#include "views/view.h"

enum {
    TITLE_HEIGHT = 26,
    ICON_GAP = 14,
};

/* Of a topic that the rules leave out. */
static const float UNUSED_FADE = 0.55f;

static const struct {
    int columns;
    float icon_radius;
} LOOKS[FORM_COUNT] = {[FORM_WIDE] = {3, 28}, [FORM_NARROW] = {1, 22}, [FORM_SHORT] = {2, 22}};

typedef struct TopicIcon {
    const Guide *guide;
    int index;
} TopicIcon;

static void paint_icon(Canvas *canvas, Rect area, const void *data)
{
    const TopicIcon *icon = data;
    icon->guide->draw_topic(canvas, (Spot){rect_centre(area), area.width / 2}, icon->index);
}

static void topic_card(Ui *ui, const Guide *guide, const Rules *rules, int index)
{
    Topic topic = guide->topic(rules, index);
    float fade = topic.in_play ? 0 : UNUSED_FADE;
    ui_open(ui,
            panel_plate((UiBox){
                .flow = FLOW_ROW, .gap = ICON_GAP, .padding = PAD(SPACE_MEDIUM, SPACE_MEDIUM)}));
    ui_picture(ui, (UiBox){EXACTLY(2 * LOOKS[ui->form].icon_radius), .fade = fade}, paint_icon,
               &(TopicIcon){guide, index}, sizeof(TopicIcon));

    ui_open(ui, (UiBox){FILL, .justify = JUSTIFY_CENTRE, .fade = fade});
    /* TRANSLATORS: A weapon or a rule that this match does not use. */
    const char *title =
        topic.in_play ? _(topic.title) : F_("{title} (off)", ARG("title", _(topic.title)));
    ui_text(ui, (UiBox){.height = AT_LEAST(TITLE_HEIGHT)},
            (TextStyle){TYPE_STRONG, COLOR_TEXT, .wrap = true}, title);
    panel_paragraph(ui, TYPE_SMALL, _(topic.text));
    ui_close(ui);
    ui_close(ui);
}

static void section(Ui *ui, const Guide *guide, const Rules *rules, const GuideSection *part)
{
    ui_open(ui,
            (UiBox){.flow = FLOW_ROW, .gap = SPACE_MEDIUM, .padding = PAD(SPACE_TINY, SPACE_TINY)});
    access_heading(ui, (UiBox){0}, (TextStyle){TYPE_STRONG, COLOR_ACCENT}, _(part->title));
    ui_text(ui, (UiBox){.width = FILL}, (TextStyle){TYPE_SMALL, COLOR_QUIET, .wrap = true},
            _(part->subtitle));
    ui_close(ui);

    ui_open(ui, (UiBox){.flow = FLOW_GRID,
                        .columns = LOOKS[ui->form].columns,
                        .gap = SPACE_SMALL,
                        .padding.bottom = SPACE_MEDIUM});
    for (int i = 0; i < part->topic_count; i++) {
        topic_card(ui, guide, rules, part->first_topic + i);
    }
    ui_close(ui);
}

static void sections(Ui *ui, const Guide *guide, const Rules *rules, bool applying)
{
    for (int i = 0; i < guide->section_count; i++) {
        if (guide->sections[i].applies(rules) == applying) {
            section(ui, guide, rules, &guide->sections[i]);
        }
    }
}

static Transition frame(const ScreenContext *context, void *state)
{
    (void)state;
    Ui *ui = context->ui;
    const Guide *guide = view_of(context->route->guide.game)->guide;
    Page page = page_open(ui, true);
    page_title(ui, &page, _(guide->title), _(guide->subtitle));
    ui->in_order = true;

    Scroll *scroll = scroll_open(ui, (UiBox){.height = FILL, .gap = SPACE_TINY});
    sections(ui, guide, &context->route->guide.rules, true);
    sections(ui, guide, &context->route->guide.rules, false);
    scroll_close(ui, scroll);

    ui_prefer_next(ui);
    bool leaving = page_back(ui, &page);
    page_close(ui, &page);
    return leaving ? go_pop() : go_stay();
}

const Screen GUIDE_SCREEN = {N_("Help - Bankshot"), .frame = frame};
