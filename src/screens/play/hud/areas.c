#include "screens/play/hud/areas.h"

#include "screens/play/hud/scoreboard.h"

enum {
    MARGIN = 20,
    BAR_HEIGHT = 54,
    BAR_SIDE = 220,
    ONLINE_BAR_SIDE = 330,
    MENU_HINT_WIDTH = 100,
    MIND_STRIP_HEIGHT = 42,
    SCORES_GAP = 14,
    OBJECTIVE_HEIGHT = 36,
    HEADLINE_ROW_HEIGHT = 28, /* under a bar that the objective has taken */

    COMPACT_MARGIN = 6,
    COMPACT_BAR_HEIGHT = 50,
    BAR_BUTTON_SIDE = 54,
    ROUND_WIDTH = 112,
    PING_WIDTH = 62,
    MIN_HEADLINE_WIDTH = 200,
    HEADLINE_HEIGHT = 40,
    COMPACT_OBJECTIVE_HEIGHT = 30,
    /* Where there is room, the controls rise this far, to where a thumb rests. */
    CONTROLS_LIFT = 48,
};

/* How compact areas are arranged. */
static const struct {
    int replay_rows;
    bool scores_have_a_row; /* and do not share the bar */
    bool cramped;           /* too narrow for a whole wide game, or for two people side by side */
    bool game_rises;        /* to the top of its area, away from the thumbs */
    bool controls_flank;    /* the game, as there is no room under it */
} LOOKS[FORM_COUNT] = {
    [FORM_WIDE] = {1},
    [FORM_NARROW] = {2, .scores_have_a_row = true, .cramped = true, .game_rises = true},
    [FORM_SHORT] = {1, .controls_flank = true},
};

/* A game is turned only if that makes it this much larger. */
static const float TURNING_GAIN = 1.08f;

static HudAreas desktop_areas(const Hud *hud)
{
    HudAreas areas = {0};
    Rect rest = rect_inset(hud->ui->screen, MARGIN, 0);
    Rect bar = rect_inset(cut_top(&rest, BAR_HEIGHT), SPACE_CONTROLS, 0);
    areas.round = cut_left(&bar, BAR_SIDE * hud_text_scale(hud->ui));
    areas.status = cut_right(&bar, hud->server ? ONLINE_BAR_SIDE : BAR_SIDE);
    areas.menu_button = cut_right(&areas.status, MENU_HINT_WIDTH * hud_text_scale(hud->ui));
    cut_right(&areas.status, SPACE_SMALL);
    areas.headline = bar;
    if (hud_has_objective(hud)) {
        areas.objective = rect_around(rect_centre(bar), bar.width, OBJECTIVE_HEIGHT);
        areas.headline = cut_top(&rest, HEADLINE_ROW_HEIGHT - SPACE_TINY);
        areas.headline.y -= SPACE_TIGHT;
        areas.headline.height = HEADLINE_ROW_HEIGHT;
    }

    cut_bottom(&rest, MARGIN);
    if (scene_can_seek(&hud->session->scene)) {
        areas.replay_controls = cut_bottom(&rest, REPLAY_CONTROLS_HEIGHT);
        cut_bottom(&rest, SPACE_CONTROLS);
    }
    areas.scores = cut_bottom(&rest, SCOREBOARD_HEIGHT);
    if (inspector_is_offered(&hud->session->scene.inspector)) {
        areas.mind_strip = cut_bottom(&rest, MIND_STRIP_HEIGHT);
    } else {
        cut_bottom(&rest, SCORES_GAP);
    }
    areas.game = rest;
    return areas;
}

static Rect cut_bar_button(Rect *bar)
{
    Rect button = cut_right(bar, BAR_BUTTON_SIDE);
    button.height = BAR_BUTTON_SIDE;
    return button;
}

static Rect cut_legend(const Hud *hud, Rect *rest, int rows)
{
    bool shown = inspector_seat(&hud->session->scene.inspector) != NO_SEAT;
    return shown ? cut_top(rest, (float)(rows * MIND_ROW_HEIGHT)) : (Rect){0};
}

static Rect cut_objective(const Hud *hud, Rect *rest)
{
    if (!hud_has_objective(hud)) {
        return (Rect){0};
    }
    Rect row = cut_top(rest, COMPACT_OBJECTIVE_HEIGHT);
    cut_top(rest, SPACE_TINY);
    return row;
}

static void cut_compact_bar(const Hud *hud, HudAreas *areas, Rect *rest)
{
    Rect bar = cut_top(rest, COMPACT_BAR_HEIGHT);
    cut_left(&bar, COMPACT_MARGIN);
    areas->menu_button = cut_bar_button(&bar);
    if (hud->server) {
        areas->chat_button = cut_bar_button(&bar);
        areas->status = cut_right(&bar, PING_WIDTH * hud_text_scale(hud->ui));
    }
    /* A replay has this button among its controls. */
    const Scene *scene = &hud->session->scene;
    if (inspector_is_offered(&scene->inspector) && !scene_can_seek(scene)) {
        areas->mind_button = cut_bar_button(&bar);
    }

    if (LOOKS[hud->ui->form].scores_have_a_row) {
        areas->round = areas->headline = bar;
        areas->scores = cut_top(rest, SCORE_CHIP_HEIGHT);
        cut_top(rest, COMPACT_MARGIN);
        areas->objective = cut_objective(hud, rest);
        areas->mind_strip = cut_legend(hud, rest, 2);
        return;
    }
    Rect row = areas->objective = cut_objective(hud, rest);
    areas->mind_strip = cut_legend(hud, rest, 1);
    areas->round = cut_left(&bar, ROUND_WIDTH * hud_text_scale(hud->ui));
    Rect scores = cut_left(&bar, fminf(scoreboard_chips_width(&hud->session->scene), bar.width));
    areas->scores = rect_around(rect_centre(scores), scores.width, SCORE_CHIP_HEIGHT);
    if (bar.width >= MIN_HEADLINE_WIDTH) {
        areas->headline = rect_inset(bar, COMPACT_MARGIN, 0);
    } else if (row.width > 0) {
        areas->objective = cut_left(&row, row.width / 2);
        areas->headline = rect_inset(row, COMPACT_MARGIN, -SPACE_TINY);
    } else {
        areas->headline = (Rect){rest->x, rest->y, rest->width, HEADLINE_HEIGHT};
    }
}

static float fit(Rect area, Point size)
{
    return fminf(area.width / size.x, area.height / size.y);
}

/* Keys cannot follow a picture that has been turned. */
static bool should_turn(const Hud *hud, Rect area, SeatSet touching)
{
    const Scene *scene = &hud->session->scene;
    Point size = scene->view->measure(&scene->match->world);
    return scene->view->can_turn && hud->ui->touch_in_use &&
           touching == session_people(hud->session) &&
           fit(area, (Point){size.y, size.x}) > TURNING_GAIN * fit(area, size);
}

/* Moves the game to the top of its area, away from the thumbs, and returns the room below it. */
static Rect raise_game(const Hud *hud, HudAreas *areas)
{
    const Scene *scene = &hud->session->scene;
    Point size = scene->view->measure(&scene->match->world);
    size = areas->turned ? (Point){size.y, size.x} : size;
    return cut_bottom(&areas->game, areas->game.height - size.y * fit(areas->game, size));
}

/* Two people have a half each: face to face, or side by side. */
static void share_out(HudAreas *areas, TouchPlace whole, SeatSet touching, bool facing,
                      float column_width)
{
    int first = seats_first(touching);
    int second = seats_first(touching & (SeatSet)~seat_bit(first));
    if (second != NO_SEAT && facing) {
        Rect half = cut_top(&whole.reach, whole.reach.height / 2);
        areas->places[second] =
            (TouchPlace){half, {half.x, half.y, half.width, TOUCH_ROW_HEIGHT}, .opposite = true};
    } else if (second != NO_SEAT) {
        float width = whole.arrangement == TOUCH_COLUMN ? column_width : whole.controls.width / 2;
        areas->places[second] =
            (TouchPlace){cut_right(&whole.reach, whole.reach.width / 2),
                         cut_right(&whole.controls, width), .arrangement = whole.arrangement};
        whole.controls.width = width;
    }
    areas->places[first] = whole;
}

/* The controls lie under the game, or beside it on a phone that is held sideways. There, two
 * people have a side each. */
static void place_controls(const Hud *hud, HudAreas *areas, SeatSet touching)
{
    const Ui *ui = hud->ui;
    const View *view = hud->session->scene.view;
    bool facing = seats_count(touching) > 1 && ui->screen.height > ui->screen.width &&
                  (view->can_turn || LOOKS[ui->form].cramped);

    TouchPlace whole = {ui->screen};
    cut_top(&whole.reach, fmaxf(areas->game.y, BAR_BUTTON_SIDE));
    whole.controls =
        (Rect){0, ui->screen.height - TOUCH_ROW_HEIGHT, ui->screen.width, TOUCH_ROW_HEIGHT};
    if (!LOOKS[ui->form].controls_flank && view->touch.steering != STEERING_SWIPES) {
        cut_bottom(&areas->game, TOUCH_ROW_HEIGHT - COMPACT_MARGIN);
        cut_top(&areas->game, facing ? TOUCH_ROW_HEIGHT : 0);
    } else if (view->touch.steering != STEERING_SWIPES) {
        bool shared = seats_count(touching) > 1;
        Rect room = shared ? rect_inset(ui->screen, touch_column_width(&view->touch), 0)
                           : touch_room_between(&view->touch, ui->screen);
        areas->game = (Rect){room.x, areas->game.y, room.width, areas->game.height};
        areas->cramped = true;
        whole.arrangement = shared ? TOUCH_COLUMN : TOUCH_FLANKS;
    }

    areas->turned = should_turn(hud, areas->game, touching);
    if (LOOKS[ui->form].game_rises && !facing) {
        areas->spare = raise_game(hud, areas);
        float lift = clamp((whole.controls.y - areas->spare.y) / 2, 0, CONTROLS_LIFT);
        whole.controls.y -= lift;
        areas->spare.height -= lift;
    }
    share_out(areas, whole, touching, facing, touch_column_width(&view->touch));
}

HudAreas hud_areas(const Hud *hud)
{
    const Ui *ui = hud->ui;
    SeatSet touching = session_touching(hud->session, hud->ui->devices);
    if (!ui_expects_fingers(ui) && touching == 0) {
        return desktop_areas(hud);
    }

    HudAreas areas = {.compact = true, .cramped = LOOKS[ui->form].cramped};
    Rect rest = rect_inset(ui->screen, COMPACT_MARGIN, 0);
    cut_compact_bar(hud, &areas, &rest);
    cut_bottom(&rest, COMPACT_MARGIN);
    if (scene_can_seek(&hud->session->scene)) {
        int rows = LOOKS[ui->form].replay_rows;
        areas.replay_controls = cut_bottom(&rest, (float)(rows * REPLAY_ROW_HEIGHT));
        cut_bottom(&rest, COMPACT_MARGIN);
    }

    areas.game = rest;
    if (touching != 0) {
        place_controls(hud, &areas, touching);
    } else {
        areas.turned = should_turn(hud, areas.game, touching);
    }
    return areas;
}
