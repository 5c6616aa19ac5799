#include "base/angle.h"

/* round(sin(degrees) * 65536). Stored replays depend on every digit. */
static const Fixed SINE[QUARTER_TURN + 1] = {
    0,     1144,  2287,  3430,  4572,  5712,  6850,  7987,  9121,  10252, 11380, 12505, 13626,
    14742, 15855, 16962, 18064, 19161, 20252, 21336, 22415, 23486, 24550, 25607, 26656, 27697,
    28729, 29753, 30767, 31772, 32768, 33754, 34729, 35693, 36647, 37590, 38521, 39441, 40348,
    41243, 42126, 42995, 43852, 44695, 45525, 46341, 47143, 47930, 48703, 49461, 50203, 50931,
    51643, 52339, 53020, 53684, 54332, 54963, 55578, 56175, 56756, 57319, 57865, 58393, 58903,
    59396, 59870, 60326, 60764, 61183, 61584, 61966, 62328, 62672, 62997, 63303, 63589, 63856,
    64104, 64332, 64540, 64729, 64898, 65048, 65177, 65287, 65376, 65446, 65496, 65526, 65536,
};

Vec angle_direction(Angle angle)
{
    if (angle <= QUARTER_TURN) {
        return (Vec){SINE[QUARTER_TURN - angle], -SINE[angle]};
    }
    if (angle <= HALF_TURN) {
        return (Vec){-SINE[angle - QUARTER_TURN], -SINE[HALF_TURN - angle]};
    }
    if (angle <= HALF_TURN + QUARTER_TURN) {
        return (Vec){-SINE[HALF_TURN + QUARTER_TURN - angle], SINE[angle - HALF_TURN]};
    }
    return (Vec){SINE[angle - HALF_TURN - QUARTER_TURN], SINE[FULL_TURN - angle]};
}

Angle angle_of(Vec v)
{
    Vec folded = {fixed_abs(v.x), -fixed_abs(v.y)};

    /* The sum of two neighbouring directions points halfway between them. */
    Angle low = 0;
    Angle high = QUARTER_TURN;
    while (low < high) {
        Angle middle = (low + high) / 2;
        Vec boundary = vec_add(angle_direction(middle), angle_direction(middle + 1));
        if (vec_cross(boundary, folded) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return angle_mirror(low, v.x<0, v.y> 0);
}

Angle angle_mirror(Angle angle, bool mirror_x, bool mirror_y)
{
    Angle mirrored = mirror_x ? HALF_TURN - angle : angle;
    return int_wrap(mirror_y ? -mirrored : mirrored, FULL_TURN);
}
