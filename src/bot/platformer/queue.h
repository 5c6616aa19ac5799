/* A priority queue of numbers, cheapest first. It borrows its storage. */
#pragma once

#include "base/common.h"

typedef struct QueueEntry {
    int cost;
    int item;
} QueueEntry;

typedef struct Queue {
    QueueEntry *entries; /* a binary heap */
    int capacity;
    int count;
} Queue;

/* Returns false if it is full. */
bool queue_push(Queue *queue, QueueEntry entry);
/* It must not be empty. */
QueueEntry queue_pop(Queue *queue);
