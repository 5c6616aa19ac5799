/* A room that plays its host's levels. */
#include "game/platformer/platformer.h"
#include "game/tanks/tanks.h"
#include "online/requests.h"
#include "support/sample_levels.h"
#include "tours.h"

static void keep(Tour *tour, const Game *game, Buffer packed)
{
    Library *library = tour->app->client->library;
    library_keep_packed(library, game, buffer_span(&packed));
    for (int i = 0; i < library_count(library); i++) {
        tour_own_text(tour, library_level(library, i)->title);
    }
    buffer_free(&packed);
}

static Buffer built_in(const Game *game, int number)
{
    Buffer packed = {0};
    game->levels->pack_built_in(number, &packed);
    return packed;
}

static void join_as(AppFixture *app, const char *name, const char *code)
{
    JoinOptions options = usual_join_options(&app->client->profile, &app->client->devices);
    options.address = (Address){.host = "example.test", .port = STANDARD_PORT};
    snprintf(options.name, sizeof options.name, "%s", name);
    snprintf(options.address.code, CODE_SIZE, "%s", code);
    client_join(app->client, &options);
}

static void tour_picker(Tour *tour)
{
    Library *library = tour->app->client->library;
    tour_press(tour, "Play one of My levels");
    tour_shoot(tour, "picker-empty");
    tour_press(tour, "Back");

    int last = design_kit_of(&TANKS_GAME)->built_in_count;
    keep(tour, &PLATFORMER_GAME, built_in(&PLATFORMER_GAME, 1));
    for (int number = last - 4; number <= last; number++) {
        keep(tour, &TANKS_GAME, built_in(&TANKS_GAME, number));
    }
    keep(tour, &TANKS_GAME, sample_map("title Wilhelmina's big garden"));
    tour_press(tour, "Play one of My levels");
    for (int i = 0; i < 4; i++) {
        tour_press(tour, library_level(library, i)->title);
    }
    tour_shoot(tour, "picker");
    tour_press(tour, P_("Play these {count}", "Play these {count}", 4));
    tour_run(tour, 1);
    tour_shoot(tour, "room-playlist");
    tour_press(tour, "The room's levels");
    tour_shoot(tour, "playlist");
    tour_press(tour, "Back");
}

static void tour_match(Tour *tour)
{
    OnlineSession *online = tour->app->client->online;
    RoomSettings settings = online_server(online)->room.settings;
    settings.first_to = 1;
    online_configure(online, &settings);
    join_as(tour->friend, "Fay", online_server(online)->room.code);
    tour_run(tour, 1.5f);
    tour_press(tour, "Start now");
    tour_run(tour, 1);
    tour_send(tour, INPUT_PAUSE);
    tour_shoot(tour, "pause-own-level");
    tour_press(tour, "Back to the game");
    while (strcmp(tour->app->title, _("Results - Bankshot")) != 0) {
        app_tap(tour->app, KEY_LEFT);
        app_tap(tour->friend, KEY_SPACE);
        app_tap(tour->friend, KEY_LEFT);
        tour_run(tour, 0.5f);
    }
    tour_show_hand(tour);
    tour_run(tour, 2);
    tour_shoot(tour, "results-own-level");
    tour_press(tour, "Leave the room");
}

/* The friend now hosts, and brings the largest level over a slow connection. */
static void tour_guest(Tour *tour)
{
    OnlineSession *host = tour->friend->client->online;
    char code[CODE_SIZE];
    memcpy(code, online_server(host)->room.code, CODE_SIZE);
    online_hold_start(host, true);
    tour_run(tour, 1.5f);
    tour_shoot(tour, "lobby-own-level");
    online_join(tour->app->client->online, code);

    Buffer packed = sample_largest_course("A long way");
    Span level = buffer_span(&packed);
    network_set_conditions(tour->friend->hooks.online.wire, (Conditions){.round_trip = 600});
    online_set_playlist(host, &PLATFORMER_GAME, &level, 1, &(Error){0});
    tour_run(tour, 1.8f);
    tour_shoot(tour, "room-level-on-its-way");
    tour_run(tour, 5);
    buffer_free(&packed);

    packed = built_in(&PLATFORMER_GAME, 1);
    Design design = design_kit_of(&PLATFORMER_GAME)->unpack(buffer_span(&packed));
    packed.size = 0;
    design.kit->pack(&design, &packed, &(Error){0});
    level = buffer_span(&packed);
    online_set_playlist(host, &PLATFORMER_GAME, &level, 1, &(Error){0});
    tour_run(tour, 3);
    tour_shoot(tour, "room-own-level-guest");
    tour_press(tour, "The room's levels");
    tour_press(tour, "Keep a copy");
    tour_shoot(tour, "playlist-guest");
    design_free(&design);
    buffer_free(&packed);
}

void tour_room_levels(Tour *tour)
{
    Tour own;
    tour_open(&own, tour->plan, tour->device);
    static const char *const OWN_TEXTS[] = {"Eve", "Fay", "example.test", "A long way",
                                            "Wilhelmina's big garden"};
    for (int i = 0; i < COUNT_OF(OWN_TEXTS); i++) {
        tour_own_text(&own, OWN_TEXTS[i]);
    }
    join_as(own.app, "Eve", "");
    tour_run(&own, 1);
    tour_press(&own, "New public room");
    tour_shoot(&own, "room-no-level");
    tour_picker(&own);
    tour_match(&own);
    tour_guest(&own);
    tour->screens += own.screens;
    tour->faults += own.faults;
    tour_close(&own);
}
