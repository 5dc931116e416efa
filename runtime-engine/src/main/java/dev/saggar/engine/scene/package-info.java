/** A tree of things to update, draw and touch. */
@NullMarked
package dev.saggar.engine.scene;

import org.jspecify.annotations.NullMarked;
