package dev.saggar.importers.internal.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.pack.Model;
import dev.saggar.pack.Page;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Built;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ObjTest {
  private static final String TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";

  @TempDir Path directory;
  private AssetFolder folder;

  @BeforeEach
  void makeFolder() {
    folder = new AssetFolder(directory).text("saggar.toml", "edition = 2");
  }

  private Model model(String text) {
    Built built = folder.text("a.obj", text).build();
    assertThat(built.diagnostics()).isEmpty();
    return built.pack().model("a");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        TRIANGLE + "f 1 2 3",
        "\ufeff# made by hand\r\nv\t0 0 0 # origin\r\n  v 1.0e0  0 0\r\nv 0 1 0 1\r\n\r\no thing\r\nf\t-3\t-2 \\\r\n -1 # done\r\n",
        "f 1//1 2//1 3//1\n" + TRIANGLE + "vn 0 0 9",
        TRIANGLE + "vn 0 0 0\nf 1//1 2//1 3//7"
      })
  void aTriangleIsTheSameHoweverItIsWritten(String text) {
    assertThat(Models.corners(model(text), 0))
        .containsExactly("0 0 0 | 0 0 1 | 0 0", "1 0 0 | 0 0 1 | 0 0", "0 1 0 | 0 0 1 | 0 0");
  }

  @ParameterizedTest
  @CsvSource({"s off, 0 0 1", "'', 0 0 1", "s 1, 0.71 0 0.71"})
  void missingNormalsAreFlatOrSmoothAsTheGroupSays(String group, String normal) {
    Model roof = model(TRIANGLE + "v 0 0 -1\n" + group + "\nf 1 2 3\nf 1 4 3");

    assertThat(Models.corners(roof, 0).get(0)).isEqualTo("0 0 0 | " + normal + " | 0 0");
  }

  @Test
  void aConcaveFaceIsCutWithinItsOutline() {
    // An arrowhead, whose fan from the first corner would cover its notch.
    Model model = model("v 0 0 0\nv 2 1 0\nv 4 0 0\nv 2 3 0\nf 1 2 3 4");

    assertThat(Models.corners(model, 0))
        .hasSize(6)
        .allMatch(corner -> corner.contains("| 0 0 1 |"));
    assertThat(Models.corners(model, 0)).filteredOn(corner -> corner.startsWith("2 ")).hasSize(4);
  }

  @Test
  void materialsGiveColourOpacityAndTexture() {
    folder
        .png("art/old wood.png", 4, 2, (x, y) -> -1)
        .text(
            "my things.mtl",
            "newmtl glass\nKd 1 0.2 0\nKs spectral x.rfl\nd 0.6\nTr 0.9\n\nnewmtl wood\n\tKd 0 0 0\n\tmap_Kd -s 2 1 1 art\\old wood.png");

    Model model =
        model(
            "mtllib my things.mtl\n"
                + TRIANGLE
                + "vt 1 0.25\nusemtl glass\nf 1 2 3\nusemtl wood\nf 1/1 2/1 3/1");

    assertThat(List.of(model.color(0), model.color(1))).containsExactly(0xffffffff, 0x99ff3300);
    assertThat(List.of(model.isTranslucent(0), model.isTranslucent(1)))
        .containsExactly(false, true);
    assertThat(Models.corners(model, 0).get(0)).endsWith("| 2 0.75");
    assertThat(List.of(model.wrapU(0), model.wrapV(0)))
        .containsExactly(Page.Wrap.REPEAT, Page.Wrap.CLAMP);
    assertThat(model.pack().page(model.pack().regions().page(model.region(0))).wrap())
        .isEqualTo(Page.Wrap.REPEAT);
    assertThat(model.pack().has("my things.mtl")).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"1 0.2 0", "255 51 0"})
  void verticesMayHaveColours(String color) {
    Model model = model(TRIANGLE.replaceFirst("\n", " " + color + "\n") + "f 1 2 3");

    assertThat(model.vertices().getInt(28)).isEqualTo(0xff0033ff);
    assertThat(model.vertices().getInt(60)).isEqualTo(-1);
  }

  @ParameterizedTest
  @CsvSource({"mtllib gone.mtl, gone.mtl", "mtllib b.mtl, gone.png", "'', \"wood\""})
  void whatIsMissingIsOneWarning(String line, String named) {
    Built built =
        folder
            .text("b.mtl", "newmtl wood\nmap_Kd gone.png")
            .text("a.obj", line + "\n" + TRIANGLE + "usemtl wood\nf 1 2 3")
            .build();

    assertThat(built.diagnostics()).singleElement().asString().contains("missing-material", named);
    assertThat(built.pack().model("a").triangleCount()).isOne();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "f 1 2 4",
        "f 1 2 -4",
        "f 0 1 2",
        "f 1 2 4294967299",
        "f 1 2 x",
        "v 0,5 1 1",
        "v 1 2",
        "v",
        "vt # none",
        "v 1 NaN 2",
        "v 1 1 1e99"
      })
  void aDamagedLineIsNamedAndCostsOnlyItsModel(String line) {
    Built built =
        folder
            .text("a.obj", TRIANGLE + line + "\nf 1 2 3")
            .text("b.obj", TRIANGLE + "f 1 2 3")
            .build();

    assertThat(built.codes()).containsExactly("bad-model");
    assertThat(built.diagnostics().get(0).location()).hasToString("a.obj:4");
    assertThat(built.names()).containsExactly("b.obj");
  }

  @Test
  void pastTheLimitItIsRefused() {
    String fan = "f" + " 1 2 3".repeat(334) + "\n";

    assertThat(folder.text("a.obj", TRIANGLE + fan.repeat(1001)).build().codes())
        .containsExactly("too-large");
  }

  @Test
  void underEdition1ItStaysRaw() {
    assertThat(
            folder
                .text("saggar.toml", "")
                .text("a.obj", TRIANGLE + "f 1 2 3")
                .build()
                .pack()
                .entry("a.obj")
                .type())
        .isEqualTo("raw");
  }
}
