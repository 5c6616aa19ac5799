/* The three observations of tanks. */
#pragma once

#include "observation/kit.h"

ObservationFormat tanks_view_format(const RoundSetup *setup, const void *stage, int view);
void tanks_observe_view(const Viewpoint *viewpoint, void *out);

ObservationFormat tanks_state_format(const RoundSetup *setup, const void *stage, int view);
void tanks_observe_state(const Viewpoint *viewpoint, void *out);

ObservationFormat tanks_picture_format(const RoundSetup *setup, const void *stage, int view);
void tanks_observe_picture(const Viewpoint *viewpoint, void *out);
