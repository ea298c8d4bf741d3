#include "view/tag.h"

#include "base/number.h"

#include <assert.h>

static const double LEGIBLE_TILE = 28; /* layout units: tags try not to shrink past this scale */

/* In a tag's own units. */
static const double HEIGHT = 0.6, MARGIN = 0.17, GAP = 0.08, LETTERS = 0.42, ICON = 0.36;

static TagPiece *add_piece(Tag *tag, TagPieceKind kind, Colour colour) {
    assert(tag->count < TAG_MAX_PIECES);
    tag->pieces[tag->count] = (TagPiece){.kind = kind, .colour = colour};
    return &tag->pieces[tag->count++];
}

void tag_add(Tag *tag, TagPieceKind kind, const char *text, Colour colour) {
    TagPiece *piece = add_piece(tag, kind, colour);
    snprintf(piece->text, sizeof piece->text, "%s", text);
}

void tag_add_gauge(Tag *tag, TagPieceKind kind, double share, Colour colour) {
    add_piece(tag, kind, colour)->share = share;
}

/* A puzzle is read from tags, so they stay legible when the camera draws back. */
double tag_unit(const Frame *frame) {
    double legible = LEGIBLE_TILE * (frame->content->whole ? 1 : canvas_scale(frame->canvas));
    return clamp(legible, frame->viewport.scale, 1.7 * frame->viewport.scale);
}

static TextStyle style_of(const TagPiece *piece, double unit) {
    bool block = piece->kind == TAG_BLOCK;
    return (TextStyle){(block ? 0.8 : 1) * LETTERS * unit, block ? COLOUR_INK : piece->colour,
                       ALIGN_CENTRE, .bold = true, .middle = true};
}

static double piece_width(Canvas *canvas, const TagPiece *piece, double unit) {
    switch (piece->kind) {
    case TAG_TEXT: return text_measure(canvas, piece->text, style_of(piece, unit)).x;
    case TAG_BLOCK: return text_measure(canvas, piece->text, style_of(piece, unit)).x + 0.12 * unit;
    case TAG_WIDE_ICON: return 2 * ICON * unit;
    case TAG_LAMP: return 0.7 * ICON * unit;
    default: return ICON * unit;
    }
}

static Vec size_in_pixels(const Frame *frame, const Tag *tag) {
    double unit = tag_unit(frame), width = (2 * MARGIN + (tag->count - 1) * GAP) * unit;
    for (int i = 0; i < tag->count; i++) width += piece_width(frame->canvas, &tag->pieces[i], unit);
    return vec(stepped(width, 2), stepped(HEIGHT * unit, 2));
}

Vec tag_size(const Frame *frame, const Tag *tag) {
    return vec_scale(size_in_pixels(frame, tag), 1 / frame->viewport.scale);
}

static void draw_piece(Canvas *canvas, const TagPiece *piece, Rect place, double unit) {
    Vec centre = rect_centre(place);
    double radius = place.w / 2;
    switch (piece->kind) {
    case TAG_BLOCK:
    case TAG_TEXT:
        if (piece->kind == TAG_BLOCK)
            canvas_panel(canvas, rect_around(centre, place.w, 0.4 * unit), 0.07 * unit,
                         piece->colour);
        text_draw(canvas, piece->text, vec(centre.x, centre.y - 0.02 * unit),
                  style_of(piece, unit));
        break;
    case TAG_ICON:
    case TAG_WIDE_ICON: sprite_draw(canvas, piece->text, place, piece->colour); break;
    case TAG_LAMP:
        canvas_ring(canvas, centre, radius, 0.04 * unit, piece->colour);
        canvas_disc(canvas, centre, radius,
                    colour_fade(piece->colour, stepped(piece->share, 0.25)));
        break;
    case TAG_CLOCK:
        canvas_ring(canvas, centre, radius * 1.15, 0.045 * unit, COLOUR_WHITE);
        if (piece->share > 0)
            canvas_arc(canvas, centre, radius * 0.45, TURN * (1 - piece->share), TURN, radius * 0.6,
                       piece->colour);
        canvas_line(canvas, centre,
                    vec_step(centre, vec(-sin(TURN * piece->share), -cos(TURN * piece->share)),
                             radius * 0.8),
                    0.05 * unit, COLOUR_WHITE);
        break;
    }
}

void tag_draw(const Frame *frame, const Tag *tag, Vec centre) {
    double unit = tag_unit(frame);
    if (LETTERS * unit < SMALLEST_LABEL) return;
    Vec size = size_in_pixels(frame, tag);
    Rect pill = rect_around(frame_at(frame, centre), size.x, size.y);
    canvas_panel(frame->canvas, pill, pill.h / 2, COLOUR_INK);
    canvas_outline(frame->canvas, pill, pill.h / 2, 0.04 * unit, tag->colour);
    Rect place = {pill.x + MARGIN * unit, pill.y + (pill.h - ICON * unit) / 2, 0, ICON * unit};
    for (int i = 0; i < tag->count; i++, place.x += place.w + GAP * unit) {
        place.w = piece_width(frame->canvas, &tag->pieces[i], unit);
        draw_piece(frame->canvas, &tag->pieces[i], place, unit);
    }
}

void tag_draw_number(const Frame *frame, Vec centre, TagPieceKind kind, const char *sprite,
                     double number, Colour colour) {
    Tag tag = {.colour = colour};
    tag_add(&tag, kind, sprite, COLOUR_WHITE);
    tag_add(&tag, TAG_TEXT, number_text(number, 0).chars, COLOUR_WHITE);
    tag_draw(frame, &tag, centre);
}
