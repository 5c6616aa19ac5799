#include "screens/editor/board.h"

#include "media/shapes.h"
#include "screens/editor/icons.h"
#include "screens/editor/narration.h"

enum {
    DASH = 6,
    ROUTE_DOT_GAP = 9,
    MARK_RADIUS = 8,
    MIN_MARK_SIDE = 16,
    SPOTLIGHT_RADIUS = 90,
};

static const float ROUTE_DOT_RADIUS = 2.2f;
static const float TWIN_OPACITY = 0.45f;
static const float FADE_SECONDS = 0.25f;

/* What the parts of the picture are drawn from. */
typedef struct Board {
    Editor *editor;
    const Ui *ui;
    Canvas *canvas;
    const Design *design;
    DesignFrame frame;
    bool has_focus;
} Board;

static Point point_of(const Board *board, Vec place)
{
    return design_frame_point(board->frame, board->design, place);
}

static Rect cell_rect(const Board *board, Vec cell)
{
    return design_frame_rect(board->frame, board->design, region_spanning(cell, cell));
}

/* A level is far longer than the view, and only what is near that needs drawing. */
static Rect near_view(const Board *board, Rect rect)
{
    return rect_overlap(rect, rect_inset(board->editor->camera.area, -2 * DASH, -2 * DASH));
}

static void draw_dashed(Canvas *canvas, Point from, Point to, float width, Color color)
{
    draw_dashes(canvas, (StreakEnd){from, width, color}, (StreakEnd){to, width, color}, DASH);
}

static void draw_mirror_lines(const Board *board)
{
    Mirror mirror = board->editor->mirror;
    Rect level = design_frame_rect(board->frame, board->design, design_cells(board->design));
    Rect reach = near_view(board, rect_inset(level, -2 * DASH, -2 * DASH));
    Point middle = rect_centre(level);
    Color color = color_fade(COLOR_ACCENT, 0.7f);
    if (mirror & MIRROR_X) {
        draw_dashed(board->canvas, (Point){middle.x, reach.y},
                    (Point){middle.x, rect_bottom(reach)}, 1.5f, color);
    }
    if (mirror & MIRROR_Y) {
        draw_dashed(board->canvas, (Point){reach.x, middle.y}, (Point){rect_right(reach), middle.y},
                    1.5f, color);
    }
}

static void draw_route(const Board *board)
{
    const Findings *findings = &board->editor->findings;
    Color color = severity_color(findings->route_finishes ? SEVERITY_PASSED : SEVERITY_OPEN);
    Region seen = {cell_corner(board->frame.visible.min), cell_corner(board->frame.visible.end)};
    int gap = (int)(ROUTE_DOT_GAP * DESIGN_UNIT / board->frame.cell);
    Vec last = {-gap, -gap};
    for (int i = 0; i < BUFFER_COUNT(&findings->route, Vec); i++) {
        Vec place = ((const Vec *)findings->route.data)[i];
        if (region_contains(seen, place) && !vec_within(place, last, gap)) {
            Point point = point_of(board, place);
            draw_disc(board->canvas, point, ROUTE_DOT_RADIUS + 1, color_fade(COLOR_SHADOW, 0.6f));
            draw_disc(board->canvas, point, ROUTE_DOT_RADIUS, color);
            last = place;
        }
    }
}

/* The worst is drawn last, to lie on top. */
static void draw_findings(const Board *board)
{
    const Findings *findings = &board->editor->findings;
    for (int i = findings->count - 1; i >= 0; i--) {
        const Finding *finding = &findings->items[i];
        if (finding->severity == SEVERITY_PASSED ||
            !region_contains(board->frame.visible, finding->cell)) {
            continue;
        }

        float side = fmaxf(0.86f * board->frame.cell, MIN_MARK_SIDE);
        Rect rect = rect_around(rect_centre(cell_rect(board, finding->cell)), side, side);
        Color color = severity_color(finding->severity);
        draw_box(board->canvas, rect, SPACE_TINY, color_fade(color, 0.2f));
        draw_border(board->canvas, rect, SPACE_TINY, FOCUS_WIDTH, color);
        severity_draw(board->canvas, finding->severity, (Point){rect_right(rect), rect.y},
                      MARK_RADIUS);
    }
}

static void draw_spotlight(const Board *board)
{
    float seconds = board->editor->spotlight_seconds;
    if (seconds > 0) {
        float radius = 0.6f * board->frame.cell + SPOTLIGHT_RADIUS * seconds * seconds;
        draw_ring(board->canvas, rect_centre(cell_rect(board, board->editor->spotlight)), radius,
                  SPACE_TINY, color_fade(COLOR_TEXT, seconds / FADE_SECONDS));
    }
}

static void draw_marquee(const Board *board, Region cells, Color color)
{
    if (region_is_empty(cells)) {
        return;
    }
    Rect rect = near_view(board, design_frame_rect(board->frame, board->design, cells));
    const Point corners[] = {{rect.x, rect.y},
                             {rect_right(rect), rect.y},
                             {rect_right(rect), rect_bottom(rect)},
                             {rect.x, rect_bottom(rect)}};
    canvas_tile(board->canvas, rect, color_fade(color, 0.14f));
    for (int i = 0; i < COUNT_OF(corners); i++) {
        Point to = corners[(i + 1) % COUNT_OF(corners)];
        draw_line(board->canvas, corners[i], to, FOCUS_WIDTH + 2, COLOR_SHADOW);
        draw_dashed(board->canvas, corners[i], to, FOCUS_WIDTH, color);
    }
}

static void draw_edge_target(const Board *board, Vec site, Color color)
{
    Vec from = {site.x / 2, site.y / 2};
    Vec to = {(site.x + 1) / 2, (site.y + 1) / 2};
    if (design_has_site(board->design, site)) {
        draw_line(board->canvas, point_of(board, cell_corner(from)),
                  point_of(board, cell_corner(to)), fmaxf(0.09f * board->frame.cell, 3), color);
    }
}

/* What a press at that place would change. */
static void draw_target(const Board *board, Vec place, float opacity)
{
    const Editor *editor = board->editor;
    Color color = color_fade(editor->tool == TOOL_ERASE ? COLOR_DANGER : COLOR_ACCENT, opacity);
    bool on_edge = editor->tool == TOOL_PAINT
                       ? editor_entry(editor)->target == PAINTS_EDGES
                       : editor->tool == TOOL_ERASE && point_is_on_edge(board->design, place);
    if (on_edge) {
        draw_edge_target(board, point_edge(place), color);
    } else if (region_contains(design_cells(board->design), point_cell(place))) {
        Rect rect = cell_rect(board, point_cell(place));
        draw_box(board->canvas, rect, SPACE_TINY, color_fade(color, 0.15f));
        draw_border(board->canvas, rect, SPACE_TINY, FOCUS_WIDTH, color);
    }
}

static void draw_targets(const Board *board, Vec place)
{
    const Editor *editor = board->editor;
    draw_target(board, place, 1);
    if (editor->mirror != MIRROR_NONE &&
        (editor->tool == TOOL_PAINT || editor->tool == TOOL_ERASE)) {
        Vec last = cell_corner(board->design->head.size);
        draw_target(board, mirror_place(editor->mirror, place, last), TWIN_OPACITY);
    }
}

/* Where a trial would start. */
static void draw_trial_mark(const Board *board)
{
    static const Point ARROW[] = {{-7, -14}, {7, -14}, {0, -3}};
    Rect cell = cell_rect(board, point_cell(board->editor->cursor));
    Transform outside = canvas_place(board->canvas, (Point){rect_centre(cell).x, cell.y}, 0, 1);
    canvas_stroke(board->canvas, ARROW, COUNT_OF(ARROW), SPACE_TINY, COLOR_SHADOW);
    canvas_fill(board->canvas, ARROW, COUNT_OF(ARROW), COLOR_ACCENT);
    board->canvas->transform = outside;
}

static void draw_cursor(const Board *board)
{
    const Editor *editor = board->editor;
    if (editor->has_cursor && board->design->kit->pack_from && !editor->tries_from_start) {
        draw_trial_mark(board);
    }

    if (editor->keys_in_use && board->has_focus) {
        Vec cursor = editor->cursor;
        Point point = point_of(board, cursor);
        /* Between four cells or within one, it is on no edge in particular. */
        bool on_one_edge = (cursor.x % DESIGN_UNIT == 0) != (cursor.y % DESIGN_UNIT == 0);
        if (on_one_edge ||
            (cursor.x % DESIGN_UNIT != 0 &&
             (editor->tool != TOOL_PAINT || editor_entry(editor)->target != PAINTS_EDGES))) {
            draw_targets(board, cursor);
        }
        draw_disc(board->canvas, point, SPACE_TIGHT, COLOR_SHADOW);
        draw_disc(board->canvas, point, SPACE_TINY, COLOR_TEXT);
    } else if (editor->pointers.hovers && editor->drag == DRAG_NONE && editor->tool != TOOL_PAN) {
        draw_targets(board,
                     design_frame_place(board->frame, board->design, board->ui->devices->pointer));
    }
}

static void draw_erased_box(const Board *board)
{
    const PaintStroke *stroke = &board->editor->stroke;
    if (board->editor->drag == DRAG_STROKE && !stroke->paint.entry && stroke->shape == STROKE_BOX) {
        Region cells = region_spanning(point_cell(stroke->start), point_cell(stroke->last));
        draw_marquee(board, region_overlap(cells, design_cells(board->design)), COLOR_DANGER);
    }
}

static void draw_scroll_bar(const Board *board)
{
    ScrollBar bar = camera_scroll_bar(&board->editor->camera, board->design);
    if (bar.lane.width > 0) {
        bool held = board->editor->drag == DRAG_SCROLL;
        draw_box(board->canvas, rect_inset(bar.lane, 0, SPACE_TINY), SPACE_TINY,
                 color_fade(COLOR_SHADOW, 0.6f));
        draw_box(board->canvas, rect_inset(bar.thumb, 0, SPACE_TINY), SPACE_TINY,
                 held ? COLOR_ACCENT : COLOR_QUIET);
    }
}

static void draw_remark(const Board *board, Rect area)
{
    const Editor *editor = board->editor;
    if (editor->remark_seconds == 0) {
        return;
    }

    LabelStyle style = {TYPE_SMALL, COLOR_TEXT, ALIGN_CENTRE, area.width - 2 * SPACE_WIDE,
                        .wrap = true};
    Point size = label_size(board->canvas, editor->remark, style);
    Rect plate =
        rect_around(rect_centre(area), size.x + 2 * SPACE_MEDIUM, size.y + 2 * SPACE_TIGHT);
    plate.y = area.y + SPACE_TIGHT;
    board->canvas->opacity = fminf(editor->remark_seconds / FADE_SECONDS, 1);
    draw_box(board->canvas, plate, CONTROL_RADIUS, COLOR_OUTLINE);
    draw_label(board->canvas, rect_centre(plate), style, editor->remark);
    board->canvas->opacity = 1;
}

static void paint(Canvas *canvas, Rect area, const void *data)
{
    Board board = *(const Board *)data;
    Editor *editor = board.editor;
    camera_place(&editor->camera, editor->design, area, board.ui->touch_in_use);
    board.canvas = canvas;
    board.design = editor->design;
    board.frame = camera_frame(&editor->camera, editor->design);

    canvas_clip(canvas, &area);
    design_view_of(board.design->kit)->draw(canvas, board.design, board.frame);
    draw_mirror_lines(&board);
    draw_route(&board);
    draw_findings(&board);
    draw_marquee(&board, editor->selection.cells, COLOR_TEXT);
    draw_erased_box(&board);
    draw_cursor(&board);
    draw_spotlight(&board);
    draw_scroll_bar(&board);
    draw_remark(&board, area);
    canvas_clip(canvas, NULL);
}

void board_describe(Ui *ui, Editor *editor)
{
    ui_open(ui, (UiBox){.height = FILL});
    ui_prefer_next(ui);
    ui_item(ui, (ItemSpec){ROLE_DRAWING, _("The level"), BOARD_KEY});
    narration_describe(ui, editor, board_has_focus(ui));
    Board board = {editor, ui, .has_focus = board_has_focus(ui)};
    layout_set_painter(&ui->layout, paint, &board, sizeof board);
    ui_close(ui);
}
