#include "net/inbox.h"

/* A wrong clock must not block the changes behind this one for long. */
enum {
    MAX_TICKS_EARLY = TICKS_PER_SECOND
};

bool inbox_add(Inbox *inbox, Change change, int now)
{
    if (inbox->count == INBOX_SIZE) {
        return false;
    }
    change.tick = int_min(change.tick, now + MAX_TICKS_EARLY);
    inbox->waiting[(inbox->first + inbox->count++) % INBOX_SIZE] = change;
    return true;
}

/* No button flips twice in a tick, so a press and its release that come together both count.
 * Nor do two changes both press something, so presses keep their order. */
static void apply_due_changes(Inbox *inbox, int tick)
{
    Buttons flipped = 0;
    bool pressed = false;
    while (inbox->count > 0) {
        const Change *next = &inbox->waiting[inbox->first];
        Buttons flips = next->value ^ inbox->held;
        bool presses = flips & next->value;
        if (next->tick > tick || (flips & flipped) || (presses && pressed)) {
            return;
        }
        pressed |= presses;
        flipped |= flips;
        inbox->held = next->value;
        inbox->named_tick = next->tick;
        inbox->muted &= next->value;
        inbox->first = (inbox->first + 1) % INBOX_SIZE;
        inbox->count--;
    }
}

Buttons inbox_take(Inbox *inbox, int tick, bool silent)
{
    if (silent) {
        /* Giving back a trigger that was held all along would fire a second shot. */
        inbox->muted = inbox->held & BUTTON_FIRE;
        return 0;
    }
    apply_due_changes(inbox, tick);
    return inbox->held & (Buttons)~inbox->muted;
}
