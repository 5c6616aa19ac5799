#include "support/progress_fixture.h"

#include "support/check.h"

#include <stdio.h>

enum {
    MAX_FRAMES = 1200
};

TanksState *app_tanks_state(const AppFixture *app)
{
    return app_scene(app)->match->world.state;
}

void app_destroy_tanks(AppFixture *app, SeatSet seats)
{
    Match *match = (Match *)app_scene(app)->match;
    TanksState *state = app_tanks_state(app);
    if (match->phase == PHASE_COUNTDOWN) {
        match_skip_wait(match);
    }
    for (int seat = 0; seat < config_all_seats(&match->config) && !match->world.over; seat++) {
        Tank *tank = &state->tanks[seat];
        if ((seats & seat_bit(seat)) && tank_alive(tank)) {
            tank->shield_ticks = 0;
            Projectile *shell = &state->projectiles[state->projectile_count++];
            *shell = (Projectile){tank->pose.position, .owner = seat == 0, .armed = true};
            shell->id = ++state->launched;
        }
    }
    app_frame(app, 0.1f);
}

void app_finish_by_destroying(AppFixture *app, SeatSet seats)
{
    for (int frames = 0; !strstr(app->title, _("Results - Bankshot")); frames++) {
        assert_in_range(frames, 0, MAX_FRAMES);
        app_destroy_tanks(app, seats);
    }
    for (int frames = 0; frames < 8; frames++) {
        app_frame(app, 0.25f);
    }
}

void app_clear_mission(AppFixture *app)
{
    app_finish_by_destroying(app, (SeatSet)(ALL_SEATS << app_scene(app)->match->config.seat_count));
}

void app_store_cleared_missions(AppFixture *app, int count)
{
    for (int mission = 1; mission <= count; mission++) {
        StoredValue value = {"tanks.best", .text = "1"};
        snprintf(value.key, sizeof value.key, "mission%d_cleared", mission);
        app_store(app, value);
    }
}
