#include "screens/editor/check_list.h"

#include "screens/editor/icons.h"
#include "ui/access.h"
#include "ui/widgets.h"

enum {
    LINE_HEIGHT = 26,
    SIGN_RADIUS = 8,
};

static const float TIGHTEST_TEXT = 0.85f;

static const char *const SEVERITIES[SEVERITY_COUNT] = {
    NC_("check", "Error"), NC_("check", "Warning"), NC_("check", "Undecided"),
    NC_("check", "Passed")};

static void paint_sign(Canvas *canvas, Rect area, const void *severity)
{
    severity_draw(canvas, *(const Severity *)severity, rect_centre(area), SIGN_RADIUS);
}

static void describe_words(Ui *ui, const Finding *finding, const char *text)
{
    ui_picture(ui, (UiBox){.width = EXACTLY(2 * SIGN_RADIUS)}, paint_sign, &finding->severity,
               sizeof finding->severity);
    access_text(ui, _(SEVERITIES[finding->severity]));
    ui_text(ui, (UiBox){.width = FILL}, (TextStyle){TYPE_SMALL, COLOR_TEXT, .wrap = true}, text);
}

static bool offer_place(Ui *ui, Editor *editor, const Finding *finding)
{
    bool chosen = widget_link(ui, (UiBox){.padding = PAD(SPACE_SMALL, 0)}, _("Show me"), NULL);
    access_name(ui, F_("Show me: {problem}", ARG("problem", FINDING_TEXT(finding))));
    if (chosen) {
        editor_point_out(editor, finding->cell);
    }
    return chosen;
}

bool check_list_describe(Ui *ui, Editor *editor)
{
    bool chosen = false;
    for (int i = 0; i < editor->findings.count; i++) {
        const Finding *finding = &editor->findings.items[i];
        bool can_show = finding_has_place(finding);
        float height = can_show ? ui_target(ui, LINE_HEIGHT) : LINE_HEIGHT;
        ui_begin_scope(ui, "finding", i);
        ui_open(ui, (UiBox){.height = AT_LEAST(height), .flow = FLOW_ROW, .gap = SPACE_SMALL});
        describe_words(ui, finding, FINDING_TEXT(finding));
        chosen |= can_show && offer_place(ui, editor, finding);
        ui_close(ui);
        ui_end_scope(ui);
    }
    return chosen;
}

/* Whether it fits a button of that size, in type that is at most a little smaller. */
static bool fits(const Ui *ui, const char *text, Rect button)
{
    float width = button.width - 2 * (SPACE_CONTROLS + SIGN_RADIUS) - SPACE_SMALL;
    LabelStyle style = {TYPE_SMALL, .max_width = width / TIGHTEST_TEXT, .wrap = true};
    return button.width == 0 ||
           label_size(ui->canvas, text, style).y * TIGHTEST_TEXT <= button.height;
}

/* It keeps its size, so that the level does not move under a finger. */
bool check_list_describe_worst(Ui *ui, Editor *editor, UiBox place)
{
    const Finding *worst = &editor->findings.items[0];
    place.flow = FLOW_ROW;
    place.gap = SPACE_SMALL;
    place.padding = (Insets)PAD(SPACE_CONTROLS, 0);
    place.radius = CONTROL_RADIUS;
    ui_open(ui, place);
    ItemState state = {0};
    bool is_whole = false;
    if (editor->findings.count > 0) {
        const char *text = FINDING_TEXT(worst);
        state = ui_item(ui, (ItemSpec){ROLE_BUTTON, text, "worst"});
        is_whole = fits(ui, text, state.rect);
        float tint = worst->severity <= SEVERITY_WARNING ? 0.2f : 0.06f;
        UiBox *box = layout_box(&ui->layout, ui->layout.parent);
        box->background = color_mix(COLOR_BACKGROUND, severity_color(worst->severity), tint);
        box->border = COLOR_ACCENT;
        box->border_width = state.focused ? FOCUS_WIDTH : 0;
        describe_words(ui, worst, is_whole ? text : _("Checks"));
    }
    ui_close(ui);

    bool points = is_whole && finding_has_place(worst);
    if (state.chosen && points) {
        editor_point_out(editor, worst->cell);
    }
    return state.chosen && !points;
}
