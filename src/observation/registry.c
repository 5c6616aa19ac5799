#include "game/registry.h"

#include "observation/platformer/kit.h"
#include "observation/snake/kit.h"
#include "observation/tanks/kit.h"

const ObservationKit *observation_kit_of(const Game *game)
{
    static const ObservationKit *const KITS[GAME_COUNT] = {&TANKS_OBSERVATIONS, &SNAKE_OBSERVATIONS,
                                                           &PLATFORMER_OBSERVATIONS};
    return KITS[game_index(game)];
}
