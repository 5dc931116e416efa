package dev.saggar.pipeline.content;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Names a picture that is known to decode. It holds no pixels. Get one from the {@code
 * ImportContext}.
 *
 * @param file the picture's file, or the file that it is embedded in
 * @param embedded the bytes of an embedded picture file; otherwise null
 */
public record Picture(String file, Data.@Nullable Bytes embedded, int width, int height) {
  // Written out because the generated ones are slow to link, and every picture is a key.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Picture that
        && file.equals(that.file)
        && Objects.equals(embedded, that.embedded)
        && width == that.width
        && height == that.height;
  }

  @Override
  public int hashCode() {
    return file.hashCode() + Objects.hashCode(embedded);
  }
}
