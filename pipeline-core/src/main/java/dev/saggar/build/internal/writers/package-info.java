/** The built-in types' processors and writers, found by ServiceLoader like anyone's. */
@NullMarked
package dev.saggar.build.internal.writers;

import org.jspecify.annotations.NullMarked;
