/* Opening a link, and saying why one cannot be opened. */
#include "design/link.h"
#include "screens/levels/levels_screens.h"
#include "ui/dialog.h"

Transition go_to_link(Library *library, const char *link)
{
    Transition next = go_push(SCREEN_BAD_LINK);
    Buffer packed = {0};
    const Game *game = link_read(link, &packed, &next.route.error);
    if (game) {
        library_begin_packed(library, design_kit_of(game), buffer_span(&packed));
        next.route = (Route){SCREEN_LEVEL_PAGE, .from_link = true};
    }
    buffer_free(&packed);
    return next;
}

static Transition frame(const ScreenContext *context, void *state)
{
    (void)state;
    Dialog dialog = {
        _("This level cannot be opened"), ERROR_SENTENCE(&context->route->error), {_("Close")}};
    return dialog_ask(context->ui, dialog) == NO_ANSWER ? go_stay() : go_pop();
}

const Screen BAD_LINK_SCREEN = {N_("Broken link - Bankshot"), .frame = frame};
