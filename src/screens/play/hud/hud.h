/* What the parts of the display around and over a game draw from. All is borrowed for a frame. */
#pragma once

#include "net/connection.h"
#include "profile/profile.h"
#include "screens/play/session.h"
#include "ui/ui.h"

typedef struct Hud {
    Ui *ui;
    const Profile *profile;
    const PlaySession *session;
    const ServerConnection *server; /* NULL unless the match is online */
} Hud;

static inline bool hud_has_objective(const Hud *hud)
{
    const Scene *scene = &hud->session->scene;
    return scene->view->has_objective && scene->view->has_objective(&scene->match->world);
}

/* Whether rounds won are worth counting. One round for an objective has only its points. */
static inline bool hud_counts_rounds(const Hud *hud)
{
    const Match *match = hud->session->scene.match;
    return match->config.goal.count > 1 || (match_has_rivals(match) && !hud_has_objective(hud));
}

static inline bool hud_reduces_motion(const Hud *hud)
{
    return profile_prefers(hud->profile, PREFERENCE_REDUCED_MOTION);
}

/* How much larger than usual the player has made small text. */
static inline float hud_text_scale(const Ui *ui)
{
    return fmaxf((float)ui->canvas->text_percent / 100, 1);
}
