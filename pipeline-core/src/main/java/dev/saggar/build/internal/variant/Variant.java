package dev.saggar.build.internal.variant;

import dev.saggar.build.internal.importing.Catalog;

/** A build's assets for screens with some number of pixels to a point. */
public record Variant(float scale, Catalog catalog) {}
