/* The top of the editor: the level's name, and the ways on from it. */
#pragma once

#include "screens/editor/commands.h"

/* Both return what has been asked for, if anything. */
EditCommand head_describe(Ui *ui, Editor *editor);
/* The buttons for which an upright phone's head has no room. */
EditCommand head_describe_rest(Ui *ui, const Editor *editor);
