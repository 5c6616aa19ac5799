/* The screen of a match that is being played, here or on a server. */
#include "base/translation.h"
#include "screens/common/stars.h"
#include "screens/play/hud/game.h"
#include "screens/play/hud/mind.h"
#include "screens/play/hud/overlays.h"
#include "screens/play/hud/top_bar.h"
#include "screens/play/match/chat.h"
#include "screens/play/match/pause.h"
#include "screens/play/match/rival_card.h"
#include "screens/play/match/touch_controls.h"
#include "screens/play/play_screens.h"
#include "views/common/teams.h"

static void place_touch_controls(Canvas *canvas, PlaySession *session, const HudAreas *areas)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        TouchPad *pad = &session->inputs[seat].touch;
        pad->place = areas->places[seat];
        if (pad->place.reach.width > 0 && !session->paused && !session->typing) {
            bool opening = session->scene.match->round == 1 && scene_beat(&session->scene) > 0;
            touch_controls_draw(canvas, pad, seat_color(session->scene.match->config.colors, seat),
                                opening || !pad->has_steered);
        }
    }
}

/* Online, seats change hands. */
static void wear_paint(PlaySession *session)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        session->scene.paints[seat] = session_has_person(session, seat) ? session->paint : 0;
    }
}

/* A gamepad's B reverses, so it does not count. */
static bool take_pause_key(Ui *ui)
{
    bool escape = ui->intent.key == KEY_ESCAPE || ui->intent.from_browser;
    return (escape && ui_take(ui, ACTION_BACK)) || ui_take(ui, ACTION_PAUSE);
}

static Transition frame(const ScreenContext *context, void *state)
{
    (void)state;
    Ui *ui = context->ui;
    PlaySession *session = context->session;
    Hud hud = {ui, context->profile, session, online_server(context->online)};
    HudAreas areas = hud_areas(&hud);

    session_advance(session, ui->seconds, session_io(ui, context->profile));
    if (session->scene.failed) {
        return go_stay();
    }

    wear_paint(session);
    hud_draw_game(&hud, &session->scene, &areas);
    place_touch_controls(ui->canvas, session, &areas);
    Rect card = rival_card_place(&hud, areas.game);
    overlays_draw(&hud, areas.game, card);
    rival_card_draw(&hud, card);
    if (hud.server) {
        match_chat(context, &areas);
    }
    if (mind_controls(&hud, &areas)) {
        scene_step_mind(&session->scene);
    }
    bool driving = !session->paused && !session->typing;
    bool pausing = top_bar(&hud, &areas, driving) || (driving && take_pause_key(ui));

    if (session->setup.is_trial && (pausing || session->scene.match->phase == PHASE_FINISHED)) {
        return go_pop();
    }
    if (session->scene.match->phase == PHASE_FINISHED) {
        return go_replace(SCREEN_RESULTS);
    }
    session->paused |= pausing;
    ui->keys_drive = !session->paused && !session->typing;
    if (!session->paused) {
        return go_stay();
    }
    ui->title = hud.server ? _("Menu - Bankshot") : _("Paused - Bankshot");
    return pause_menu(context);
}

static void enter(const ScreenContext *context, void *state)
{
    (void)state;
    context->session->paint =
        (uint8_t)stars_worn_paint(context->profile, context->session->scene.match->config.game);
    if (context->route->resume) {
        context->route->resume = false;
        session_resume(context->session, session_io(context->ui, context->profile));
    }
}

const Screen MATCH_SCREEN = {N_("Playing - Bankshot"), .frame = frame, .enter = enter};
