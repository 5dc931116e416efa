/** Groups regions into atlases, packs them on pages, and paints the pages. */
@NullMarked
package dev.saggar.build.internal.atlas;

import org.jspecify.annotations.NullMarked;
