package dev.saggar.cli.internal.init;

import dev.saggar.pipeline.internal.text.Words;
import java.util.ArrayList;
import java.util.List;

/** The text of a first saggar.toml. */
public final class Template {
  private static final String TOP =
      """
      # Saggar's settings for this folder. Remove a line's # to try it.
      # With no --target, pages are stored exactly and load at once, which suits the desktop.

      # Which kinds of file are compiled. While this stays, later releases keep your assets' names.
      edition = 2

      # Hard edges, for pixel art:
      # filter = "nearest"

      # Smooth sprites and maps when they are drawn small, for a third more memory or so:
      # mipmaps = true

      # A rule sets keys for some files. The last one that matches wins.
      # [[rule]]
      # match = ["characters", "effects/*.png"]
      # atlas = "actors"
      # pivot = [0.5, 1]

      # [[rule]]
      # match = "drafts"
      # ignore = true

      # To play run_1.png, run_2.png and so on as the animation "run" in hero#animations:
      # [[rule]]
      # match = "hero"
      # fps = 10
      """;

  private static final String VARIANTS =
      """

      # Files that differ only by one of these marks are one asset, which a game asks for without
      # the mark. Its sizes are points; the scale is the file's pixels to a point. Of two files at
      # one scale, the one whose mark comes first is used.
      """;

  private static final String NO_VARIANTS =
      """

      # To make hero.png and hero@2x.png one asset, of which each screen gets the right one:
      # [[variant]]
      # suffix = "@2x"
      # scale = 2
      """;

  private static final String ANDROID =
      """

      # saggar build --target android
      [target.android]
      # Every Android GPU draws ETC2, in a quarter of the memory or less.
      texture-format = "etc2"
      # Pixel art, and any sprite that this would harm, is stored exactly. Higher is stricter.
      min-psnr = 32
      # WAV, AIFF and FLAC files become Opus, which is far smaller. MP3 and Ogg files stay as they are.
      sound-format = "opus"
      # A smaller download, with no further library in the game.
      compress = "deflate"

      # To fail the build when the download grows too large:
      # budget = { main = "20 MB" }
      """;

  private Template() {}

  public static String of(List<Resolution> resolutions) {
    List<String> variants = new ArrayList<>();
    for (Resolution found : resolutions) {
      variants.add(
          "[[variant]]\n"
              + (found.isFolder() ? "folder" : "suffix")
              + " = \""
              + found.marker()
              + "\"  # "
              + Words.count(found.files(), "file")
              + "\nscale = "
              + Words.number(found.scale())
              + "\n");
    }
    return TOP
        + (variants.isEmpty() ? NO_VARIANTS : VARIANTS + String.join("\n", variants))
        + ANDROID;
  }
}
