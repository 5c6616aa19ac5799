/* The sounds of the platformer. */
#pragma once

#include "views/common/sounds.h"

extern const Sound SOUND_JUMP;
extern const Sound SOUND_LANDING;
extern const Sound SOUND_PEW;
extern const Sound SOUND_CHIME;
extern const Sound SOUND_STOMP;
extern const Sound SOUND_REAPPEAR;
extern const Sound SOUND_BOING;
extern const Sound SOUND_RUBBLE;
extern const Sound SOUND_KNOCK;
extern const Sound SOUND_CLANK;
extern const Sound SOUND_SQUEAK;
extern const Sound SOUND_SHATTER;

/* All of them, and then NULL. */
extern const Sound *const PLATFORMER_SOUNDS[];
