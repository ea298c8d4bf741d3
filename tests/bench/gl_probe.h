#pragma once

typedef struct GlCounts {
    long draws, uploads, uploaded_pixels;
} GlCounts;

extern GlCounts gl_counts;
