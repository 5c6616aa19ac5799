/* Asks before quitting loses a level, or leaves its file without the latest changes. */
#include "profile/library_files.h"
#include "screens/levels/levels_screens.h"
#include "ui/dialog.h"

static bool leaves_file_behind(const Library *library)
{
    return library_file_is_behind(library) && library_saving(library) != LEVEL_UNTOUCHED;
}

bool quit_needs_question(Library *library)
{
    library_flush(library);
    return library_unsaved(library) || leaves_file_behind(library);
}

static Transition ask_about_level(Ui *ui, const KeptLevel *level)
{
    const char *text =
        F_("“{title}” could not be saved, so its latest changes would be lost. To keep them, make "
           "room, or share the level as a file or a link.",
           ARG("title", kept_level_title(level)));
    Dialog dialog = {
        _("Quit and lose a level?"), text, {_("Quit anyway"), _("Stay")}, .careful = true};
    int answer = dialog_ask(ui, dialog);
    if (answer == NO_ANSWER) {
        return go_stay();
    }
    return answer == 0 ? (Transition){TRANSITION_QUIT} : go_pop();
}

/* If the save does not go as expected, the player stays to read why. */
static Transition ask_about_file(Ui *ui, Library *library)
{
    const char *text = F_("Your changes are in My levels, but not yet in {file}.",
                          ARG("file", library_file_name(library)));
    Dialog dialog = {
        _("Save the file first?"), text, {_("Save and quit"), _("Just quit"), _("Stay")}};
    switch (dialog_ask(ui, dialog)) {
    case NO_ANSWER:
        return go_stay();
    case 0:
        library_save_file(library);
        return library_notice(library)->is_trouble ? go_pop() : (Transition){TRANSITION_QUIT};
    case 1:
        return (Transition){TRANSITION_QUIT};
    default:
        return go_pop();
    }
}

static Transition frame(const ScreenContext *context, void *state)
{
    (void)state;
    Library *library = context->library;
    if (library_unsaved(library)) {
        return ask_about_level(context->ui, library_unsaved(library));
    }
    return leaves_file_behind(library) ? ask_about_file(context->ui, library) : go_pop();
}

const Screen QUIT_QUESTION_SCREEN = {N_("Quit - Bankshot"), .frame = frame};
