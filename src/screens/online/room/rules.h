/* A room's rules: the cards of its mode and map, and the panel of its options. */
#pragma once

#include "net/rooms.h"
#include "screens/common/screen.h"
#include "screens/online/levels/previews.h"

/* The settings as the host has them on the screen. Zeroed, it takes the room's on the next frame.
 * It owns its previews. */
typedef struct RoomDraft {
    RoomSettings settings;
    float shown_until; /* by the screen's age; after that the server's word shows */
    LevelPreviews previews;
} RoomDraft;

/* Call it first on every frame. It also carries out a choice that a chooser has handed back. */
void room_draft_update(const ScreenContext *context, RoomDraft *draft);
void room_draft_submit(const ScreenContext *context, RoomDraft *draft);

/* Both add to the open column, and may set `next`. The panel has the cards in it if `with_cards`.
 */
void room_rule_cards(const ScreenContext *context, const RoomDraft *draft, bool on_panel,
                     Transition *next);
void room_rules_panel(const ScreenContext *context, RoomDraft *draft, bool with_cards,
                      Transition *next);
