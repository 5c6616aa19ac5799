#include "game/tanks/describe.h"

static void describe_wall(void *context, WallRun run)
{
    const FieldVisitor *fields = context;
    fields_list(fields, NULL);
    fields_integer(fields, NULL, run.x1);
    fields_integer(fields, NULL, run.y1);
    fields_integer(fields, NULL, run.x2);
    fields_integer(fields, NULL, run.y2);
    fields_end(fields);
}

void tanks_describe_stage(const TanksStage *stage, const FieldVisitor *fields)
{
    fields_integer(fields, "width", stage->maze.width * CELL_SIZE);
    fields_integer(fields, "height", stage->maze.height * CELL_SIZE);

    FieldVisitor context = *fields;
    fields_list(fields, "walls");
    maze_each_run(&stage->maze, describe_wall, &context);
    fields_end(fields);
}

static void describe_place(const FieldVisitor *fields, Vec position, Angle heading)
{
    fields_fixed(fields, "x", position.x);
    fields_fixed(fields, "y", position.y);
    fields_integer(fields, "angle", heading);
}

void tanks_describe_state(const TanksStage *stage, const TanksState *state,
                          const FieldVisitor *fields)
{
    fields_list(fields, "tanks");
    for (int seat = 0; seat < stage->seat_count; seat++) {
        const Tank *tank = &state->tanks[seat];
        fields_object(fields, NULL);
        fields_integer(fields, "seat", seat);
        fields_boolean(fields, "alive", tank_alive(tank));
        describe_place(fields, tank->pose.position, tank->pose.heading);
        fields_integer(fields, "ammo", tank->ammo);
        fields_end(fields);
    }
    fields_end(fields);

    fields_list(fields, "shells");
    for (int i = 0; i < state->shell_count; i++) {
        const Shell *shell = &state->shells[i];
        fields_object(fields, NULL);
        fields_integer(fields, "id", shell->id);
        fields_integer(fields, "owner", shell->owner);
        describe_place(fields, shell->position, shell->heading);
        fields_integer(fields, "bounces", shell->bounces);
        fields_end(fields);
    }
    fields_end(fields);
}
