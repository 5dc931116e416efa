/** Frame animations, ready to draw. */
@NullMarked
package dev.saggar.engine.animation;

import org.jspecify.annotations.NullMarked;
