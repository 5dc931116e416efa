/** Reads XML into a small tree that remembers positions. */
@NullMarked
package dev.saggar.importers.internal.xml;

import org.jspecify.annotations.NullMarked;
