/* A sentence about something that went wrong, or a piece of news, shown for a while over whatever
 * screen is open. */
#pragma once

#include "base/error.h"
#include "ui/ui.h"

/* Shows a sentence. */
void notice_show(Ui *ui, const char *text);
/* Shows news. It comes unasked, so it stays for a while even if the player is pressing keys. */
void notice_tell(Ui *ui, const char *text);
/* Shows what to do, followed by the reason. */
void notice_show_error(Ui *ui, const char *advice, const Error *error);
/* Takes the notice down if this is what it says. */
void notice_withdraw(Ui *ui, const char *text);

/* Whether it is shown, and lies over that point. */
bool notice_covers(const Ui *ui, Point point);

/* Call before the screen's frame. A click on the notice closes it, and goes no further. */
void notice_begin_frame(Ui *ui);
void notice_draw(Ui *ui);

/* What any word of trouble is written on. */
UiBox notice_plate(void);
