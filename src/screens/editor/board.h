/* The level as the editor shows it, with its problems, the selection and the cursor. */
#pragma once

#include "screens/editor/editor.h"
#include "ui/ui.h"

#define BOARD_KEY "board"

static inline bool board_has_focus(const Ui *ui)
{
    return ui->focus == ui_id(ui, BOARD_KEY);
}

/* Adds it to the open box. The camera gets its area when the layout ends. */
void board_describe(Ui *ui, Editor *editor);
