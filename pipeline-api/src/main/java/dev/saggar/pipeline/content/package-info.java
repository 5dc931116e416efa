/** The built-in content: immutable records in pixels, with y down and angles clockwise. */
@NullMarked
package dev.saggar.pipeline.content;

import org.jspecify.annotations.NullMarked;
