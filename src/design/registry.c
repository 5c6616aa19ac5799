#include "design/kit.h"

static const DesignKit *const KITS[] = {
    NULL,
};

const DesignKit *design_kit_of(const Game *game)
{
    for (int i = 0; i < COUNT_OF(KITS); i++) {
        if (KITS[i] && KITS[i]->game == game) {
            return KITS[i];
        }
    }
    return NULL;
}
