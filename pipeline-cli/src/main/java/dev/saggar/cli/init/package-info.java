/** Suggests settings for a folder. */
@NullMarked
package dev.saggar.cli.init;

import org.jspecify.annotations.NullMarked;
