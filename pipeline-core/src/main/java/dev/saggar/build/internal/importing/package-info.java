/** Takes each file through its importer, the processors and its writer. */
@NullMarked
package dev.saggar.build.internal.importing;

import org.jspecify.annotations.NullMarked;
