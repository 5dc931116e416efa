package dev.saggar.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.saggar.build.BuildOptions;
import dev.saggar.build.BuildResult;
import dev.saggar.build.Pipeline;
import dev.saggar.pack.Regions;
import dev.saggar.pack.Sprite;
import dev.saggar.pack.TextureFormat;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Built;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
  @TempDir Path directory;
  private AssetFolder folder;

  @BeforeEach
  void makeFolder() {
    folder =
        new AssetFolder(directory)
            .png("a.png", 10, 6, (x, y) -> -1 - x)
            .png("b.png", 6, 10, (x, y) -> -1 - y);
  }

  private static TextureFormat formatOf(Built built, String name) {
    return built
        .pack()
        .page(built.pack().regions().page(built.pack().sprite(name).region()))
        .format();
  }

  @Test
  void ruleBeatsOptionBeatsTargetBeatsTheTop() {
    folder.text(
        "saggar.toml",
        """
        texture-format = "rgba4444"
        [target.phone]
        texture-format = "etc2"
        [[target.phone.rule]]
        match = "b.png"
        texture-format = "rgba8"
        """);

    assertThat(formatOf(folder.build(), "b")).isEqualTo(TextureFormat.RGBA4444);
    assertThat(formatOf(folder.build(options -> options.target("phone")), "a"))
        .isEqualTo(TextureFormat.ETC2);
    Built built =
        folder.build(
            options -> options.target("phone").textureFormats(List.of(TextureFormat.RGB565)));
    assertThat(List.of(formatOf(built, "a"), formatOf(built, "b")))
        .containsExactly(TextureFormat.RGB565, TextureFormat.RGBA8);
    assertThat(folder.build(options -> options.target("phoen")).diagnostics())
        .singleElement()
        .extracting(Diagnostic::code, Diagnostic::hint)
        .containsExactly("unknown-target", "did you mean \"phone\"?");
  }

  @Test
  void paddingAndRotationShapeTheAtlas() {
    Built built =
        folder.text("saggar.toml", "padding = 3\nrotation = false\nmax-page-size = 28").build();

    Regions regions = built.pack().regions();
    assertThat(IntStream.range(0, 2).noneMatch(regions::isRotated)).isTrue();
    assertThat(List.of(regions.x(1), regions.y(1))).containsExactly(3, 3);
    assertThat(regions.x(0) >= 15 || regions.y(0) >= 19).isTrue();
    assertThat(built.pixels(0)[5][9]).isEqualTo(-10);
  }

  @Test
  void pivotsAndNinePatchesReachSpritesFramesAndVariants() {
    folder
        .png("a-hd.png", 20, 12, (x, y) -> -1)
        .png("s.png", 8, 8, (x, y) -> -1)
        .text(
            "s.plist",
            "{frames={idle={x=0;y=0;width=4;height=4;};run={x=4;y=0;width=4;height=4;};};metadata={textureFileName=\"s.png\";};}")
        .text(
            "saggar.toml",
            """
            variant = [{suffix = "-hd", scale = 2}]
            [[rule]]
            match = ["a.png", "s.plist/r*"]
            pivot = [0.25, 1]
            [[rule]]
            match = "a.png"
            nine-patch = [1, 2, 3, 1]
            """);

    Built built = folder.build();

    assertThat(built.diagnostics()).isEmpty();
    assertThat(built.pack().variants())
        .hasSize(2)
        .allSatisfy(
            pack -> {
              assertThat(
                      List.of(
                          pack.sprite("a").pivotX(),
                          pack.frame("run").pivotY(),
                          pack.frame("idle").pivotY()))
                  .containsExactly(0.25f, 1f, 0.5f);
              assertThat(Stream.of(Sprite.Edge.values()).map(pack.sprite("a")::border))
                  .containsExactly(1f, 2f, 3f, 1f);
            });
  }

  private Built buildWithSheet(String settings) {
    return folder
        .png("a-hd.png", 20, 12, (x, y) -> -1)
        .png("s.png", 8, 8, (x, y) -> -1)
        .text(
            "s.plist",
            "{frames={run={x=0;y=0;width=4;height=4;};};metadata={textureFileName=\"s.png\";};}")
        .text("song.xm", "la")
        .text("saggar.toml", settings + "\n[[variant]]\nsuffix = '-hd'\nscale = 2")
        .build();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          rule = [{match = 's.plist', mipmaps = true}]               | match s.png
          rule = [{match = ['s.plist', 'b.png'], atlas = 'one'}]     | match s.png
          rule = [{match = 's.png', pack = 'more'}]                  | match s.plist
          rule = [{match = '*.png', scale = 4}]                      | match s.plist
          rule = [{match = 's.png', pivot = [0, 0]}]                 | a sheet
          rule = [{match = ['b.png', 's.plist/rnu'], pivot = [0, 0]}] | no frame
          rule = [{match = 'a-hd.png', pack = 'more'}]               | without a variant's suffix
          rule = [{match = 'a-hd.png', scale = 3}]                   | unless that is a variant
          rule = [{match = '*.xm', trim = false}]                   | a picture's file
          rule = [{match = 'b.png', kind = 'data'}]                  | kind is for .plist files
          [[variant]]\\nsuffix = '-HD'\\nscale = 3                     | letter case
          """)
  void ruleThatDoesNothingIsAWarning(String settings, String hint) {
    assertThat(buildWithSheet(settings.replace("\\n", "\n")).diagnostics())
        .singleElement()
        .matches(d -> d.code().equals("unused-rule") && d.location().line() > 0)
        .extracting(Diagnostic::hint)
        .asString()
        .contains(hint);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{match = 's.*', mipmaps = true, scale = 2, pack = 'more', pivot = [0, 0]}",
        "{match = ['s.png', 's.plist', '*.xm'], mipmaps = true, scale = 2, pack = 'more'}",
        "{match = '*.png', pivot = [0, 0], pack = 'more'}",
        "{match = 'a-hd.png', pivot = [0, 0], trim = false}",
        "{match = 's.plist/run', pivot = [0, 0]}, {match = 's.plist', ignore = true}",
        "{match = 'b.png', trim = false}, {match = 'b.png', ignore = true}"
      })
  void ruleThatIsOnlyWideOrIgnoredIsNot(String rules) {
    assertThat(buildWithSheet("rule = [" + rules + "]").diagnostics()).isEmpty();
  }

  @Test
  void pageThatExceedsTheChosenSizeIsNoted() {
    folder.png("wide.png", 33, 2, (x, y) -> -1).png("fits.png", 32, 2, (x, y) -> -1);
    assertThat(folder.build(options -> options.maxPageSize(32)).diagnostics())
        .singleElement()
        .extracting(d -> d.location().file(), Diagnostic::message)
        .containsExactly(
            "wide.png", "this needs a page of 33 by 2 pixels, although max-page-size is 32");
  }

  @Test
  void packOverItsBudgetFailsNamesItsLargestAssetsAndKeepsTheOldOne() {
    byte[] old = folder.text("saggar.toml", "[budget]\nmain = \"50 kB\"").build().bytes();
    folder.png("sky.png", 98, 98, (x, y) -> -1 - x).bytes("song.xm", new byte[20_000]);
    BuildOptions options = new BuildOptions(folder.root()).cache(null);

    BuildResult result = Pipeline.build(options, folder.output());

    assertThat(result.succeeded()).isFalse();
    Diagnostic error = result.diagnostics().get(0);
    assertThat(error.location().line()).isEqualTo(2);
    assertThat(error.message())
        .matches(
            "main.pack is 6.\\.. kB, which is 1.\\.. kB over its budget of 50.0 kB; its largest assets are sky.png \\(4.\\.. kB\\), song.xm \\(20.0 kB\\), .*");
    assertThat(folder.output().toFile().list()).containsExactly("main.pack");
    assertThat(folder.output().resolve("main.pack")).hasBinaryContent(old);
    assertThat(Pipeline.check(options).diagnostics()).containsExactly(error);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      texture-format = 'etc'                  | "etc2" or
      texture-format = []                     | a list of up to 4
      mipmaps = 9                             | up to 6
      min-psnr = nan                          | decibels
      scales = [1, 0]                         | from 0.125 to 16
      pivot = [1]                             | two fractions
      wrap = 'repeat'                         | the settings here are
      variant = [{suffix = '-hd'}]            | scale = 2
      variant = [{suffix = '', scale = 2}]    | no marker
      budget = {mian = 5}                     | did you mean "main"
      budget = {main = 'big'}                 | 20 MB
      target = {a = {mipmap = true}}          | did you mean "mipmaps"
      target = 'android'                      | [target.android]
      rule = [{match = [], trim = false}]     | add a line
      rule = [{match = 'a.png', pack = 'A'}]  | small letters
          rule = [{match = 'a.png', kind = 'banana'}] | "font" or "data"
      rule = [{match = 'a.png', nine-patch = [5, 1, 5, 1]}] | borders smaller
      """)
  void wrongSettingIsAnErrorWithAHint(String line, String hint) {
    assertThat(folder.text("saggar.toml", line).build().diagnostics())
        .singleElement()
        .matches(Diagnostic::isError)
        .extracting(Diagnostic::hint)
        .asString()
        .contains(hint);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Saggar.toml", "saggar.TOML"})
  void fileIsReadInAnyCaseAndNamedAsItIs(String name) {
    assertThat(folder.text(name, "[[rule]]\nmatch = 'b.png'\nignore = true").build().names())
        .containsExactly("a.png");
    assertThat(folder.text(name, "grid = 1").build().diagnostics())
        .singleElement()
        .satisfies(
            problem -> {
              assertThat(problem.location().file()).isEqualTo(name);
              assertThat(problem.hint()).startsWith("the settings here are");
            });
  }

  @Test
  void fileThatWasMeantAsTheSettingsGetsAWarning() {
    folder.text("saggar.toml.txt", "").text("init.lua", "");
    assertThat(folder.build().diagnostics())
        .extracting(Diagnostic::code, problem -> problem.location().file())
        .containsExactly(tuple("unread-settings", "saggar.toml.txt"));
    assertThat(folder.text("saggar.toml", "").text("SAGGAR.toml", "wrong").build().codes())
        .containsExactly("unread-settings", "unread-settings");
  }

  @Test
  void oneBudgetHoldsForEachPackUntilATargetSaysOtherwise() {
    folder.text(
        "saggar.toml",
"""
budget = "0.1 kb"
rule = [{match = "b.png", pack = "level"}]
[target.some]
budget = {main = "1 MB"}
[target.all]
budget = 1000000
""");

    assertThat(folder.build().codes()).containsExactly("over-budget", "over-budget");
    assertThat(folder.build(options -> options.target("some")).diagnostics())
        .singleElement()
        .extracting(Diagnostic::message)
        .asString()
        .startsWith("level.pack");
    assertThat(folder.build(options -> options.target("all")).codes()).isEmpty();
  }
}
