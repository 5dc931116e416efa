/** Text in bitmap fonts: measuring, wrapping, aligning and drawing. */
@NullMarked
package dev.saggar.engine.text;

import org.jspecify.annotations.NullMarked;
