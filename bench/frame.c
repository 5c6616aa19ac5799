/* The CPU time of building a 1920 x 1080 frame on the real desktop platform: the ticks, the bots,
 * the triangles, the text and SDL's queueing. Rasterizing, which happens on presenting, is left
 * out. */
#include "app/client_state.h"
#include "frame_times.h"
#include "game/platformer/platformer.h"
#include "game/snake/snake.h"
#include "game/tanks/tanks.h"
#include "game/tanks/weapons.h"

#include <stdio.h>

static const struct {
    const char *name;
    const Game *game; /* NULL for the home screen */
    int seats;
    int maze_side; /* 0 for the classic size */
    const char *preset;
} SCENES[] = {
    {.name = "home screen"},
    {"duel", &TANKS_GAME, 2},
    {"8 tanks", &TANKS_GAME, 8},
    {"8 tanks, 32 x 32", &TANKS_GAME, 8, MAZE_MAX_SIDE},
    {"8 tanks, party", &TANKS_GAME, 8, .preset = "party"},
    {"8 tanks, hill", &TANKS_GAME, 8, .preset = "hill"},
    {"8 snakes", &SNAKE_GAME, 8},
    {"platformer", &PLATFORMER_GAME, 1},
};

static void start_bots(Client *client, const Game *game, int seats, int maze_side,
                       const char *preset)
{
    Lineup lineup = lineup_standard(game, 0);
    Error error;
    if (preset) {
        lineup.rules =
            rules_of_preset(&game->rulebook, preset_find(&game->rulebook, preset, &error));
    }
    while (lineup.seat_count < seats) {
        lineup_add_seat(&lineup, lineup.seats[0]);
    }
    if (maze_side > 0) {
        lineup.rules.values[TANKS_WIDTH] = maze_side;
        lineup.rules.values[TANKS_HEIGHT] = maze_side;
    }
    client_play(client, &lineup);
}

/* Crates are too few to make the worst case, so every tank gets a weapon as soon as it has none. */
static void hand_out_weapons(const Client *client, int frame)
{
    const World *world = &client->match.scene.match->world;
    TanksState *state = world->state;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        Tank *tank = &state->tanks[seat];
        WeaponKind weapon = (WeaponKind)((frame + seat) % CRATED_WEAPONS_END);
        if (tank_alive(tank) && tank->weapon == WEAPON_CANNON && WEAPONS[weapon].operate) {
            tank_equip(tank, weapon);
        }
    }
}

static void measure(Desktop *desktop, Client *client, const char *name, bool armed)
{
    double times[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++) {
        times[frame] = frame_times_run(desktop, client);
        if (armed) {
            hand_out_weapons(client, frame);
        }
    }
    frame_times_print(name, times);
}

int main(void)
{
    Error error;
    Desktop *desktop = desktop_open(&error);
    if (!desktop) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }

    Client *client = client_create(desktop_platform(desktop), (ClientHooks){0}, 1);
    for (int i = 0; i < COUNT_OF(SCENES); i++) {
        if (SCENES[i].game) {
            start_bots(client, SCENES[i].game, SCENES[i].seats, SCENES[i].maze_side,
                       SCENES[i].preset);
        }
        measure(desktop, client, SCENES[i].name, SCENES[i].preset != NULL);
    }

    desktop_silence(desktop);
    client_destroy(client);
    desktop_close(desktop);
    return 0;
}
