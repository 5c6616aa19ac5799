#include "screens/common/pictures.h"

#include "base/translation.h"
#include "media/shapes.h"
#include "ui/access.h"
#include "views/catalog.h"
#include "views/common/skill.h"
#include "views/common/teams.h"
#include "views/view.h"

/* A badge's greatest radius, as a share of its box's height. */
static const float BADGE_SHARE = 0.43f;

static void paint_badge(Canvas *canvas, Rect area, const void *data)
{
    const Badge *badge = data;
    Spot spot = {rect_centre(area), fminf(badge->radius, BADGE_SHARE * area.height)};
    view_of(badge->game)->draw_badge(canvas, spot, badge->seat, badge->teams, badge->colors);
}

void picture_badge(Ui *ui, UiBox place, Badge badge)
{
    ui_picture(ui, place, paint_badge, &badge, sizeof badge);
}

typedef struct Skill {
    const Roster *roster;
    const Bot *bot;
} Skill;

static void paint_skill(Canvas *canvas, Rect area, const void *data)
{
    const Skill *skill = data;
    draw_skill(canvas, area, skill->roster, skill->bot);
}

static void tell_skill(Ui *ui, const Roster *roster, const Bot *bot)
{
    if (roster_rung(roster, bot) > 0) {
        access_text(ui, F_("Rival {number}", ARG("number", roster_rung(roster, bot))));
    }
    for (int skill = 0; skill < roster->count; skill++) {
        if (roster->bots[skill] == bot) {
            /* TRANSLATORS: Read aloud for the bars beside a bot. */
            access_text(ui, F_("Strength {number} of {total}", ARG("number", skill),
                               ARG("total", roster->count - 1)));
        }
    }
}

void picture_skill(Ui *ui, const Roster *roster, const Bot *bot)
{
    ui_picture(ui, (UiBox){.width = FILL, .padding.left = SPACE_CONTROLS}, paint_skill,
               &(Skill){roster, bot}, sizeof(Skill));
    tell_skill(ui, roster, bot);
}

void picture_team_name(Ui *ui, int seat, int teams)
{
    if (teams > 0) {
        const char *name = team_name(team_of(seat, teams));
        float width = label_size(ui->canvas, name, (LabelStyle){.type = TYPE_KEY}).x + SPACE_SMALL;
        ui_text(ui, (UiBox){.width = EXACTLY(width)},
                (TextStyle){TYPE_KEY, SEAT_COLORS[team_of(seat, teams)]}, name);
    }
}

typedef struct Numbered {
    void (*draw)(Canvas *canvas, Rect area, int number);
    int number;
} Numbered;

static void paint_numbered(Canvas *canvas, Rect area, const void *data)
{
    const Numbered *picture = data;
    if (area.width > 0 && area.height > 0) {
        picture->draw(canvas, area, picture->number);
    }
}

static void add_numbered(Ui *ui, UiBox place, Numbered picture)
{
    ui_picture(ui, place, paint_numbered, &picture, sizeof picture);
}

void picture_mode(Ui *ui, UiBox place, const Game *game, int mode)
{
    add_numbered(ui, place, (Numbered){view_of(game)->catalog->draw_mode, mode});
}

void picture_level(Ui *ui, UiBox place, const Game *game, int level)
{
    add_numbered(ui, place, (Numbered){view_of(game)->catalog->rule_menu->draw_level, level});
}

void picture_paint(Ui *ui, UiBox place, const Game *game, int paint)
{
    add_numbered(ui, place, (Numbered){view_of(game)->catalog->missions->draw_paint, paint});
}

typedef struct Portrait {
    const Face *face;
    Mood mood;
    float shade;
} Portrait;

static void paint_face(Canvas *canvas, Rect area, const void *data)
{
    const Portrait *portrait = data;
    face_draw(canvas, area, portrait->face, portrait->mood, portrait->shade);
}

void picture_face(Ui *ui, UiBox place, const Face *face, Mood mood, float shade)
{
    ui_picture(ui, place, paint_face, &(Portrait){face, mood, shade}, sizeof(Portrait));
}

void picture_draw_star(Canvas *canvas, Point centre, float radius, bool won)
{
    static const float HOLLOW_SHARE = 0.62f;
    draw_star(canvas, centre, radius,
              won ? COLOR_ACCENT : color_mix(COLOR_OUTLINE, COLOR_QUIET, 0.3f));
    if (!won) {
        draw_star(canvas, centre, HOLLOW_SHARE * radius, COLOR_PANEL);
    }
}

static void paint_star(Canvas *canvas, Rect area, const void *won)
{
    picture_draw_star(canvas, rect_centre(area), area.width / 2, *(const bool *)won);
}

void picture_star(Ui *ui, float width, bool won)
{
    ui_picture(ui, (UiBox){.width = EXACTLY(width)}, paint_star, &won, sizeof won);
}

/* Both signs are drawn as if their box were this wide. */
static const float SIGN_WIDTH = 24;

static void paint_lock(Canvas *canvas, Rect area, const void *data)
{
    (void)data;
    Transform outside = canvas_place(canvas, rect_centre(area), 0, area.width / SIGN_WIDTH);
    draw_border(canvas, (Rect){-6.5f, -12, 13, 20}, 6.5f, 3, COLOR_QUIET);
    draw_box(canvas, (Rect){-10, -3, 20, 15}, 3, COLOR_QUIET);
    draw_disc(canvas, (Point){0, 4}, 2.5f, COLOR_PANEL);
    canvas->transform = outside;
}

void picture_lock(Ui *ui, float width)
{
    ui_picture(ui, (UiBox){.width = EXACTLY(width)}, paint_lock, "", 0);
}

static void paint_tick(Canvas *canvas, Rect area, const void *data)
{
    static const Point CORNERS[] = {{-5.5f, 0}, {-1.5f, 4}, {5.5f, -4}};
    static const float STROKE_WIDTH = 2.6f;
    (void)data;
    Transform outside = canvas_place(canvas, rect_centre(area), 0, area.width / SIGN_WIDTH);
    draw_disc(canvas, (Point){0, 0}, SIGN_WIDTH / 2, COLOR_CLEARED);
    for (int i = 1; i < COUNT_OF(CORNERS); i++) {
        draw_line(canvas, CORNERS[i - 1], CORNERS[i], STROKE_WIDTH, COLOR_BACKGROUND);
    }
    canvas->transform = outside;
}

void picture_tick(Ui *ui, float width)
{
    ui_picture(ui, (UiBox){.width = EXACTLY(width)}, paint_tick, "", 0);
}

/* A shell banks off an unseen wall beside the name, if there is room. */
static void paint_logo(Canvas *canvas, Rect area, const void *data)
{
    (void)data;
    Type type = area.height < TYPE_FACES[TYPE_LOGO].size ? TYPE_TITLE : TYPE_LOGO;
    Point end = rect_west(area);
    end.x += draw_label(canvas, end, (LabelStyle){.type = type, .color = COLOR_TEXT},
                        VERBATIM("Bankshot"));

    Point start = {14, 16};
    Point bank = {46, -20};
    Point shell = {84, 18};
    float scale = TYPE_FACES[type].size / TYPE_FACES[TYPE_LOGO].size;
    if (end.x + shell.x * scale > rect_right(area)) {
        return;
    }

    Transform before = canvas_place(canvas, end, 0, scale);
    for (int dot = 0; dot < 4; dot++) {
        float along = (float)dot / 4;
        draw_disc(canvas, point_mix(start, bank, along), 2, COLOR_ACCENT);
        draw_disc(canvas, point_mix(bank, shell, along * 0.9f), 2, COLOR_ACCENT);
    }
    draw_disc(canvas, shell, 7, COLOR_ACCENT);
    canvas->transform = before;
}

void picture_logo(Ui *ui, UiBox place)
{
    ui_picture(ui, place, paint_logo, "", 0);
    access_text(ui, VERBATIM("Bankshot"));
}
