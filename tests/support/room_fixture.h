/* One room with no lobby around it. The fixture gives it events and the time, and records all that
 * comes out. Times are in milliseconds. A RoomFixture owns its room until room_fixture_destroy. */
#pragma once

#include "server/rooms/room.h"
#include "support/check.h"

enum {
    MAX_TEST_MEMBERS = MAX_SEATS + MAX_SPECTATORS,
    TEST_BOT_WEIGHT = 3,
    TEST_LEVEL_MEMORY = 4 * 1024 * 1024,
    TEST_PIECES = 32, /* of levels, at each update */
    EFFECT_KINDS = ROOM_EFFECT_CLOSED + 1,
};

/* A member, and the latest message of each kind that it has been sent. */
typedef struct TestMember {
    Member member;
    bool in_room;
    int received[REPLY_KINDS];
    size_t largest_message;
    RoomView view;
    ChatLine chat;
    RoomNotice notice;
    int notices[NOTICE_KINDS];
    Arrival arrival;
    LevelWanted wanted;
    Ticks ticks;
    Lane ticks_lane;
    Refusal refusal; /* of a request */
    Refusal left_because;
} TestMember;

typedef struct RoomFixture {
    RoomContext context;
    Room *room; /* NULL once it has closed */
    int64_t wake_at;
    MatchLoad address_load; /* all its members share an address */
    LevelUsage address_levels;
    int effects[EFFECT_KINDS]; /* how many of each there have been */
    AccountResults results;    /* of the latest round */
    Error latest_log;
    int member_count;
    TestMember members[MAX_TEST_MEMBERS];
} RoomFixture;

/* A tanks room, "DEN", whose rounds last at most 5 s. */
RoomSettings room_fixture_settings(int seat_count, int first_to);
RoomFixture *room_fixture_create(RoomSettings settings);
void room_fixture_destroy(RoomFixture *fixture);

/* A fixture around a saved room, which must be readable. Its members have all dropped. */
RoomFixture *room_fixture_load(Span saved);
/* Appends its state and its levels. */
void room_save_whole(const Room *room, Buffer *out);
/* The room must read back, and then give the same bytes. */
void assert_room_survives_saving(const Room *room);

/* A member that is in no room, with its account's login. Account 0 is a new guest. */
TestMember *room_fixture_new_member(RoomFixture *fixture, int64_t account);

/* Records the room's output, and clears it. Each of the calls below ends with this. */
void room_fixture_collect(RoomFixture *fixture);

TestMember *room_fixture_join(RoomFixture *fixture, int64_t account, int seats);
void room_fixture_command(RoomFixture *fixture, TestMember *sender, Request request);
void room_fixture_drop(RoomFixture *fixture, TestMember *member);
/* Replaces a member with a new one of the same login, as a reconnection does. */
TestMember *room_fixture_return(RoomFixture *fixture, TestMember *member);
/* A member that has left comes in again, as a new connection. */
TestMember *room_fixture_rejoin(RoomFixture *fixture, const TestMember *member, int seats);
/* REASON_KINDS if the room would let the member in. */
Reason room_fixture_refusal(const RoomFixture *fixture, const TestMember *member, int seats);
/* As the member's latest view has it. */
PersonId test_member_person(const TestMember *member);
void room_fixture_press(RoomFixture *fixture, TestMember *member, Change change);
/* Runs until a round has ended. */
void room_fixture_play_round(RoomFixture *fixture);
/* Ticks the room, and updates it each second and when it has asked to be woken. */
void room_fixture_run(RoomFixture *fixture, int milliseconds);
