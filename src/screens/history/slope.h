/* Best times plotted as a hillside: each is lower than the last, and a snowball rolls among them.
 * There must be at least one. */
#pragma once

#include "base/number.h"
#include "store/history.h"
#include "store/medals.h"
#include "view/canvas.h"

/* `ball` is an index into the records, or a place between two. */
void slope_draw(Canvas *canvas, Rect area, const Records *records, Medals medals, double ball);

/* The record that is nearest to a pixel from side to side. */
int slope_nearest(const Canvas *canvas, Rect area, const Records *records, double x);

/* In the player's time zone: "Dec 2026", "26 Dec", or "26 Dec 2026, 09:15". */
typedef enum DateDetail { DETAIL_MONTH, DETAIL_DAY, DETAIL_MINUTE } DateDetail;
NumberText slope_date(int64_t date, DateDetail detail);
