/* Opening a link, and saying why one cannot be opened. */
#include "design/link.h"
#include "screens/levels/levels_screens.h"
#include "ui/dialog.h"

#include <ctype.h>
#include <stdio.h>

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
    char text[sizeof(Error) + 1];
    snprintf(text, sizeof text, "%s.", context->route->error.text);
    text[0] = (char)toupper((unsigned char)text[0]);
    Dialog dialog = {"This level cannot be opened", text, {"Close"}};
    return dialog_ask(context->ui, dialog) == NO_ANSWER ? go_stay() : go_pop();
}

const Screen BAD_LINK_SCREEN = {"Broken link - Bankshot", .frame = frame};
