/** What a game can ask of the device that it runs on. */
@NullMarked
package dev.saggar.engine.services;

import org.jspecify.annotations.NullMarked;
