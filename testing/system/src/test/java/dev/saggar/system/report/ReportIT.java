package dev.saggar.system.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.cli.Main;
import dev.saggar.cli.internal.terminal.Screen;
import dev.saggar.cli.internal.terminal.Terminal;
import dev.saggar.testing.Art;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.SoundTools;
import dev.saggar.testing.SystemFonts;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The report, used in Chromium as a reader would use it. */
class ReportIT {
  private static final int LAPTOP = 1366;
  private static final int RED = 0xffff0000;
  private static final int BLUE = 0xff0000ff;
  private static final List<String> TABS = List.of("Atlases", "Assets", "Duplicates", "Overview");

  private static Browser browser;
  private static Path samples;

  @TempDir Path temp;

  @BeforeAll
  static void start(@TempDir Path directory) {
    samples = report(Path.of("../../samples/assets"), directory);
    browser = new Browser();
  }

  @AfterAll
  static void stop() {
    browser.close();
  }

  @AfterEach
  void nothingFailedOrWasBlocked() {
    assertThat(browser.log()).isEmpty();
  }

  @Test
  void overviewAddsUpAndNamesTheDuplicates() {
    open(
        new AssetFolder(temp)
            .png("art/a.png", 8, 8, (x, y) -> RED)
            .png("art/b.png", 8, 8, (x, y) -> RED)
            .bytes("sounds/c.wav", new byte[5000]));
    // One region of 8 by 8, with its border, on a page of 10 by 10.
    assertThat(browser.texts(".figures .card"))
        .contains(
            "GPU memory 400 B on 1 page",
            "Assets 3 with 1 region",
            "Occupancy 64% of the pages is art",
            "Quality Exact nothing was lost",
            "Duplicates merged 1 saving 256 B");
    assertThat(browser.texts(".side .bar")).containsExactly("raw 1 5.0 kB", "sprite 2 472 B");
    assertThat(browser.texts(".cell")).containsExactly("sounds/ 5.0 kB", "art/ 472 B");
    browser.click(".choices button", "GPU");
    browser.click(".cell", "art/");
    assertThat(browser.texts(".cell")).containsExactly("a.png 200 B", "b.png 200 B");
    browser.click("#tabs button", "Duplicates");
    assertThat(browser.texts(".twin .link")).containsExactly("art/a.png", "art/b.png");
  }

  @Test
  void aTableOfStringsShowsEachLanguagesCoverage() {
    open(
        new AssetFolder(temp)
            .bytes("a.ttf", SystemFonts.bytes(SystemFonts.LATIN))
            .text("a.csv", "key,en,de\na,one,eins\nb,two,")
            .text("saggar.toml", "edition = 2\n[[rule]]\nmatch = 'a.csv'\nfonts = 'a.ttf'"));

    assertThat(browser.texts(".scrolls tr"))
        .anyMatch(row -> row.matches("en .*100%.*B"))
        .anyMatch(row -> row.matches("de .*50%.*B"));
  }

  @Test
  void aSoundPlaysInItsDetails() {
    open(
        new AssetFolder(temp)
            .text("saggar.toml", "edition = 2\nsound-format = 'opus'")
            .bytes("a.wav", SoundTools.tones(44_100, 2, 66_150)));

    browser.click(".halves .bar", "a.wav");

    assertThat(browser.find("#details .pairs").getText()).contains("1.50 s of Opus, stereo");
    assertThat(
            ((Number)
                    browser.run(
                        "const audio = document.querySelector('audio'); return audio.play().then(() => audio.duration)"))
                .doubleValue())
        .isBetween(1.5, 1.53);
  }

  @Test
  void meshesShowTheirSaving() {
    open(
        new AssetFolder(temp)
            .text("saggar.toml", "mesh = true")
            .png("half.png", 400, 400, (x, y) -> x > y ? 0 : RED));
    // Nearly half of the square is clear, less a margin.
    assertThat(browser.texts(".figures .card"))
        .anyMatch(card -> card.matches("Meshes 1 saving 4\\d% of their fill"));
    browser.click(".halves .bar", "half.png");
    assertThat(browser.find("#details .pairs").getText())
        .containsPattern("Meshes save\\s+4\\d% of its fill");
  }

  @Test
  void hoverNamesThePixelsUnderTheMouseAndSearchFadesTheOthers() {
    open(
        new AssetFolder(temp)
            .png("red.png", 20, 20, (x, y) -> RED)
            .png("blue.png", 20, 20, (x, y) -> BLUE));
    browser.click("#tabs button", "Atlases");
    // The two lie side by side or one above the other, so each has one of these points.
    int red = pixel(40, 40).equals("255,0,0,255") ? 40 : -40;
    assertThat(pixel(red, red)).isEqualTo("255,0,0,255");
    assertThat(pixel(-red, -red)).isEqualTo("0,0,255,255");
    browser.hover(".viewer", red, red);
    assertThat(browser.find(".tip b").getText()).isEqualTo("red.png");
    browser.hover(".viewer", -red, -red);
    assertThat(browser.find(".tip b").getText()).isEqualTo("blue.png");
    browser.type("/RED");
    assertThat(pixel(red, red)).isEqualTo("255,0,0,255");
    assertThat(pixel(-red, -red)).matches("0,0,255,6\\d");
  }

  @Test
  void keyboardReachesFramesGlyphsAndTilesByName() {
    browser.open(samples, LAPTOP);
    browser.click("#tabs button", "Atlases");
    assertThat(firstMatch("potter_up_1")).startsWith("potter_up_1.png characters/potter.plist");
    assertThat(firstMatch("U+0041")).startsWith("A U+0041 fonts/glaze.fnt");
    assertThat(firstMatch("yard.tsx tile 10")).contains("tile 10", "Used by yard.tmx");
    String zoom = browser.find("output").getText();
    browser.type("+");
    assertThat(browser.find("output").getText()).isNotEqualTo(zoom);
    browser.type(Keys.ENTER);
    assertThat(browser.texts("#details:focus h2")).containsExactly("yard.tsx");
    browser.type(Keys.ESCAPE);
    assertThat(browser.find("#details").isDisplayed()).isFalse();
    assertThat(browser.texts(".viewer:focus")).hasSize(1);
  }

  @Test
  void usesAreShownBothWaysAndAreNoDuplicates() {
    browser.open(samples, LAPTOP);
    browser.type("/well");
    browser.click("button.row", "well.png maps/props/");
    assertThat(browser.texts("[aria-label='Used by'] .mention"))
        .containsExactly("maps/props.tsx", "maps/yard.tmx");
    assertThat(browser.texts("#tabs button")).contains("Duplicates 0");
    browser.click(".mention", "yard.tmx");
    assertThat(browser.texts("[aria-label='Uses'] h3")).containsExactly("Uses 20");
  }

  @Test
  void labelledAssetUsesItsFilesOwnAndIsUsedByNone() {
    browser.open(samples, LAPTOP);
    Object uses =
        browser.run(
            """
            const assets = [['a#1.ase', 'a#1.ase'], ['a#1.ase#tags', 'a#1.ase'], ['w#0', 'w'], ['w#1', 'w']]
              .map(([name, source]) => ({name, sources: [source], type: '', holds: '', groups: []}));
            return buildModel({pages: [], spots: [], groups: [], worst: [], assets}).assets
              .flatMap(asset => asset.uses.map(used => `${asset.name} uses ${used.name}`));
            """);
    assertThat(uses).isEqualTo(List.of("a#1.ase#tags uses a#1.ase"));
  }

  @Test
  void variantsHaveTheirOwnFiguresAndAdvice() {
    open(
        new AssetFolder(temp)
            .text("saggar.toml", "texture-format = ['etc2', 'rgba8']")
            .png("a.png", 14, 14, (x, y) -> (x * 31 + y * 17) * 0x9e3779b1 | 0xff000000));
    assertThat(browser.texts(".figures strong").get(1)).isEqualTo("128 B");
    assertThat(browser.texts(".figures .poor")).singleElement().asString().endsWith(" dB");
    assertThat(browser.texts(".advice code")).containsExactly("min-psnr = 32");
    browser.click("td .link", "rgba8");
    assertThat(browser.texts(".figures strong")).contains("1.0 kB", "Exact");
  }

  @Test
  void aNestedCopyComesFirstWithARuleThatLeavesItOut() {
    AssetFolder folder = new AssetFolder(temp);
    for (String root : List.of("", "old {1}/game/")) {
      for (int i = 0; i < 6; i++) {
        folder.png(root + (i < 4 ? "art/" : "") + i + ".png", 30, 30, Art.PHOTO.paint(i));
      }
    }
    open(folder);

    assertThat(browser.texts(".advice h3").get(0))
        .isEqualTo("50% of the assets is a copied folder");
    String rule = (String) browser.run("return document.querySelector('.advice code').textContent");
    assertThat(folder.text("saggar.toml", rule).build().names())
        .hasSize(6)
        .noneMatch(name -> name.startsWith("old"));
  }

  @Test
  void aModelIsShownAsTheRendererDrawsIt() {
    open(
        new AssetFolder(temp)
            .text("saggar.toml", "edition = 2")
            .text("a.mtl", "newmtl red\nKd 1 0 0")
            .text(
                "a.obj",
                "mtllib a.mtl\nv -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nusemtl red\nf 1 2 3 4"));

    Object middle =
        browser.run(
            """
            const asset = buildModel(JSON.parse(document.querySelector('script[type="application/json"]').textContent).variants[0]).assets[0];
            return bitmapOf({picture: asset.portrait}).then(bitmap => {
              const context = new OffscreenCanvas(1, 1).getContext('2d');
              context.drawImage(bitmap, -bitmap.width / 2, -bitmap.height / 2);
              return context.getImageData(0, 0, 1, 1).data.join();
            });
            """);

    assertThat((String) middle).matches("1\\d\\d,0,0,255");
  }

  @Test
  void worstRegionsAreShownBeforeAndAfter() {
    open(
        new AssetFolder(temp)
            .text("saggar.toml", "texture-format = 'etc2'\nmin-psnr = 32")
            .png("noise.png", 14, 14, (x, y) -> (x * 31 + y * 17) * 0x9e3779b1 | 0xff000000)
            .png("sky.png", 200, 200, (x, y) -> 0xff000000 | x << 8 | y));
    browser.run("document.querySelector('.losses').scrollIntoView()");
    browser.type(Keys.SHIFT);

    assertThat(browser.texts(".loss"))
        .satisfiesExactly(
            noise -> assertThat(noise).matches("Before After etc2: +1?\\d\\.\\d dB noise.png"),
            sky -> assertThat(sky).matches("After etc2: +[45]\\d\\.\\d dB sky.png"));
    assertThat(
            browser.run(
                "return new Set([...document.querySelectorAll('.loss canvas')].map(one => one.toDataURL())).size"))
        .isEqualTo(3L);
    assertThat(browser.texts(".advice code")).doesNotContain("min-psnr = 32");
    browser.click(".loss .link", "noise.png");
    assertThat(browser.texts(".tip b")).containsExactly("noise.png");
  }

  @Test
  void pictureInTwoAtlasesIsADuplicateThatTakesGpuMemoryTwice() {
    open(
        new AssetFolder(temp)
            .png("a/one.png", 8, 6, (x, y) -> RED + x)
            .png("b/two.png", 8, 6, (x, y) -> RED + x)
            .png("b/other.png", 8, 6, (x, y) -> RED + y));
    browser.click("#tabs button", "Duplicates 1");

    assertThat(browser.texts(".twin .link")).containsExactly("a/one.png", "b/two.png");
    assertThat(browser.texts(".twin h3 small")).containsExactly("8 × 6 · in 2 places, 192 B extra");
    browser.click(".twin .link", "b/two.png");
    assertThat(browser.texts("[aria-label='Same pixels as'] .mention"))
        .containsExactly("a/one.png");
  }

  @Test
  void everyPackOfAFolderIsInTheReport() {
    open(
        new AssetFolder(temp)
            .text("saggar.toml", "[[rule]]\nmatch = 'b.png'\npack = 'level'")
            .png("a.png", 2, 2, (x, y) -> RED)
            .png("b.png", 8, 8, (x, y) -> BLUE));

    assertThat(browser.texts("h1")).containsExactly("main.pack and 1 other");
    browser.click("td .link", "level.pack");
    assertThat(browser.texts(".cell b")).containsExactly("b.png");
    assertThat(browser.texts(".figures .card").get(0)).endsWith(" in 2 packs");
  }

  @Test
  void namesStayText() {
    List<String> names =
        List.of(
            "</script><img src=x onerror=alert(1)>",
            "<!--<script>",
            "__proto__",
            "constructor",
            "a\u2028b",
            "\"quoted' &amp; {{facts}}");
    AssetFolder folder = new AssetFolder(temp).png("s.png", 1, 1, (x, y) -> RED);
    names.forEach(
        name -> folder.png(name + "/p.png", 2, 2, (x, y) -> BLUE + 256 * names.indexOf(name)));
    String frames =
        names.stream()
            .map(name -> name.replace("&", "&amp;").replace("<", "&lt;"))
            .map(
                name ->
                    "<key>"
                        + name
                        + "</key><dict><key>x</key><real>0</real><key>y</key><real>0</real><key>width</key><real>1</real><key>height</key><real>1</real></dict>")
            .collect(Collectors.joining());
    open(
        folder.text(
            "s.plist", "<plist><dict><key>frames</key><dict>" + frames + "</dict></dict></plist>"));
    List<String> shown = names.stream().map(name -> name.replace("\u2028", "\\u2028")).toList();
    assertThat(browser.texts(".cell b")).contains("__proto__/", "<!--<script>/");
    browser.click("#tabs button", "Atlases");
    assertThat(browser.texts(".page b")).containsAll(shown);
    assertThat(firstMatch("s.plist onerror")).contains("s.plist", "Same pixels as");
    browser.type("/", Keys.BACK_SPACE);
    browser.click("#tabs button", "Assets");
    assertThat(browser.texts("button.row small"))
        .containsAll(shown.stream().map(name -> name + "/").toList());
    browser.click("#tabs button", "Duplicates");
    browser.click(".twin .more", "Show more");
    assertThat(browser.texts(".twin .link"))
        .containsExactlyInAnyOrderElementsOf(shown.stream().map(n -> n + " in s.plist").toList());
    browser.click(".twin .link", "__proto__");
    assertThat(browser.texts("img, main script, aside script")).isEmpty();
  }

  @Test
  void policyBlocksMarkupAndLoads() {
    browser.open(samples, LAPTOP);
    assertThat(browser.run("try { document.body.innerHTML = 'x' } catch (e) { return e.name }"))
        .isEqualTo("TypeError");
    assertThat(
            browser.run(
                """
                return new Promise(done => {
                  document.onsecuritypolicyviolation = event =>
                    event.effectiveDirective === 'img-src' && done(event.disposition);
                  new Image().src = 'beside.png';
                });
                """))
        .isEqualTo("enforce");
    assertThat(browser.log()).isNotEmpty();
  }

  @Test
  void longListsAreMadeABatchAtATime() {
    AssetFolder folder = new AssetFolder(temp);
    for (int i = 0; i < 5000; i++) {
      folder.text("f" + i % 50 + "/a" + i + ".txt", "x");
    }
    open(folder);
    browser.click("#tabs button", "Assets 5,000");
    assertThat(browser.texts("button.row")).hasSize(50);
    browser.click(".more", "4,950 left");
    assertThat(browser.texts("button.row")).hasSize(250);
    browser.type("/a4999");
    assertThat(browser.texts("button.row b")).containsExactly("a4999.txt");
  }

  @Test
  void narrowWindowNeedsNoSidewaysScrollingAndTheThemeSwitches() {
    browser.open(samples, 400);
    for (String tab : TABS) {
      browser.click("#tabs button", tab);
      assertThat(
              browser.run(
                  "return [...document.querySelectorAll('html, main')]"
                      + ".some(node => node.scrollWidth > node.clientWidth)"))
          .as(tab)
          .isEqualTo(false);
    }
    String ground = browser.find("body").getCssValue("background-color");
    browser.find("#theme").click();
    assertThat(browser.find("body").getCssValue("background-color")).isNotEqualTo(ground);
  }

  @Test
  void packWithNoPicturesHasEveryView() {
    open(new AssetFolder(temp).text("a.txt", ""));
    for (String tab : TABS) {
      browser.click("#tabs button", tab);
      assertThat(browser.find("main").getText()).isNotBlank().doesNotContain("NaN", "undefined");
    }
  }

  /** Searches in the view of the atlases, and returns the label of the first region found. */
  private static String firstMatch(String query) {
    browser.type("/" + query);
    browser.find(".viewer").sendKeys("n");
    return browser.texts(".tip").get(0);
  }

  /** The viewer's red, green, blue and alpha at an offset from its middle. */
  private static String pixel(int x, int y) {
    return (String)
        browser.run(
            """
            const canvas = document.querySelector('.viewer canvas');
            const copy = new OffscreenCanvas(1, 1).getContext('2d');
            copy.drawImage(canvas, -(canvas.width >> 1) - arguments[0], -(canvas.height >> 1) - arguments[1]);
            return copy.getImageData(0, 0, 1, 1).data.join();
            """,
            x,
            y);
  }

  private void open(AssetFolder folder) {
    browser.open(report(folder.root(), temp), LAPTOP);
  }

  private static Path report(Path assets, Path directory) {
    Path page = directory.resolve("report.html");
    String out = directory.resolve("out").toString();
    saggar("build", assets.toString(), "-o", out, "--no-cache");
    saggar("report", out, "-o", page.toString());
    return page;
  }

  private static void saggar(String... args) {
    StringWriter said = new StringWriter();
    Screen screen = new Screen(said, false);
    assertThat(Main.run(new Terminal(screen, screen), args)).as(said::toString).isZero();
  }
}
