/* What an online session asks of the lobby and of its room. */
#pragma once

#include "online/session.h"

/* At any time. */

/* Copies a level, to be played as soon as the player is online: in the room that they host, or else
 * in a new one, which has at least `seats`. It fails if the level is past the limits. */
bool online_bring_level(OnlineSession *online, const Game *game, Span packed, int seats,
                        Error *error);
/* Does nothing if none is waiting. */
void online_drop_level(OnlineSession *online);

/* In the lobby. */

/* New rooms and quick matches are for this game from now on. */
void online_choose_game(OnlineSession *online, const Game *game);
void online_join(OnlineSession *online, const char *code);
/* An empty code has one made up. */
void online_create_room(OnlineSession *online, const char *code, bool listed);
void online_quick_match(OnlineSession *online);
void online_dismiss_unused_code(OnlineSession *online);
void online_fetch_leaderboard(OnlineSession *online, const Game *game);

/* In a room. */

void online_leave_room(OnlineSession *online);
/* Asks for a seat for each of the party. */
void online_sit(OnlineSession *online, const Lineup *party);
void online_chat(OnlineSession *online, const char *text);
/* The line that is being typed. It lasts as long as the stay in the room. */
ChatDraft *online_chat_draft(OnlineSession *online);
/* For this player alone, in every room of the server. */
void online_mute(OnlineSession *online, PersonId person, bool muted);
void online_choose_team(OnlineSession *online, int slot, int team);
void online_choose_color(OnlineSession *online, int slot, int color);
/* The host ends it. Anyone else votes for that, or takes the vote back. */
void online_end_match(OnlineSession *online, bool wanted);
/* The connection's `save` then says when the room's rounds so far are stored. */
void online_ask_to_save(OnlineSession *online);
/* Tells the room that the player is still there, or has gone to another page. */
void online_report_presence(OnlineSession *online, bool present);

/* See connection_fetch_playlist. */
void online_fetch_playlist(OnlineSession *online);

/* For a room's host. */

void online_configure(OnlineSession *online, const RoomSettings *settings);
/* Copies the levels. With none, the room goes back to the built-in ones. It fails, and sends
 * nothing, if they are past the limits. */
bool online_set_playlist(OnlineSession *online, const Game *game, const Span levels[], int count,
                         Error *error);
void online_skip_level(OnlineSession *online);
/* A NULL bot opens the seat. */
void online_set_bot(OnlineSession *online, int seat, const Bot *bot);
void online_kick(OnlineSession *online, PersonId person);
void online_readmit(OnlineSession *online, PersonId person);
void online_lock_room(OnlineSession *online, bool locked);
void online_shuffle_teams(OnlineSession *online);
void online_hold_start(OnlineSession *online, bool held);
void online_start_match(OnlineSession *online);
