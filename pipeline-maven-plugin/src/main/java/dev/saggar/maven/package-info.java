/** The Maven goals. Their parameters are the API; the classes are public only for Maven. */
@NullMarked
package dev.saggar.maven;

import org.jspecify.annotations.NullMarked;
