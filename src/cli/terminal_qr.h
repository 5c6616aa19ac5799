/* A QR code for a phone to scan off a terminal. */
#pragma once

/* Prints to standard output, and only if that is a terminal that can show it. */
void terminal_qr_print(const char *text);
