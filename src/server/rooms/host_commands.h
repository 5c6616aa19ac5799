/* The requests that only a room's host may make. commands.c has the table that leads to them.
 * To refuse, each changes nothing that the members see, sets the error and returns false. */
#pragma once

#include "server/rooms/state.h"

/* One request, as it is being carried out. */
typedef struct RoomCommand {
    Room *room;
    RoomContext *context;
    Member *sender;
    const Request *request;
    Lane lane;
} RoomCommand;

bool host_configure(const RoomCommand *command, Error *error);
bool host_offer_playlist(const RoomCommand *command, Error *error);
bool host_skip_level(const RoomCommand *command, Error *error);
bool host_set_bot(const RoomCommand *command, Error *error);
bool host_hold(const RoomCommand *command, Error *error);
bool host_start(const RoomCommand *command, Error *error);
bool host_shuffle(const RoomCommand *command, Error *error);
bool host_kick(const RoomCommand *command, Error *error);
bool host_readmit(const RoomCommand *command, Error *error);
bool host_lock(const RoomCommand *command, Error *error);
