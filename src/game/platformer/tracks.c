#include "game/platformer/tracks.h"

#include <stdlib.h>

int track_trip_ticks(Vec travel)
{
    return int_max(int_max(abs(travel.x), abs(travel.y)) / TRACK_SPEED, SHORTEST_TRIP_TICKS);
}

/* Smoothstep. The tick may be -1. */
static Vec offset_at(Vec travel, int tick)
{
    int trip = track_trip_ticks(travel);
    int64_t along = trip - abs(abs(tick) % (2 * trip) - trip);
    int64_t part = along * along * (3 * (int64_t)trip - 2 * along);
    int64_t whole = (int64_t)trip * trip * trip;
    return (Vec){(int)(travel.x * part / whole), (int)(travel.y * part / whole)};
}

Vec track_position(const EntityPlacement *placement, int tick)
{
    return vec_add(placement->position, offset_at(placement->aim, tick));
}

void track_place(Entity *entity, const EntityPlacement *placement, int tick)
{
    entity->position = track_position(placement, tick);
    entity->velocity = vec_subtract(entity->position, track_position(placement, tick - 1));
}

Box track_bounds(const EntityPlacement *placement)
{
    Box start = box_at(ENTITY_TYPES[placement->kind].box, placement->position);
    return boxes_union(start, box_at(start, placement->aim));
}
