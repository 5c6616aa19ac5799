#include "screens/editor/palette.h"

#include "screens/editor/drag.h"
#include "screens/editor/icons.h"
#include "ui/access.h"
#include "ui/scroll.h"
#include "ui/widgets.h"

enum {
    /* Up to this many tiles are large ones. */
    FEW_TILES = 12,
    NAME_HEIGHT = 20,
};

/* Of its size, the least that a name is set in before the tiles are made wider. */
static const float TIGHTEST_NAME = 0.72f;
/* Of an upright phone's height, beyond which more rows than usual scroll. */
static const float MOST_OF_SCREEN = 0.3f;

typedef struct PaletteShape {
    int columns;
    Point tile; /* with no width, the tiles share that of the screen */
} PaletteShape;

/* For few tiles, and for many. */
static const PaletteShape SHAPES[FORM_COUNT][2] = {
    [FORM_WIDE] = {{2, {76, 76}}, {3, {72, 68}}},
    [FORM_NARROW] = {{5, {0, 66}}, {6, {0, 56}}},
    [FORM_SHORT] = {{2, {70, 70}}, {3, {66, 58}}},
};

static const struct {
    const char *name;
    const char *help;
    Icon icon;
} TOOLS[] = {
    /* TRANSLATORS: Each "tool" text is a verb under a small picture. Keep it short. */
    [TOOL_SELECT] = {NC_("tool", "Select"),
                     N_("Drag over a part to select it, then drag that to move it"), ICON_SELECT},
    [TOOL_ERASE] = {NC_("tool", "Erase"), N_("Drag over whatever should go"), ICON_ERASE},
    [TOOL_PAN] = {N_("Move the view"), N_("Drag to move the view")},
};

typedef struct PaletteTile {
    const Editor *editor;
    Tool tool;
    int entry;
} PaletteTile;

static void paint_picture(Canvas *canvas, Rect area, const void *data)
{
    const PaletteTile *tile = data;
    const Design *design = tile->editor->design;
    float side = fminf(area.width, area.height);
    if (tile->tool == TOOL_PAINT) {
        design_view_of(design->kit)
            ->draw_entry(canvas, rect_around(rect_centre(area), side, side), design,
                         &design->kit->palette[tile->entry], tile->editor->variants[tile->entry]);
    } else {
        icon_draw(canvas, TOOLS[tile->tool].icon, rect_centre(area), side / 32,
                  tile->tool == TOOL_ERASE ? COLOR_DANGER : COLOR_QUIET);
    }
}

typedef struct TileName {
    const char *text; /* static */
    Color color;
} TileName;

/* No type is smaller, so a long name shrinks. */
static void paint_name(Canvas *canvas, Rect area, const void *data)
{
    const TileName *name = data;
    LabelStyle style = {TYPE_KEY, name->color, ALIGN_CENTRE};
    float room = area.width - SPACE_TIGHT;
    style.swell = fminf(room / label_size(canvas, name->text, style).x - 1, 0);
    draw_label(canvas, rect_centre(area), style, name->text);
}

static float name_height(const Ui *ui)
{
    return NAME_HEIGHT * (float)ui->canvas->text_percent / 100;
}

static bool is_in_hand(PaletteTile tile)
{
    return tile.editor->tool == tile.tool &&
           (tile.tool != TOOL_PAINT || tile.editor->entry == tile.entry);
}

static void describe_tile(Ui *ui, Editor *editor, PaletteTile tile, float height)
{
    const PaletteEntry *entry = &editor->design->kit->palette[tile.entry];
    bool paints = tile.tool == TOOL_PAINT;
    const char *name = _(paints ? entry->name : TOOLS[tile.tool].name);
    const char *help = _(paints ? entry->help : TOOLS[tile.tool].help);

    UiBox place = {.height = EXACTLY(height), .padding = {0, SPACE_TIGHT, 0, SPACE_HAIR}};
    ItemState state =
        widget_open_card(ui, place, (ItemSpec){ROLE_RADIO, name, .on = is_in_hand(tile)});
    access_help(ui, help);
    if (state.chosen) {
        drag_end(editor);
        editor->entry = paints ? tile.entry : editor->entry;
        editor_take_tool(editor, tile.tool);
    }
    if (state.chosen && ui->style->foot_height == 0) {
        editor_remark(editor, help);
    }
    if (state.focused) {
        ui->help = help;
    }

    bool in_hand = is_in_hand(tile);
    UiBox *box = layout_box(&ui->layout, ui->layout.parent);
    box->radius = CONTROL_RADIUS;
    if (in_hand) {
        box->background = color_mix(COLOR_PANEL, COLOR_OUTLINE, 0.6f);
        box->border_width = FOCUS_WIDTH;
    }
    box->border = state.focused && !ui->touch_in_use && !(in_hand && state.hovered) ? COLOR_TEXT
                                                                                    : COLOR_ACCENT;

    ui_picture(ui, (UiBox){.height = FILL}, paint_picture, &tile, sizeof tile);
    TileName label = {name, in_hand ? COLOR_TEXT : COLOR_QUIET};
    ui_picture(ui, (UiBox){.height = EXACTLY(name_height(ui))}, paint_name, &label, sizeof label);
    ui_close(ui);
}

static float least_tile_width(const Ui *ui, const DesignKit *kit)
{
    float widest = 0;
    for (int i = 0; i < kit->palette_size + 2; i++) {
        int tool = TOOL_SELECT + i - kit->palette_size;
        const char *name = i < kit->palette_size ? kit->palette[i].name : TOOLS[tool].name;
        widest = fmaxf(widest, label_size(ui->canvas, _(name), (LabelStyle){.type = TYPE_KEY}).x);
    }
    return TIGHTEST_NAME * widest + SPACE_TIGHT;
}

static float length_of(int tiles, float side)
{
    return (float)tiles * (side + SPACE_TIGHT) - SPACE_TIGHT;
}

/* Long names make the palette wider on a monitor, and give it fewer columns on a phone. Returns
 * its box. */
static UiBox fit_shape(const Ui *ui, const DesignKit *kit, PaletteShape *shape)
{
    int tiles = kit->palette_size + 2;
    float least = least_tile_width(ui, kit);
    shape->tile.y += name_height(ui) - NAME_HEIGHT;
    if (ui->form == FORM_WIDE) {
        return (UiBox){.width = EXACTLY(length_of(shape->columns, fmaxf(shape->tile.x, least)))};
    }

    bool is_beside = shape->tile.x > 0;
    float width =
        is_beside ? length_of(shape->columns, shape->tile.x) : ui->screen.width - 2 * SPACE_SMALL;
    int fitting = (int)((width + SPACE_TIGHT) / (least + SPACE_TIGHT));
    int usual_rows = (tiles + shape->columns - 1) / shape->columns;
    shape->columns = int_clamp(fitting, 2, shape->columns);
    if (is_beside) {
        return (UiBox){.width = EXACTLY(fmaxf(width, length_of(shape->columns, least)))};
    }

    int rows = (tiles + shape->columns - 1) / shape->columns;
    float most = fmaxf(length_of(usual_rows, shape->tile.y), MOST_OF_SCREEN * ui->screen.height);
    return (UiBox){.height = EXACTLY(fminf(length_of(rows, shape->tile.y), most))};
}

void palette_describe(Ui *ui, Editor *editor)
{
    int size = editor->design->kit->palette_size;
    PaletteShape shape = SHAPES[ui->form][size + 2 > FEW_TILES];
    Scroll *scroll = scroll_open(ui, fit_shape(ui, editor->design->kit, &shape));

    ui_open(ui, (UiBox){.flow = FLOW_GRID, .columns = shape.columns, .gap = SPACE_TIGHT});
    access_mark(ui, MARK_CHOICES, _("Palette"));
    ui_begin_scope(ui, "palette", 0);
    for (int i = 0; i < size; i++) {
        describe_tile(ui, editor, (PaletteTile){editor, TOOL_PAINT, i}, shape.tile.y);
    }
    describe_tile(ui, editor, (PaletteTile){editor, TOOL_SELECT}, shape.tile.y);
    describe_tile(ui, editor, (PaletteTile){editor, TOOL_ERASE}, shape.tile.y);
    ui_end_scope(ui);
    ui_close(ui);
    scroll_close(ui, scroll);
}

const char *palette_help(const Editor *editor)
{
    return _(editor->tool == TOOL_PAINT ? editor_entry(editor)->help : TOOLS[editor->tool].help);
}

const char *palette_name(const Editor *editor)
{
    return _(editor->tool == TOOL_PAINT ? editor_entry(editor)->name : TOOLS[editor->tool].name);
}
