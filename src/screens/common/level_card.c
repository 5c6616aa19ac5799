#include "screens/common/level_card.h"

#include "base/translation.h"
#include "media/shapes.h"
#include "ui/widgets.h"
#include "views/design_view.h"

enum {
    PICTURE_WIDTH = 132,
    PICTURE_HEIGHT = 76,
    TALL_PICTURE_HEIGHT = 124,
    LINE_HEIGHT = 20,
};

static const float MARK_OPACITY = 0.55f;

static void paint_design(Canvas *canvas, Rect area, const void *data)
{
    if (canvas_shows(canvas, canvas_rect_to_pixels(canvas, area))) {
        design_draw_picture(canvas, area, *(const Design *const *)data);
    }
}

void level_picture(Ui *ui, UiBox place, const Design *design)
{
    place.background = COLOR_SHADOW;
    place.radius = SPACE_TINY;
    if (design && design->kit) {
        ui_picture(ui, place, paint_design, (const void *)&design, sizeof(const Design *));
    } else {
        ui_box(ui, place);
    }
}

static const char *trouble_with(const KeptLevel *level, bool is_loaded)
{
    if (!level->kit) {
        return _("Cannot be opened");
    }
    if (level->saving == LEVEL_UNSAVED) {
        return _("Not saved");
    }
    return is_loaded && level->packed.size == 0 ? _("Has an error") : NULL;
}

static void words(Ui *ui, LevelCard card, bool is_loaded)
{
    const KeptLevel *level = card.level;
    const char *trouble = trouble_with(level, is_loaded);
    const char *note = trouble ? trouble : card.note;
    UiBox line = {.height = AT_LEAST(LINE_HEIGHT)};
    ui_open(ui, (UiBox){FILL, .justify = JUSTIFY_CENTRE, .padding = PAD(SPACE_TINY, 0)});
    ui_text(ui, (UiBox){.height = AT_LEAST(LINE_HEIGHT + SPACE_TIGHT)},
            (TextStyle){TYPE_STRONG, COLOR_TEXT, .smaller = TYPE_BIT(TYPE_KEY)},
            kept_level_title(level));
    ui_text(ui, line, (TextStyle){TYPE_SMALL, COLOR_QUIET},
            level->kit ? _(level->kit->title) : ERROR_TEXT(&level->problem));
    if (note || !card.beside) {
        ui_text(ui, line, (TextStyle){TYPE_SMALL, trouble ? COLOR_DANGER : COLOR_ACCENT},
                note ? note : "");
    }
    ui_close(ui);
}

bool level_card(Ui *ui, Library *library, LevelCard card)
{
    const KeptLevel *level = card.level;
    bool is_loaded = library_load_in_turn(library, level);
    UiBox place = {.flow = card.beside ? FLOW_ROW : FLOW_COLUMN,
                   .gap = SPACE_SMALL,
                   .padding = PAD(SPACE_SMALL, SPACE_SMALL),
                   .border = color_fade(COLOR_ACCENT, card.marked ? MARK_OPACITY : 0),
                   .border_width = FOCUS_WIDTH};
    ui_begin_scope(ui, "level", (int)(level->id % INT32_MAX));
    bool chosen =
        widget_open_card(ui, place, (ItemSpec){ROLE_BUTTON, kept_level_title(level)}).chosen;
    ui_end_scope(ui);

    level_picture(ui,
                  card.beside ? (UiBox){EXACTLY(PICTURE_WIDTH), EXACTLY(PICTURE_HEIGHT)}
                              : (UiBox){.height = EXACTLY(TALL_PICTURE_HEIGHT)},
                  is_loaded ? &level->design : NULL);
    words(ui, card, is_loaded);
    ui_close(ui);
    return chosen;
}
