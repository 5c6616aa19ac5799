/* A priority queue of numbers, cheapest first. */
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

/* The caller frees its entries. A queue can also be laid over any other array. */
Queue queue_create(int capacity);

/* A full one drops the entry. */
void queue_push(Queue *queue, QueueEntry entry);
/* It must not be empty. */
QueueEntry queue_pop(Queue *queue);
