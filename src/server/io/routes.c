#include "server/io/routes.h"
#include "server/lobby/store_link.h"

#include <jansson.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FRONT_PAGE "index.html"

static HttpResponse json_response(json_t *root)
{
    HttpResponse response = {RESPONSE_OK, "application/json"};
    char *text = json_dumps(root, JSON_COMPACT);
    buffer_append(&response.body, text, text ? strlen(text) : 0);
    free(text);
    json_decref(root);
    return response;
}

json_t *routes_describe_room(const RoomListing *room)
{
    json_t *row =
        json_pack("{s:s, s:s, s:s, s:i, s:i, s:i, s:b}", "code", room->code, "name", room->name,
                  "game", room->game->name, "seats", room->seat_count, "players", room->players,
                  "spectators", room->spectators, "playing", room->playing);
    if (room->level[0] != '\0') {
        json_object_set_new(row, "level", json_string(room->level));
    }
    return row;
}

static HttpResponse rooms_response(const Lobby *lobby)
{
    RoomList list;
    lobby_list_rooms(lobby, &list);
    json_t *rooms = json_array();
    for (int i = 0; i < list.count; i++) {
        json_array_append_new(rooms, routes_describe_room(&list.rooms[i]));
    }
    return json_response(rooms);
}

static HttpResponse leaderboard_response(const Lobby *lobby, const char *game_name)
{
    Error error;
    const Game *game = game_name ? game_find(game_name, &error) : GAMES[0];
    if (!game) {
        return response_of_text(RESPONSE_BAD_REQUEST, error.text);
    }

    const Ranking *ranking = lobby_most_wins(lobby, game);
    json_t *entries = json_array();
    for (int i = 0; i < ranking->count; i++) {
        const AccountScore *score = &ranking->scores[i];
        json_array_append_new(entries, json_pack("{s:s, s:i, s:i, s:i, s:b, s:b}", "name",
                                                 score->name, "wins", score->wins, "rounds",
                                                 score->rounds, "rating", score->rating, "rated",
                                                 score->rated, "program", score->program));
    }
    return json_response(entries);
}

static HttpResponse not_found(void)
{
    return response_of_text(RESPONSE_NOT_FOUND, "There is no such page.");
}

static HttpResponse file_response(const char *name)
{
    const SiteFile *file = site_find(name);
    return file ? (HttpResponse){RESPONSE_OK, file->type, .file = file} : not_found();
}

/* The location is relative, since a proxy may have taken a prefix off the path. */
static HttpResponse PRINTF_LIKE(1) redirect(const char *format, ...)
{
    HttpResponse response = response_of_text(RESPONSE_MOVED, "The page has moved.");
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(response.location, sizeof response.location, format, arguments);
    va_end(arguments);
    return response;
}

/* The page names its files relative to itself, so they are also found beside a room's code. */
static HttpResponse room_response(const char *name)
{
    char text[ADDRESS_SIZE];
    char code[CODE_SIZE];
    Error error;
    size_t length = strcspn(name, "/");
    snprintf(text, sizeof text, "%.*s", (int)length, name);
    if (!room_code_parse_link(text, code, &error)) {
        return file_response(name);
    }
    if (name[length] == '\0') {
        return file_response(FRONT_PAGE);
    }
    return name[length + 1] == '\0' ? redirect("../%s", code) : not_found();
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static HttpResponse route(const Lobby *lobby, const char *path, const char *game)
{
    if (strcmp(path, "/healthz") == 0) {
        return lobby_is_suspended(lobby) ? response_of_text(RESPONSE_UNAVAILABLE, "stopping")
                                         : response_of_text(RESPONSE_OK, "ok");
    }
    if (strcmp(path, "/api/rooms") == 0) {
        return rooms_response(lobby);
    }
    if (strcmp(path, "/api/leaderboard") == 0) {
        return leaderboard_response(lobby, game);
    }
    if (starts_with(path, ROOM_PATH)) {
        return room_response(path + strlen(ROOM_PATH));
    }
    /* Only an escaped # reaches a server. */
    if (starts_with(path, "/#")) {
        return response_of_text(RESPONSE_NOT_FOUND,
                                "The # in this link has been changed into %23 on its way. Change "
                                "it back in the address bar.");
    }
    if (path[0] != '/') {
        return not_found();
    }
    return file_response(path[1] == '\0' ? FRONT_PAGE : path + 1);
}

/* A proxy may or may not have taken the public URL's prefix off, so the path is tried both ways. */
HttpResponse routes_respond(const Lobby *lobby, const char *prefix, const char *path,
                            const char *game)
{
    HttpResponse response = route(lobby, path, game);
    if (response.status != RESPONSE_NOT_FOUND || prefix[0] == '\0' || !starts_with(path, prefix)) {
        return response;
    }

    buffer_free(&response.body);
    const char *rest = path + strlen(prefix);
    return rest[0] == '\0' ? redirect(".%s/", strrchr(prefix, '/')) : route(lobby, rest, game);
}
