/* A level that a batch's config gives as text. */
#pragma once

#include "batch/bankshot.h"
#include "game/game.h"

/* The game must have levels. */
bool level_text_pack(const Game *game, const BankshotConfig *config, Buffer *packed, Error *error);
