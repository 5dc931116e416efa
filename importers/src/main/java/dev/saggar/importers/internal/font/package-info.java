/** TrueType and OpenType files as fonts. */
@NullMarked
package dev.saggar.importers.internal.font;

import org.jspecify.annotations.NullMarked;
