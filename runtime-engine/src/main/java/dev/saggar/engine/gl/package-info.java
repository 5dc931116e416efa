/** The seam between the engine and OpenGL. Only a host implements it. */
@NullMarked
package dev.saggar.engine.gl;

import org.jspecify.annotations.NullMarked;
