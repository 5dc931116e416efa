/** What writes a build's assets as another engine's files. */
@NullMarked
package dev.saggar.pipeline.export;

import org.jspecify.annotations.NullMarked;
