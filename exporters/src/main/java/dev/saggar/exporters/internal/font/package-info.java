/** Fonts as BMFont. */
@NullMarked
package dev.saggar.exporters.internal.font;

import org.jspecify.annotations.NullMarked;
