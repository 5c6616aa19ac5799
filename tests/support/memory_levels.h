/* My levels and the player's own files, in memory. Several libraries may share them, as windows do.
 * Zeroed, they are empty, and they own their memory until memory_levels_free. */
#pragma once

#include "profile/file_access.h"
#include "profile/level_storage.h"

typedef struct MemoryFile {
    char path[256];
    Buffer contents;
} MemoryFile;

typedef struct MemoryLevels {
    Buffer files; /* the levels are among them, under "levels/" */
    uint64_t numbers_drawn;
    int saves;
    int reads;
    bool is_full;
    int fatal_save;    /* from the save with this number on, nothing is written; 0 for none */
    int refused_parts; /* a bit for each LevelPart that has no room */
    bool is_slow;      /* a save stays under way until it is waited for */
    int times_asked;   /* for files, as a browser is */
} MemoryLevels;

void memory_levels_free(MemoryLevels *levels);

/* Their `self` is a MemoryLevels, or a struct that starts with one. The working folder is "/home/",
 * levels are exported to "/exported/", and downloads go to "/downloads/". */
extern const LevelStorage MEMORY_LEVELS;
extern const FileAccess MEMORY_DESKTOP_FILES;
extern const FileAccess MEMORY_BROWSER_FILES;

/* NULL if there is none. The pointer lasts until a file is added or removed. */
Buffer *memory_file(const MemoryLevels *levels, const char *path);
Buffer *memory_record(const MemoryLevels *levels, LevelId id);
/* The same with a NUL after it. Fails the test if there is none. */
const char *memory_text(const MemoryLevels *levels, const char *path);
void memory_write(MemoryLevels *levels, const char *path, const char *text);
int memory_count(const MemoryLevels *levels, const char *prefix);
