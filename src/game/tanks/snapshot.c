#include "game/tanks/snapshot.h"

#include "game/tanks/walls.h"

static Hash hash_place(Hash hash, Vec position, Angle heading)
{
    hash = hash_add_int(hash, position.x);
    hash = hash_add_int(hash, position.y);
    return hash_add_int(hash, heading);
}

Hash tanks_hash(const TanksStage *stage, const TanksState *state)
{
    Hash hash = hash_add_int(HASH_START, state->tick);
    hash = hash_add_int(hash, state->decided_tick);
    hash = hash_add_int(hash, state->shells_fired);

    for (int seat = 0; seat < stage->seat_count; seat++) {
        const Tank *tank = &state->tanks[seat];
        hash = hash_place(hash, tank->pose.position, tank->pose.heading);
        hash = hash_add_int(hash, tank->ammo);
        hash = hash_add_int(hash, tank->killer);
        hash = hash_add_int(hash, tank->trigger_held);
    }
    for (int i = 0; i < state->shell_count; i++) {
        const Shell *shell = &state->shells[i];
        hash = hash_place(hash, shell->position, shell->heading);
        hash = hash_add_int(hash, shell->bounces);
        hash = hash_add_int(hash, shell->owner);
        hash = hash_add_int(hash, shell->id);
    }
    return hash;
}

static void write_place(Buffer *out, Vec position, Angle heading)
{
    buffer_put_int(out, position.x);
    buffer_put_int(out, position.y);
    buffer_put_int(out, heading);
}

void tanks_write(const TanksStage *stage, const TanksState *state, Buffer *out)
{
    buffer_put_int(out, state->tick);
    buffer_put_int(out, state->decided_tick);
    buffer_put_int(out, state->shells_fired);

    /* Ammunition is left out: it is what is not in flight. */
    for (int seat = 0; seat < stage->seat_count; seat++) {
        const Tank *tank = &state->tanks[seat];
        write_place(out, tank->pose.position, tank->pose.heading);
        buffer_put_int(out, tank->killer);
        buffer_put_int(out, tank->trigger_held);
    }

    buffer_put_int(out, state->shell_count);
    for (int i = 0; i < state->shell_count; i++) {
        const Shell *shell = &state->shells[i];
        write_place(out, shell->position, shell->heading);
        buffer_put_int(out, shell->bounces);
        buffer_put_int(out, shell->owner);
        buffer_put_int(out, shell->id);
    }
}

static void read_place(const Maze *maze, Reader *in, Vec *position, Angle *heading)
{
    position->x = reader_int(in, 0, FIXED(maze->width * CELL_SIZE));
    position->y = reader_int(in, 0, FIXED(maze->height * CELL_SIZE));
    *heading = reader_int(in, 0, FULL_TURN - 1);
}

static void read_tank(const TanksStage *stage, Tank *tank, Reader *in)
{
    read_place(&stage->maze, in, &tank->pose.position, &tank->pose.heading);
    tank->killer = reader_int(in, TANK_ABSENT, stage->seat_count - 1);
    tank->trigger_held = reader_bool(in);
    tank->ammo = stage->rules.shells;
    reader_require(in, hull_fits(&stage->maze, tank->pose));
}

static void read_shell(const TanksStage *stage, TanksState *state, int index, Reader *in)
{
    Shell *shell = &state->shells[index];
    int older_id = index > 0 ? state->shells[index - 1].id : 0;
    read_place(&stage->maze, in, &shell->position, &shell->heading);
    shell->bounces = reader_int(in, 0, stage->rules.max_bounces);
    shell->owner = reader_int(in, 0, stage->seat_count - 1);
    shell->id = reader_int(in, older_id + 1, state->shells_fired);

    Tank *owner = &state->tanks[shell->owner];
    owner->ammo--;
    reader_require(in, owner->ammo >= 0);
    reader_require(in, !walls_contain(&stage->maze, shell->position, SHELL_RADIUS));
}

void tanks_read(const TanksStage *stage, TanksState *state, Reader *in)
{
    state->tick = reader_int(in, 0, MAX_ROUND_TICKS);
    state->decided_tick = reader_int(in, 0, state->tick);
    state->shells_fired = reader_int(in, 0, MAX_SEATS * MAX_ROUND_TICKS);

    for (int seat = 0; seat < stage->seat_count; seat++) {
        read_tank(stage, &state->tanks[seat], in);
    }

    state->shell_count = reader_int(in, 0, MAX_SHELLS);
    for (int i = 0; i < state->shell_count; i++) {
        read_shell(stage, state, i, in);
    }
}
