package dev.saggar.build.internal.cache;

import dev.saggar.build.internal.hash.Decoder;
import dev.saggar.build.internal.hash.Hash;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Bytes by key. No method fails: what cannot be read is absent, and what cannot be written is
 * dropped.
 */
public interface Store {
  /** Keeps nothing. */
  Store NONE =
      new Store() {
        @Override
        public byte @Nullable [] get(Hash key) {
          return null;
        }

        @Override
        public void put(Hash key, byte[] value) {}
      };

  /** Exactly what some {@link #put} gave for this key, or null. */
  byte @Nullable [] get(Hash key);

  void put(Hash key, byte[] value);

  /**
   * Wraps steps that read this store, so that a distant one can serve several at once. Each number
   * below {@code count} must be asked for once, roughly in order.
   */
  default <T> IntFunction<T> overlap(int count, IntFunction<T> step) {
    return step;
  }

  /** An entry as {@code read} decodes it. One that makes no sense is as good as absent. */
  default <T> Optional<T> read(Hash key, Function<Decoder, T> read) {
    byte[] bytes = get(key);
    try {
      return bytes == null ? Optional.empty() : Optional.of(read.apply(new Decoder(bytes)));
    } catch (IndexOutOfBoundsException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }
}
