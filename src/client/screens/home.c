/* The home screen: a live card for each game, and the ways into the chosen one. */
#include "bot/registry.h"
#include "client/campaign.h"
#include "client/draw/logo.h"
#include "client/draw/shapes.h"
#include "client/play/demo.h"
#include "client/ui/page.h"

#include <stdio.h>

enum {
    BUTTON_HEIGHT = 80,
    BUTTON_GAP = 10,
    CARD_PADDING = 20,
    CARD_TEXT_HEIGHT = 76
};

typedef struct Home {
    Demo demos[GAME_COUNT];
    bool pointing; /* the mouse was used last */
} Home;

static void draw_card_text(Canvas *canvas, Rect area, const Game *game)
{
    draw_label(canvas, rect_west(cut_bottom(&area, 26)),
               (LabelStyle){TYPE_SMALL, COLOR_QUIET, .max_width = area.width}, game->tagline);
    draw_label(canvas, rect_west(cut_bottom(&area, 40)),
               (LabelStyle){.type = TYPE_SCORE, .color = COLOR_TEXT}, game->title);
}

static void show_demo(Ui *ui, Demo *demo, Rect area, const Game *game)
{
    const View *view = view_of(game);
    MatchConfig wanted = config_standard(game);
    wanted.seat_count = view->demo_seats;
    if (view->fit_rules) {
        view->fit_rules(&wanted.rules, area.width / area.height);
    }
    demo_advance(demo, &wanted, ui->seconds);
    demo_draw(demo, ui->canvas, area);
}

/* The keys choose a game by moving onto its card. The mouse has to click, since it crosses other
 * cards on its way to the buttons. Returns whether the chosen game is to be played. */
static bool game_card(Client *client, Home *home, Rect rect, const Game *game)
{
    Ui *ui = &client->ui;
    bool was_chosen = client->game == game;
    if (was_chosen) {
        ui_prefer_next(ui);
    }

    Response response = ui_item(ui, rect);
    if (response.chosen || (response.focused && !home->pointing)) {
        client->game = game;
    }
    draw_box(ui->canvas, rect, PANEL_RADIUS, COLOR_PANEL);
    if (was_chosen || response.focused) {
        draw_border(ui->canvas, rect, PANEL_RADIUS, FOCUS_WIDTH,
                    was_chosen ? color_fade(COLOR_ACCENT, response.focused ? 1 : 0.55f)
                               : COLOR_OUTLINE);
    }
    if (response.focused && was_chosen) {
        ui->help = home->pointing ? "Click to play" : "Enter plays at once";
    }

    Rect inside = rect_inset(rect, CARD_PADDING, CARD_PADDING - 2);
    draw_card_text(ui->canvas, cut_bottom(&inside, CARD_TEXT_HEIGHT), game);
    show_demo(ui, &home->demos[game_index(game)], inside, game);
    return response.chosen && was_chosen;
}

static void play_usual(Client *client)
{
    const Game *game = client->game;
    Lineup usual = game->levels ? campaign_lineup(game, campaign_next(client, game))
                                : lineup_standard(game, 1);
    client_play(client, &usual);
}

static void choose_level(Client *client)
{
    app_go(client, &LEVELS_SCREEN);
}

static void play_alone(Client *client)
{
    Lineup alone = lineup_alone(client->game);
    client_play(client, &alone);
}

static void set_up(Client *client)
{
    client->draft = client->settings.lineups[game_index(client->game)];
    app_go(client, &SETUP_SCREEN);
}

/* The set-up as it was left, but with two people if it has fewer. */
static void set_up_together(Client *client)
{
    set_up(client);
    if (lineup_people(&client->draft) < 2) {
        Lineup pair = lineup_standard(client->game, 2);
        pair.rules = client->draft.rules;
        pair.goal = client->draft.goal;
        lineup_assign_controls(&pair, &client->devices);
        client->draft = pair;
    }
}

static void go_online(Client *client)
{
    app_go(client, &CONNECT_SCREEN);
}

typedef struct Way {
    bool offered;
    ButtonLook look;
    void (*take)(Client *client);
} Way;

static void describe_usual(const Client *client, char text[LABEL_SIZE])
{
    const Game *game = client->game;
    if (game->levels) {
        snprintf(text, LABEL_SIZE, "%s", campaign_title(game, campaign_next(client, game)));
    } else {
        snprintf(text, LABEL_SIZE, "You against %s", roster_of(game)->usual->title);
    }
}

static void describe_best(const Client *client, char text[LABEL_SIZE])
{
    Lineup alone = lineup_alone(client->game);
    MatchConfig config = lineup_config(&alone, NULL, 0);
    int best = app_best(client, &config).score;
    snprintf(text, LABEL_SIZE, best > 0 ? "Your best is %d" : "For a high score", best);
}

static void ways_to_play(Client *client, Rect row)
{
    const Game *game = client->game;
    char usual[LABEL_SIZE];
    char best[LABEL_SIZE];
    describe_usual(client, usual);
    describe_best(client, best);
    const Way ways[] = {
        {true, {"Play", usual, .primary = true}, play_usual},
        {game->levels != NULL, {.title = "Levels", .subtitle = "And best times"}, choose_level},
        {game->min_seats == 1 && !game->levels,
         {.title = "Play alone", .subtitle = best},
         play_alone},
        {true, {.title = "Play together", .subtitle = "On one screen"}, set_up_together},
        {true, {.title = "Custom match", .subtitle = "Seats, bots, rules"}, set_up},
        {client->hooks.wire.type != NULL,
         {.title = "Play online", .subtitle = "Host, or join"},
         go_online},
    };

    int count = 0;
    for (int i = 0; i < COUNT_OF(ways); i++) {
        count += ways[i].offered;
    }
    for (int i = 0, column = 0; i < COUNT_OF(ways); i++) {
        if (!ways[i].offered) {
            ui_skip_item(&client->ui);
        } else if (widget_button(&client->ui, rect_column(row, column++, count, BUTTON_GAP),
                                 ways[i].look)) {
            ways[i].take(client);
        }
    }
}

static void corner_links(Client *client, Page *page)
{
    Ui *ui = &client->ui;
    Rect quit = page_link_slot(ui, page, "Quit");
    Rect settings = page_link_slot(ui, page, "Settings");
    if (page_link(ui, page, "Replays")) {
        app_go(client, &REPLAYS_SCREEN);
    }
    if (widget_link(ui, settings, "Settings")) {
        app_go(client, &SETTINGS_SCREEN);
    }
    client->quitting |= widget_link(ui, quit, "Quit");
}

static void frame(Client *client, void *state)
{
    Home *home = state;
    Ui *ui = &client->ui;
    Page page = page_layout(ui);
    Rect buttons = cut_bottom(&page.body, BUTTON_HEIGHT);
    cut_bottom(&page.body, PANEL_GAP);
    if (ui->pointer_moved || ui->intent.action != ACTION_NONE) {
        home->pointing = ui->pointer_moved || ui->intent.action == ACTION_CLICK;
    }

    /* Going up from a button leads back to the chosen card, not to the one above it. */
    if (ui->focus >= GAME_COUNT && ui->items[ui->focus].y == buttons.y && ui_take(ui, ACTION_UP)) {
        ui->focus = game_index(client->game);
    }
    for (int i = 0; i < GAME_COUNT; i++) {
        if (game_card(client, home, rect_column(page.body, i, GAME_COUNT, PANEL_GAP), GAMES[i])) {
            speaker_play(ui->speaker, SOUND_CHOOSE, 0);
            play_usual(client);
        }
    }
    if (ui->focus < GAME_COUNT && ui_take(ui, ACTION_DOWN)) {
        ui->focus = GAME_COUNT;
    }
    ways_to_play(client, buttons);

    corner_links(client, &page);
    draw_logo(ui->canvas, page.head);
    page_foot(ui, &page, false);
}

static void enter(Client *client, void *state)
{
    Home *home = state;
    for (int i = 0; i < GAME_COUNT; i++) {
        home->demos[i].seed = random_next(&client->random);
    }
}

static void leave(void *state)
{
    Home *home = state;
    for (int i = 0; i < GAME_COUNT; i++) {
        demo_stop(&home->demos[i]);
    }
}

const Screen HOME_SCREEN = {"Bankshot", sizeof(Home), enter, frame, leave};
