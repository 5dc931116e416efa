package dev.saggar.pipeline;

import dev.saggar.pack.AssetType;
import java.util.ServiceLoader;

/**
 * Lays content out as an asset's bytes. Writers are found by {@link ServiceLoader}, and one
 * instance serves many threads at once.
 *
 * @param <T> the content to write
 */
public interface ContentWriter<T> {
  Class<T> contentType();

  /** The type whose view reads the bytes back. */
  AssetType<?> assetType();

  /** Writes the content. The first record that it adds is the one that the view starts from. */
  void write(T content, AssetOutput output);
}
