/* The screen that shows a replay. */
#include "base/translation.h"
#include "screens/play/hud/game.h"
#include "screens/play/hud/mind.h"
#include "screens/play/hud/overlays.h"
#include "screens/play/hud/top_bar.h"
#include "screens/play/play_screens.h"
#include "screens/play/replay/controls.h"
#include "screens/play/review/slow_motion.h"

typedef struct ReplayScreen {
    Scrubber scrubber;
    SlowMotion slow_motion;
} ReplayScreen;

static Transition frame(const ScreenContext *context, void *state)
{
    ReplayScreen *screen = state;
    Scrubber *scrubber = &screen->scrubber;
    Ui *ui = context->ui;
    PlaySession *session = context->session;
    if (session->scene.match->phase == PHASE_FINISHED) {
        session->review.is_highlight_dropped |= scrubber->held;
        if (slow_motion_frame(context, &screen->slow_motion)) {
            return go_stay();
        }
    }

    Hud hud = {ui, context->profile, session};
    HudAreas areas = hud_areas(&hud);

    session_advance(session, scrubber->held ? 0 : ui->seconds, session_io(ui, context->profile));
    replay_controls(ui, session, scrubber, &areas);
    if (session->scene.failed) {
        return go_stay();
    }

    hud_draw_game(&hud, &session->scene, &areas);
    overlays_draw(&hud, areas.game, (Rect){0});
    if (mind_controls(&hud, &areas)) {
        scene_step_mind(&session->scene);
    }
    return top_bar(&hud, &areas, true) || ui_take(ui, ACTION_BACK) ? go_pop() : go_stay();
}

const Screen REPLAY_SCREEN = {N_("Replay - Bankshot"), sizeof(ReplayScreen), frame};
