#include "game/snake/steering.h"

/* `axis` is 1, -1 or 0, and `positive` is the direction that 1 stands for. */
static void enqueue(Snake *snake, int axis, Direction positive, const SnakeRules *rules)
{
    Direction direction = axis > 0 ? positive : direction_reverse(positive);
    bool ignored = direction == steering_last(snake) ||
                   (direction == direction_reverse(steering_last(snake)) && !rules->reverse_kills);
    if (axis != 0 && !ignored && snake->queued < QUEUE_DEPTH) {
        snake->queue[snake->queued++] = direction;
    }
}

/* Two presses on one tick have no order. Taking the turn first lets both of them count. */
void steering_press(Snake *snake, Buttons buttons, const SnakeRules *rules)
{
    Buttons pressed = buttons & (Buttons)~snake->held;
    snake->held = buttons;

    int across = buttons_axis(pressed, BUTTON_RIGHT, BUTTON_LEFT);
    int down = buttons_axis(pressed, BUTTON_DOWN, BUTTON_UP);
    if (direction_x(steering_last(snake)) != 0) {
        enqueue(snake, down, DIRECTION_DOWN, rules);
        enqueue(snake, across, DIRECTION_RIGHT, rules);
    } else {
        enqueue(snake, across, DIRECTION_RIGHT, rules);
        enqueue(snake, down, DIRECTION_DOWN, rules);
    }
}

bool steering_turn(Snake *snake)
{
    Direction before = snake->heading;
    snake->heading = steering_next(snake);
    snake->queue[0] = snake->queue[1];
    snake->queued = int_max(snake->queued - 1, 0);
    return snake->heading == direction_reverse(before);
}
