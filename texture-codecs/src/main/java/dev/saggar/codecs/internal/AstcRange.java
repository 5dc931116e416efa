package dev.saggar.codecs.internal;

import static dev.saggar.codecs.internal.Bits.field;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One of ASTC's ranges of quantised numbers. A number is some plain bits under an optional digit of
 * base 3 or 5, and runs of those digits are packed together.
 */
final class AstcRange {
  /** From 2 levels up to 256. */
  static final List<AstcRange> ALL =
      IntStream.of(2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 40, 48, 64, 80, 96, 128, 160, 192, 256)
          .mapToObj(AstcRange::new)
          .toList();

  /** How many bits of the packed digits follow each number of a run. */
  private static final int[] TRIT_SHARES = {2, 2, 1, 2, 1};

  private static final int[] QUINT_SHARES = {3, 2, 2};

  private final int levels;
  private final int bits;
  private final int base;
  private final int[] colours;
  private final int[] weights;

  private AstcRange(int levels) {
    this.levels = levels;
    this.bits = Integer.numberOfTrailingZeros(levels);
    this.base = levels >> bits;
    this.colours = new int[levels >= 6 ? levels : 0];
    this.weights = new int[levels <= 32 ? levels : 0];
    for (int i = 0; i < colours.length; i++) {
      colours[i] = colour(i);
    }
    for (int i = 0; i < weights.length; i++) {
      weights[i] = weight(i) > 32 ? weight(i) + 1 : weight(i);
    }
  }

  /** The finest range in which colour values fit a number of bits; null if none is allowed. */
  static @Nullable AstcRange forColours(int count, int room) {
    for (int i = ALL.size() - 1; ALL.get(i).colours.length > 0; i--) {
      if (ALL.get(i).bitCount(count) <= room) {
        return ALL.get(i);
      }
    }
    return null;
  }

  int bitCount(int count) {
    return count * bits + (base == 3 ? (8 * count + 4) / 5 : base == 5 ? (7 * count + 2) / 3 : 0);
  }

  /** Reads values from 0 to 255. */
  int[] readColours(AstcBits block, int start, int count) {
    return read(block, start, count, colours);
  }

  /** Reads values from 0 to 64. */
  int[] readWeights(AstcBits block, int count) {
    return read(block.reversed(), 0, count, weights);
  }

  private int[] read(AstcBits block, int start, int count, int[] meanings) {
    int[] values = new int[count];
    if (base == 1) {
      for (int i = 0; i < count; i++) {
        values[i] = meanings[block.field(start + i * bits, bits)];
      }
      return values;
    }
    int[] shares = base == 3 ? TRIT_SHARES : QUINT_SHARES;
    int end = start + bitCount(count);
    int at = start;
    for (int first = 0; first < count; first += shares.length) {
      int run = Math.min(shares.length, count - first);
      int packed = 0;
      int filled = 0;
      for (int i = 0; i < run; i++) {
        values[first + i] = block.fieldBefore(end, at, bits);
        packed |= block.fieldBefore(end, at + bits, shares[i]) << filled;
        filled += shares[i];
        at += bits + shares[i];
      }
      int digits = base == 3 ? trits(packed) : quints(packed);
      for (int i = 0; i < run; i++) {
        values[first + i] = meanings[field(digits, 4 * i, 4) << bits | values[first + i]];
      }
    }
    return values;
  }

  /** Five digits, one in each nibble. */
  private static int trits(int packed) {
    int rest = field(packed, 0, 5);
    int upper;
    if (field(packed, 2, 3) == 7) {
      rest = field(packed, 5, 3) << 2 | field(packed, 0, 2);
      upper = 0x22;
    } else if (field(packed, 5, 2) == 3) {
      upper = 0x20 | field(packed, 7, 1);
    } else {
      upper = field(packed, 7, 1) << 4 | field(packed, 5, 2);
    }
    int lower;
    if (field(rest, 0, 2) == 3) {
      lower = 0x200 | field(rest, 4, 1) << 4 | Math.min(2, field(rest, 2, 2));
    } else if (field(rest, 2, 2) == 3) {
      lower = 0x220 | field(rest, 0, 2);
    } else {
      lower = field(rest, 4, 1) << 8 | field(rest, 2, 2) << 4 | field(rest, 0, 2);
    }
    return upper << 12 | lower;
  }

  /** Three digits, one in each nibble. */
  private static int quints(int packed) {
    int top = field(packed, 5, 2);
    int middle = field(packed, 3, 2);
    int bottom = field(packed, 0, 3);
    if (bottom >= 6) {
      if (top == 0) {
        return (bottom == 7 ? 4 : middle) << 8 | 0x44;
      }
      bottom = (3 - top) << 1 | (bottom & 1);
      top = 4;
    }
    return top << 8 | (bottom == 5 ? 0x40 | middle : middle << 4 | bottom);
  }

  private int colour(int value) {
    return switch (levels) {
      case 6 -> spread(value, 204, "000000000");
      case 10 -> spread(value, 113, "000000000");
      case 12 -> spread(value, 93, "100010110");
      case 20 -> spread(value, 54, "100001100");
      case 24 -> spread(value, 44, "210002121");
      case 40 -> spread(value, 26, "210000212");
      case 48 -> spread(value, 22, "321000321");
      case 80 -> spread(value, 13, "321000032");
      case 96 -> spread(value, 11, "432100043");
      case 160 -> spread(value, 6, "432100004");
      case 192 -> spread(value, 5, "543210005");
      default -> Bits.widen(value, bits, 8);
    };
  }

  private int weight(int value) {
    return switch (levels) {
      case 3, 5 -> (value * 63 + levels / 2) / (levels - 1);
      case 6 -> spread(value, 50, "0000000");
      case 10 -> spread(value, 28, "0000000");
      case 12 -> spread(value, 23, "1000101");
      case 20 -> spread(value, 13, "1000010");
      case 24 -> spread(value, 11, "2100021");
      default -> Bits.widen(value, bits, 6);
    };
  }

  /**
   * The specification's scaling of a number that has a digit: the lowest bit mirrors the result.
   *
   * @param pattern which of the value's bits goes in each place, highest first; 0 for none
   */
  private int spread(int value, int step, String pattern) {
    int offset = 0;
    for (int i = 0; i < pattern.length(); i++) {
      offset = offset << 1 | field(value & ~1, pattern.charAt(i) - '0', 1);
    }
    int mirror = (value & 1) * ((1 << pattern.length()) - 1);
    int scaled = ((value >> bits) * step + offset) ^ mirror;
    return (mirror & (1 << (pattern.length() - 2))) | scaled >> 2;
  }
}
