package dev.saggar.importers.internal.plist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.saggar.pack.Particles;
import dev.saggar.pack.Particles.Trait;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Built;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParticlesTest {
  private static final byte[] GREEN = AssetFolder.pngBytes(1, 1, (x, y) -> 0xff00ff00);

  private AssetFolder folder;

  @BeforeEach
  void createFolder(@TempDir Path directory) {
    folder = new AssetFolder(directory);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, -1})
  void gravityModeIsMirroredToYDown(int flip) {
    Particles system =
        textured(
            """
            angle = 90; angleVariance = -5; speed = 10; gravityx = 1; gravityy = -98;
            radialAcceleration = 3; tangentialAcceleration = 4; sourcePositiony = 7;
            rotationStart = 30; finishColorRed = 0.5; finishColorVarianceRed = 0.25; duration = -1;
            """
                + ("yCoordFlipped = " + flip + ";"));

    assertThat(system.mode()).isEqualTo(Particles.Mode.GRAVITY);
    assertThat(system.duration()).isEqualTo(-1);
    assertThat(values(system, Trait.ANGLE, Trait.Y, Trait.START_SPIN, Trait.END_RED))
        .containsExactly(-90f, -7f, 30f, 0.5f);
    assertThat(system.variance(Trait.ANGLE)).isEqualTo(5);
    assertThat(system.variance(Trait.END_RED)).isEqualTo(0.25f);
    assertThat(
            values(
                system,
                Trait.SPEED,
                Trait.GRAVITY_X,
                Trait.GRAVITY_Y,
                Trait.RADIAL_ACCELERATION,
                Trait.TANGENTIAL_ACCELERATION))
        .containsExactly(10f * flip, 1f * flip, 98f * flip, 3f * flip, -4f * flip);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, -1})
  void radiusModeCirclesWhereCocosDoes(int flip) {
    Particles system =
        textured(
            "emitterType = 1; angle = 20; rotatePerSecond = 35; yCoordFlipped = " + flip + ";");

    double ours =
        Math.toRadians(system.value(Trait.ANGLE) + system.value(Trait.DEGREES_PER_SECOND));
    double cocosX = -Math.cos(Math.toRadians(55));
    double cocosYUp = -Math.sin(Math.toRadians(55)) * flip;
    assertThat(Math.cos(ours)).isCloseTo(cocosX, within(1e-6));
    assertThat(Math.sin(ours)).isCloseTo(-cocosYUp, within(1e-6));
  }

  @ParameterizedTest
  @CsvSource({"'\"\"',9.5", "fire,9"})
  void namedSystemLosesTheFractionsOfItsRadii(String name, float radius) {
    Particles system =
        textured("emitterType = 1.0; maxRadius = 9.5; minRadius = -1; configName = " + name + ";");

    assertThat(values(system, Trait.START_RADIUS, Trait.END_RADIUS)).containsExactly(radius, -1f);
  }

  @Test
  void lifespanOfZeroIsAccepted() {
    assertThat(textured("particleLifespan = 0;").emissionRate()).isInfinite();
  }

  @ParameterizedTest
  @CsvSource({
    "colour,1,771,1,true",
    "colour,770,1,770,false",
    "grey,1,771,1,true",
    "grey,770,1,1,true",
    "grey,775,1,775,false"
  })
  void blendDependsOnHowCocosHoldsTheTexture(
      String kind, int source, int destination, int packed, boolean premultiplies)
      throws IOException {
    int type = kind.equals("grey") ? BufferedImage.TYPE_BYTE_GRAY : BufferedImage.TYPE_INT_ARGB;
    ImageIO.write(new BufferedImage(2, 2, type), "png", folder.root().resolve("t.png").toFile());

    Particles system =
        build("blendFuncSource = " + source + "; blendFuncDestination = " + destination + ";")
            .pack()
            .particles("fx/p");

    assertThat(system.blendSource()).isEqualTo(packed);
    assertThat(system.blendDestination()).isEqualTo(destination);
    assertThat(system.premultipliesColor()).isEqualTo(premultiplies);
  }

  @ParameterizedTest
  @ValueSource(strings = {"gzip", "zlib", "plain"})
  void embeddedTextureBeatsAGuess(String wrapper) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out =
        switch (wrapper) {
          case "gzip" -> new GZIPOutputStream(packed);
          case "zlib" -> new DeflaterOutputStream(packed);
          default -> packed;
        }) {
      out.write(GREEN);
    }
    folder.png("elsewhere/t.png", 1, 1, (x, y) -> 0xffff0000);

    Built built = build(embedding(packed.toByteArray()));

    assertThat(built.diagnostics()).isEmpty();
    assertThat(texture(built)).isDeepEqualTo(new int[][] {{0xff00ff00}});
  }

  @Test
  void fileBesideTheSystemBeatsTheEmbeddedTextureAndStaysASprite() {
    folder.png("fx/t.png", 1, 1, (x, y) -> 0xffff0000);

    Built built = build(embedding(GREEN) + "textureFileName = \"/Users/ann/t.png\";");

    assertThat(built.diagnostics()).isEmpty();
    assertThat(texture(built)).isDeepEqualTo(new int[][] {{0xffff0000}});
    assertThat(built.names()).contains("fx/t.png");
  }

  @Test
  void systemWithNoTextureGetsADot() {
    Built built = build("textureImageData = \"\";");

    assertThat(built.codes()).containsExactly("no-particle-texture");
    assertThat(texture(built)[16][16]).isEqualTo(0xffffffff);
    assertThat(texture(built)[0][0]).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "maxParticles = 2000000;, bad-plist-value",
    "emitterType = 2;, bad-plist-value",
    "speed = fast;, bad-plist-value",
    "speed = 1e99;, bad-plist-value",
    "blendFuncSource = 5;, bad-plist-value",
    "textureFileName = gone.png; textureImageData = H4sIAAAA;, bad-particle-texture",
    "duration = -2;, approximate-particles",
    "yCoordFlipped = 0;, approximate-particles",
    "yCoordFlipped = -1; rotationIsDir = YES;, approximate-particles",
    "emissionRate = 5; particleLifespan = 1;, approximate-particles"
  })
  void faultySettingIsReported(String setting, String code) {
    folder.bytes("t.png", GREEN);

    assertThat(build(setting).codes()).containsExactly(code);
  }

  private Built build(String settings) {
    String usual = "maxParticles = 50; startParticleSize = 8; textureFileName = t.png; ";
    return folder.text("fx/p.plist", "{ " + usual + settings + " }").build();
  }

  private Particles textured(String settings) {
    folder.bytes("t.png", GREEN);
    Built built = build(settings);
    assertThat(built.diagnostics()).isEmpty();
    return built.pack().particles("fx/p");
  }

  private static String embedding(byte[] file) {
    return "textureImageData = \"" + Base64.getMimeEncoder().encodeToString(file) + "\";";
  }

  private static int[][] texture(Built built) {
    return built.pixels(built.pack().particles("fx/p").region());
  }

  private static List<Float> values(Particles system, Trait... traits) {
    return Arrays.stream(traits).map(system::value).toList();
  }
}
