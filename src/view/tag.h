/* Tags: the dark pills from which a puzzle is read, such as a plate's weight. */
#pragma once

#include "view/frame.h"

enum { TAG_MAX_PIECES = 12 };

typedef enum TagPieceKind {
    TAG_TEXT,
    TAG_BLOCK, /* text on a square of the colour */
    TAG_ICON,  /* `text` names a square sprite */
    TAG_WIDE_ICON,
    TAG_LAMP,  /* lit as far as `share` */
    TAG_CLOCK, /* with `share` of its round still to go */
} TagPieceKind;

typedef struct TagPiece {
    TagPieceKind kind;
    Colour colour;
    char text[40];
    double share;
} TagPiece;

/* Start from (Tag){.colour = …}, which is that of its rim. */
typedef struct Tag {
    Colour colour;
    TagPiece pieces[TAG_MAX_PIECES];
    int count;
} Tag;

void tag_add(Tag *tag, TagPieceKind kind, const char *text, Colour colour);
void tag_add_gauge(Tag *tag, TagPieceKind kind, double share, Colour colour);

/* In tiles. */
Vec tag_size(const Frame *frame, const Tag *tag);

void tag_draw(const Frame *frame, const Tag *tag, Vec centre);

/* The pixels to a tile at which tags are drawn. */
double tag_unit(const Frame *frame);

/* An icon and a number. */
void tag_draw_number(const Frame *frame, Vec centre, TagPieceKind kind, const char *sprite,
                     double number, Colour colour);
