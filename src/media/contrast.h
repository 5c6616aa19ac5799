/* The high-contrast theme: surfaces near black, with bright edges and bright text. Each function
 * gives the colour as it is, unless the canvas asks for high contrast. Hues are kept, so a seat's
 * colour is still that seat's. */
#pragma once

#include "media/canvas.h"

/* For a background. One that is bright, as a main button's is, stays so. */
Color contrast_surface(const Canvas *canvas, Color color);
/* For a text. A dark one is taken to be on something bright. */
Color contrast_text(const Canvas *canvas, Color color);
/* For a border. */
Color contrast_edge(const Canvas *canvas, Color color);

/* As WCAG defines it, from 0 to 1. */
float color_luminance(Color color);
