/** Shares the results of steps through a server that speaks Bazel's HTTP cache protocol. */
@NullMarked
package dev.saggar.build.internal.remote;

import org.jspecify.annotations.NullMarked;
