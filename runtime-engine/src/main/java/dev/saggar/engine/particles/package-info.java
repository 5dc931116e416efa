/** Particle systems that move as cocos2d's do, from a seed. */
@NullMarked
package dev.saggar.engine.particles;

import org.jspecify.annotations.NullMarked;
