/** Lists and reads the asset folder, or a zip archive of it. */
@NullMarked
package dev.saggar.build.internal.folder;

import org.jspecify.annotations.NullMarked;
