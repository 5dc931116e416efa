/** Reads the maps, tilesets and templates of the Tiled editor, as XML or JSON. */
@NullMarked
package dev.saggar.importers.internal.tiled;

import org.jspecify.annotations.NullMarked;
