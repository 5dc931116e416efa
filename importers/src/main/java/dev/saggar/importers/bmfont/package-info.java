/** Reads AngelCode BMFont files: text, XML and binary. */
@NullMarked
package dev.saggar.importers.bmfont;

import org.jspecify.annotations.NullMarked;
