/** Glyphs of TrueType and OpenType fonts: their outlines, their shaping and their pictures. */
@NullMarked
package dev.saggar.importers.internal.glyph;

import org.jspecify.annotations.NullMarked;
