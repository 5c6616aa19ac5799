#include "client/screens/online/invite.h"

#include "client/ui/page.h"

#include <stdio.h>
#include <string.h>

static const float COPIED_SECONDS = 2;

static void explain_hosting(Client *client, Rect *area)
{
    const Address *shared = &client->online.shared;
    bool loopback = strncmp(shared->host, "127.", 4) == 0 || strcmp(shared->host, "::1") == 0;
    char text[LABEL_SIZE];
    snprintf(
        text, sizeof text,
        "Anyone on your network can reach this link. For friends on the internet, forward port %d, TCP and UDP, and give them your public address.",
        shared->port);
    page_paragraph(&client->ui, area, TYPE_SMALL,
                   loopback ? "Only this machine can reach this link." : text);
    page_paragraph(&client->ui, area, TYPE_SMALL, "Quitting ends the room.");
}

Rect invite_panel(Client *client, InvitePanel *panel, Rect rect)
{
    Ui *ui = &client->ui;
    const Online *online = &client->online;
    const char *code = online->remote->room.code;
    char link[ADDRESS_SIZE];
    address_link(online->hosting ? &online->shared : &online->visit.address, code, link);

    Rect area = page_panel(ui, rect, "Invite");
    LabelStyle style = {TYPE_TITLE, COLOR_ACCENT, ALIGN_CENTRE};
    style.type = label_size(ui->canvas, code, style).x <= area.width ? TYPE_TITLE : TYPE_KEY;
    draw_label(ui->canvas, rect_centre(cut_top(&area, 48)), style, code);
    page_paragraph(ui, &area, TYPE_SMALL, link);

    ButtonLook copy = {ui->age < panel->copied_until ? "Copied" : "Copy link", .primary = true,
                       .on_panel = true};
    if (widget_button(ui, cut_top(&area, 44), copy)) {
        client->platform->copy_text(client->platform->self, link);
        panel->copied_until = ui->age + COPIED_SECONDS;
    }
    cut_top(&area, 14);
    if (online->hosting) {
        explain_hosting(client, &area);
    }
    return area;
}
