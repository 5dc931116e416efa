package dev.saggar.codecs.internal;

/** A base colour and a table of modifiers, fitted to half of a block. */
final class EtcHalf {
  private static final int WIDEST_TABLE = 7;
  private static final int DARKEST_CODE = 3;

  /**
   * The tables tried for a single colour. Wider ones move the base too far from the other half's.
   */
  private static final int SOLID_TABLES = 3;

  final EtcColours colours = new EtcColours();

  /** In 4 or 5 bits a channel. */
  long base;

  int table;
  int error;

  private int codes;
  private int shapeError;
  private int shapeTable;

  /** The sum of the modifiers that the texels would take from {@link #shapeTable}. */
  private int shapeOffset;

  /**
   * Chooses a table by brightness alone, as if the base could be any colour.
   *
   * @return three times the error that this leaves, less the part that depends on no choice
   */
  int shape(EtcColours block, int area) {
    colours.select(block, area);
    if (colours.count == 0) {
      return 0;
    }
    int min = Integer.MAX_VALUE;
    int max = 0;
    int squares = 0;
    for (int i = 0; i < colours.count; i++) {
      int light = colours.lights[i];
      min = Math.min(min, light);
      max = Math.max(max, light);
      squares += light * light * colours.weights[i];
    }
    shapeError = Integer.MAX_VALUE;
    for (int t = 0; t <= WIDEST_TABLE; t++) {
      int small = 3 * Etc.MODIFIERS[t][0];
      int large = 3 * Etc.MODIFIERS[t][1];
      if (3 * large < max - min && t < WIDEST_TABLE) {
        continue;
      }
      tryShape(t, (min + max) >> 1);
      if (max - min < large + 2 * small) {
        tryShape(t, max - small > min + small ? min + large : max - large);
      }
      if (2 * small > max - min) {
        break;
      }
    }
    long sum = colours.sum;
    long light = Lanes.brightness(sum);
    long red = Lanes.red(sum);
    long green = Lanes.green(sum);
    long blue = Lanes.blue(sum);
    int hue =
        (int) (3 * (red * red + green * green + blue * blue) - light * light) / colours.weight;
    return shapeError - squares - hue;
  }

  private void tryShape(int candidate, int centre) {
    int small = Etc.MODIFIERS[candidate][0];
    int large = Etc.MODIFIERS[candidate][1];
    int between = 3 * (small + large) / 2;
    int offset = 0;
    int drift = 0;
    int squares = 0;
    for (int i = 0; i < colours.count; i++) {
      int away = colours.lights[i] - centre;
      int sign = away >> 31;
      int modifier = (((away ^ sign) > between ? large : small) ^ sign) - sign;
      int miss = away - 3 * modifier;
      int weight = colours.weights[i];
      offset += modifier * weight;
      drift += miss * weight;
      squares += miss * miss * weight;
    }
    squares -= drift * drift / colours.weight;
    if (squares < shapeError) {
      shapeError = squares;
      shapeTable = candidate;
      shapeOffset = offset;
    }
  }

  /** Rounds the {@link #shape} to a base of so many bits. */
  void fit(int bits) {
    error = Integer.MAX_VALUE;
    if (colours.count == 0) {
      consider(0, WIDEST_TABLE, bits);
    } else if (colours.count == 1) {
      fitSolid(bits);
    } else {
      consider(EtcColours.mean(colours.sum, shapeOffset, colours.weight, bits), shapeTable, bits);
    }
  }

  /** Each modifier rounds the base another way, and one of them comes close in every channel. */
  private void fitSolid(int bits) {
    int least = Integer.MAX_VALUE;
    long bestBase = 0;
    int bestTable = 0;
    for (int i = 0; i < 4 * SOLID_TABLES; i++) {
      int size = Etc.MODIFIERS[i >> 2][i & 1];
      boolean up = (i & 2) == 0;
      long candidate = EtcColours.mean(colours.aims[0], up ? size : -size, 1, bits);
      long wide = Lanes.widen(candidate, bits);
      int miss = colours.error(0, up ? Lanes.lighter(wide, size) : Lanes.darker(wide, size));
      if (miss < least) {
        least = miss;
        bestBase = candidate;
        bestTable = i >> 2;
      }
    }
    consider(bestBase, bestTable, bits);
  }

  /** Takes a base whatever its error. */
  void force(long newBase, int newTable, int bits) {
    error = Integer.MAX_VALUE;
    consider(newBase, newTable, bits);
  }

  /** Takes a base and table if they are better. */
  void consider(long newBase, int newTable, int bits) {
    long wide = Lanes.widen(newBase, bits);
    int small = Etc.MODIFIERS[newTable][0];
    int large = Etc.MODIFIERS[newTable][1];
    int newError =
        colours.error(
            Lanes.lighter(wide, small),
            Lanes.lighter(wide, large),
            Lanes.darker(wide, small),
            Lanes.darker(wide, large),
            error);
    if (newError < error) {
      error = newError;
      base = newBase;
      table = newTable;
      codes = colours.codes;
    }
  }

  long indexBits() {
    return colours.indexBits(codes, DARKEST_CODE);
  }
}
