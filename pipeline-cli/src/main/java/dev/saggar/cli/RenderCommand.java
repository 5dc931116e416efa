package dev.saggar.cli;

import dev.saggar.build.Presenters;
import dev.saggar.build.UsageException;
import dev.saggar.cli.internal.picture.ExhibitOptions;
import dev.saggar.cli.internal.picture.ExhibitRenderer;
import dev.saggar.cli.internal.picture.Raster;
import dev.saggar.cli.internal.terminal.Terminal;
import dev.saggar.desktop.Headless;
import dev.saggar.engine.graphics.Filter;
import dev.saggar.engine.graphics.PackTextures;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Pack;
import dev.saggar.pipeline.ValueType;
import dev.saggar.pipeline.content.Data;
import dev.saggar.pipeline.internal.text.Words;
import dev.saggar.pipeline.presentation.Exhibit;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** {@code saggar render}. */
final class RenderCommand implements PackCommand {
  private static final float LATEST_TIME = 3600;

  @Override
  public String word() {
    return "render";
  }

  @Override
  public void describe(Syntax syntax) {
    syntax
        .purpose("Draw assets to PNG with the real renderer. It needs OpenGL, but no display.")
        .pack()
        .rest("ASSET", "The assets to draw (default: all that can be drawn).")
        .output("DIR", true, "The folder to write to.")
        .option("--scale", "FACTOR", "Pixels to a point (default: 1).")
        .option("--filter", "HOW", "nearest (default) or linear.")
        .option("--background", "COLOR", "#RRGGBB or #AARRGGBB (default: transparent).")
        .option("--text", "TEXT", "What fonts say (default: all their glyphs).")
        .option("--key", "KEY", "The string that a table shows (default: all of them).")
        .option("--locale", "TAG", "The language of strings and of art, such as pt-BR.")
        .repeated(
            "--value", "NAME=VALUE", "A number or a text for a placeholder. Give it once for each.")
        .option("--width", "POINTS", "The width at which text wraps.")
        .option(
            "--time", "SECONDS", "The moment to draw (default: 0, and particles at their fullest).")
        .variant()
        .plugins()
        .json();
  }

  @Override
  public int run(Arguments arguments, Presenters presenters, Terminal terminal) {
    float scale = arguments.real("--scale", 0.001f, 1000).orElse(1f);
    Filter filter = arguments.choice("--filter", Filter.values()).orElse(Filter.NEAREST);
    int background = arguments.text("--background").map(RenderCommand::color).orElse(0);
    Optional<Float> time = arguments.real("--time", 0, LATEST_TIME);
    Optional<Locale> locale = arguments.text("--locale").map(RenderCommand::locale);
    Map<String, String> values = values(arguments.all("--value"));
    float width = arguments.real("--width", 1, 100_000).orElse(0f);
    Pack opened = NamedPacks.first(arguments, presenters.types());
    NamedPacks.noteOthers(arguments, terminal);
    // A wrong name is an error before OpenGL is needed.
    NamedPacks.entries(arguments, opened);
    OutputFolder folder =
        new OutputFolder(arguments.path(Arguments.OUTPUT).orElseThrow(), terminal);
    int status = SUCCESS;
    try (Headless headless = Headless.open(1, 1)) {
      Pack pack =
          arguments.has(Arguments.VARIANT)
              ? opened
              : opened.variant(scale, headless.graphics().textureFormats());
      ExhibitOptions options =
          new ExhibitOptions(
              new PackTextures(headless.graphics()),
              arguments.text("--text"),
              false,
              arguments.text("--key"),
              locale,
              values,
              width);
      ExhibitRenderer renderer =
          new ExhibitRenderer(headless.graphics(), scale, filter, background);
      for (Entry entry : NamedPacks.entries(arguments, pack)) {
        Entry version = locale.map(wanted -> pack.localized(entry.name(), wanted)).orElse(entry);
        Optional<Exhibit> exhibit = presenters.of(version).exhibit(version, options);
        exhibit.ifPresent(shown -> shown.update(time.orElse(shown.bestMoment())));
        Optional<Raster> picture = exhibit.flatMap(renderer::render);
        if (picture.isPresent()) {
          OutputFolder.write(folder.claimPng(entry.name()), picture.get().toPng());
        } else if (exhibit.isPresent()) {
          terminal.complain(
              entry.name() + " would be over " + Words.count(ExhibitRenderer.MAX_PIXELS, "pixel"),
              "draw it smaller, with --scale");
          status = FAILURE;
        } else if (!arguments.rest().isEmpty()) {
          terminal.complain(
              entry.name() + " is of type " + entry.type() + ", which cannot be drawn",
              "saggar extract writes it as a file");
          status = FAILURE;
        }
      }
    }
    folder.report("Rendered", arguments.has(Arguments.JSON));
    return status;
  }

  private static int color(String text) {
    if (!text.matches("#?(\\p{XDigit}{2})?\\p{XDigit}{6}")) {
      throw new UsageException("--background takes #RRGGBB or #AARRGGBB, not \"" + text + '"');
    }
    String digits = text.replace("#", "");
    return HexFormat.fromHexDigits(digits.length() == 6 ? "ff" + digits : digits);
  }

  private static Locale locale(String tag) {
    return Locale.forLanguageTag(
        ValueType.LOCALE
            .parse(new Data.Text(tag))
            .orElseThrow(
                () ->
                    new UsageException(
                        "--locale takes " + ValueType.LOCALE.expected() + ", not \"" + tag + '"')));
  }

  private static Map<String, String> values(List<String> pairs) {
    Map<String, String> values = new HashMap<>();
    for (String pair : pairs) {
      int sign = pair.indexOf('=');
      if (sign < 1) {
        throw new UsageException(
            "--value takes a name and a value, such as count=3, not \"" + pair + '"');
      }
      values.put(pair.substring(0, sign), pair.substring(sign + 1));
    }
    return values;
  }
}
