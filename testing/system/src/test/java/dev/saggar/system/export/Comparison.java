package dev.saggar.system.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.cli.Main;
import dev.saggar.cli.internal.terminal.Screen;
import dev.saggar.cli.internal.terminal.Terminal;
import dev.saggar.desktop.Headless;
import dev.saggar.engine.graphics.Bounds;
import dev.saggar.engine.graphics.PackTextures;
import dev.saggar.engine.map.MapView;
import dev.saggar.pack.Pack;
import dev.saggar.pack.Sprite;
import dev.saggar.pack.TileMap;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/**
 * Holds what an engine draws from a folder's export to what {@code saggar render} draws from its
 * pack.
 */
final class Comparison {
  /** Blending rounds at other points with straight colours. */
  private static final int TOLERANCE = 3;

  private static final int MARGIN = 64;

  /** A thread has one GL context, and libGDX's is current on the test's. */
  private static final Executor OWN_THREAD = task -> new Thread(task).start();

  private final Client client;
  private final Path work;
  private final int scale;
  private final Pack pack;

  /** {@code scale} is 0 for a folder that has only one. */
  Comparison(Client client, String engine, Path source, Path work, int scale, String... options)
      throws Exception {
    this.client = client;
    this.work = work;
    this.scale = scale;
    saggar(
        "build",
        source.toString(),
        "--no-cache",
        "--edition=2",
        "-o",
        work.resolve("packs").toString());
    saggar(
        Stream.concat(
                Stream.of(
                    "export",
                    source.toString(),
                    "--no-cache",
                    "--for",
                    engine,
                    "-o",
                    export().toString()),
                Stream.of(options))
            .toArray(String[]::new));
    pack = Pack.open(work.resolve("packs/main.pack").toFile());
    client.load(export(), scale);
  }

  Path export() {
    return work.resolve("export");
  }

  Pack pack() {
    return pack;
  }

  void sprite(String name) throws Exception {
    BufferedImage expected = render(name);
    Sprite sprite = pack().sprite(name);
    check(
        name,
        expected,
        new Client.Shot(
            "sprite",
            name.replace(".9.", "."),
            sprite.pivotX() * expected.getWidth(),
            sprite.pivotY() * expected.getHeight(),
            0,
            ""));
  }

  /** A nine-patch whose middle is plain, with that middle made larger. */
  void patch(String name) throws Exception {
    BufferedImage plain = render(name);
    BufferedImage expected =
        new BufferedImage(
            plain.getWidth() + 20, plain.getHeight() + 10, BufferedImage.TYPE_INT_RGB);
    for (int y = 0; y < expected.getHeight(); y++) {
      for (int x = 0; x < expected.getWidth(); x++) {
        expected.setRGB(
            x,
            y,
            plain.getRGB(
                Math.max(Math.min(x, plain.getWidth() / 2), x - 20),
                Math.max(Math.min(y, plain.getHeight() / 2), y - 10)));
      }
    }
    check(name, expected, new Client.Shot("patch", name, 0, 0, 0, ""));
  }

  /** The one animation of an asset. */
  void animation(String asset, String name, int... moments) throws Exception {
    for (int millis : moments) {
      BufferedImage expected = render(asset, "--time=" + millis / 1000f);
      check(
          name + " at " + millis,
          expected,
          new Client.Shot(
              "animation", name, expected.getWidth() / 2f, expected.getHeight() / 2f, millis, ""));
    }
  }

  /** Each engine starts a text at another height, so only what is drawn counts. */
  void text(String font, String text) throws Exception {
    BufferedImage expected = render(font, "--text=" + text);
    assertAlike(
        font,
        cropped(expected),
        cropped(drawWithMargin(new Client.Shot("text", font, MARGIN, MARGIN, 0, text), expected)));
  }

  /** A render ends at the map's edge, so that much is compared. */
  void map(String name) throws Exception {
    BufferedImage expected = render(name);
    Bounds bounds = CompletableFuture.supplyAsync(() -> bounds(pack.map(name)), OWN_THREAD).get();
    int times = Math.max(1, scale);
    assertAlike(
        name,
        expected,
        drawWithMargin(
                new Client.Shot(
                    "map",
                    name,
                    MARGIN - times * bounds.left(),
                    MARGIN - times * bounds.top(),
                    0,
                    ""),
                expected)
            .getSubimage(MARGIN, MARGIN, expected.getWidth(), expected.getHeight()));
  }

  private static Bounds bounds(TileMap map) {
    try (Headless headless = Headless.open(1, 1)) {
      return new MapView(new PackTextures(headless.graphics()), map).bounds(new Bounds());
    }
  }

  private BufferedImage drawWithMargin(Client.Shot shot, BufferedImage expected) throws Exception {
    return client.draw(shot, expected.getWidth() + 2 * MARGIN, expected.getHeight() + 2 * MARGIN);
  }

  private void check(String what, BufferedImage expected, Client.Shot shot) throws Exception {
    assertAlike(what, expected, client.draw(shot, expected.getWidth(), expected.getHeight()));
  }

  private BufferedImage render(String asset, String... options) throws Exception {
    Path folder = Files.createTempDirectory(work, "render");
    String[] words =
        Stream.concat(
                Stream.of(
                    "render",
                    work.resolve("packs").toString(),
                    asset,
                    "--background=#336699",
                    "--scale=" + Math.max(1, scale),
                    "-o",
                    folder.toString()),
                Stream.of(options))
            .toArray(String[]::new);
    CompletableFuture.runAsync(() -> saggar(words), OWN_THREAD).get();
    return ImageIO.read(folder.resolve(asset.endsWith(".png") ? asset : asset + ".png").toFile());
  }

  private static void saggar(String... words) {
    StringWriter said = new StringWriter();
    Screen screen = new Screen(new PrintWriter(said), false);
    assertThat(Main.run(new Terminal(screen, screen), words)).as(said::toString).isZero();
  }

  private static BufferedImage cropped(BufferedImage image) {
    Rectangle box = new Rectangle(0, 0, -1, -1);
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        if (distance(image.getRGB(x, y), Client.BACKGROUND) > 8 * TOLERANCE) {
          box.add(new Rectangle(x, y, 1, 1));
        }
      }
    }
    return image.getSubimage(box.x, box.y, box.width, box.height);
  }

  private static void assertAlike(String what, BufferedImage expected, BufferedImage actual)
      throws IOException {
    int most =
        expected.getWidth() == actual.getWidth() && expected.getHeight() == actual.getHeight()
            ? 0
            : 256;
    for (int y = 0; y < expected.getHeight() && most < 256; y++) {
      for (int x = 0; x < expected.getWidth(); x++) {
        most = Math.max(most, distance(expected.getRGB(x, y), actual.getRGB(x, y)));
      }
    }
    Path shown = Path.of("target/exports-drawn", what.replaceAll("\\W", "-"));
    if (most > TOLERANCE) {
      Files.createDirectories(shown);
      ImageIO.write(expected, "png", shown.resolve("saggar.png").toFile());
      ImageIO.write(actual, "png", shown.resolve("engine.png").toFile());
    }
    assertThat(most)
        .as("the largest difference in %s, whose pictures are in %s", what, shown)
        .isLessThanOrEqualTo(TOLERANCE);
  }

  private static int distance(int a, int b) {
    return IntStream.of(0, 8, 16)
        .map(shift -> Math.abs((a >> shift & 0xff) - (b >> shift & 0xff)))
        .max()
        .orElseThrow();
  }
}
