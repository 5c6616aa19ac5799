#include "design/platformer/files.h"

#include "design/platformer/pieces.h"
#include "design/platformer/rewrite.h"
#include "game/platformer/loader.h"

#include <string.h>

static Design design_of_draft(const DesignKit *kit, const Draft *draft)
{
    const LevelHeader *level = &draft->header;
    Design design = pieces_begin_design(kit, level);
    for (int i = 0; i < level->width * level->height; i++) {
        if (draft->tiles[i] != TILE_EMPTY) {
            Vec site = {i % level->width, level->height - 1 - i / level->width};
            design_set_site(&design, site, draft->tiles[i]);
        }
    }

    Buffer placements = {0};
    if (draft->player_line > 0) {
        buffer_append(&placements, &(EntityPlacement){ENTITY_PLAYER, level->start},
                      sizeof(EntityPlacement));
    }
    for (int i = 0; i < level->placement_count; i++) {
        buffer_append(&placements, &draft->entries[i].placement, sizeof(EntityPlacement));
    }
    pieces_add(&design, &placements);
    buffer_free(&placements);
    return design;
}

bool platformer_read_files(const DesignKit *kit, const LevelFile files[], const char *title,
                           Design *design, Error *error)
{
    LevelSource source = {title, {files[0].name, files[0].text}, {files[1].name, files[1].text}};
    Draft draft = {&source, .may_lack_player = true};
    bool valid = level_read(&draft, error);
    if (valid) {
        *design = design_of_draft(kit, &draft);
    }
    draft_free(&draft);
    return valid;
}

static const char *line_end_of(Span text)
{
    const uint8_t *feed = memchr(text.data, '\n', text.size);
    if (feed) {
        return feed > text.data && feed[-1] == '\r' ? "\r\n" : "\n";
    }
    return memchr(text.data, '\r', text.size) ? "\r" : "\n";
}

static void rewrite(void (*write)(const Rewrite *rewrite), const Design *design, const Draft *old,
                    Span original, Buffer *file)
{
    Buffer text = {0};
    original = original.size > 0 ? original : (Span){(const uint8_t *)"", 0};
    const char *line_end = line_end_of(original);
    write(&(Rewrite){design, old, original, line_end, &text});

    /* With lines taken out, the rest must read as it did. A comment that starts with a zero byte
     * would now pass for UTF-16, and without a line feed, carriage returns would end lines. */
    if (text.size >= 2 && text.data[1] == 0) {
        buffer_append_text(file, " ");
    }
    buffer_append(file, text.data, text.size);
    if (text.size > 0 && memchr(original.data, '\n', original.size) &&
        !memchr(text.data, '\n', text.size)) {
        buffer_append_text(file, line_end);
    }
    buffer_free(&text);
}

void platformer_write_files(const Design *design, const Span originals[], Buffer files[])
{
    LevelSource source = {"", {"", originals[0]}, {"", originals[1]}};
    Draft old = {&source, .may_lack_player = true};
    if (!level_read(&old, &(Error){0})) {
        draft_free(&old);
        source = (LevelSource){0};
        old = (Draft){&source};
    }
    rewrite(rewrite_tiles, design, &old, source.tiles.text, &files[0]);
    rewrite(rewrite_entities, design, &old, source.entities.text, &files[1]);
    draft_free(&old);
}
