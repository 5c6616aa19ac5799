/* Levels in a RoomFixture: what a host does to give them, and a member to say that it has one. */
#pragma once

#include "support/room_fixture.h"

/* What an honest host would say of those levels, even if they are past the limits. */
PlaylistOffer offer_of(const Game *game, const Buffer levels[], int count);

/* Runs until the host is asked for a batch, and sends that. */
void room_fixture_send_batch(RoomFixture *fixture, TestMember *host, const Buffer levels[],
                             int count);
/* Answers until the upload has ended, one way or the other, and everyone has been told. */
void room_fixture_finish_upload(RoomFixture *fixture, TestMember *host, const Buffer levels[],
                                int count);
/* Offers the levels, and then does that. The host's `refusal` says why if they were not taken. */
void room_fixture_give_levels(RoomFixture *fixture, TestMember *host, const Game *game,
                              const Buffer levels[], int count);

void room_fixture_confirm_level(RoomFixture *fixture, TestMember *member, const Buffer *level);
