package dev.saggar.build.internal.unused;

import dev.saggar.pipeline.AssetPaths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the strings and the dotted names in text of any language, without parsing it. */
final class CodeScanner {
  private static final List<String> WITH_C_COMMENTS =
      List.of(
          "java", "kt", "kts", "groovy", "scala", "js", "ts", "c", "cpp", "h", "m", "mm", "cs",
          "swift");

  /** No name is longer. */
  private static final int LONGEST = 1024;

  private static final Pattern WORD =
      Pattern.compile("[\\p{L}\\p{N}_$][\\p{L}\\p{N}_$./#@-]{0,1024}+");
  private static final Pattern DOTTED =
      Pattern.compile(
          "[\\p{L}_$][\\p{L}\\p{N}_$]*+(?:\\s{0,200}+\\.\\s{0,200}+(?:[\\p{L}_$][\\p{L}\\p{N}_$]*+|\\*)){0,40}+");

  /** Those of printf, of MessageFormat and Python, and of Kotlin's and JavaScript's templates. */
  private static final Pattern PLACEHOLDER =
      Pattern.compile("%[-+\\d$.]{0,8}[a-zA-Z@]|\\$?\\{[^{}]{0,200}\\}|\\$[a-zA-Z_]\\w*");

  private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u([0-9a-fA-F]{4})|(.))");

  /** What may stand between two strings of one name. */
  private static final Pattern JOINT =
      Pattern.compile("\\s*(?:\\+|\\.\\.)(?:[^;,{}?:]*(?:\\+|\\.\\.))?\\s*");

  private static final Pattern JOINS_NEXT =
      Pattern.compile("\\s*(?:\\+|\\.\\.|\\.concat|\\)\\s*\\.append)");
  private static final Pattern JOINS_LAST = Pattern.compile("(?:\\+=?|\\.\\.)\\s*$");

  private final String text;
  private final String file;
  private final boolean isCode;
  private final Consumer<Mention> strings;
  private int line = 1;
  private int counted;

  /** The pieces of the name that the last strings make, and where they end. */
  private List<String> open = new ArrayList<>();

  private int openEnd;

  private CodeScanner(String text, String file, Consumer<Mention> strings) {
    this.text = text;
    this.file = file;
    this.strings = strings;
    isCode =
        WITH_C_COMMENTS.stream().anyMatch(extension -> AssetPaths.hasExtension(file, extension));
  }

  /** In a language that it does not know, comments count, and so does any word. */
  static void scan(
      String text, String file, Consumer<Mention> strings, Consumer<List<String>> dotted) {
    new CodeScanner(text, file, strings).scan(dotted);
  }

  private void scan(Consumer<List<String>> dotted) {
    Matcher word = (isCode ? DOTTED : WORD).matcher(text);
    for (int at = 0; at < text.length(); ) {
      char c = text.charAt(at);
      int end = c == '"' || c == '\'' || c == '`' ? endOfString(at) : -1;
      if (end > 0) {
        string(at, end);
        at = end;
      } else if (isCode && (text.startsWith("//", at) || text.startsWith("/*", at))) {
        String close = text.charAt(at + 1) == '/' ? "\n" : "*/";
        end = text.indexOf(close, at + 2);
        at = end < 0 ? text.length() : end + close.length();
      } else if (c > ' ' && word.region(at, text.length()).lookingAt()) {
        dotted.accept(Arrays.asList(word.group().split("\\s*\\.\\s*", -1)));
        if (!isCode && word.group().matches(".*[./].*\\p{L}.*")) {
          strings.accept(new Mention(List.of(word.group()), place(at)));
        }
        at = word.end();
      } else {
        at++;
      }
    }
    close();
  }

  /** Returns -1 for a quote that its line does not close, such as an apostrophe. */
  private int endOfString(int start) {
    char quote = text.charAt(start);
    for (int at = start + 1;
        at < text.length() && at - start < LONGEST && text.charAt(at) != '\n';
        at++) {
      if (text.charAt(at) == '\\') {
        at++;
      } else if (text.charAt(at) == quote) {
        return at + 1;
      }
    }
    return -1;
  }

  private void string(int start, int end) {
    String value =
        ESCAPE
            .matcher(text.substring(start + 1, end - 1))
            .replaceAll(
                escape ->
                    Matcher.quoteReplacement(
                        escape.group(1) == null
                            ? escape.group(2)
                            : Character.toString(Integer.parseInt(escape.group(1), 16))));
    boolean goesOn =
        !open.isEmpty()
            && start - openEnd < LONGEST
            && JOINT.matcher(text).region(openEnd, start).matches();
    if (!goesOn) {
      close();
      if (JOINS_LAST.matcher(text).region(Math.max(0, start - 100), start).find()) {
        open.add("");
      }
    }
    strings.accept(new Mention(List.of(value), place(start)));
    open.addAll(Arrays.asList(PLACEHOLDER.split(value, -1)));
    openEnd = end;
  }

  /** A string that ends as a folder or a prefix does is taken to go on, wherever it is used. */
  private void close() {
    if (!open.isEmpty()
        && (JOINS_NEXT.matcher(text).region(openEnd, text.length()).lookingAt()
            || open.get(open.size() - 1).matches("(?s).*[/_-]"))) {
      open.add("");
    }
    if (open.size() > 1) {
      strings.accept(new Mention(open, file + ":" + line));
    }
    open = new ArrayList<>();
  }

  private String place(int at) {
    for (; counted < at; counted++) {
      line += text.charAt(counted) == '\n' ? 1 : 0;
    }
    return file + ":" + line;
  }
}
