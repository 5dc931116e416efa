package dev.saggar.engine.text;

/** What layout needs to know of Unicode: a small part of its rules for breaking lines. */
final class Characters {
  private static final int ZERO_WIDTH_SPACE = 0x200b;
  private static final String NO_BREAK_SPACES = "\u00a0\u2007\u202f";

  /** Besides closing brackets and quotes: stops, repeat and length marks, and small kana. */
  private static final String NEVER_FIRST =
      "!%,.:;?‥…‰°℃、。，．：；？！％・･｡､ー～〜ｰ々〻ゝゞヽヾ゛゜ﾞﾟ" + "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶｧｨｩｪｫｬｭｮｯ";

  /** Besides opening brackets and quotes: signs that go before a number. */
  private static final String NEVER_LAST = "$£¥＄￡￥";

  private Characters() {}

  /** Whether it only moves the pen. */
  static boolean isSpace(int codePoint) {
    return codePoint == '\t' || Character.getType(codePoint) == Character.SPACE_SEPARATOR;
  }

  /** Whether it is a space that a line may end at, and that is dropped there. */
  static boolean isBlank(int codePoint) {
    return isSpace(codePoint) && NO_BREAK_SPACES.indexOf(codePoint) < 0;
  }

  /** Whether it is a control, a joiner or a variation selector, which no reader misses. */
  static boolean isInvisible(int codePoint) {
    int type = Character.getType(codePoint);
    return type == Character.CONTROL
        || type == Character.FORMAT
        || (codePoint >= 0xfe00 && codePoint <= 0xfe0f);
  }

  /** Whether a reader would miss it, if a font lacked it. */
  static boolean needsStandIn(int codePoint) {
    return !isSpace(codePoint) && !isInvisible(codePoint);
  }

  /** Whether it is an accent or the like, which stays with the character before it. */
  static boolean isMark(int codePoint) {
    int type = Character.getType(codePoint);
    return type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK
        || type == Character.ENCLOSING_MARK;
  }

  /** Whether a line may end between two characters, of which the second is not blank. */
  static boolean canBreak(int before, int after) {
    if (isBlank(before) || before == ZERO_WIDTH_SPACE) {
      return true;
    }
    boolean isGap =
        isUnspaced(before) || isUnspaced(after) || (before == '-' && Character.isLetter(after));
    return isGap && canEndLine(before) && canStartLine(after);
  }

  /** Whether the first letter of a text runs from right to left. */
  static boolean startsRightToLeft(CharSequence text) {
    for (int at = 0; at < text.length(); at++) {
      if (Character.isLetter(text.charAt(at))) {
        return isRightToLeft(text.charAt(at));
      }
    }
    return false;
  }

  /**
   * A rough bidirectional level: letters and digits keep their direction, and the rest take the
   * text's.
   */
  static int level(int codePoint, boolean inRightToLeft) {
    if (isRightToLeft(codePoint)) {
      return 1;
    }
    return !inRightToLeft ? 0 : Character.isLetterOrDigit(codePoint) ? 2 : 1;
  }

  private static boolean isRightToLeft(int codePoint) {
    byte direction = Character.getDirectionality(codePoint);
    return direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT
        || direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC;
  }

  /** Chinese and Japanese. Korean has spaces between its words, and breaks at those. */
  private static boolean isUnspaced(int codePoint) {
    return (codePoint >= 0x2e80 && codePoint <= 0x312f)
        || (codePoint >= 0x3190 && codePoint <= 0x9fff)
        || (codePoint >= 0xf900 && codePoint <= 0xfaff)
        || (codePoint >= 0xfe30 && codePoint <= 0xfe4f)
        || (codePoint >= 0xff01 && codePoint <= 0xff9f)
        || (codePoint >= 0x20000 && codePoint <= 0x3ffff);
  }

  private static boolean canStartLine(int codePoint) {
    int type = Character.getType(codePoint);
    return type != Character.END_PUNCTUATION
        && type != Character.FINAL_QUOTE_PUNCTUATION
        && !isMark(codePoint)
        && !isSpace(codePoint)
        && NEVER_FIRST.indexOf(codePoint) < 0;
  }

  private static boolean canEndLine(int codePoint) {
    int type = Character.getType(codePoint);
    return type != Character.START_PUNCTUATION
        && type != Character.INITIAL_QUOTE_PUNCTUATION
        && !isSpace(codePoint)
        && NEVER_LAST.indexOf(codePoint) < 0;
  }
}
