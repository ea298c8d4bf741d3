/* Given to SDL in place of the EGL library, which it leans on for all else: it hands out OpenGL's
 * functions, with counters in front of those that draw and upload. */
#include "gl_probe.h"

#include <EGL/egl.h>
#include <GL/gl.h>
#include <dlfcn.h>
#include <string.h>

typedef __eglMustCastToProperFunctionPointerType Function;

GlCounts gl_counts;
static Function real_draw, real_upload;

static void draw(GLenum mode, GLint first, GLsizei count) {
    gl_counts.draws++;
    ((__typeof__(draw) *)real_draw)(mode, first, count);
}

static void upload(GLenum target, GLint level, GLint x, GLint y, GLsizei width, GLsizei height,
                   GLenum format, GLenum type, const void *pixels) {
    gl_counts.uploads++;
    gl_counts.uploaded_pixels += (long)width * height;
    ((__typeof__(upload) *)real_upload)(target, level, x, y, width, height, format, type, pixels);
}

Function eglGetProcAddress(const char *procname) {
    Function (*look_up)(const char *) = NULL;
    void *address = dlsym(dlopen("libEGL.so.1", RTLD_NOW), "eglGetProcAddress");
    memcpy(&look_up, &address, sizeof address);
    Function real = look_up(procname);
    if (strcmp(procname, "glDrawArrays") == 0) {
        real_draw = real;
        return (Function)draw;
    }
    if (strcmp(procname, "glTexSubImage2D") == 0) {
        real_upload = real;
        return (Function)upload;
    }
    return real;
}
