#include "client/views/camera.h"

static const float SHAKE_SECONDS = 0.3f;

Framing view_place(Rect area, Point size, float margin, float max_scale)
{
    float scale = fminf(
        max_scale, fminf(area.width / (size.x + 2 * margin), area.height / (size.y + 2 * margin)));
    Rect rect = rect_around(rect_centre(area), size.x * scale, size.y * scale);
    return (Framing){{rect.x, rect.y}, scale};
}

Spot view_spot(Framing place, Point position, float radius)
{
    return (Spot){point_add(place.corner, point_scale(position, place.scale)),
                  radius * place.scale};
}

Point view_shake(float seconds, float distance)
{
    float left = clamp(1 - seconds / SHAKE_SECONDS, 0, 1);
    return point_scale((Point){sinf(left * 31), cosf(left * 23)}, distance * left * left);
}
