/* What both the lobby and a room show. */
#pragma once

#include "online/session.h"
#include "ui/page.h"

/* Offers to make the room of a code that is not in use. Returns whether that takes the screen. */
bool unused_code_ask(Ui *ui, OnlineSession *online);

/* Someone who has come by a link has never seen the home screen, and may need larger text. */
bool settings_link(Ui *ui, const Page *page);
