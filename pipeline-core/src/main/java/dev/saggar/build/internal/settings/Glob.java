package dev.saggar.build.internal.settings;

import dev.saggar.pack.internal.Names;
import java.util.regex.Pattern;

/**
 * A pattern for asset names, much as in .gitignore. One without a slash matches at any depth, and
 * one that matches a folder matches all that is in it.
 */
public record Glob(String text, Pattern pattern) {
  /**
   * Compiles a pattern with {@code *}, {@code **}, {@code ?} and {@code {a,b}}.
   *
   * @throws IllegalArgumentException if its braces do not pair up
   */
  static Glob of(String text) {
    String glob = Names.normalize(text.replace('\\', '/')).replaceFirst("/$", "");
    StringBuilder regex = new StringBuilder(glob.contains("/") ? "" : "(?:.*/)?");
    glob = glob.replaceFirst("^\\.?/", "");
    int depth = 0;
    for (int i = 0; i < glob.length(); i++) {
      char c = glob.charAt(i);
      if (glob.startsWith("**/", i)) {
        regex.append("(?:.*/)?");
        i += 2;
      } else if (glob.startsWith("**", i)) {
        regex.append(".*");
        i++;
      } else {
        depth += c == '{' ? 1 : c == '}' ? -1 : 0;
        regex.append(translate(c, depth));
      }
    }
    return new Glob(text, Pattern.compile(regex + "(?:/.*)?", Pattern.DOTALL));
  }

  /** For a pattern that names frames, the part that names their sheets. */
  public Glob upToSheet() {
    return of(text.replaceFirst("(\\.plist)/.*", "$1"));
  }

  public boolean matches(String name) {
    return pattern.matcher(name).matches();
  }

  private static String translate(char c, int depth) {
    return switch (c) {
      case '*' -> "[^/]*";
      case '?' -> "[^/]";
      case '{' -> "(?:";
      case '}' -> ")";
      case ',' -> depth > 0 ? "|" : ",";
      default -> c < 0x80 && !Character.isLetterOrDigit(c) ? "\\" + c : String.valueOf(c);
    };
  }
}
