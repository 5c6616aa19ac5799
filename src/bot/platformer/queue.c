#include "bot/platformer/queue.h"

#include "base/memory.h"

#include <assert.h>

Queue queue_create(int capacity)
{
    return (Queue){memory_uninitialized((size_t)capacity * sizeof(QueueEntry)), capacity};
}

static void sift_up(Queue *queue, int hole, QueueEntry entry)
{
    while (hole > 0 && queue->entries[(hole - 1) / 2].cost > entry.cost) {
        queue->entries[hole] = queue->entries[(hole - 1) / 2];
        hole = (hole - 1) / 2;
    }
    queue->entries[hole] = entry;
}

void queue_push(Queue *queue, QueueEntry entry)
{
    if (queue->count < queue->capacity) {
        sift_up(queue, queue->count++, entry);
    }
}

/* The last entry nearly always belongs near the bottom, so the hole goes all the way down first. */
QueueEntry queue_pop(Queue *queue)
{
    assert(queue->count > 0);
    QueueEntry *entries = queue->entries;
    QueueEntry cheapest = entries[0];
    int count = --queue->count;

    int hole = 0;
    for (int child = 1; child < count; child = 2 * hole + 1) {
        child += entries[child + 1].cost < entries[child].cost;
        entries[hole] = entries[child];
        hole = child;
    }
    sift_up(queue, hole, entries[count]);
    return cheapest;
}
