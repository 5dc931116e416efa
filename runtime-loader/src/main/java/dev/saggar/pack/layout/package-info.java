/** Declares and reads binary layouts. Only the author of a new asset type needs this package. */
@NullMarked
package dev.saggar.pack.layout;

import org.jspecify.annotations.NullMarked;
