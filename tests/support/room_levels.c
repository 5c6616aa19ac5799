#include "support/room_levels.h"

#include "server/rooms/commands.h"
#include "server/rooms/state.h"

PlaylistOffer offer_of(const Game *game, const Buffer levels[], int count)
{
    PlaylistOffer offer = {game, count};
    for (int i = 0; i < count; i++) {
        Span packed = buffer_span(&levels[i]);
        LevelFacts facts = {0};
        if (game->levels->measure(packed) > 0) {
            game->levels->inspect(packed, &facts, &(Error){0});
        }
        offer.levels[i] =
            (LevelSummary){{level_hash(packed), (int)packed.size}, facts.tiles, facts.entities};
    }
    return offer;
}

void room_fixture_send_batch(RoomFixture *fixture, TestMember *host, const Buffer levels[],
                             int count)
{
    for (int waited = 0; host->wanted.hash == NO_LEVEL; waited += TICK_MILLISECONDS) {
        assert_in_range(waited, 0, SECOND);
        room_fixture_run(fixture, TICK_MILLISECONDS);
    }
    LevelWanted wanted = host->wanted;
    host->wanted = (LevelWanted){0};

    int place = 0;
    while (level_hash(buffer_span(&levels[place])) != wanted.hash) {
        assert_in_range(++place, 0, count - 1);
    }
    Span packed = buffer_span(&levels[place]);
    int end = level_batch_end(wanted.offset, (int)packed.size);
    for (int offset = wanted.offset; offset < end; offset += LEVEL_PIECE_SIZE) {
        Request piece = {REQUEST_LEVEL_PIECE, .piece = level_piece_at(packed, wanted.hash, offset)};
        room_handle_command(fixture->room, &fixture->context, &host->member, &piece, LANE_RELIABLE);
        room_fixture_collect(fixture);
    }
}

void room_fixture_finish_upload(RoomFixture *fixture, TestMember *host, const Buffer levels[],
                                int count)
{
    while (fixture->room->levels.upload.playlist) {
        room_fixture_send_batch(fixture, host, levels, count);
    }
    room_fixture_run(fixture, TICK_MILLISECONDS);
}

void room_fixture_give_levels(RoomFixture *fixture, TestMember *host, const Game *game,
                              const Buffer levels[], int count)
{
    room_fixture_command(fixture, host,
                         (Request){REQUEST_PLAYLIST, .offer = offer_of(game, levels, count)});
    room_fixture_finish_upload(fixture, host, levels, count);
}

void room_fixture_confirm_level(RoomFixture *fixture, TestMember *member, const Buffer *level)
{
    LevelWanted all = {level_hash(buffer_span(level)), (int)level->size};
    room_fixture_command(fixture, member, (Request){REQUEST_LEVEL_WANTED, .wanted = all});
}
