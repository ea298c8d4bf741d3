/* The end of a take-over: from playing, back to watching the file. */
#pragma once

#include "play/practice.h"
#include "play/take_over.h"

typedef enum HandBack {
    HAND_BACK_WITH_REST, /* saved, and followed by the file's later inputs */
    HAND_BACK_AS_END,    /* saved, and the file ends there */
    HAND_BACK_UNSAVED,
} HandBack;

/* Tells the player how to save. */
void hand_back_announce(const TakeOver *take_over, Ui *ui);

/* Saves, says where, and watches that file from the same tick, with the rivals. Where nothing can
 * be saved, play goes on. */
void hand_back(TakeOver *take_over, HandBack how, const Session *session, const Practice *practice,
               Rivals *rivals, Ui *ui);
