#include "screens/play/results/mission.h"

#include "base/translation.h"
#include "screens/common/pictures.h"
#include "screens/common/stars.h"
#include "ui/access.h"
#include "ui/panel.h"

enum {
    MIN_STARS_HEIGHT = 64,
    MAX_STARS_HEIGHT = 120,
    MIN_ROW_HEIGHT = 50,
    MAX_ROW_HEIGHT = 110,
    ROW_STAR_WIDTH = 32,
};

static const float STAR_INTERVAL = 0.3f;
static const float MIDDLE_STAR_SCALE = 1.25f;

bool results_are_of_mission(const PlaySession *session)
{
    const MatchConfig *config = &session->scene.match->config;
    return stars_are_at_stake(config->game, &config->rules) && session->scene.match->world.over;
}

static MissionReport report_of(const PlaySession *session)
{
    const Match *match = session->scene.match;
    return mission_kit_of(match->config.game)->report(&match->world, &match->config);
}

typedef struct StarRow {
    unsigned stars;
    float age;
} StarRow;

/* They grow into their places one after another. */
static void paint_stars(Canvas *canvas, Rect area, const void *data)
{
    const StarRow *row = data;
    float radius = fminf(area.width / 7, area.height / (2.2f * MIDDLE_STAR_SCALE));
    for (int star = 0; star < STARS_PER_MISSION; star++) {
        bool is_middle = star == 1;
        float own = radius * (is_middle ? MIDDLE_STAR_SCALE : 1);
        Point shift = {(float)(star - 1) * 2.35f * radius, (is_middle ? 0 : 0.3f) * radius};
        Point centre = point_add(rect_centre(area), shift);
        float grown = ease_out(row->age / STAR_INTERVAL - (float)star);
        picture_draw_star(canvas, centre, own, false);
        if ((row->stars >> star & 1) && grown > 0) {
            picture_draw_star(canvas, centre, own * grown, true);
        }
    }
}

static void add_line(Ui *ui, Color color, const char *text)
{
    ui_text(ui, (UiBox){0}, (TextStyle){TYPE_SMALL, color, ALIGN_CENTRE, .wrap = true}, text);
}

static void add_gains(Ui *ui, const Profile *profile, const PlaySession *session)
{
    const MatchConfig *config = &session->scene.match->config;
    const MissionKit *kit = mission_kit_of(config->game);
    Stars stars = stars_load(profile, config->game);
    int next = config->rules.values[config->game->levels->option] + 1;
    add_line(ui, COLOR_TEXT,
             P_("You have {stars} of {count} star", "You have {stars} of {count} stars",
                (int64_t)STARS_PER_MISSION * stars.mission_count, ARG("stars", stars.total)));

    for (int paint = 0; paint < kit->paint_count; paint++) {
        int needed = kit->paint_stars[paint];
        if (session->stars.total_before < needed && needed <= stars.total) {
            add_line(ui, COLOR_ACCENT,
                     F_("New paint: {paint}", ARG("paint", _(kit->paint_name(paint)))));
        }
    }
    if (next <= stars.mission_count && !stars_open_mission(&stars, next) &&
        !scene_keeps_own_time(&session->scene)) {
        add_line(ui, COLOR_ACCENT,
                 P_("The next mission opens at {count} star",
                    "The next mission opens at {count} stars", stars_needed(next)));
    }
}

static void add_advice(Ui *ui, const MissionReport *report)
{
    if (report->downfall[0] != '\0') {
        add_line(ui, COLOR_ACCENT, report->downfall);
    }
    if (report->brief.hint[0] != '\0') {
        add_line(ui, COLOR_TEXT, report->brief.hint);
    }
}

static void add_words(Ui *ui, const Profile *profile, const PlaySession *session,
                      const MissionReport *report)
{
    podium_open_words(ui);
    if (report->stars == 0) {
        add_advice(ui, report);
    } else if (session->stars.counted) {
        add_gains(ui, profile, session);
    } else {
        add_line(
            ui, COLOR_TEXT,
            _("These stars are not kept. That takes a built-in mission, its own rules, and no bot."));
    }
    ui_close(ui);
}

void results_mission_podium(Ui *ui, const Profile *profile, const PlaySession *session,
                            Confetti *confetti)
{
    MissionReport report = report_of(session);
    StarRow row = {report.stars, confetti ? ui->age : STARS_PER_MISSION};
    podium_open_plate(ui, report.stars ? COLOR_ACCENT : COLOR_OUTLINE,
                      report.stars ? confetti : NULL);
    ui_picture(ui, (UiBox){.height = FILL_WITHIN(MIN_STARS_HEIGHT, MAX_STARS_HEIGHT)}, paint_stars,
               &row, sizeof row);
    bool has_advice = report.downfall[0] != '\0' || report.brief.hint[0] != '\0';
    bool has_words = report.stars ? session_people(session) != 0 : has_advice;
    if (has_words) {
        add_words(ui, profile, session, &report);
    }
    ui_close(ui);
}

void results_mission_rows(Ui *ui, const PlaySession *session)
{
    MissionReport report = report_of(session);
    ui_open(ui, panel_plate((UiBox){.height = FILL,
                                    .justify = JUSTIFY_CENTRE,
                                    .padding = PAD(ui->style->padding, SPACE_SMALL)}));
    for (int star = 0; star < STARS_PER_MISSION; star++) {
        bool won = report.stars >> star & 1;
        ui_open(ui, (UiBox){.height = FILL_WITHIN(MIN_ROW_HEIGHT, MAX_ROW_HEIGHT),
                            .flow = FLOW_ROW,
                            .gap = SPACE_LARGE,
                            .padding = PAD(0, SPACE_TINY),
                            .grows = true});
        picture_star(ui, ROW_STAR_WIDTH, won);
        access_text(ui, won ? _("Star won") : _("Star missed"));

        ui_open(ui, (UiBox){FILL, .justify = JUSTIFY_CENTRE, .gap = SPACE_HAIR});
        ui_text(ui, (UiBox){0},
                (TextStyle){ui->form == FORM_WIDE ? TYPE_HEADING : TYPE_STRONG,
                            won ? COLOR_TEXT : COLOR_QUIET, .wrap = true},
                report.brief.star_needs[star]);
        ui_text(ui, (UiBox){0}, (TextStyle){TYPE_SMALL, COLOR_QUIET}, report.figures[star]);
        ui_close(ui);

        if (session->stars.fresh >> star & 1) {
            ui_text(ui, (UiBox){0}, (TextStyle){TYPE_STRONG, COLOR_ACCENT}, C_("star", "New"));
        }
        ui_close(ui);
    }
    ui_close(ui);
}
