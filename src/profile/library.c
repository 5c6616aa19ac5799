#include "profile/library.h"

#include "base/memory.h"
#include "design/commits.h"

#include <stdlib.h>

struct Library {
    const Storage *storage;
    Design design;
    int serial;
    LevelSaving saving;
};

Library *library_create(const Storage *storage)
{
    Library *library = memory_zeroed(sizeof *library);
    library->storage = storage;
    return library;
}

void library_destroy(Library *library)
{
    design_free(&library->design);
    free(library);
}

void library_begin(Library *library, Design design)
{
    design_free(&library->design);
    library->design = design;
    design_commit(&library->design, NULL);
    library->serial++;
    library->saving = LEVEL_UNTOUCHED;
}

Design *library_design(Library *library)
{
    return library->design.kit ? &library->design : NULL;
}

int library_serial(const Library *library)
{
    return library->serial;
}

void library_save(Library *library)
{
    library->saving = LEVEL_UNSAVED;
}

LevelSaving library_saving(const Library *library)
{
    return library->saving;
}
