package dev.saggar.pipeline.content;

import org.jspecify.annotations.Nullable;

/**
 * Names a picture that is known to decode. It holds no pixels. Get one from the {@code
 * ImportContext}.
 *
 * @param file the picture's file, or the file that it is embedded in
 * @param embedded the bytes of an embedded picture file; otherwise null
 */
public record Picture(String file, Data.@Nullable Bytes embedded, int width, int height) {}
