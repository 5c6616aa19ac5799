#include "game/snake/steering.h"

/* Along the axis of `first`, which is up or left. Opposite buttons cancel. */
static inline void enqueue(Snake *snake, Buttons pressed, Direction first, const SnakeRules *rules)
{
    unsigned pair = (unsigned)pressed >> first & 3U;
    if (pair != 1 && pair != 2) {
        return;
    }

    Direction direction = (Direction)(first + pair - 1);
    Direction last = steering_last(snake);
    bool ignored =
        direction == last || (direction == direction_reverse(last) && !rules->reverse_kills);
    if (!ignored && snake->queued < QUEUE_DEPTH) {
        snake->queue[snake->queued++] = direction;
    }
}

/* Two presses on one tick have no order. Taking the turn first lets both of them count. */
void steering_press(Snake *snake, Buttons buttons, const SnakeRules *rules)
{
    Buttons pressed = buttons & (Buttons)~snake->held;
    snake->held = buttons;
    if (!pressed) {
        return;
    }

    if (steering_last(snake) >= DIRECTION_LEFT) {
        enqueue(snake, pressed, DIRECTION_UP, rules);
        enqueue(snake, pressed, DIRECTION_LEFT, rules);
    } else {
        enqueue(snake, pressed, DIRECTION_LEFT, rules);
        enqueue(snake, pressed, DIRECTION_UP, rules);
    }
}
