/* The controls of a replay: play and pause, the timeline, and the speed. */
#pragma once

#include "client/app.h"

enum {
    TRANSPORT_HEIGHT = 84
};

/* Zeroed, it is ready. */
typedef struct Transport {
    bool scrubbing;
} Transport;

/* Fails if a seek finds that the replay does not hold together. */
bool transport_frame(Transport *transport, Client *client, Rect area, Error *error);
