#include "screens/play/replay/controls.h"

#include "base/text.h"
#include "base/translation.h"
#include "media/shapes.h"
#include "screens/play/hud/mind.h"
#include "ui/access.h"
#include "ui/hints.h"
#include "ui/panel.h"
#include "ui/widgets.h"
#include "views/common/duration.h"

#include <stdio.h>

enum {
    BAR_HEIGHT = 44,
    MAX_BAR_WIDTH = 1030,
    PLAY_WIDTH = 56,
    CLOCK_WIDTH = 130,
    SPEED_WIDTH = 56,
    SPEED_BUTTON_WIDTH = 36,
    TRACK_WIDTH = 6,
    KNOB_RADIUS = 8,
    SKIP_TICKS = 5 * TICKS_PER_SECOND,
    MAX_MARKED_ROUNDS = 100,
    NO_SEEK = -1,
};

static const float SLOWEST = 0.25f;
static const float FASTEST = 8;

/* Opens a button that lights up under the pointer, until close_button. The keys
 * do not come to it, since it has one of its own. Returns whether it was clicked. */
static bool open_button(Ui *ui, Size width, const char *label, const char *key)
{
    ui_open(ui, (UiBox){width, .padding = PAD(SPACE_TINY, SPACE_TINY)});
    ItemState state = ui_item(ui, (ItemSpec){ROLE_BUTTON, label, key, .pointer_only = true});
    ui_open(ui, (UiBox){.height = FILL,
                        .flow = FLOW_ROW,
                        .radius = CONTROL_RADIUS,
                        .background = state.hovered ? COLOR_OUTLINE : (Color){0}});
    return state.chosen;
}

static void close_button(Ui *ui)
{
    ui_close(ui);
    ui_close(ui);
}

static void paint_play_sign(Canvas *canvas, Rect area, const void *stopped)
{
    static const Point BAR = {5, 18};
    static const float BAR_RADIUS = 1.5f;
    static const float TRIANGLE_RADIUS = 11;
    Point centre = rect_centre(area);
    if (*(const bool *)stopped) {
        draw_polygon(canvas, (Point){centre.x - 1, centre.y}, TRIANGLE_RADIUS, 3, 0, COLOR_ACCENT);
        return;
    }
    for (int side = -1; side <= 1; side += 2) {
        Point middle = {centre.x + BAR.x * (float)side, centre.y};
        draw_box(canvas, rect_around(middle, BAR.x, BAR.y), BAR_RADIUS, COLOR_ACCENT);
    }
}

static bool play_button(Ui *ui, bool stopped)
{
    bool clicked = open_button(ui, (Size)EXACTLY(PLAY_WIDTH),
                               stopped ? C_("replay", "Play") : _("Pause"), "play");
    ui_picture(ui, (UiBox){.width = FILL}, paint_play_sign, &stopped, sizeof stopped);
    close_button(ui);
    return clicked || ui_take(ui, ACTION_ACCEPT) || ui_take(ui, ACTION_PAUSE);
}

static bool speed_button(Ui *ui, float width, const char *label, float direction)
{
    bool clicked = open_button(ui, (Size)EXACTLY(width), label, NULL);
    widget_chevron(ui, (UiBox){.width = FILL}, direction, COLOR_QUIET);
    close_button(ui);
    return clicked;
}

static void speed_control(Ui *ui, float button_width, float *speed)
{
    if (speed_button(ui, button_width, _("Slower"), -1) || ui_take(ui, ACTION_DOWN)) {
        *speed = fmaxf(*speed / 2, SLOWEST);
    }
    int hundredths = (int)(100 * *speed);
    int places = hundredths % 10 != 0 ? 2 : 1;
    char whole[DECIMAL_SIZE];
    snprintf(whole, sizeof whole, "%d", (int)*speed);
    ui_textf(ui, (UiBox){.width = EXACTLY(SPEED_WIDTH * hud_text_scale(ui))},
             (TextStyle){TYPE_BODY, COLOR_TEXT, ALIGN_CENTRE}, "%s×",
             *speed < 1 ? DECIMAL(places == 2 ? hundredths : hundredths / 10, places) : whole);
    if (speed_button(ui, button_width, _("Faster"), 1) || ui_take(ui, ACTION_UP)) {
        *speed = fminf(*speed * 2, FASTEST);
    }
}

static bool mind_button(Ui *ui, const Scene *scene)
{
    if (!inspector_is_offered(&scene->inspector)) {
        return false;
    }
    bool clicked = open_button(ui, (Size){0}, _("Mind"), NULL);
    mind_button_face(ui, scene);
    close_button(ui);
    return clicked;
}

static Point point_on(Rect track, int64_t position, Timeline timeline)
{
    float part = timeline.length > 0 ? (float)position / (float)timeline.length : 0;
    return point_mix(rect_west(track), rect_east(track), part);
}

static void paint_track(Canvas *canvas, Rect track, const void *data)
{
    static const Point ROUND_MARK = {3, 8};
    const Controller *controller = data;
    Timeline timeline = controller->type->timeline(controller->self);
    Point now = point_on(track, timeline.position, timeline);
    draw_line(canvas, rect_west(track), rect_east(track), TRACK_WIDTH, COLOR_OUTLINE);
    draw_line(canvas, rect_west(track), now, TRACK_WIDTH, COLOR_ACCENT);
    for (int round = 2; round <= timeline.rounds && timeline.rounds <= MAX_MARKED_ROUNDS; round++) {
        Point start =
            point_on(track, controller->type->round_start(controller->self, round), timeline);
        canvas_tile(canvas, rect_around(start, ROUND_MARK.x, ROUND_MARK.y), COLOR_PANEL);
    }
    draw_disc(canvas, now, KNOB_RADIUS, COLOR_TEXT);
}

static void describe_position(Ui *ui, Timeline timeline)
{
    char position[DURATION_SIZE];
    char length[DURATION_SIZE];
    duration_format(timeline.position, position);
    duration_format(timeline.length, length);
    /* TRANSLATORS: Two times, as in "0:12 of 1:30". */
    access_value(ui,
                 F_("{position} of {length}", ARG("position", position), ARG("length", length)));
}

/* Returns the position that the pointer or a finger is dragging the replay to, or NO_SEEK. */
static int64_t timeline_slider(Ui *ui, const Scene *scene, Scrubber *scrubber, float margin)
{
    float x = ui->intent.point.x;
    ui_open(ui, (UiBox){FILL, .padding = PAD(margin, 0)});
    ItemState state =
        ui_item(ui, (ItemSpec){ROLE_SLIDER, C_("replay", "Position"), .pointer_only = true});
    describe_position(ui, scene_timeline(scene));
    layout_set_painter(&ui->layout, paint_track, &scene->controller, sizeof(Controller));
    ui_close(ui);

    const Finger *finger = devices_finger_on(ui->devices, state.rect);
    bool moved = state.chosen;
    if (finger) {
        x = finger->point.x;
        moved = !scrubber->held || x != scrubber->finger_x;
        scrubber->finger_x = x;
    } else if (!moved && scrubber->held && ui->pointer_moved && ui->pointer_held) {
        x = ui->devices->pointer.x;
        moved = true;
    }
    scrubber->held = finger || moved || (scrubber->held && ui->pointer_held);

    Rect track = rect_inset(state.rect, margin, 0);
    float part = clamp((x - track.x) / track.width, 0, 1);
    return moved ? (int64_t)((double)part * (double)scene_timeline(scene).length) : NO_SEEK;
}

/* The position that a key asks for, or NO_SEEK. */
static int64_t skip(Ui *ui, Controller controller, Timeline timeline)
{
    int round = controller.match->round;
    if (ui_take(ui, ACTION_RIGHT)) {
        return timeline.position + SKIP_TICKS;
    }
    if (ui_take(ui, ACTION_LEFT)) {
        return timeline.position > SKIP_TICKS ? timeline.position - SKIP_TICKS : 0;
    }
    if (ui_take(ui, ACTION_NEXT)) {
        return controller.type->round_start(controller.self, round + 1);
    }
    if (ui_take(ui, ACTION_PREVIOUS)) {
        bool begun = controller.match->phase != PHASE_COUNTDOWN;
        return controller.type->round_start(controller.self, begun ? round : round - 1);
    }
    return NO_SEEK;
}

static void clock_text(Ui *ui, Size width, Timeline timeline)
{
    char position[DURATION_SIZE];
    char length[DURATION_SIZE];
    duration_format(timeline.position, position);
    duration_format(timeline.length, length);
    ui_textf(ui, (UiBox){width}, (TextStyle){TYPE_SMALL, COLOR_QUIET, ALIGN_CENTRE}, "%s / %s",
             position, length);
}

static void key_hints(Ui *ui)
{
    Hints hints = {{{{"A"}, _("Pause")},
                    {{"← →"}, C_("replay", "Seek")},
                    {{"↑ ↓"}, _("Speed")},
                    {{"LB", "RB"}, C_("replay", "Round")}}};
    if (!ui->gamepad_in_use) {
        text_copy(hints.items[0].caps[0], CAP_TEXT_SIZE, C_("key", "Space"));
        text_copy(hints.items[3].caps[0], CAP_TEXT_SIZE, C_("key", "PgUp"));
        text_copy(hints.items[3].caps[1], CAP_TEXT_SIZE, C_("key", "PgDn"));
    }

    ui_open(ui, (UiBox){.height = FILL,
                        .flow = FLOW_ROW,
                        .justify = JUSTIFY_CENTRE,
                        .padding.top = SPACE_SMALL});
    widget_hints(ui, &hints);
    ui_close(ui);
}

/* What the player has asked of the bar in this frame. */
typedef struct BarInput {
    bool toggled;
    bool next_mind;
    int64_t dragged_to;
} BarInput;

/* With room for two rows, the timeline has the upper one. */
static BarInput bar(Ui *ui, PlaySession *session, Scrubber *scrubber, const HudAreas *areas)
{
    const Scene *scene = &session->scene;
    Timeline timeline = scene_timeline(scene);
    bool compact = areas->compact;
    bool stacked = areas->replay_controls.height >= 2 * REPLAY_ROW_HEIGHT;
    UiBox row = {.height = FILL, .flow = FLOW_ROW};
    BarInput input = {0};
    ui_open(ui, panel_plate(compact ? (UiBox){.height = FILL}
                                    : (UiBox){{.max = MAX_BAR_WIDTH}, EXACTLY(BAR_HEIGHT)}));

    if (stacked) {
        ui_open(ui, row);
        input.dragged_to = timeline_slider(ui, scene, scrubber, SPACE_WIDE);
        input.next_mind = mind_button(ui, scene);
        ui_close(ui);
    }
    ui_open(ui, row);
    input.toggled = play_button(ui, session->paused || timeline.position == timeline.length);
    if (!stacked) {
        input.dragged_to = timeline_slider(ui, scene, scrubber, SPACE_MEDIUM);
    }
    clock_text(ui, stacked ? (Size)FILL : (Size)EXACTLY(CLOCK_WIDTH * hud_text_scale(ui)),
               timeline);
    speed_control(ui, compact ? REPLAY_ROW_HEIGHT : SPEED_BUTTON_WIDTH, &session->speed);
    input.next_mind |= !stacked && mind_button(ui, scene);
    ui_close(ui);
    ui_close(ui);
    return input;
}

void replay_controls(Ui *ui, PlaySession *session, Scrubber *scrubber, const HudAreas *areas)
{
    Scene *scene = &session->scene;
    Timeline timeline = scene_timeline(scene);
    bool was_held = scrubber->held;
    ui_begin_layout(ui, areas->replay_controls);
    BarInput input = bar(ui, session, scrubber, areas);
    if (!areas->compact) {
        key_hints(ui);
    }
    ui_end_layout(ui);

    if (input.next_mind) {
        scene_step_mind(scene);
    }
    if (input.dragged_to != NO_SEEK) {
        scene_scrub(scene, input.dragged_to);
        return;
    }

    /* A drag leaves a mind that is shown only roughly right, so letting go seeks exactly. */
    int64_t target = skip(ui, scene->controller, timeline);
    if (target == NO_SEEK && was_held && !scrubber->held &&
        inspector_seat(&scene->inspector) != NO_SEAT) {
        target = timeline.position;
    }
    if (input.toggled) {
        bool ended = timeline.position == timeline.length;
        session->paused = !session->paused && !ended;
        target = ended ? 0 : target;
    }
    if (target != NO_SEEK) {
        scene_seek(scene, target);
    }
}
