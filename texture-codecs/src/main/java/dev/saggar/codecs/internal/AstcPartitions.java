package dev.saggar.codecs.internal;

/** Shares a block's texels among its partitions, by the hash that ASTC defines. */
final class AstcPartitions {
  private final int count;
  private final int hash;
  private final int[] across;
  private final int[] down;

  AstcPartitions(int count, int seed, int texelCount) {
    this.count = count;
    this.hash = hash(seed + (count - 1) * 1024);
    this.across = new int[count];
    this.down = new int[count];
    int bySeed = Bits.isSet(seed, 1) ? 4 : 5;
    int byCount = count == 3 ? 6 : 5;
    boolean odd = Bits.isSet(seed, 0);
    int scale = texelCount < 31 ? 2 : 1;
    for (int i = 0; i < count; i++) {
      int x = Bits.field(hash, 8 * i, 4);
      int y = Bits.field(hash, 8 * i + 4, 4);
      across[i] = ((x * x) >> (odd ? bySeed : byCount)) * scale;
      down[i] = ((y * y) >> (odd ? byCount : bySeed)) * scale;
    }
  }

  /** Each partition is a sawtooth over the block, and the highest wins. */
  int at(int x, int y) {
    int best = 0;
    int highest = -1;
    for (int i = 0; i < count; i++) {
      int height = (across[i] * x + down[i] * y + (hash >>> (14 - 4 * i))) & 63;
      if (height > highest) {
        highest = height;
        best = i;
      }
    }
    return best;
  }

  private static int hash(int seed) {
    int h = (seed ^ seed >>> 15) * 0xEEDE0891;
    h ^= h >>> 5;
    h += h << 16;
    h ^= h >>> 7;
    h ^= h >>> 3;
    h ^= h << 6;
    return h ^ h >>> 17;
  }
}
