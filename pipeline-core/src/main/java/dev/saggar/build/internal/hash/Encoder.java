package dev.saggar.build.internal.hash;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Collection;
import java.util.function.Consumer;

/** Writes values one after another, for a {@link Decoder} or for a key. */
public final class Encoder {
  private byte[] bytes = new byte[256];
  private int size;

  /** Seven bits a byte, so that the small numbers that most are take little room. */
  public Encoder integer(int value) {
    ensure(5);
    int rest = value;
    while (rest >>> 7 != 0) {
      bytes[size++] = (byte) (rest | 0x80);
      rest >>>= 7;
    }
    bytes[size++] = (byte) rest;
    return this;
  }

  public Encoder wide(long value) {
    ensure(8);
    for (int shift = 0; shift < 64; shift += 8) {
      bytes[size++] = (byte) (value >>> shift);
    }
    return this;
  }

  public Encoder flag(boolean value) {
    return integer(value ? 1 : 0);
  }

  public Encoder real(float value) {
    return integer(Float.floatToRawIntBits(value));
  }

  public Encoder choice(Enum<?> value) {
    return integer(value.ordinal());
  }

  public Encoder hash(Hash value) {
    return wide(value.high()).wide(value.low());
  }

  public Encoder bytes(byte[] value) {
    integer(value.length).ensure(value.length);
    System.arraycopy(value, 0, bytes, size, value.length);
    size += value.length;
    return this;
  }

  public Encoder text(String value) {
    return bytes(value.getBytes(UTF_8));
  }

  public <T> Encoder list(Collection<T> items, Consumer<T> write) {
    integer(items.size());
    for (T item : items) {
      write.accept(item);
    }
    return this;
  }

  public Encoder texts(Collection<String> items) {
    integer(items.size());
    for (String item : items) {
      text(item);
    }
    return this;
  }

  public byte[] toBytes() {
    return Arrays.copyOf(bytes, size);
  }

  public Hash toHash() {
    return Hash.of(bytes, size);
  }

  private void ensure(int more) {
    if (more > bytes.length - size) {
      bytes = Arrays.copyOf(bytes, Math.max(Math.addExact(size, more), 2 * size));
    }
  }
}
