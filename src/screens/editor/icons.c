#include "screens/editor/icons.h"

#include "media/shapes.h"
#include "ui/widgets.h"

enum {
    MAX_ICON_LINES = 10
};

static const float LINE_WIDTH = 2.2f;
static const Color COLOR_PASSED = RGB(0x3ddc97);
static const Color COLOR_OPEN = RGB(0x7fb4f0);

/* From x, y to x, y. The first that is all zero ends them. */
typedef int8_t IconLines[MAX_ICON_LINES][4];

static const IconLines ICONS[ICON_COUNT] = {
    [ICON_FREE] = {{-10, 6, -7, -3},
                   {-7, -3, -4, -6},
                   {-4, -6, -1, -3},
                   {-1, -3, 1, 3},
                   {1, 3, 4, 6},
                   {4, 6, 7, 3},
                   {7, 3, 10, -6}},
    [ICON_LINE] = {{-9, 8, 9, -8}},
    [ICON_BOX] = {{-9, -7, 9, -7}, {9, -7, 9, 7}, {9, 7, -9, 7}, {-9, 7, -9, -7}},
    [ICON_NO_MIRROR] = {{0, -10, 0, -6},
                        {0, -2, 0, 2},
                        {0, 6, 0, 10},
                        {-4, -7, -4, 7},
                        {-4, 7, -11, 7},
                        {-11, 7, -4, -7}},
    [ICON_MIRROR_X] = {{-3, -8, -3, 8},
                       {-3, 8, -11, 8},
                       {-11, 8, -3, -8},
                       {3, -8, 3, 8},
                       {3, 8, 11, 8},
                       {11, 8, 3, -8}},
    [ICON_MIRROR_Y] = {{-8, -3, 8, -3},
                       {8, -3, 8, -11},
                       {8, -11, -8, -3},
                       {-8, 3, 8, 3},
                       {8, 3, 8, 11},
                       {8, 11, -8, 3}},
    [ICON_MIRROR_TURN] = {{-3, -8, -3, 8},
                          {-3, 8, -11, 8},
                          {-11, 8, -3, -8},
                          {3, 8, 3, -8},
                          {3, -8, 11, -8},
                          {11, -8, 3, 8}},
    [ICON_SELECT] = {{-10, -8, -6, -8},
                     {-10, -8, -10, -4},
                     {10, -8, 6, -8},
                     {10, -8, 10, -4},
                     {-10, 8, -6, 8},
                     {-10, 8, -10, 4},
                     {10, 8, 6, 8},
                     {10, 8, 10, 4},
                     {-1, -8, 1, -8},
                     {-1, 8, 1, 8}},
    [ICON_ERASE] = {{-7, -7, 7, 7}, {-7, 7, 7, -7}},
    [ICON_PAN] = {{-10, 0, 10, 0},
                  {0, -10, 0, 10},
                  {-10, 0, -7, -3},
                  {-10, 0, -7, 3},
                  {10, 0, 7, -3},
                  {10, 0, 7, 3},
                  {0, -10, -3, -7},
                  {0, -10, 3, -7},
                  {0, 10, -3, 7},
                  {0, 10, 3, 7}},
    [ICON_ZOOM_IN] = {{-7, 0, 7, 0}, {0, -7, 0, 7}},
    [ICON_ZOOM_OUT] = {{-7, 0, 7, 0}},
    [ICON_FIT] = {{2, -2, 9, -9},
                  {9, -9, 3, -9},
                  {9, -9, 9, -3},
                  {-2, 2, -9, 9},
                  {-9, 9, -3, 9},
                  {-9, 9, -9, 3}},
    [ICON_UNDO] = {{-9, -3, -4, -8},
                   {-9, -3, -4, 2},
                   {-9, -3, 4, -3},
                   {4, -3, 8, 0},
                   {8, 0, 8, 5},
                   {8, 5, 4, 8},
                   {4, 8, -1, 8}},
    [ICON_REDO] = {{9, -3, 4, -8},
                   {9, -3, 4, 2},
                   {9, -3, -4, -3},
                   {-4, -3, -8, 0},
                   {-8, 0, -8, 5},
                   {-8, 5, -4, 8},
                   {-4, 8, 1, 8}},
    [ICON_BACK] = {{3, -8, -5, 0}, {-5, 0, 3, 8}},
    [ICON_MORE] = {{-9, -5, 9, -5}, {-9, 5, 9, 5}, {-4, -9, -4, -1}, {4, 1, 4, 9}},
    [ICON_SHARE] = {{0, 3, 0, -10},
                    {0, -10, -4, -6},
                    {0, -10, 4, -6},
                    {-8, -1, -8, 9},
                    {-8, 9, 8, 9},
                    {8, 9, 8, -1}},
};

static const IconLines SIGNS[SEVERITY_COUNT] = {
    [SEVERITY_ERROR] = {{-3, -3, 3, 3}, {-3, 3, 3, -3}},
    [SEVERITY_WARNING] = {{0, -5, 0, 1}, {0, 5, 0, 5}},
    [SEVERITY_OPEN] = {{-5, 0, -5, 0}, {0, 0, 1, 0}, {5, 0, 5, 0}},
    [SEVERITY_PASSED] = {{-4, 0, -1, 3}, {-1, 3, 4, -3}},
};

static void draw_lines(Canvas *canvas, const IconLines lines, Point centre, float scale,
                       Color color)
{
    Transform outside = canvas_place(canvas, centre, 0, scale);
    for (int i = 0; i < MAX_ICON_LINES; i++) {
        const int8_t *line = lines[i];
        if (line[0] == 0 && line[1] == 0 && line[2] == 0 && line[3] == 0) {
            break;
        }
        draw_line(canvas, (Point){line[0], line[1]}, (Point){line[2], line[3]}, LINE_WIDTH, color);
    }
    canvas->transform = outside;
}

void icon_draw(Canvas *canvas, Icon icon, Point centre, float scale, Color color)
{
    draw_lines(canvas, ICONS[icon], centre, scale, color);
}

static void paint_icon(Canvas *canvas, Rect area, const void *data)
{
    const IconButton *button = data;
    icon_draw(canvas, button->icon, rect_centre(area), 1,
              button->is_on ? COLOR_ACCENT : COLOR_WALL);
}

bool icon_button(Ui *ui, IconButton button)
{
    float side = ui_target(ui, CONTROL_HEIGHT);
    ItemState state =
        widget_open_card(ui, (UiBox){EXACTLY(side), EXACTLY(side)},
                         (ItemSpec){button.role, _(button.label), button.key,
                                    .on = button.is_on && button.role != ROLE_BUTTON});
    if (button.is_on) {
        layout_box(&ui->layout, ui->layout.parent)->background = COLOR_OUTLINE;
    }
    if (state.focused) {
        ui->help = _(button.help);
    }
    layout_set_painter(&ui->layout, paint_icon, &button, sizeof button);
    ui_close(ui);
    return state.chosen;
}

Color severity_color(Severity severity)
{
    const Color colors[SEVERITY_COUNT] = {COLOR_DANGER, COLOR_ACCENT, COLOR_OPEN, COLOR_PASSED};
    return colors[severity];
}

void severity_draw(Canvas *canvas, Severity severity, Point centre, float radius)
{
    static const float SIGN_RADIUS = 9;
    draw_disc(canvas, centre, radius, severity_color(severity));
    draw_lines(canvas, SIGNS[severity], centre, radius / SIGN_RADIUS, COLOR_BACKGROUND);
}
