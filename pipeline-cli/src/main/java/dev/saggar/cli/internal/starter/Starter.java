package dev.saggar.cli.internal.starter;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.saggar.cli.internal.init.Template;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import javax.lang.model.SourceVersion;

/**
 * A small game as a Gradle project.
 *
 * @param title only letters, digits and single spaces, so that it is plain text in every file
 * @param javaPackage its package, and on Android its id
 * @param version Saggar's
 */
public record Starter(String title, String javaPackage, String version) {
  private static final List<String> ART =
      List.of("cat.aseprite", "glaze.fnt", "glaze.png", "pickup.wav");

  /** A title that is made from a folder's name. */
  public static String titleOf(String folder) {
    String words =
        Normalizer.normalize(folder, Normalizer.Form.NFC)
            .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", " ")
            .strip();
    return words.isEmpty() ? "Game" : words;
  }

  public static String packageOf(String title) {
    String word = nameOf(title).replace("-", "");
    return "com.example." + (isPackage("a." + word) ? word : "game" + word);
  }

  /** Whether both Java and Android take it. */
  public static boolean isPackage(String name) {
    return name.matches("[a-zA-Z]\\w*+(\\.[a-zA-Z]\\w*+)++") && SourceVersion.isName(name);
  }

  /** Each file's bytes, by its path in the project. */
  public Map<String, byte[]> files() {
    String sources = "/java/" + javaPackage.replace('.', '/');
    Map<String, String> texts = new TreeMap<>();
    for (String name : List.of("README.md", "settings.gradle.kts", "gradle.properties")) {
      texts.put(name, text(name));
    }
    for (String module : List.of("game", "desktop", "android")) {
      texts.put(module + "/build.gradle.kts", text(module + ".gradle.kts"));
    }
    texts.put(".gitignore", text("gitignore"));
    texts.put("gradle/wrapper/gradle-wrapper.properties", text("gradle-wrapper.properties"));
    texts.put("assets/saggar.toml", Template.of(List.of()));
    texts.put("game/src/main" + sources + "/MainGame.java", text("MainGame.java"));
    texts.put("game/src/main" + sources + "/Chase.java", text("Chase.java"));
    texts.put("game/src/test" + sources + "/MainGameTest.java", text("MainGameTest.java"));
    texts.put("desktop/src/main" + sources + "/desktop/Main.java", text("Main.java"));
    texts.put("android/src/main/AndroidManifest.xml", text("AndroidManifest.xml"));
    Map.of("game", "SaggarGameActivity", "plain", "SaggarActivity")
        .forEach(
            (kind, activity) ->
                texts.put(
                    "android/src/" + kind + sources + "/android/MainActivity.java",
                    text("MainActivity.java").replace("@ACTIVITY@", activity)));
    Map<String, byte[]> files = new TreeMap<>();
    texts.forEach((path, text) -> files.put(path, text.getBytes(UTF_8)));
    ART.forEach(name -> files.put("assets/" + name, resource(name)));
    return files;
  }

  /** In ASCII, for files and for Gradle. */
  private static String nameOf(String title) {
    String name =
        Normalizer.normalize(title, Normalizer.Form.NFD)
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^a-z0-9 ]", "")
            .strip()
            .replaceAll(" +", "-");
    return name.isEmpty() ? "my-game" : name;
  }

  private String text(String name) {
    return new String(resource(name + ".txt"), UTF_8)
        .replace("@TITLE@", title)
        .replace("@NAME@", nameOf(title))
        .replace("@PACKAGE@", javaPackage)
        .replace("@VERSION@", version);
  }

  private static byte[] resource(String name) {
    try (InputStream stream =
        Objects.requireNonNull(Starter.class.getResourceAsStream(name), name)) {
      return stream.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
