#include "design/platformer/dangers.h"

typedef struct DangerScan {
    const PlatformerStage *stage;
    bool fixtures_only;
    int *looked_at;
} DangerScan;

static bool meets(const void *context, Touch touch, Box box)
{
    const DangerScan *scan = context;
    int end = stage_first_placement_from(scan->stage, box.max.x);
    for (int i = stage_first_placement_from(scan->stage, box.min.x - TILE); i < end; i++) {
        const EntityPlacement *placement = &stage_placements(scan->stage)[i];
        const EntityType *type = &ENTITY_TYPES[placement->kind];
        ++*scan->looked_at;
        if (type->touch == touch && (type->fixture || !scan->fixtures_only) &&
            boxes_overlap(box_at(type->box, placement->position), box)) {
            return true;
        }
    }
    return false;
}

Restart dangers_try_restart(const PlatformerStage *stage, Vec position, int *looked_at)
{
    int count = 0;
    Restart restart =
        restart_try(&(RestartTerrain){stage, meets, &(DangerScan){stage, true, &count}}, position);
    *looked_at += count;
    return restart;
}

bool dangers_lie_within(const PlatformerStage *stage, Box box)
{
    DangerScan scan = {stage, false, &(int){0}};
    return meets(&scan, TOUCH_HURT, box) || meets(&scan, TOUCH_HURT_UNLESS_STOMPED, box);
}
