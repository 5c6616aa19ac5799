#include "screens/play/hud/banner.h"

#include "screens/play/hud/obstacles.h"
#include "screens/play/hud/scoreboard.h"
#include "screens/play/outcome_text.h"
#include "ui/access.h"
#include "views/common/teams.h"

static const float FADE_SECONDS = 0.3f;
/* By then every piece has come to rest. */
static const float DELAY_SECONDS = 0.15f;
static const float OPACITY = 0.92f;
/* In radii of a piece, or of the winner's badge. */
static const float CLEARANCE = 4;
static const float EMBLEM_RADIUS = 0.75f;
static const float BADGE_WIDTH = 2.8f;

typedef struct BannerLook {
    Type type;
    float badge_radius;
    Point padding;
    float margin; /* at least, to either side of the screen */

} BannerLook;

static const BannerLook LOOKS[FORM_COUNT] = {
    [FORM_WIDE] = {TYPE_SCORE, 24, {32, 22}, 54},
    [FORM_NARROW] = {TYPE_HEADING, 18, {18, 16}, 12},
    [FORM_SHORT] = {TYPE_HEADING, 18, {18, 16}, 12},
};

typedef struct Winner {
    const Scene *scene;
    int seat;
    float radius;
} Winner;

static void paint_winner(Canvas *canvas, Rect area, const void *data)
{
    const Winner *winner = data;
    int teams = scene_teams(winner->scene);
    if (teams > 0) {
        draw_team_emblem(canvas, rect_centre(area), EMBLEM_RADIUS * winner->radius,
                         team_of(winner->seat, teams));
    } else {
        scene_draw_badge(winner->scene, canvas, (Spot){rect_centre(area), winner->radius},
                         winner->seat);
    }
}

static Rect place_banner(const Hud *hud, Rect area, const OutcomeText *outcome, float badge_width)
{
    const BannerLook *look = &LOOKS[hud->ui->form];
    float beside = badge_width + 2 * look->padding.x;
    LabelStyle style = {look->type, .max_width = hud->ui->screen.width - beside - 2 * look->margin,
                        .wrap = true};
    Point size = label_size(hud->ui->canvas, outcome->text, style);
    if (outcome->detail[0] != '\0') {
        style.type = TYPE_STRONG;
        Point detail = label_size(hud->ui->canvas, outcome->detail, style);
        size = (Point){fmaxf(size.x, detail.x), size.y + detail.y + SPACE_HAIR};
    }
    size = point_add(size, (Point){beside, 2 * look->padding.y});
    Obstacles obstacles = obstacles_find(hud, area, CLEARANCE);
    return obstacles_place_notice(area, size, &obstacles);
}

void banner_draw(const Hud *hud, Rect area)
{
    Ui *ui = hud->ui;
    const BannerLook *look = &LOOKS[ui->form];
    const Scene *scene = &hud->session->scene;
    OutcomeText outcome = scene->match->phase == PHASE_FINISHED
                              ? outcome_text_of_match(hud->session)
                              : outcome_text_of_round(hud->session);
    Winner winner = {scene, seats_first(outcome.winners), look->badge_radius};
    bool won = outcome.winners != 0;
    float badge_width = won ? BADGE_WIDTH * look->badge_radius : 0;

    access_announce(ui, outcome.text);
    access_announce(ui, outcome.detail);
    scoreboard_announce(hud);

    ui_begin_layout(ui, place_banner(hud, area, &outcome, badge_width));
    ui_open(ui, (UiBox){.height = FILL,
                        .flow = FLOW_ROW,
                        .padding = PAD(look->padding.x - SPACE_TIGHT, 0),
                        .background = color_fade(COLOR_BACKGROUND, OPACITY),
                        .border = won ? scene_side_color(scene, winner.seat) : COLOR_OUTLINE,
                        .border_width = FOCUS_WIDTH,
                        .radius = PANEL_RADIUS,
                        .fade = 1 - ease_out((scene_phase_seconds(scene) - DELAY_SECONDS) /
                                             FADE_SECONDS)});
    if (won) {
        ui_picture(ui, (UiBox){.width = EXACTLY(badge_width)}, paint_winner, &winner,
                   sizeof winner);
    }

    ui_open(ui, (UiBox){FILL, .justify = JUSTIFY_CENTRE, .gap = SPACE_CONTROLS});
    ui_text(ui, (UiBox){0}, (TextStyle){look->type, COLOR_TEXT, ALIGN_CENTRE, .wrap = true},
            outcome.text);
    if (outcome.detail[0] != '\0') {
        ui_text(ui, (UiBox){0}, (TextStyle){TYPE_STRONG, COLOR_ACCENT, ALIGN_CENTRE, .wrap = true},
                outcome.detail);
    }
    ui_close(ui);
    ui_close(ui);
    ui_end_layout(ui);
}
