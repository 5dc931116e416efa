package dev.saggar.pipeline.content;

import dev.saggar.pack.internal.Names;
import dev.saggar.pack.internal.ValueLayout;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A tree of typed values: the content of a data asset, and every set of properties. */
public sealed interface Data {
  /** A dictionary with no members. */
  Dictionary EMPTY = new Dictionary(Map.of());

  /** How deep lists and dictionaries may nest. */
  int MAX_DEPTH = ValueLayout.MAX_DEPTH;

  /** No value. */
  record Null() implements Data {}

  /** True or false. */
  record Bool(boolean value) implements Data {}

  /** A whole number. */
  record Int(long value) implements Data {}

  /** A floating-point number. */
  record Real(double value) implements Data {}

  /** A string. */
  record Text(String value) implements Data {}

  /** Bytes, which are shared and never to be changed. They compare by content. */
  record Bytes(byte[] value) implements Data {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Bytes bytes && Arrays.equals(value, bytes.value);
    }

    // A sample, because every region of an embedded picture hashes the picture's bytes.
    @Override
    public int hashCode() {
      int hash = value.length;
      for (int i = 0; i < value.length; i += 1 + value.length / 32) {
        hash = hash * 31 + value[i];
      }
      return hash;
    }
  }

  /** A moment, which the pack keeps to the millisecond. */
  record Date(Instant value) implements Data {}

  /** Values in order. */
  record Items(List<Data> values) implements Data {
    /** Keeps a read-only copy of the list. */
    public Items {
      values = List.copyOf(values);
    }
  }

  /** Values by key, sorted as the pack sorts them. */
  record Dictionary(Map<String, Data> members) implements Data {
    /** Keeps a read-only copy, in order of code point. */
    public Dictionary {
      SortedMap<String, Data> sorted = new TreeMap<>(Names::compare);
      sorted.putAll(members);
      members = Collections.unmodifiableSortedMap(sorted);
    }
  }

  /** Straight 0xAARRGGBB. */
  record Color(int argb) implements Data {}

  /** A file's path below the asset folder, or empty. */
  record FileName(String name) implements Data {}

  /** The id of an object in the same map, or 0 for none. */
  record ObjectId(int id) implements Data {}

  /** A value of a class or an enum that the game defines. */
  record Typed(String typeName, Data value) implements Data {}
}
