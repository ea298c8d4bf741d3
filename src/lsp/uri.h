/* Editors name files by URI. */
#pragma once

/* For the caller to free(). A URI that is not "file:", such as an unsaved buffer's, comes back as
 * it is, but for its escapes. */
char *uri_to_path(const char *uri);
