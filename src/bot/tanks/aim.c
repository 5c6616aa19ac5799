#include "bot/tanks/aim.h"

/* How far a shell is followed. Any longer, and the target will have moved. */
enum {
    SHOT_LENGTH = FIXED(180)
};

static bool shot_hits(const Sight *sight, Pose from, Pose target, int max_bounces)
{
    const TankRules *rules = &sight->stage->rules;
    Projectile shell = {.owner = sight->seat};
    bool flying = projectile_launch(&shell, from, sight->maze, rules, NULL);

    for (Fixed flown = 0; flying && flown < SHOT_LENGTH; flown += rules->shell.speed) {
        if (shell.bounces > max_bounces || (projectile_can_harm(&shell, sight->seat) &&
                                            circle_hits_hull(shell.position, SHELL_RADIUS, from))) {
            return false;
        }
        if (circle_hits_hull(shell.position, SHELL_RADIUS, target)) {
            return true;
        }
        flying = projectile_fly(&shell, sight->maze, rules, NULL);
    }
    return false;
}

/* Turns one tick. Sliding may nudge the tank; only a turn that does not happen is a failure. */
static bool try_turn(const Sight *sight, Pose *pose, Buttons direction)
{
    Angle before = pose->heading;
    sight_try_move(sight, pose, direction);
    return pose->heading != before;
}

bool aim_straight(const Sight *sight, Pose target, int *turn)
{
    Pose pose = sight->self->pose;
    *turn = angle_turn(pose.heading, angle_of(vec_subtract(target.position, pose.position)));

    Command command = command_turn(*turn);
    for (int tick = 0; tick < command.ticks; tick++) {
        if (!try_turn(sight, &pose, command.buttons)) {
            return false;
        }
    }
    return shot_hits(sight, pose, target, 0);
}

bool aim_bank(const Sight *sight, Pose target, int *turn)
{
    int bounces = sight->stage->rules.shell.bounces;
    Pose left = sight->self->pose;
    Pose right = left;
    bool left_open = true;
    bool right_open = true;

    for (int degrees = 0; degrees <= HALF_TURN; degrees += HULL_TURN_RATE) {
        if (left_open && shot_hits(sight, left, target, bounces)) {
            *turn = degrees;
            return true;
        }
        if (right_open && shot_hits(sight, right, target, bounces)) {
            *turn = -degrees;
            return true;
        }
        left_open = left_open && try_turn(sight, &left, BUTTON_LEFT);
        right_open = right_open && try_turn(sight, &right, BUTTON_RIGHT);
    }
    return false;
}

CommandQueue aim_commands(int turn)
{
    CommandQueue commands = {0};
    commands_push(&commands, command_turn(turn));
    commands_push(&commands, (Command){BUTTON_FIRE, 1});
    return commands;
}
