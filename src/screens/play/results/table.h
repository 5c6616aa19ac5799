/* The numbers of a finished match: a table of the seats, and for a run, how it compares with the
 * record. */
#pragma once

#include "profile/profile.h"
#include "screens/play/session.h"
#include "ui/ui.h"

/* They fill the open column, which has that width. */
void results_table(Ui *ui, const Profile *profile, const PlaySession *session, float width);
