/** The stages that a plug-in can supply, and what the build hands to them. */
@NullMarked
package dev.saggar.pipeline;

import org.jspecify.annotations.NullMarked;
