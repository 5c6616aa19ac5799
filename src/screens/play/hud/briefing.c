#include "screens/play/hud/briefing.h"

#include "media/shapes.h"
#include "ui/access.h"

static const float OPACITY = 0.94f;

static const struct {
    Type title;
    Type text;
    float max_width;
    float padding;
} LOOKS[FORM_COUNT] = {
    [FORM_WIDE] = {TYPE_SCORE, TYPE_BODY, 540, SPACE_LARGE},
    [FORM_NARROW] = {TYPE_HEADING, TYPE_SMALL, 390, SPACE_CONTROLS},
    [FORM_SHORT] = {TYPE_HEADING, TYPE_SMALL, 420, SPACE_CONTROLS},
};

bool briefing_is_due(const Hud *hud)
{
    return hud_has_objective(hud) && hud->session->scene.match->round == 1;
}

Briefing briefing_of(const Hud *hud)
{
    const Scene *scene = &hud->session->scene;
    Briefing briefing;
    scene->view->brief(&scene->match->world, &scene->match->config, &briefing);
    return briefing;
}

Point briefing_draw_card(const Hud *hud, Rect area, const Obstacles *obstacles, float free_side)
{
    Canvas *canvas = hud->ui->canvas;
    Briefing briefing = briefing_of(hud);
    float padding = LOOKS[hud->ui->form].padding;
    float beside = free_side + 3 * padding + SPACE_TINY;
    float room =
        fminf(LOOKS[hud->ui->form].max_width, hud->ui->screen.width - SPACE_LARGE) - beside;
    const struct {
        const char *text;
        LabelStyle style;
    } lines[] = {
        {briefing.heading, {TYPE_KEY, COLOR_ACCENT, .max_width = room}},
        {briefing.title, {LOOKS[hud->ui->form].title, COLOR_TEXT, .max_width = room, .wrap = true}},
        {briefing.text, {LOOKS[hud->ui->form].text, COLOR_WALL, .max_width = room, .wrap = true}},
    };

    Point words = {0, 0};
    float heights[COUNT_OF(lines)];
    for (int i = 0; i < COUNT_OF(lines); i++) {
        Point size = label_size(canvas, lines[i].text, lines[i].style);
        heights[i] = lines[i].text[0] != '\0' ? size.y + SPACE_HAIR : 0;
        words = (Point){fmaxf(words.x, size.x), words.y + heights[i]};
    }

    Rect card = obstacles_place_notice(
        area, (Point){words.x + beside, fmaxf(words.y, free_side) + 2 * padding}, obstacles);
    draw_box(canvas, card, PANEL_RADIUS, color_fade(COLOR_BACKGROUND, OPACITY));
    draw_border(canvas, card, PANEL_RADIUS, OUTLINE_WIDTH, COLOR_OUTLINE);
    Point middle = rect_centre(cut_left(&card, free_side + 2 * padding));
    card = rect_around(rect_centre(card), card.width, words.y);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        if (heights[i] > 0) {
            Rect line = cut_top(&card, heights[i]);
            draw_label(canvas, rect_west(line), lines[i].style, lines[i].text);
            access_text_at(hud->ui, line, lines[i].text);
        }
    }
    access_announce(hud->ui, briefing.text);
    return middle;
}
