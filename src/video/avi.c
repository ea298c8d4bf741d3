#include "video/avi.h"

#include "audio/soundtrack.h"

#include <limits.h>

enum { CODE_BYTES = 4, UNKNOWN_SIZE = 0, MICROSECONDS = 1000000 };
enum { PIXEL_BITS = 32, SAMPLE_BITS = 32, WAVE_FLOAT = 3 };
enum { SOUND_FRAME_BYTES = SOUNDTRACK_CHANNELS * SAMPLE_BITS / CHAR_BIT };

/* The headers, as Microsoft names them, in 32-bit words. Those that are left out are 0. */
enum { MAIN_FRAME_TIME, MAIN_STREAMS = 6, MAIN_WIDTH = 8, MAIN_HEIGHT, MAIN_WORDS = 14 };
enum { STREAM_TYPE, STREAM_SCALE = 5, STREAM_RATE, STREAM_SAMPLE_SIZE = 11, STREAM_WORDS = 14 };
enum { BITMAP_SIZE, BITMAP_WIDTH, BITMAP_HEIGHT, BITMAP_PLANES_AND_BITS, BITMAP_WORDS = 10 };
enum { WAVE_TAG_AND_CHANNELS, WAVE_RATE, WAVE_BYTE_RATE, WAVE_ALIGN_AND_BITS, WAVE_WORDS };

static int32_t halves(int low, int high) { return low | high << 16; }
static int32_t code(const char *name) {
    return (int32_t)SDL_FOURCC(name[0], name[1], name[2], name[3]);
}

static void add_word(Text *out, int32_t word) {
    uint32_t little = SDL_SwapLE32((uint32_t)word);
    text_add_bytes(out, (const char *)&little, sizeof little);
}

static void add_start(Text *out, const char *name, size_t size) {
    text_add(out, name);
    add_word(out, (int32_t)size);
}

static void add_chunk(Text *out, const char *name, const int32_t *words, int count) {
    add_start(out, name, (size_t)count * sizeof *words);
    for (int i = 0; i < count; i++) add_word(out, words[i]);
}

/* Frees the chunks. */
static void add_list(Text *out, const char *name, Text *chunks) {
    add_start(out, "LIST", CODE_BYTES + chunks->length);
    text_add(out, name);
    text_add_bytes(out, chunks->chars, chunks->length);
    text_free(chunks);
}

static void add_stream(Text *out, const int32_t *header, const int32_t *format, int format_words) {
    Text chunks = {0};
    add_chunk(&chunks, "strh", header, STREAM_WORDS);
    add_chunk(&chunks, "strf", format, format_words);
    add_list(out, "strl", &chunks);
}

static void add_picture_stream(Text *out, const VideoOptions *options) {
    int32_t header[STREAM_WORDS] = {
        [STREAM_TYPE] = code("vids"), [STREAM_SCALE] = 1, [STREAM_RATE] = options->fps};
    int32_t bitmap[BITMAP_WORDS] = {[BITMAP_SIZE] = sizeof bitmap,
                                    [BITMAP_WIDTH] = options->width,
                                    [BITMAP_HEIGHT] = -options->height, /* the top row is first */
                                    [BITMAP_PLANES_AND_BITS] = halves(1, PIXEL_BITS)};
    add_stream(out, header, bitmap, BITMAP_WORDS);
}

static void add_sound_stream(Text *out) {
    int32_t header[STREAM_WORDS] = {[STREAM_TYPE] = code("auds"),
                                    [STREAM_SCALE] = 1,
                                    [STREAM_RATE] = SOUNDTRACK_RATE,
                                    [STREAM_SAMPLE_SIZE] = SOUND_FRAME_BYTES};
    int32_t wave[WAVE_WORDS] = {[WAVE_TAG_AND_CHANNELS] = halves(WAVE_FLOAT, SOUNDTRACK_CHANNELS),
                                [WAVE_RATE] = SOUNDTRACK_RATE,
                                [WAVE_BYTE_RATE] = SOUNDTRACK_RATE * SOUND_FRAME_BYTES,
                                [WAVE_ALIGN_AND_BITS] = halves(SOUND_FRAME_BYTES, SAMPLE_BITS)};
    add_stream(out, header, wave, WAVE_WORDS);
}

static bool send_and_free(Child *ffmpeg, Text *bytes) {
    bool taken = child_write(ffmpeg, bytes->chars, bytes->length);
    text_free(bytes);
    return taken;
}

bool avi_begin(Child *ffmpeg, const VideoOptions *options) {
    int32_t whole[MAIN_WORDS] = {[MAIN_FRAME_TIME] = MICROSECONDS / options->fps,
                                 [MAIN_STREAMS] = options->format->sound ? 2 : 1,
                                 [MAIN_WIDTH] = options->width,
                                 [MAIN_HEIGHT] = options->height};
    Text headers = {0}, out = {0};
    add_chunk(&headers, "avih", whole, MAIN_WORDS);
    add_picture_stream(&headers, options);
    if (options->format->sound) add_sound_stream(&headers);

    add_start(&out, "RIFF", UNKNOWN_SIZE);
    text_add(&out, "AVI ");
    add_list(&out, "hdrl", &headers);
    add_start(&out, "LIST", UNKNOWN_SIZE);
    text_add(&out, "movi");
    return send_and_free(ffmpeg, &out);
}

static bool send_chunk(Child *ffmpeg, const char *name, const void *bytes, size_t size) {
    Text start = {0};
    add_start(&start, name, size);
    return send_and_free(ffmpeg, &start) && child_write(ffmpeg, bytes, size);
}

bool avi_add_picture(Child *ffmpeg, const Offscreen *picture) {
    size_t size = (size_t)picture->width * (size_t)picture->height * sizeof *picture->pixels;
    return send_chunk(ffmpeg, "00db", picture->pixels, size);
}

bool avi_add_sound(Child *ffmpeg, Text *sound) {
    bool taken = sound->length == 0 || send_chunk(ffmpeg, "01wb", sound->chars, sound->length);
    text_free(sound);
    return taken;
}
