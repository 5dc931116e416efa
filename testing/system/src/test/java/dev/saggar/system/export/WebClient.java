package dev.saggar.system.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.saggar.system.Chromium;
import dev.saggar.testing.Checkout;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.Map;
import java.util.logging.Level;
import javax.imageio.ImageIO;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.logging.LogType;

/**
 * Phaser or Pixi on WebGL in Chromium, with the export served over HTTP. A script beside this class
 * is the game.
 */
final class WebClient implements Client {
  private final String engine;
  private final HttpServer server;
  private final ChromeDriver driver;
  private final Path library;
  private volatile Path export;
  private int loads;

  WebClient(String engine) {
    this.engine = engine;
    String name = engine.equals("pixi") ? "pixi.js" : engine;
    library =
        Checkout.ROOT.resolve(
            "target/npm/" + name + "/node_modules/" + name + "/dist/" + engine + ".js");
    assertThat(library).as("scripts/test installs " + name).exists();
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.createContext("/", this::serve);
    server.start();
    driver =
        Chromium.start(
            "--use-angle=swiftshader",
            "--enable-unsafe-swiftshader",
            "--autoplay-policy=no-user-gesture-required");
    driver.manage().timeouts().scriptTimeout(Duration.ofMinutes(2));
  }

  private void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      String path = exchange.getRequestURI().getPath().replaceFirst("/\\d+/", "");
      byte[] body = null;
      if (path.isEmpty()) {
        body =
            "<!doctype html><link rel=icon href=data:,><script src=/library.js></script><script src=/game.js></script><body>"
                .getBytes(UTF_8);
      } else if (path.equals("/library.js")) {
        body = Files.readAllBytes(library);
      } else if (path.equals("/game.js")) {
        body = WebClient.class.getResourceAsStream(engine + ".js").readAllBytes();
      } else if (path.startsWith("assets/")
          && Files.isRegularFile(export.resolve(path.substring(7)))) {
        body = Files.readAllBytes(export.resolve(path.substring(7)));
      }
      exchange.sendResponseHeaders(body == null ? 404 : 200, body == null ? -1 : 0);
      if (body != null) {
        exchange.getResponseBody().write(body);
      }
    }
  }

  /** Each load has a folder of its own, which the browser's cache knows nothing of. */
  @Override
  public void load(Path folder, int scale) {
    export = folder;
    driver.get("http://127.0.0.1:" + server.getAddress().getPort() + "/" + ++loads + "/");
    call("load", scale);
  }

  @Override
  public BufferedImage draw(Shot shot, int width, int height) throws IOException {
    String url =
        call(
            "draw",
            Map.of(
                "kind",
                shot.kind(),
                "name",
                shot.name(),
                "x",
                shot.x(),
                "y",
                shot.y(),
                "millis",
                shot.millis(),
                "text",
                shot.text(),
                "width",
                width,
                "height",
                height));
    return ImageIO.read(
        new ByteArrayInputStream(Base64.getDecoder().decode(url.substring(url.indexOf(',') + 1))));
  }

  /** Calls a function of the game, or any other expression, and returns its result as text. */
  String call(String function, Object argument) {
    Object result = driver.executeScript("return (" + function + ")(arguments[0])", argument);
    assertThat(driver.manage().logs().get(LogType.BROWSER).getAll())
        .filteredOn(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
        .map(Object::toString)
        .filteredOn(line -> !line.contains("GPU stall"))
        .isEmpty();
    return String.valueOf(result);
  }

  @Override
  public void close() {
    driver.quit();
    server.stop(0);
  }
}
