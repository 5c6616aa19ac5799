/* The tokens of nicknames, one small INI file for each nickname on each server, so that several
 * copies of the game can run at once without undoing each other's. */
#pragma once

#include "net/wire.h"

bool token_load(const Address *server, const char *name, Token *token);
bool token_save(const Address *server, const char *name, const Token *token, Error *error);
