/** Everything that is printed: text, colour, tables, progress and JSON. */
@NullMarked
package dev.saggar.cli.internal.terminal;

import org.jspecify.annotations.NullMarked;
