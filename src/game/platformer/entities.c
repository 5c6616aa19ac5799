#include "game/platformer/entities.h"

/* Left, bottom, right and top, in hundredths of a tile. */
#define BOX(left, bottom, right, top)                     \
    {                                                     \
        {(left) * (TILE / 100), (bottom) * (TILE / 100)}, \
        {                                                 \
            (right) * (TILE / 100), (top) * (TILE / 100)  \
        }                                                 \
    }
#define WHOLE_TILE BOX(0, 0, 100, 100)
/* The broad phase relies on all that patrol having the same box. */
#define WALKER BOX(5, 0, 90, 90)

const EntityType ENTITY_TYPES[ENTITY_KINDS] = {
    [ENTITY_PLAYER] = {"player", BOX(20, 0, 75, 90)},
    [ENTITY_MUSH] = {"mush", WALKER, MOTION_PATROL, TOUCH_HURT_UNLESS_STOMPED,
                     .speed = 2 * TILE_A_SECOND, .points = 200, .shot_points = 100},
    [ENTITY_BULLET] = {"player_bullet", BOX(0, 0, 40, 40), MOTION_BOUNCE,
                       .speed = 6 * TILE_A_SECOND, .aimed = true},
    [ENTITY_FLORET] = {"floret", WHOLE_TILE, .touch = TOUCH_GIFT, .points = 40,
                       .powers = POWER_SHOT},
    [ENTITY_SINGLESHOT] = {"singleshot_upgrade", WHOLE_TILE, .touch = TOUCH_GIFT, .points = 40,
                           .powers = POWER_SHOT},
    [ENTITY_TWINSHOT] = {"twinshot_upgrade", WHOLE_TILE, .touch = TOUCH_GIFT, .points = 40,
                         .powers = POWER_SHOT | POWER_TWIN_SHOT},
    [ENTITY_HIGHER_JUMP] = {"higherjump_upgrade", WHOLE_TILE, .touch = TOUCH_GIFT, .points = 40,
                            .powers = POWER_HIGH_JUMP},
    [ENTITY_ORB] = {"orb", WHOLE_TILE, .touch = TOUCH_GIFT, .points = 130},
    [ENTITY_SAVEPOINT] = {"savepoint", WHOLE_TILE, .touch = TOUCH_SAVE, .fixture = true},
    [ENTITY_THORNS] = {"thorns", BOX(0, 0, 100, 60), .touch = TOUCH_HURT, .fixture = true},
    [ENTITY_COLUMN] = {"column", BOX(10, 0, 90, 100), .solid = true, .fixture = true},
    [ENTITY_TRIGGER] = {"arrow_trigger", BOX(0, 0, 30, 100), MOTION_SHOOT,
                        .speed = 3 * TILE_A_SECOND, .aimed = true, .fixture = true},
    [ENTITY_ARROW] = {"arrow", BOX(5, 35, 95, 60), MOTION_FLY, TOUCH_HURT,
                      .speed = 3 * TILE_A_SECOND, .shot_points = 50, .aimed = true},
    [ENTITY_SPRING] = {"spring", BOX(10, 0, 90, 50), .touch = TOUCH_LAUNCH, .fixture = true},
    [ENTITY_PLATFORM] = {"platform", BOX(0, 60, 100, 100), MOTION_TRACK, .fixture = true},
    [ENTITY_FLYER] = {"flyer", BOX(10, 15, 90, 80), MOTION_TRACK, TOUCH_HURT_UNLESS_STOMPED,
                      .points = 200, .shot_points = 100},
    [ENTITY_SPIKY] = {"spiky", WALKER, MOTION_PATROL, TOUCH_HURT, .speed = 2 * TILE_A_SECOND,
                      .shot_points = 150},
};

Entity entity_create(EntityPlacement placement)
{
    const EntityType *type = &ENTITY_TYPES[placement.kind];
    Vec velocity = type->aimed ? placement.aim : (Vec){-type->speed, 0};
    return (Entity){(uint8_t)placement.kind, NO_SEAT, .position = placement.position,
                    .velocity = velocity};
}
