#include "observed.h"

#include "base/memory.h"
#include "support/check.h"

#include <stdlib.h>

enum {
    MARGIN = 32
};

/* `filler` is what the memory held before. */
static uint8_t *observe_over(const Sensor *sensor, const World *world, int seat, int filler)
{
    uint8_t margin[MARGIN];
    uint8_t *block = memory_uninitialized(MARGIN + sensor->size + MARGIN);
    memset(margin, filler, MARGIN);
    memset(block, filler, MARGIN + sensor->size + MARGIN);

    sensor_observe(sensor, world, seat, NULL, block + MARGIN);
    assert_memory_equal(block, margin, MARGIN);
    assert_memory_equal(block + MARGIN + sensor->size, margin, MARGIN);
    return memmove(block, block + MARGIN, sensor->size);
}

/* What is past the used part of its state is rubbish. */
static World restored_from(const World *world)
{
    Buffer snapshot = {0};
    World restored = world_create(world->game);
    world_copy(&restored, world);
    world_save(world, &snapshot);
    Reader in = reader_over(snapshot.data, snapshot.size);
    assert_true(world_restore(&restored, &in));
    buffer_free(&snapshot);

    size_t used = world_used_size(&restored);
    memset((char *)restored.state + used, 0xa5, world->game->state_size - used);
    return restored;
}

Observed observed_from(const World *world, const char *kind, int view, int seat)
{
    Sensor sensor;
    Error error;
    assert_true(sensor_choose(&(RoundSetup){0}, world, kind, view, &sensor, &error));
    assert_int_equal(sensor.kit->cache_size, 0);

    World restored = restored_from(world);
    uint8_t *bytes = observe_over(&sensor, world, seat, 0);
    uint8_t *again = observe_over(&sensor, &restored, seat, UINT8_MAX);
    assert_memory_equal(bytes, again, sensor.size);
    for (size_t i = 0; sensor.format.high < UINT8_MAX && i < sensor.size; i++) {
        assert_in_range(bytes[i], 0, (int)sensor.format.high);
    }
    free(again);
    world_destroy(&restored);
    return (Observed){sensor.format, sensor.size, bytes};
}

void observed_free(Observed *observed)
{
    free(observed->bytes);
}

bool worlds_look_alike(const World *world, const World *other, int seat)
{
    static const char *const KINDS[] = {"view", "state", "picture"};
    bool alike = true;
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        int view = observation_kit_of(world->game)->max_view;
        Observed first = observed_from(world, KINDS[i], view, seat);
        Observed second = observed_from(other, KINDS[i], view, seat);
        alike &= memcmp(first.bytes, second.bytes, first.size) == 0;
        observed_free(&first);
        observed_free(&second);
    }
    return alike;
}
