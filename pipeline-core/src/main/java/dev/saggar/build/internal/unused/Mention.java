package dev.saggar.build.internal.unused;

import java.util.List;

/**
 * Text that may name an asset.
 *
 * @param pieces one for a whole name. Between any two stands something that is known only at run
 *     time
 * @param place the file and line, or the asset, that has it
 */
record Mention(List<String> pieces, String place) {
  boolean isWhole() {
    return pieces.size() == 1;
  }

  /** Whether a name has the pieces in order, from its start to its end. */
  boolean fits(String name) {
    int at = pieces.get(0).length();
    for (String piece : pieces.subList(1, pieces.size() - 1)) {
      at = name.indexOf(piece, at);
      if (at < 0) {
        return false;
      }
      at += piece.length();
    }
    String last = pieces.get(pieces.size() - 1);
    return name.startsWith(pieces.get(0))
        && name.endsWith(last)
        && at <= name.length() - last.length();
  }

  @Override
  public String toString() {
    return '"' + String.join("*", pieces) + "\" in " + place;
  }
}
