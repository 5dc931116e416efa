package dev.saggar.codecs.internal;

/**
 * A base colour and a table of modifiers, fitted to half of a block by {@link EtcGroup}'s costs.
 */
final class EtcHalf {
  private static final int WIDEST_TABLE = 7;

  final EtcGroup group = new EtcGroup();
  final EtcFit fit;

  /** In 4 or 5 bits a channel. */
  long base;

  int cost;

  private int table;
  private EtcShades shades = EtcShades.HALF[0];
  private int centre;

  EtcHalf(EtcTexels block) {
    fit = new EtcFit(block, group);
  }

  /** Returns about the least cost, as if the base could be any colour. */
  int shape() {
    int range = group.lightest - group.darkest;
    shades =
        EtcShades.HALF[range < 130 ? 0 : range < 210 ? 1 : range < 300 ? 2 : range < 410 ? 3 : 4];
    int least = Math.min(at(group.meanLight()), at((group.darkest + group.lightest) >> 1));
    centre = least & 1023;
    return (least >> 10 << shades.shift) + group.leastHueCost();
  }

  /** The least cost with a base of this brightness, above ten bits of the brightness itself. */
  private int at(int light) {
    return EtcShades.least(shades.costs(group, light)) >> 2 << 10 | light;
  }

  /** Rounds the {@link #shape} to a base of so many bits. */
  void round(int bits) {
    if (group.count == 0) {
      cost = 0;
      base = 0;
      table = WIDEST_TABLE;
      return;
    }
    cost = Integer.MAX_VALUE;
    group.climb(centre, bits);
    for (long stair : group.stairs) {
      consider(stair, bits);
    }
  }

  /** Takes a base whatever its cost. */
  void force(long newBase, int bits) {
    cost = Integer.MAX_VALUE;
    consider(newBase, bits);
  }

  private void consider(long newBase, int bits) {
    long wide = Lanes.widen(newBase, bits);
    int least = EtcShades.least(shades.costs(group, Lanes.brightness(wide)));
    int newCost = (least >> 2 << shades.shift) + group.hueCost(wide);
    if (newCost < cost) {
      cost = newCost;
      base = newBase;
      table = shades.first + (least & 3);
    }
  }

  /** Starts the {@link #fit} from the base, and returns its true error. */
  int settle(int bits) {
    fit.clear();
    fit.consider(EtcFit.Mode.HALF, base, base, table, bits);
    return fit.error;
  }
}
