#include "server/rooms/results.h"

static int side_of(const Match *match, int seat)
{
    const MatchConfig *config = &match->config;
    SeatSet present = (SeatSet)((1U << config->seat_count) - 1) & (SeatSet)~match->absent;
    int teams = teams_among(game_teams(config->game, &config->rules), present);
    return config_contest(config).cooperative ? 0 : team_of(seat, teams);
}

/* Lists each account once, however many seats it has. With seats on several sides, it is on the
 * winning one. */
static AccountResults latest_results(const Room *room)
{
    const Match *match = &room->referee.match;
    AccountResults results = {room->settings.game, room->round_id};
    for (int seat = 0; seat < match->config.seat_count; seat++) {
        const Holder *holder = &room->holders[seat];
        if (holder->account == 0 || (match->absent & seat_bit(seat))) {
            continue;
        }

        int entry = 0;
        while (entry < results.count && results.accounts[entry] != holder->account) {
            entry++;
        }
        bool won = match->latest.outcome.winners & seat_bit(seat);
        bool first = entry == results.count;
        results.count += first;
        results.accounts[entry] = holder->account;
        results.sides[entry] = first || won ? side_of(match, seat) : results.sides[entry];
        results.won[entry] |= won;
        results.idle[entry] = (first || results.idle[entry]) && !(room->pressed & seat_bit(seat));
        results.program[entry] |= holder->program;
    }
    return results;
}

/* Whether an earlier seat has won the round for the same visitor. */
static bool is_counted(const Room *room, SeatSet winners, int seat)
{
    for (int earlier = 0; earlier < seat; earlier++) {
        if ((winners & seat_bit(earlier)) &&
            room->holders[earlier].visitor == room->holders[seat].visitor) {
            return true;
        }
    }
    return false;
}

static void credit_holders(Room *room)
{
    SeatSet winners = room->referee.match.latest.outcome.winners;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        Holder *holder = &room->holders[seat];
        if (!(winners & seat_bit(seat))) {
            continue;
        }

        holder->wins++;
        if (holder->visitor != NO_VISITOR) {
            Visitor *visitor = &room->visitors[holder->visitor];
            visitor->wins[holder->slot]++;
            visitor->rounds_won += !is_counted(room, winners, seat);
        } else if (room->seats[seat].kind == SEAT_BOT) {
            room->seats[seat].bot_wins++;
        }
    }
}

static void add_win(Member *member, const AccountResults *results)
{
    for (int entry = 0; entry < results->count; entry++) {
        if (results->won[entry] && results->accounts[entry] == member->account) {
            member->wins[game_index(results->game)]++;
        }
    }
}

void room_results_draw_id(Room *room, RoomContext *context)
{
    room->round_id = random_next(&context->round_ids) | 1;
}

void room_results_end_round(Room *room, RoomContext *context)
{
    credit_holders(room);
    AccountResults results = latest_results(room);
    /* Whoever draws a level can make it one that only they can win. */
    if (results.count < 2 || room->levels.of_match != NO_LEVEL) {
        results.count = 0;
    }

    for (int i = 0; i < room->member_count; i++) {
        add_win(room->members[i], &results);
    }
    room_output_round_ended(&context->output, &results);
    room_results_draw_id(room, context);
}
