#include "batch/level_text.h"

#include "design/kit.h"
#include "design/link.h"

#include <stdio.h>
#include <string.h>

enum {
    FILE_NAME_SIZE = 256
};

static bool pack_files(const DesignKit *kit, const BankshotConfig *config, Buffer *packed,
                       Error *error)
{
    const char *title = config->level_name ? config->level_name : "level";
    const char *const texts[MAX_LEVEL_FILES] = {config->level, config->entities};
    char names[MAX_LEVEL_FILES][FILE_NAME_SIZE];
    LevelFile files[MAX_LEVEL_FILES];
    for (int i = 0; i < int_min(kit->file_count, MAX_LEVEL_FILES); i++) {
        const char *text = texts[i] ? texts[i] : "";
        snprintf(names[i], FILE_NAME_SIZE, "%.200s%s", title, kit->suffixes[i]);
        files[i] = (LevelFile){names[i], {(const uint8_t *)text, strlen(text)}};
        if (files[i].text.size > kit->max_file_size) {
            return error_set(error, "%s is larger than the limit of %zu KiB", names[i],
                             kit->max_file_size / 1024);
        }
    }

    Design design;
    if (!kit->read_files(files, title, &design, error)) {
        return false;
    }
    bool plays = kit->pack(&design, packed, error) || error_wrap(error, "%s", names[0]);
    design_free(&design);
    return plays;
}

bool level_text_pack(const Game *game, const BankshotConfig *config, Buffer *packed, Error *error)
{
    /* A file has several lines, and a comment in one may quote a link. */
    const char *line_end = strchr(config->level, '\n');
    if ((line_end && line_end[1] != '\0') || !link_is_meant(config->level)) {
        return pack_files(design_kit_of(game), config, packed, error);
    }
    return link_read_for(game, config->level, packed, error);
}
