#include "screens/play/hud/headlines.h"

#include "base/text.h"
#include "base/translation.h"
#include "media/pill.h"
#include "screens/common/campaign.h"
#include "screens/common/control_hints.h"
#include "screens/play/hud/briefing.h"
#include "ui/access.h"
#include "views/common/duration.h"

#include <string.h>

enum {
    HEADLINE_TICKS = 3 * TICKS_PER_SECOND,
    FRESH_HEADLINE_TICKS = HEADLINE_TICKS / 2, /* which a warning waits for */
    HEADLINE_FADE_TICKS = 30,
    CLOCK_WARNING_TICKS = 10 * TICKS_PER_SECOND,
    MIN_ONE_LINE_WIDTH = 180,
    DETAIL_GAP = 14,
    BRIEFING_TICKS = 4 * TICKS_PER_SECOND, /* for which its line stays, once play begins */
    PICTURE_RADIUS = 13,
    PICTURE_WIDTH = 2 * PICTURE_RADIUS + SPACE_TIGHT,
};

static const float PILL_OPACITY = 0.88f;

typedef struct Caption {
    char title[LABEL_SIZE];
    char detail[LABEL_SIZE];
} Caption;

typedef struct Headline {
    Color color;
    char text[LABEL_SIZE]; /* empty if there is none */
    bool has_picture;
    int topic; /* of the guide, whose picture that is */
} Headline;

/* Where there is room, a round with an objective goes by the name of its mode. */
static Caption caption_of(const Hud *hud, bool is_roomy)
{
    const Match *match = hud->session->scene.match;
    const View *view = hud->session->scene.view;
    Goal goal = match->config.goal;
    Caption caption = {0};

    bool has_rounds = hud_counts_rounds(hud);
    if (has_rounds && is_roomy && hud_has_objective(hud)) {
        text_copy(caption.title, LABEL_SIZE, view->caption(&match->world));
        text_say(caption.detail, LABEL_SIZE,
                 goal.kind == GOAL_ROUNDS
                     ? N_("Round {round} of {count}")
                     : NP_("Round {round}, first to {count}", "Round {round}, first to {count}"),
                 ARG("round", match->round), ARG("count", goal.count));
        return caption;
    }
    if (has_rounds) {
        text_say(caption.title, LABEL_SIZE, "Round {round}", ARG("round", match->round));
        text_say(
            caption.detail, LABEL_SIZE,
            goal.kind == GOAL_ROUNDS
                /* TRANSLATORS: Beside or under "Round 2": how many rounds there are. Very short. */
                ? NC_("rounds", "of {count}")
                /* TRANSLATORS: Beside or under "Round 2": how many wins take the match. Very short.
                 */
                : NP_("first to {count}", "first to {count}"),
            ARG("count", goal.count));
        return caption;
    }

    text_copy(caption.title, LABEL_SIZE,
              view->caption ? view->caption(&match->world) : _(match->config.game->title));
    bool is_level = game_is_in_campaign(match->config.game, &match->config.rules);
    int best = is_level ? 0 : best_run(hud->profile, &match->config).score;
    if (is_level && hud_has_objective(hud)) {
        memcpy(caption.detail, briefing_of(hud).heading, LABEL_SIZE);
    } else if (is_level) {
        duration_format(match->world.tick, caption.detail);
    } else if (best > 0 && session_is_own_run(hud->session)) {
        /* TRANSLATORS: The player's record. Very short. */
        text_say(caption.detail, LABEL_SIZE, "best {score}", ARG("score", best));
    }
    return caption;
}

/* In one line, or in two where that would not fit. */
static void draw_round(const Hud *hud, Rect area)
{
    Ui *ui = hud->ui;
    bool is_roomy = area.width >= MIN_ONE_LINE_WIDTH;
    Caption caption = caption_of(hud, is_roomy);
    float width = label_size(ui->canvas, caption.title, (LabelStyle){.type = TYPE_STRONG}).x +
                  DETAIL_GAP +
                  label_size(ui->canvas, caption.detail, (LabelStyle){.type = TYPE_BODY}).x;
    bool one_line = is_roomy && width <= area.width;
    bool is_tall =
        !one_line && caption.detail[0] != '\0' &&
        label_line_height(ui->canvas, TYPE_STRONG) + label_line_height(ui->canvas, TYPE_KEY) >
            area.height;
    Type title = label_fitting(ui->canvas, caption.title, is_roomy && !is_tall ? area.width : 0,
                               TYPE_STRONG, TYPE_KEY);

    /* A long title takes the second line from the detail. */
    if (label_size(ui->canvas, caption.title, (LabelStyle){.type = title}).x > area.width) {
        draw_label(ui->canvas, rect_west(area),
                   (LabelStyle){title, COLOR_TEXT, .max_width = area.width - SPACE_TINY,
                                .wrap = strchr(caption.title, ' ') != NULL,
                                .max_height = area.height},
                   caption.title);
        access_text_at(ui, area, caption.title);
        return;
    }

    ui_begin_layout(ui, area);
    ui_open(ui,
            one_line
                ? (UiBox){.height = FILL, .flow = FLOW_ROW, .gap = DETAIL_GAP}
                : (UiBox){.height = FILL, .justify = JUSTIFY_CENTRE, .padding.right = SPACE_TINY});
    ui_text(ui, (UiBox){0}, (TextStyle){title, COLOR_TEXT}, caption.title);
    if (caption.detail[0] != '\0') {
        ui_text(ui, (UiBox){0}, (TextStyle){one_line ? TYPE_BODY : TYPE_KEY, COLOR_QUIET},
                caption.detail);
    }
    ui_close(ui);
    ui_end_layout(ui);
}

/* What something new in the round is, or else for a moment the line of its briefing. */
static bool explain(const Hud *hud, Headline *headline)
{
    const Scene *scene = &hud->session->scene;
    Explanation explanation;
    if (!scene->view->explain || scene->match->phase != PHASE_PLAYING) {
        return false;
    }
    if (scene->view->explain(scene->visuals, &explanation)) {
        *headline = (Headline){color_fade(COLOR_TEXT, explanation.opacity), .has_picture = true,
                               .topic = explanation.topic};
        memcpy(headline->text, explanation.text, LABEL_SIZE);
        return true;
    }

    int left = BRIEFING_TICKS - scene->match->world.tick;
    if (left <= 0 || !hud_has_objective(hud) || !briefing_is_due(hud)) {
        return false;
    }
    headline->color = color_fade(COLOR_TEXT, (float)left / HEADLINE_FADE_TICKS);
    memcpy(headline->text, briefing_of(hud).text, LABEL_SIZE);
    return true;
}

/* The last seconds if time is running out, or else a warning, an explanation, or the latest event.
 */
static Headline headline_of(const Hud *hud)
{
    const PlaySession *session = hud->session;
    const Scene *scene = &session->scene;
    int ticks_left = scene->view->ticks_left(&scene->match->world);
    bool fresh = scene->headline[0] != '\0' && scene->headline_ticks < FRESH_HEADLINE_TICKS;
    Headline headline = {COLOR_DANGER};

    if (ticks_left > 0 && ticks_left <= CLOCK_WARNING_TICKS) {
        scene->view->deadline(&scene->match->world, duration_seconds_left(ticks_left),
                              headline.text);
    } else if (!fresh &&
               ((scene->view->warn && scene->view->warn(&scene->match->world, headline.text)) ||
                explain(hud, &headline))) {
        return headline;
    } else if (session_is_hurrying(session)) {
        headline.color = COLOR_QUIET;
        text_say(headline.text, LABEL_SIZE, "Fast forward, while the bots finish");
    } else if (scene->headline_ticks < HEADLINE_TICKS) {
        float left = (float)(HEADLINE_TICKS - scene->headline_ticks);
        headline.color = color_fade(COLOR_ACCENT, left / HEADLINE_FADE_TICKS);
        memcpy(headline.text, scene->headline, LABEL_SIZE);
    }
    return headline;
}

/* The input of a lone player who should be shown their keys, or NULL. */
static const SeatInput *newcomer(const Hud *hud)
{
    const PlaySession *session = hud->session;
    const Scene *scene = &session->scene;
    int seat = seats_first(session_people(session));
    bool learned =
        scene->match->round > 1 || (scene->headline[0] != '\0' && match_has_rivals(scene->match));
    return seat != NO_SEAT && session->inputs[seat].alone && !learned && !hud->ui->touch_in_use
               ? &session->inputs[seat]
               : NULL;
}

static Control control_in_hand(const Hud *hud, const SeatInput *input)
{
    Control control = hud->ui->gamepad_in_use ? CONTROL_FIRST_PAD : seat_input_keys(input);
    return input->follows_mouse && !hud->ui->devices->points_by_touch ? CONTROL_MOUSE : control;
}

static void draw_keys(const Hud *hud, Rect area, Control control)
{
    Hints hints = control_hints(hud->ui, &hud->profile->settings.bindings, hud->session->scene.view,
                                control, true);
    /* The first is the easiest to guess. */
    if (hints_width(hud->ui->canvas, &hints) > area.width && hints.items[2].meaning) {
        memmove(hints.items, hints.items + 1, (MAX_HINTS - 1) * sizeof(Hint));
    }
    draw_hints(hud->ui->canvas, rect_centre(area), ALIGN_CENTRE, &hints);
}

/* With any picture before it. The style's greatest width includes that. */
static void draw_headline(const Hud *hud, Rect area, LabelStyle style, const Headline *headline)
{
    Canvas *canvas = hud->ui->canvas;
    if (headline->has_picture) {
        style.max_width -= PICTURE_WIDTH;
        if (style.align == ALIGN_CENTRE) {
            float width = label_size(canvas, headline->text, style).x + PICTURE_WIDTH;
            area = rect_around(rect_centre(area), width, area.height);
        }
        Spot picture = {rect_west(cut_left(&area, PICTURE_WIDTH)), PICTURE_RADIUS};
        picture.centre.x += PICTURE_RADIUS;
        canvas->opacity = (float)headline->color.alpha / UINT8_MAX;
        hud->session->scene.view->guide->draw_topic(canvas, picture, headline->topic);
        canvas->opacity = 1;
        style.align = ALIGN_LEFT;
    }
    draw_label(canvas, style.align == ALIGN_LEFT ? rect_west(area) : rect_centre(area), style,
               headline->text);
}

static void draw_desktop_words(const Hud *hud, const HudAreas *areas)
{
    Headline headline = headline_of(hud);
    const SeatInput *input = newcomer(hud);
    draw_round(hud, areas->round);
    if (headline.text[0] != '\0') {
        LabelStyle style = {TYPE_STRONG,  headline.color,
                            ALIGN_CENTRE, areas->headline.width,
                            .wrap = true, .max_height = areas->headline.height};
        draw_headline(hud, areas->headline, style, &headline);
    } else if (input) {
        draw_keys(hud, areas->headline, control_in_hand(hud, input));
    }
}

static void draw_compact_words(const Hud *hud, const HudAreas *areas)
{
    const Scene *scene = &hud->session->scene;
    Headline headline = headline_of(hud);
    const SeatInput *input = newcomer(hud);
    if (input && scene->match->phase == PHASE_COUNTDOWN) {
        headline.color = COLOR_TEXT;
        control_summary(hud->ui, &hud->profile->settings.bindings, scene->view,
                        control_in_hand(hud, input), headline.text);
    }

    /* Words that are too many for the bar go on a plate over the game. */
    Rect area = areas->headline;
    LabelStyle style = {TYPE_KEY, headline.color, ALIGN_CENTRE, area.width, .wrap = true};
    LabelStyle beside_picture = style;
    beside_picture.max_width -= headline.has_picture ? PICTURE_WIDTH : 0;
    if (label_size(hud->ui->canvas, headline.text, beside_picture).y > area.height) {
        style.max_width = areas->game.width;
        float height = pill_size(hud->ui->canvas, style, headline.text).y;
        area = (Rect){areas->game.x, areas->game.y, areas->game.width, fmaxf(area.height, height)};
    }

    bool replaces_round = rect_contains(areas->round, rect_west(area));
    if (headline.text[0] == '\0' || !replaces_round) {
        draw_round(hud, areas->round);
    }
    if (headline.text[0] == '\0') {
        return;
    }

    if (rect_contains(areas->game, rect_centre(area))) {
        Color plate = COLOR_BACKGROUND;
        plate.alpha = color_fade(headline.color, PILL_OPACITY).alpha;
        draw_pill(hud->ui->canvas, rect_centre(area), style, plate, headline.text);
        return;
    }
    style.align = replaces_round ? ALIGN_LEFT : ALIGN_CENTRE;
    draw_headline(hud, area, style, &headline);
}

void headlines_draw(const Hud *hud, const HudAreas *areas)
{
    if (areas->compact) {
        draw_compact_words(hud, areas);
    } else {
        draw_desktop_words(hud, areas);
    }
}
