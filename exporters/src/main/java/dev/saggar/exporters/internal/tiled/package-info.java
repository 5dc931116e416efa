/** Maps and tilesets in Tiled's formats, within what each engine reads of them. */
@NullMarked
package dev.saggar.exporters.internal.tiled;

import org.jspecify.annotations.NullMarked;
