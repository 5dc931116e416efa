/** Opens packs and reads their assets in place. Start at {@link dev.saggar.pack.Pack}. */
@NullMarked
package dev.saggar.pack;

import org.jspecify.annotations.NullMarked;
