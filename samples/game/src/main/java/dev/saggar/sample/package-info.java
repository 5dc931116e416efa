/** Kiln Run, a small game that uses every type of asset and runs on any host. */
@NullMarked
package dev.saggar.sample;

import org.jspecify.annotations.NullMarked;
