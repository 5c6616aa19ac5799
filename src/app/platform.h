/* The client's only way out: everything that it needs from the machine it runs on. */
#pragma once

#include "app/locale.h"
#include "input/keys.h"
#include "media/speaker.h"
#include "profile/storage.h"
#include "ui/window.h"

typedef struct Platform {
    Renderer renderer;
    AudioOutput audio;
    Keyboard keyboard;
    Window window;
    Storage storage;
    Locale locale;
    bool defers_sounds; /* each is rendered when it is first played, and not ahead */
} Platform;
