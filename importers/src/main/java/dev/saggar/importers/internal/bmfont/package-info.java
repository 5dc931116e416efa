/** Reads AngelCode BMFont files: text, XML and binary. */
@NullMarked
package dev.saggar.importers.internal.bmfont;

import org.jspecify.annotations.NullMarked;
