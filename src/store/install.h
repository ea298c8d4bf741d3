/* Installed packs: each is a folder under packs/ in the user's folder. Nothing here writes through
 * a link, or destroys a file that the player has changed or added. */
#pragma once

#include "base/mount.h"
#include "store/saves.h"

#define INSTALLED_PACKS "packs"

typedef enum InstallKind { INSTALL_NEW, INSTALL_SAME, INSTALL_UPDATE } InstallKind;

typedef struct Installation {
    char *folder; /* the caller's to free() */
    InstallKind kind;
    int set_aside; /* the player's files that had to make way, and are now NAME.yours */
} Installation;

/* Installs a bundle from pack_build.h, over any other version of the same pack. Returns an errno
 * value, and only with 0 a result. */
int pack_install(Saves *saves, const Bundle *bundle, Installation *result);

/* Whether pack_install() made that folder. */
bool pack_is_installed(const char *folder);

/* Removes the files that are as they came. Returns an errno value. */
int pack_uninstall(Saves *saves, const char *folder);
