package dev.saggar.pack;

/** How a section is stored. A compressed one is inflated when it is first used. */
public enum Compression {
  /** Read straight from the mapping. */
  NONE,
  /** Needs nothing beyond Java or Android. */
  DEFLATE,
  /** Inflates faster, and needs zstd-jni. */
  ZSTD
}
