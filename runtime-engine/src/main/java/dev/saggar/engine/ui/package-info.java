/** Controls and layouts, which work by touch, mouse, keys and game pad. */
@NullMarked
package dev.saggar.engine.ui;

import org.jspecify.annotations.NullMarked;
