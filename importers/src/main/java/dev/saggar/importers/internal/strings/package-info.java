/** Tables of strings, from CSV or gettext files, shaped with their fonts. */
@NullMarked
package dev.saggar.importers.internal.strings;

import org.jspecify.annotations.NullMarked;
