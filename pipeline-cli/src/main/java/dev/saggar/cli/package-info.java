/** The saggar command. Its flags and its JSON are API; its classes are not. */
@NullMarked
package dev.saggar.cli;

import org.jspecify.annotations.NullMarked;
