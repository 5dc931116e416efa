package dev.saggar.pack.internal;

import java.util.List;
import java.util.Locale;

/** Matches a player's locale with the language tags that a pack has. */
public final class Locales {
  /** What the names of one language's assets start with, before the tag and a slash. */
  public static final String FOLDER = "@locale/";

  private Locales() {}

  /** The name of an asset's version for a language tag. */
  public static String localize(String tag, String name) {
    return FOLDER + tag + "/" + name;
  }

  /** The name of the asset that this is one language's version of, or else the same name. */
  public static String neutral(String name) {
    return name.startsWith(FOLDER) ? name.substring(name.indexOf('/', FOLDER.length()) + 1) : name;
  }

  /**
   * The index of the tag that suits a locale best, or -1.
   *
   * @param siblings whether another region or script of the language will do
   */
  public static int best(Locale wanted, List<String> tags, boolean siblings) {
    int best = -1;
    int bestScore = 0;
    for (int i = 0; i < tags.size(); i++) {
      Locale offered = Locale.forLanguageTag(tags.get(i));
      int script = agreement(script(wanted), script(offered));
      int region = agreement(wanted.getCountry(), offered.getCountry());
      int score = 1 + 3 * script + region;
      if (language(wanted).equals(language(offered))
          && (siblings || (script > 0 && region > 0))
          && score > bestScore) {
        best = i;
        bestScore = score;
      }
    }
    return best;
  }

  private static int agreement(String wanted, String offered) {
    return offered.isEmpty() ? 1 : offered.equals(wanted) ? 2 : 0;
  }

  /** Through the tag, since Android gives Hebrew and Indonesian their obsolete codes. */
  private static String language(Locale locale) {
    String code = locale.toLanguageTag().replaceFirst("-.*", "");
    return code.equals("no") ? "nb" : code.equals("tl") ? "fil" : code;
  }

  /** Chinese is as often named by its region as by its script. */
  private static String script(Locale locale) {
    if (locale.getScript().isEmpty()
        && locale.getLanguage().equals("zh")
        && !locale.getCountry().isEmpty()) {
      return locale.getCountry().matches("TW|HK|MO") ? "Hant" : "Hans";
    }
    return locale.getScript();
  }
}
