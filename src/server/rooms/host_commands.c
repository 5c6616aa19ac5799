#include "server/rooms/host_commands.h"

#include "bot/registry.h"
#include "server/names/user_text.h"
#include "server/rooms/match.h"
#include "server/rooms/members.h"
#include "server/rooms/notices.h"
#include "server/rooms/rotation.h"
#include "server/rooms/seating.h"
#include "server/rooms/teams.h"
#include "server/rooms/upload.h"
#include "server/rooms/visitors.h"

#include <string.h>

/* Each start sends every member a snapshot. */
enum {
    START_BURST = 5,
    START_PERIOD = 25 * SECOND
};

/* Each playlist is written to the store, and each level is sent to every member. */
enum {
    OFFER_BURST = 10,
    OFFER_PERIOD = 20 * SECOND
};

bool host_configure(const RoomCommand *command, Error *error)
{
    if (missing_any(&command->request->missing)) {
        return error_server_lacks(error, &command->request->missing);
    }

    Room *room = command->room;
    RoomSettings settings = command->request->settings;
    char name[NAME_SIZE];
    const char *asked = settings.name[0] != '\0' ? settings.name : room->settings.name;
    if (!user_text_clean(NC_("kind of text", "a room's name"), asked, NAME_CHARACTERS, name,
                         error)) {
        return false;
    }
    if (settings.seat_count < seating_taken(room)) {
        return settings.seat_count == room_settings_contest(&settings).max_seats
                   ? error_say(error,
                               NP_("{game} takes at most {count} player; free some seats first",
                                   "{game} takes at most {count} players; free some seats first"),
                               ARG_MESSAGE("game", settings.game->title),
                               ARG("count", settings.seat_count))
                   : error_say(error, "every seat is taken; free one first");
    }

    if (rotation_is_ended_by(room, &settings)) {
        upload_cancel(room);
    }
    rotation_note_settings(room, &settings);
    seating_compact(room, settings.seat_count);
    if (settings.game != room->settings.game) {
        seating_replace_bots(room, settings.game);
    }
    /* A room that becomes private must leave the list. */
    if (room->settings.listed) {
        room_output_add(&command->context->output,
                        (RoomEffect){.kind = ROOM_EFFECT_LISTING_CHANGED});
    }
    memcpy(settings.name, name, NAME_SIZE);
    room->settings = settings;
    /* The countdown restarts, so that everyone has time to see the new rules. */
    room->starts_at = NEVER;
    room->quick = false;
    return true;
}

bool host_offer_playlist(const RoomCommand *command, Error *error)
{
    Room *room = command->room;
    RoomContext *context = command->context;
    const Member *host = command->sender;
    const PlaylistOffer *offer = &command->request->offer;
    if (missing_any(&command->request->missing)) {
        return error_server_lacks(error, &command->request->missing);
    }
    if (!playlist_is_allowed(offer, &context->budget, host->address_levels, error)) {
        return false;
    }
    if (!rate_limit_take(&room->levels.offers, OFFER_BURST, OFFER_PERIOD, context->now)) {
        return error_say(error, "you are changing the levels too fast; wait a moment");
    }

    upload_begin(room, context, offer, host->stay.visitor, host->address_levels);
    room->quick &= offer->keeps_rules;
    return true;
}

bool host_skip_level(const RoomCommand *command, Error *error)
{
    if (!command->room->levels.playlist) {
        return error_say(error, "the room has no playlist");
    }
    rotation_advance(command->room, command->context);
    return true;
}

/* A bot costs nothing until its match starts, but one that would keep it from starting is refused.
 */
static bool can_afford_bot(const RoomCommand *command, int seat, const Bot *bot, Error *error)
{
    const Room *room = command->room;
    const Bot *bots[MAX_SEATS];
    for (int i = 0; i < MAX_SEATS; i++) {
        bots[i] = i == seat ? bot : room->seats[i].bot;
    }
    MatchLoad load = load_of_match(&room->settings, bots, room_level_costs(room));
    return !bot || load.peak_cost <= seating_load(room).peak_cost ||
           budget_allows(&command->context->budget, *command->sender->address_load, load, error);
}

bool host_set_bot(const RoomCommand *command, Error *error)
{
    Room *room = command->room;
    int seat = command->request->bot.seat;
    const char *name = command->request->bot.name;
    if (seat >= room->settings.seat_count || room->seats[seat].kind == SEAT_PERSON) {
        return error_say(error, "that seat is not free");
    }
    const Bot *bot =
        name[0] != '\0' ? roster_find(roster_of(room->settings.game), name, error) : NULL;
    if ((!bot && name[0] != '\0') || !can_afford_bot(command, seat, bot, error)) {
        return false;
    }

    seating_set_bot(room, seat, bot);
    room->quick = false;
    return true;
}

bool host_hold(const RoomCommand *command, Error *error)
{
    (void)error;
    command->room->held = command->request->number != 0;
    return true;
}

bool host_start(const RoomCommand *command, Error *error)
{
    Room *room = command->room;
    if (!rate_limit_take(&room->early_starts, START_BURST, START_PERIOD, command->context->now)) {
        return error_say(error, "that is too many matches in a row; wait a moment");
    }
    bool started = room_match_start(room, command->context, error);
    if (!started) {
        rate_limit_refund(&room->early_starts, START_BURST, START_PERIOD);
    }
    return started;
}

bool host_shuffle(const RoomCommand *command, Error *error)
{
    Room *room = command->room;
    if (room_teams(room) == 0) {
        return error_say(error, "these rules have no teams");
    }
    teams_shuffle(room, &command->context->seeds);
    room_notify_deed(room, command->context, NOTICE_SHUFFLED, command->sender);
    room->starts_at = NEVER;
    return true;
}

/* The person is barred even if they have just left. One whom the room does not know is no error. */
bool host_kick(const RoomCommand *command, Error *error)
{
    (void)error;
    Room *room = command->room;
    Visitor *visitor = visitors_find_person(room, command->request->person);
    if (!visitor || visitor == room_visitor(room, room->host)) {
        return true;
    }

    visitor->removal = ++room->removals;
    for (int i = 0; i < room->member_count; i++) {
        Member *member = room->members[i];
        if (room_visitor(room, member) == visitor) {
            room_output_log(&command->context->output, "client %d is kicked from room %s",
                            member->id, room->code);
            memcpy(visitor->name, member->name, NAME_SIZE);
            members_send_away(room, command->context, member,
                              REFUSAL(REASON_KICKED, "the host has removed you from the room"));
            break;
        }
    }
    return true;
}

bool host_readmit(const RoomCommand *command, Error *error)
{
    (void)error;
    Visitor *visitor = visitors_find_person(command->room, command->request->person);
    if (visitor && visitor->removal != 0) {
        visitor->removal = 0;
        Reply reply = {REPLY_NOTICE, .notice.kind = NOTICE_READMITTED};
        memcpy(reply.notice.name, visitor->name, NAME_SIZE);
        room_broadcast(command->room, command->context, &reply);
        room_output_readmitted(&command->context->output, visitor->login);
    }
    return true;
}

bool host_lock(const RoomCommand *command, Error *error)
{
    (void)error;
    Room *room = command->room;
    bool locked = command->request->number != 0;
    if (room->locked != locked) {
        room->locked = locked;
        room_notify_deed(room, command->context, locked ? NOTICE_LOCKED : NOTICE_UNLOCKED,
                         command->sender);
    }
    return true;
}
