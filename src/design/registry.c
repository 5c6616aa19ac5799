#include "design/kit.h"
#include "design/platformer/kit.h"
#include "design/tanks/kit.h"

static const DesignKit *const KITS[] = {
    &TANKS_KIT,
    &PLATFORMER_KIT,
};

const DesignKit *design_kit_of(const Game *game)
{
    for (int i = 0; i < COUNT_OF(KITS); i++) {
        if (KITS[i]->game == game) {
            return KITS[i];
        }
    }
    return NULL;
}
