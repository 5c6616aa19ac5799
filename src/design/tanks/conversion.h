/* From the draft of a map to a design, and back. Nothing is lost either way. */
#pragma once

#include "design/kit.h"
#include "game/tanks/map_draft.h"

Design design_from_draft(const DesignKit *kit, const MapDraft *draft);
/* This is where each queue of enemies gets its mark. */
void design_to_draft(const Design *design, MapDraft *draft);
