/* Laying pixels over an opaque frame, four at a time. Without a GPU, nearly all of a frame's time
 * is spent here. */
#pragma once

#include "view/raster/image.h"

#include <stdint.h>

/* Pixels are as in an Image. `tint` multiplies those of `from`. */
void blit_row(uint32_t *to, const uint32_t *from, int count, Colour tint);

/* The same for several rows, which are a stride of pixels apart. */
void blit_block(uint32_t *to, int to_stride, const uint32_t *from, int from_stride, int width,
                int height, Colour tint);

void blit_fill(uint32_t *to, int count, Colour colour);

/* Does what pixel_blend() does, to a row of an image that is at least one pixel long. */
void blit_paint(uint32_t *to, int count, uint32_t paint, Blend blend);
