#include "client/views/camera.h"

static const float SHAKE_SECONDS = 0.3f;

Framing view_place(ViewFrame frame, Point size, float margin, float max_scale)
{
    Rect area = frame.area;
    size = frame.turned ? (Point){size.y, size.x} : size;
    float scale = fminf(
        max_scale, fminf(area.width / (size.x + 2 * margin), area.height / (size.y + 2 * margin)));
    Rect rect = rect_around(rect_centre(area), size.x * scale, size.y * scale);
    return (Framing){{rect.x, frame.turned ? rect_bottom(rect) : rect.y}, scale, frame.turned};
}

Transform view_enter(Canvas *canvas, Framing place)
{
    return canvas_place(canvas, place.corner, place.turned ? -TAU / 4 : 0, place.scale);
}

Point view_direction(Framing place, Point direction)
{
    return place.turned ? point_turn_left(direction) : direction;
}

Spot view_spot(Framing place, Point position, float radius)
{
    return (Spot){
        point_add(place.corner, point_scale(view_direction(place, position), place.scale)),
        radius * place.scale};
}

Point view_shake(float seconds, float distance)
{
    float left = clamp(1 - seconds / SHAKE_SECONDS, 0, 1);
    return point_scale((Point){sinf(left * 31), cosf(left * 23)}, distance * left * left);
}
