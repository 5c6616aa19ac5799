#include "design/platformer/kit.h"

#include "design/platformer/checker.h"
#include "design/platformer/files.h"
#include "design/platformer/packing.h"
#include "design/platformer/palette.h"
#include "design/platformer/pieces.h"
#include "game/platformer/campaign.h"
#include "game/platformer/level_source.h"
#include "game/platformer/platformer.h"

enum {
    BLANK_WIDTH = 60,
    BLANK_HEIGHT = SCREEN_HEIGHT / TILE,
    BLANK_GROUND = 3,
    /* From each end to the start and to the exit. */
    BLANK_MARGIN = 3,
};

static const char *const LOOK_TITLES[] = {
    NC_("look of a level", "Classic"), NC_("look of a level", "Cave"),
    NC_("look of a level", "Snow"), NC_("look of a level", "Desert"),
    NC_("look of a level", "Night")};
_Static_assert(COUNT_OF(LOOK_TITLES) == LEVEL_LOOKS, "each look has a title");

static DesignSetting setting(const Design *design, int index)
{
    (void)index;
    Option look = {"look",
                   NC_("of a level", "Look"),
                   N_("The sky and the ground; it changes nothing in play"),
                   OPTION_CHOICE,
                   .max = LEVEL_LOOKS - 1,
                   .titles = LOOK_TITLES};
    return (DesignSetting){look, design->head.fields[FIELD_LOOK], .in_use = true};
}

static void change_setting(Design *design, int index, int value)
{
    (void)index;
    design_edit_head(design)->fields[FIELD_LOOK] = value;
}

static Design start_blank(void)
{
    Design design = design_create(&PLATFORMER_KIT, (Vec){BLANK_WIDTH, BLANK_HEIGHT});
    for (int i = 0; i < BLANK_WIDTH * BLANK_GROUND; i++) {
        design_set_site(&design, (Vec){i / BLANK_GROUND, i % BLANK_GROUND}, TILE_SOLID);
    }

    int exit = BLANK_WIDTH - 1 - BLANK_MARGIN;
    design_set_site(&design, (Vec){exit, BLANK_GROUND}, TILE_EXIT);
    design_set_site(&design, (Vec){exit, BLANK_GROUND + 1}, TILE_EXIT);
    design_add_piece(&design,
                     (Piece){ENTITY_PLAYER, .at = cell_corner((Vec){BLANK_MARGIN, BLANK_GROUND})});
    return design;
}

static Design unpack(Span packed)
{
    return platformer_unpack(&PLATFORMER_KIT, packed);
}

static bool read_files(const LevelFile files[], const char *title, Design *design, Error *error)
{
    return platformer_read_files(&PLATFORMER_KIT, files, title, design, error);
}

const DesignKit PLATFORMER_KIT = {
    .game = &PLATFORMER_GAME,
    .title = N_("Platformer level"),

    .y_up = true,
    .min_size = {1, 1},
    .max_size = {LEVEL_MAX_WIDTH, LEVEL_MAX_HEIGHT},
    .site_values = TILE_KINDS,
    .max_pieces = LEVEL_MAX_ENTITIES + 1,
    .field_limits = {[FIELD_LOOK] = LEVEL_LOOKS - 1},

    .palette = PLATFORMER_PALETTE,
    .palette_size = PLATFORMER_PALETTE_SIZE,
    .paint_site = platformer_paint_site,
    .make_piece = platformer_make_piece,
    .make_twin = platformer_make_twin,
    .make_room = platformer_make_room,
    .admit = platformer_admit,
    .piece_is_valid = platformer_piece_is_valid,
    .piece_size = platformer_piece_size,
    .piece_name = platformer_piece_name,

    .setting_count = 1,
    .quick_settings = 1,
    .setting = setting,
    .change_setting = change_setting,

    .start_blank = start_blank,
    .built_in_count = CAMPAIGN_LEVELS,
    .unpack = unpack,
    .pack = platformer_pack,
    .pack_from = platformer_pack_from,

    .file_count = 2,
    .suffixes = {".lvl", ".ents"},
    .max_file_size = LEVEL_MAX_FILE_SIZE,
    .read_files = read_files,
    .write_files = platformer_write_files,

    .checker_size = sizeof(PlatformerChecker),
    .check = platformer_check,
    .free_checker = platformer_free_checker,
};
