#include "video/ffmpeg.h"

#include "audio/soundtrack.h"
#include "base/mem.h"
#include "base/number.h"
#include "base/os.h"

#include <SDL.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char *how_to_install(void) {
    static const struct {
        const char *telltale, *command;
    } LINUXES[] = {
        {"/etc/debian_version", "sudo apt install ffmpeg"},
        {"/etc/fedora-release", "sudo dnf install ffmpeg-free"},
        {"/etc/arch-release", "sudo pacman -S ffmpeg"},
        {"/etc/zypp", "sudo zypper install ffmpeg"},
        {"/etc/alpine-release", "sudo apk add ffmpeg"},
    };
    if (strcmp(SDL_GetPlatform(), "Windows") == 0) return "winget install Gyan.FFmpeg";
    if (strcmp(SDL_GetPlatform(), "Mac OS X") == 0) return "brew install ffmpeg";
    for (int i = 0; i < COUNT_OF(LINUXES); i++)
        if (os_file_kind(LINUXES[i].telltale) != FILE_MISSING) return LINUXES[i].command;
    return "https://ffmpeg.org/download.html";
}

static void add_words(Strings *words, const char *const *more) {
    for (; *more; more++) strings_push(words, string_copy(*more));
}

/* With the protocol named, no name is taken for an option or for another protocol. The format is
 * always named too, so that none is taken for a pattern. */
static void add_file(Strings *words, const char *path) {
    strings_push(words, string_format("file:%s", path));
}

/* Without -xerror it would complain of a full disk, and yet exit as if all were well. */
static Strings first_words(void) {
    Strings words = {0};
    add_words(&words,
              (const char *[]){"ffmpeg", "-nostdin", "-loglevel", "error", "-xerror", NULL});
    return words;
}

/* Frees the words. */
static Child *start(Strings *words, char **problem) {
    Child *child = NULL;
    strings_push(words, NULL);
    int error = child_start((const char *const *)words->items, &child);
    strings_free(words);
    if (error == ENOENT)
        *problem = string_format("ffmpeg, which makes the video, is not installed. To get it: %s",
                                 how_to_install());
    else if (error)
        *problem = string_format("ffmpeg would not start: %s", os_error_text(error));
    return child;
}

/* Its first complaint is the cause, and the rest follow from that. */
static bool finish(Child *child, Text *output, char **problem) {
    Text errors = {0};
    bool succeeded = child_finish(child, output, &errors);
    const char *said = errors.length ? errors.chars : "it gave no reason";
    if (!succeeded)
        *problem = string_format("ffmpeg failed: %.*s", (int)strcspn(said, "\r\n"), said);
    text_free(&errors);
    return succeeded;
}

/* A palette made from the whole video would have ffmpeg keep every frame in memory. The dither is
 * of a fixed pattern, so what stands still stays the same and takes no room. */
static char *palette_filter(int samples) {
    return string_format("format=rgb24,split[early][late];"
                         "[early]trim=end_frame=%d,palettegen[palette];"
                         "[late]trim=start_frame=%d,setpts=PTS-STARTPTS[video];"
                         "[video][palette]paletteuse=dither=bayer:bayer_scale=4",
                         samples, samples);
}

Child *ffmpeg_start(const VideoFormat *format, int samples, const char *path, char **problem) {
    Strings words = first_words();
    add_words(&words, (const char *[]){"-y", "-f", "avi", "-i", "pipe:0", NULL});
    if (format->palette) {
        strings_push(&words, string_copy("-filter_complex"));
        strings_push(&words, palette_filter(samples));
    }
    add_words(&words, format->encoding);
    add_file(&words, path);
    return start(&words, problem);
}

bool ffmpeg_finish(Child *ffmpeg, char **problem) {
    Text output = {0};
    bool succeeded = finish(ffmpeg, &output, problem);
    text_free(&output);
    return succeeded;
}

void ffmpeg_decode_music(const char *path, Text *frames) {
    Strings words = first_words();
    add_words(&words, (const char *[]){"-f", "ogg", "-i", NULL});
    add_file(&words, path);
    add_words(&words, (const char *[]){"-ar", number_text(SOUNDTRACK_RATE, 0).chars, "-ac",
                                       number_text(SOUNDTRACK_CHANNELS, 0).chars, "-f", "f32le",
                                       "pipe:1", NULL});
    char *problem = NULL;
    Child *child = start(&words, &problem);
    if (child && finish(child, frames, &problem)) return;
    (void)fprintf(stderr, "snowstack: warning: cannot play %s: %s\n", path, problem);
    text_free(frames);
    free(problem);
}
