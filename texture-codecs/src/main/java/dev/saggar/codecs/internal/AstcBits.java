package dev.saggar.codecs.internal;

/** The 128 bits of an ASTC block. */
record AstcBits(long low, long high) {
  /** Weights are stored from the top bit down. */
  AstcBits reversed() {
    return new AstcBits(Long.reverse(high), Long.reverse(low));
  }

  int field(int lowest, int count) {
    if (lowest >= 64) {
      return Bits.field(high, lowest - 64, count);
    }
    return Bits.field(lowest == 0 ? low : low >>> lowest | high << (64 - lowest), 0, count);
  }

  /** As {@link #field}, with zeros from bit {@code end} on. */
  int fieldBefore(int end, int lowest, int count) {
    return lowest >= end ? 0 : field(lowest, Math.min(count, end - lowest));
  }
}
