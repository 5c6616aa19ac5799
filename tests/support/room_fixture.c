#include "support/room_fixture.h"

#include "base/memory.h"
#include "server/rooms/commands.h"
#include "server/rooms/resume.h"

#include <stdio.h>
#include <stdlib.h>

RoomSettings room_fixture_settings(int seat_count, int first_to)
{
    Error error;
    const Game *game = game_find("tanks", &error);
    RoomSettings settings = room_settings_standard(game);
    assert_true(rules_set(&game->rulebook, &settings.rules, "time_limit", "5", &error));
    snprintf(settings.name, sizeof settings.name, "Den");
    settings.seat_count = seat_count;
    settings.first_to = first_to;
    return settings;
}

static RoomFixture *create_empty(void)
{
    RoomFixture *fixture = memory_zeroed(sizeof *fixture);
    fixture->context =
        (RoomContext){HOUR, random_stream(1, 0), random_stream(1, 1),
                      .budget = {TEST_BOT_WEIGHT, 100, .max_level_memory = TEST_LEVEL_MEMORY}};
    fixture->wake_at = NEVER;
    return fixture;
}

RoomFixture *room_fixture_create(RoomSettings settings)
{
    RoomFixture *fixture = create_empty();
    fixture->room = room_create(&fixture->context, "DEN", &settings, &(uint64_t){7});
    room_fixture_collect(fixture);
    return fixture;
}

RoomFixture *room_fixture_load(Span saved)
{
    SavedRoom read;
    assert_true(saved_room_read(&read, saved));
    RoomFixture *fixture = create_empty();
    fixture->context.round_ids = random_stream(2, 1);

    Member *members[MAX_TEST_MEMBERS];
    for (int i = 0; i < read.member_count; i++) {
        TestMember *added = room_fixture_new_member(fixture, 0);
        added->in_room = true;
        added->member.connection = NULL;
        members[i] = &added->member;
    }
    fixture->room = room_resume(&read, &fixture->context, members, &fixture->address_load,
                                &fixture->address_levels);
    room_fixture_collect(fixture);
    return fixture;
}

void room_save_whole(const Room *room, Buffer *out)
{
    room_save(room, true, out);
    room_save_levels(room, out);
}

void assert_room_survives_saving(const Room *room)
{
    Buffer first = {0};
    Buffer second = {0};
    SavedRoom read;
    room_save_whole(room, &first);
    assert_true(saved_room_read(&read, buffer_span(&first)));
    room_save_whole(read.room, &second);
    assert_int_equal(second.size, first.size);
    assert_memory_equal(second.data, first.data, first.size);

    saved_room_free(&read);
    buffer_free(&first);
    buffer_free(&second);
}

void room_fixture_destroy(RoomFixture *fixture)
{
    for (int i = 0; fixture->room && i < fixture->member_count; i++) {
        if (fixture->members[i].in_room) {
            room_remove(fixture->room, &fixture->context, &fixture->members[i].member);
            room_fixture_collect(fixture);
        }
    }
    assert_null(fixture->room);
    assert_int_equal(fixture->context.budget.load.usual_cost, 0);
    assert_int_equal(fixture->context.budget.level_memory, 0);
    assert_int_equal(fixture->effects[ROOM_EFFECT_MATCH_ENDED],
                     fixture->effects[ROOM_EFFECT_MATCH_STARTED]);
    room_output_free(&fixture->context.output);
    free(fixture);
}

TestMember *room_fixture_new_member(RoomFixture *fixture, int64_t account)
{
    assert_in_range(fixture->member_count, 0, MAX_TEST_MEMBERS - 1);
    TestMember *added = &fixture->members[fixture->member_count++];
    Member *member = &added->member;
    *member = (Member){added, .id = fixture->member_count, .account = account,
                       .address_load = &fixture->address_load,
                       .address_levels = &fixture->address_levels};
    snprintf(member->name, NAME_SIZE, "Member %d", member->id);
    int64_t login = account != 0 ? account : -member->id;
    memcpy(member->identity.login, &login, sizeof login);
    return added;
}

static void receive(TestMember *member, Span message, Lane lane)
{
    Reader in = reader_over(message.data, message.size);
    Reply reply;
    assert_true(reply_read(&reply, &in, ALL_GAMES));
    member->received[reply.kind]++;
    member->largest_message =
        message.size > member->largest_message ? message.size : member->largest_message;
    if (reply.kind == REPLY_ROOM) {
        member->view = reply.room;
    } else if (reply.kind == REPLY_CHAT) {
        member->chat = reply.chat;
    } else if (reply.kind == REPLY_NOTICE) {
        member->notice = reply.notice;
        member->notices[reply.notice.kind]++;
    } else if (reply.kind == REPLY_ARRIVAL) {
        member->arrival = reply.arrival;
    } else if (reply.kind == REPLY_LEVEL_WANTED) {
        member->wanted = reply.wanted;
    } else if (reply.kind == REPLY_TICKS) {
        member->ticks = reply.ticks;
        member->ticks_lane = lane;
    } else if (reply.kind == REPLY_REFUSED) {
        member->refusal = reply.refusal;
    } else if (reply.kind == REPLY_LEFT) {
        member->left_because = reply.refusal;
    }
}

static void record(RoomFixture *fixture, const RoomEffect *effect)
{
    const RoomOutput *output = &fixture->context.output;
    fixture->effects[effect->kind]++;
    if (effect->kind == ROOM_EFFECT_SEND) {
        receive(effect->member->connection, room_output_payload(output, effect), effect->lane);
    } else if (effect->kind == ROOM_EFFECT_LOG) {
        error_set(&fixture->latest_log, "%s",
                  (const char *)room_output_payload(output, effect).data);
    } else if (effect->kind == ROOM_EFFECT_WAKE && effect->time < fixture->wake_at) {
        fixture->wake_at = effect->time;
    } else if (effect->kind == ROOM_EFFECT_ROUND_ENDED) {
        fixture->results = room_output_results(output, effect);
    } else if (effect->kind == ROOM_EFFECT_MEMBER_LEFT) {
        fixture->members[effect->member->id - 1].in_room = false;
    } else if (effect->kind == ROOM_EFFECT_CLOSED) {
        room_destroy(fixture->room);
        fixture->room = NULL;
    }
}

void room_fixture_collect(RoomFixture *fixture)
{
    RoomOutput *output = &fixture->context.output;
    for (int i = 0; i < output->count; i++) {
        record(fixture, &output->effects[i]);
    }
    room_output_clear(output);
}

TestMember *room_fixture_join(RoomFixture *fixture, int64_t account, int seats)
{
    TestMember *added = room_fixture_new_member(fixture, account);
    added->in_room = true;
    room_join(fixture->room, &fixture->context, &added->member, seats);
    room_fixture_collect(fixture);
    return added;
}

void room_fixture_command(RoomFixture *fixture, TestMember *sender, Request request)
{
    sender->refusal = (Refusal){0};
    Lane lane = request.kind == REQUEST_INPUT ? LANE_FAST : LANE_RELIABLE;
    room_handle_command(fixture->room, &fixture->context, &sender->member, &request, lane);
    room_fixture_collect(fixture);
}

void room_fixture_drop(RoomFixture *fixture, TestMember *member)
{
    member->member.connection = NULL;
    room_member_dropped(fixture->room, &fixture->context, &member->member);
    room_fixture_collect(fixture);
}

TestMember *room_fixture_return(RoomFixture *fixture, TestMember *member)
{
    TestMember *back = room_fixture_new_member(fixture, member->member.account);
    back->member.identity = member->member.identity;
    memcpy(back->member.name, member->member.name, NAME_SIZE);
    member->in_room = false;
    back->in_room = true;
    room_replace_member(fixture->room, &fixture->context, &member->member, &back->member);
    room_fixture_collect(fixture);
    assert_int_equal(back->received[REPLY_NOTICE], 0);
    room_send_state(fixture->room, &fixture->context, &back->member);
    room_fixture_collect(fixture);
    return back;
}

TestMember *room_fixture_rejoin(RoomFixture *fixture, const TestMember *member, int seats)
{
    TestMember *back = room_fixture_new_member(fixture, member->member.account);
    back->member.identity = member->member.identity;
    memcpy(back->member.name, member->member.name, NAME_SIZE);
    back->in_room = true;
    room_join(fixture->room, &fixture->context, &back->member, seats);
    room_fixture_collect(fixture);
    return back;
}

Reason room_fixture_refusal(const RoomFixture *fixture, const TestMember *member, int seats)
{
    Refusal refusal;
    return room_admits(fixture->room, &member->member, seats, &refusal) ? REASON_KINDS
                                                                        : refusal.reason;
}

PersonId test_member_person(const TestMember *member)
{
    int seat = room_seat_of(&member->view, member->member.id, 0);
    assert_int_not_equal(seat, NO_SEAT);
    return member->view.seats[seat].person;
}

void room_fixture_play_round(RoomFixture *fixture)
{
    int rounds = fixture->effects[ROOM_EFFECT_ROUND_ENDED];
    for (int tick = 0; fixture->effects[ROOM_EFFECT_ROUND_ENDED] == rounds; tick++) {
        assert_in_range(tick, 0, 20 * TICKS_PER_SECOND);
        room_fixture_run(fixture, TICK_MILLISECONDS);
    }
}

void room_fixture_press(RoomFixture *fixture, TestMember *member, Change change)
{
    const Feed *feed = &member->member.feed;
    Input input = {feed->epoch, .first = feed->inputs_received, .count = 1, .changes = {change}};
    room_fixture_command(fixture, member, (Request){REQUEST_INPUT, .input = input});
}

static void update(RoomFixture *fixture)
{
    room_update(fixture->room, &fixture->context);
    room_fixture_collect(fixture);
    if (fixture->room) {
        room_transfer_levels(fixture->room, &fixture->context, &(int){TEST_PIECES});
        room_fixture_collect(fixture);
    }
}

void room_fixture_run(RoomFixture *fixture, int milliseconds)
{
    for (int passed = 0; fixture->room && passed < milliseconds; passed += TICK_MILLISECONDS) {
        fixture->context.now += TICK_MILLISECONDS;
        room_tick(fixture->room, &fixture->context);
        room_fixture_collect(fixture);
        if (fixture->context.now >= fixture->wake_at || fixture->context.now % SECOND == 0) {
            fixture->wake_at = NEVER;
            update(fixture);
        }
    }
}
