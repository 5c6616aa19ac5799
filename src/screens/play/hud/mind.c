#include "screens/play/hud/mind.h"

#include "media/shapes.h"
#include "screens/play/hud/top_bar.h"
#include "ui/hints.h"
#include "views/common/seat_names.h"

enum {
    SAMPLE_LENGTH = 16,
    SAMPLE_GAP = 9,
    ENTRY_GAP = 14,
    GROUP_GAP = 28,
    MAX_GROUP_KINDS = 3,
    EYE_WIDTH = 39,
    STEP_HINT_WIDTH = 140,
};

static const char *const THOUGHT_NAMES[THOUGHT_KINDS] = {
    /* TRANSLATORS: In the legend of the lines that show a bot's plans: a shell that threatens it,
     * its way out, and the shot that it aims. Then its target's ways out, which are open or cut
     * off. */
    [THOUGHT_DANGER] = NC_("bot's thought", "Danger"),
    [THOUGHT_ESCAPE] = NC_("bot's thought", "Escape"),
    [THOUGHT_SHOT] = NC_("bot's thought", "Shot"),
    [THOUGHT_WAY_OUT] = NC_("bot's thought", "Open"),
    [THOUGHT_WAY_BLOCKED] = NC_("bot's thought", "Cut off"),
};

/* A part of the legend. */
typedef struct LegendGroup {
    const char *title;
    int count;
    ThoughtKind kinds[MAX_GROUP_KINDS];
} LegendGroup;

void mind_step_title(const Scene *scene, char title[LABEL_SIZE])
{
    int next = inspector_next_seat(&scene->inspector);
    int seat = next != NO_SEAT ? next : scene->inspector.twin.seat;
    text_say(title, LABEL_SIZE,
             /* TRANSLATORS: A bot's mind is its plans, drawn over the game. */
             next != NO_SEAT ? N_("Show {name}'s mind") : N_("Hide {name}'s mind"),
             ARG("name", SEAT_NAME(&scene->match->config, seat)));
}

static Color button_color(const Scene *scene)
{
    return inspector_seat(&scene->inspector) != NO_SEAT ? COLOR_ACCENT : COLOR_TEXT;
}

static void draw_eye(Canvas *canvas, Point centre, Color color)
{
    static const float LID_RADIUS = 12;
    static const float LID_SWEEP = TAU / 3;
    static const float LID_WIDTH = 2;
    static const float PUPIL_RADIUS = 3;
    for (int side = -1; side <= 1; side += 2) {
        Arc lid = {{centre.x, centre.y - (float)side * LID_RADIUS / 2},
                   LID_RADIUS,
                   (float)side * TAU / 4 - LID_SWEEP / 2,
                   LID_SWEEP};
        draw_arc(canvas, lid, LID_WIDTH, color);
    }
    draw_disc(canvas, centre, PUPIL_RADIUS, color);
}

static void paint_eye(Canvas *canvas, Rect area, const void *color)
{
    draw_eye(canvas, rect_centre(area), *(const Color *)color);
}

void mind_button_face(Ui *ui, const Scene *scene)
{
    Color color = button_color(scene);
    ui_picture(ui, (UiBox){.width = EXACTLY(EYE_WIDTH)}, paint_eye, &color, sizeof color);
    /* TRANSLATORS: A small button that shows a bot's plans. */
    ui_text(ui, (UiBox){.padding.right = SPACE_MEDIUM}, (TextStyle){TYPE_SMALL, color}, _("Mind"));
}

typedef struct LineSample {
    const View *view;
    ThoughtKind kind;
} LineSample;

static void paint_sample(Canvas *canvas, Rect area, const void *data)
{
    const LineSample *sample = data;
    sample->view->draw_thought_sample(canvas, rect_west(area), rect_east(area), sample->kind);
}

static float group_width(const Ui *ui, const LegendGroup *group)
{
    const LabelStyle style = {.type = TYPE_KEY};
    float width = label_size(ui->canvas, group->title, style).x;
    for (int i = 0; i < group->count; i++) {
        width += ENTRY_GAP + SAMPLE_LENGTH + SAMPLE_GAP +
                 label_size(ui->canvas, _(THOUGHT_NAMES[group->kinds[i]]), style).x;
    }
    return width;
}

static void legend_group(Ui *ui, const View *view, const LegendGroup *group)
{
    UiBox sample = {EXACTLY(ENTRY_GAP + SAMPLE_LENGTH + SAMPLE_GAP),
                    .padding = {.left = ENTRY_GAP, .right = SAMPLE_GAP}};
    ui_open(ui, (UiBox){.height = FILL, .flow = FLOW_ROW, .justify = JUSTIFY_CENTRE});
    ui_text(ui, (UiBox){0}, (TextStyle){TYPE_KEY, COLOR_TEXT}, group->title);
    for (int i = 0; i < group->count; i++) {
        ui_picture(ui, sample, paint_sample, &(LineSample){view, group->kinds[i]},
                   sizeof(LineSample));
        ui_text(ui, (UiBox){0}, (TextStyle){TYPE_KEY, COLOR_QUIET},
                _(THOUGHT_NAMES[group->kinds[i]]));
    }
    ui_close(ui);
}

/* The titles go first where the room is short, as the lines are what needs explaining. */
static void legend(Ui *ui, const Scene *scene, int seat, float room, bool two_rows)
{
    LegendGroup groups[] = {
        {F_("{name}'s mind", ARG("name", SEAT_NAME(&scene->match->config, seat))),
         3,
         {THOUGHT_DANGER, THOUGHT_ESCAPE, THOUGHT_SHOT}},
        {_("Its target's dodges"), 2, {THOUGHT_WAY_OUT, THOUGHT_WAY_BLOCKED}},
    };
    float first = group_width(ui, &groups[0]);
    float second = group_width(ui, &groups[1]);
    bool has_titles = (two_rows ? fmaxf(first, second) : first + GROUP_GAP + second) <= room;
    for (int i = 0; i < COUNT_OF(groups); i++) {
        groups[i].title = has_titles ? groups[i].title : "";
        legend_group(ui, scene->view, &groups[i]);
    }
}

static bool key_is_free(const Hud *hud)
{
    return !bindings_use(&hud->profile->settings.bindings, KEY_MIND);
}

/* Nothing, if the key has been bound to something else. */
static void step_hint(const Hud *hud, const char *meaning)
{
    Hints hints = {{{{"X"}, meaning}}};
    if (!hud->ui->gamepad_in_use) {
        key_label(hud->ui->keyboard, KEY_MIND, hints.items[0].caps[0]);
    }
    if (hud->ui->gamepad_in_use || key_is_free(hud)) {
        widget_hints(hud->ui, &hints);
    }
}

/* The legend takes two rows where there is room for them. */
static void draw_strip(const Hud *hud, const HudAreas *areas)
{
    Ui *ui = hud->ui;
    const Scene *scene = &hud->session->scene;
    int seat = inspector_seat(&scene->inspector);
    char title[LABEL_SIZE];
    mind_step_title(scene, title);
    bool two_rows = areas->mind_strip.height >= 2 * MIND_ROW_HEIGHT;

    ui_begin_layout(ui, areas->mind_strip);
    ui_open(ui, two_rows ? (UiBox){.height = FILL}
                         : (UiBox){.height = FILL,
                                   .flow = FLOW_ROW,
                                   .justify = JUSTIFY_CENTRE,
                                   .gap = GROUP_GAP});
    if (seat != NO_SEAT) {
        legend(ui, scene, seat,
               areas->mind_strip.width -
                   (areas->compact ? 0 : STEP_HINT_WIDTH * hud_text_scale(ui)),
               two_rows);
    }
    if (!areas->compact) {
        const char *step =
            inspector_next_seat(&scene->inspector) == NO_SEAT ? _("Hide") : C_("bot", "Next");
        step_hint(hud, seat == NO_SEAT ? title : step);
    }
    ui_close(ui);
    ui_end_layout(ui);
}

bool mind_controls(const Hud *hud, const HudAreas *areas)
{
    Ui *ui = hud->ui;
    const Scene *scene = &hud->session->scene;
    if (!inspector_is_offered(&scene->inspector)) {
        return false;
    }
    if (areas->mind_strip.width > 0) {
        draw_strip(hud, areas);
    }

    bool pressed = ui->intent.key == KEY_MIND && !ui->intent.repeated && key_is_free(hud);
    if (areas->mind_button.width > 0) {
        Point centre;
        pressed |=
            top_bar_button(ui, areas->mind_button, _("Mind"), !hud->session->paused, &centre);
        draw_eye(ui->canvas, centre, button_color(scene));
    }
    return pressed || ui_take(ui, ACTION_MIND);
}
