#include "cli/commands.h"
#include "design/link.h"
#include "game/registry.h"
#include "lab/level_files.h"
#include "platform/storage/own_files.h"
#include "platform/window/window.h"
#include "profile/library/origin.h"

#include <stdio.h>

static void print_help(const Arguments *arguments)
{
    (void)arguments;
    printf("Usage: bankshot edit [FILE.map|FILE.lvl|LINK]\n\n"
           "Opens the level editor in a window, by default on a blank map for tanks.\n"
           "A FILE that does not exist yet starts blank.\n"
           "Changes are kept in My levels as you draw. FILE is written only when you press Ctrl+S\n"
           "or choose to save it, and closing the window asks first.\n");
    flags_print_help(EDIT_COMMAND.flags);
}

static bool read_link(const char *link, Design *design, Error *error)
{
    Buffer packed = {0};
    const Game *game = link_read(link, &packed, error);
    if (game) {
        *design = design_kit_of(game)->unpack(buffer_span(&packed));
    }
    buffer_free(&packed);
    return game != NULL;
}

/* A level that could never be saved is refused before anything is drawn. */
static bool read_files(const char *path, WindowPlan *plan, Error *error)
{
    if (!OWN_FILES.exists(NULL, path) && !file_check_writable(path, error)) {
        return false;
    }
    plan->origin = origin_open(&(Storage){.files = &OWN_FILES}, path, true, plan->design, error);
    return plan->origin != NULL;
}

static Status run(const Arguments *arguments)
{
    const char *operand = arguments->operand;
    Design design = {0};
    WindowPlan plan = {.language = arguments->language, .design = &design};
    Error error;
    if (!arguments_seed(arguments, &plan.seed, &error)) {
        return status_wrong_usage(&error);
    }

    if (!operand) {
        design = design_kit_of(GAMES[0])->start_blank();
    } else if (level_files_is_link(operand) ? !read_link(operand, &design, &error)
                                            : !read_files(operand, &plan, &error)) {
        return status_failed(&error);
    }

    bool done = window_run(&plan);
    if (design.kit) {
        design_free(&design);
        origin_destroy(plan.origin);
    }
    return done ? STATUS_DONE : STATUS_FAILED;
}

const Subcommand EDIT_COMMAND = {
    .name = "edit",
    .flags = FLAG_BIT(FLAG_SEED) | FLAG_BIT(FLAG_LANGUAGE),
    .print_help = print_help,
    .run = run,
};
