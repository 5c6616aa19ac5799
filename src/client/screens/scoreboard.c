#include "client/screens/scoreboard.h"

#include "client/draw/shapes.h"

enum {
    MAX_CARD_WIDTH = 250,
    ROOMY_CARD_WIDTH = 200,
    CARD_GAP = 10
};

static const float POP_SECONDS = 0.6f;

/* From 1 at the moment that a seat scores, down to 0. */
static float freshness(const Scene *scene, int seat)
{
    const Match *match = scene->match;
    bool scored =
        match->phase == PHASE_INTERMISSION && (match->latest.outcome.winners & seat_bit(seat));
    return scored ? 1 - ease_out(scene_phase_seconds(scene) / POP_SECONDS) : 0;
}

/* Returns the width that it took. */
static float draw_score(Client *client, Point right, Type type, int seat)
{
    const Scene *scene = &client->session.scene;
    float fresh = freshness(scene, seat);
    LabelStyle style = {type, color_mix(COLOR_TEXT, COLOR_ACCENT, fminf(fresh * 8, 1)),
                        ALIGN_RIGHT};
    style.swell = app_prefers(client, PREFERENCE_REDUCED_MOTION) ? 0 : fresh;
    bool for_score = scene->view->score && !match_has_rivals(scene->match);
    return draw_labelf(&client->canvas, right, style, "%d",
                       for_score ? scene->view->score(&scene->match->world, seat)
                                 : scene->match->standings.wins[seat]);
}

/* The badge and the score flank the name and the status. */
static void draw_roomy_card(Client *client, Rect card, int seat)
{
    Canvas *canvas = &client->canvas;
    const Scene *scene = &client->session.scene;
    scene->view->draw_badge(canvas, (Spot){rect_centre(cut_left(&card, 70)), 22}, seat);

    cut_right(&card, 16);
    cut_right(&card,
              6 + draw_score(client, rect_east(card),
                             scene->match->config.game->cooperative ? TYPE_HEADING : TYPE_SCORE,
                             seat));
    card = rect_inset(card, 0, 10);
    LabelStyle name = {TYPE_STRONG, COLOR_TEXT, .max_width = card.width};
    draw_label(canvas, rect_west(cut_top(&card, 28)), name, scene->match->config.names[seat]);
    scene->view->draw_status(canvas, card, &scene->match->world, seat);
}

/* The name has a line to itself, and the status another. */
static void draw_narrow_card(Client *client, Rect card, int seat)
{
    Canvas *canvas = &client->canvas;
    const Scene *scene = &client->session.scene;
    card = rect_inset(card, 10, 6);
    LabelStyle name = {TYPE_KEY, COLOR_TEXT, .max_width = card.width};
    draw_label(canvas, rect_west(cut_top(&card, 22)), name, scene->match->config.names[seat]);

    scene->view->draw_badge(canvas, (Spot){rect_centre(cut_left(&card, 28)), 14}, seat);
    cut_left(&card, 5);
    cut_right(&card, 3 + draw_score(client, rect_east(card), TYPE_HEADING, seat));
    scene->view->draw_status(canvas, card, &scene->match->world, seat);
}

static void draw_card(Client *client, Rect card, int seat)
{
    Canvas *canvas = &client->canvas;
    const Scene *scene = &client->session.scene;
    canvas->opacity = scene->view->is_out(&scene->match->world, seat) ? 0.5f : 1;

    draw_box(canvas, card, PANEL_RADIUS,
             color_mix(COLOR_PANEL, SEAT_COLORS[seat], 0.35f * freshness(scene, seat)));
    if (session_has_person(&client->session, seat)) {
        draw_border(canvas, card, PANEL_RADIUS, FOCUS_WIDTH, SEAT_COLORS[seat]);
    }
    if (card.width >= ROOMY_CARD_WIDTH) {
        draw_roomy_card(client, card, seat);
    } else {
        draw_narrow_card(client, card, seat);
    }
    canvas->opacity = 1;
}

void scoreboard_draw(Client *client, Rect row)
{
    const Match *match = client->session.scene.match;
    int shown[MAX_SEATS];
    int count = 0;
    for (int seat = 0; seat < match->config.seat_count; seat++) {
        if (!match_seat_is_empty(match, seat)) {
            shown[count++] = seat;
        }
    }

    float width = fminf(row.width, (float)(count * (MAX_CARD_WIDTH + CARD_GAP) - CARD_GAP));
    row = rect_around(rect_centre(row), width, row.height);

    for (int i = 0; i < count; i++) {
        draw_card(client, rect_column(row, i, count, CARD_GAP), shown[i]);
    }
}
