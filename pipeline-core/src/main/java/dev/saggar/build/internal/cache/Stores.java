package dev.saggar.build.internal.cache;

/**
 * Where a build's entries go.
 *
 * @param local for what makes sense on this machine only, such as files' stamps
 * @param shared for what any copy of the folder can use; it includes the local store
 */
public record Stores(Store local, Store shared) {}
