package dev.saggar.system.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.saggar.desktop.Headless;
import dev.saggar.engine.ContentManager;
import dev.saggar.engine.graphics.Graphics;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Compression;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Pack;
import dev.saggar.pack.PackException;
import dev.saggar.pack.TextureFormat;
import dev.saggar.pack.TileMap;
import dev.saggar.pack.Value;
import dev.saggar.pack.internal.FileLayout;
import dev.saggar.pack.internal.IndexLayout;
import dev.saggar.pack.internal.ValueLayout;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Built;
import dev.saggar.testing.damage.Checksums;
import dev.saggar.testing.damage.Damage;
import dev.saggar.testing.damage.Specimen;
import dev.saggar.testing.damage.StrictGl;
import dev.saggar.testing.damage.Trial;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@link Trial} says what must hold for any bytes. */
@Tag("slow")
class DamagedPackTest {
  private static final Map<Compression, byte[]> PACKS = new EnumMap<>(Compression.class);

  /** The first example of each fault, by where it was thrown. */
  private final Map<String, AssertionError> faults = new TreeMap<>();

  private final List<Trial.Outcome> outcomes = new ArrayList<>();
  private final Random random = new Random(Damage.ROUNDS);

  @BeforeAll
  static void build(@TempDir Path directory) {
    for (Compression compression : Compression.values()) {
      PACKS.put(compression, Specimen.whole(directory, compression));
    }
  }

  @AfterEach
  void nothingWentWrong() {
    Assertions.assertAll(
        faults.values().stream()
            .map(
                fault ->
                    () -> {
                      throw fault;
                    }));
  }

  @ParameterizedTest
  @EnumSource
  void specimenHoldsEverythingAndWorks(Compression compression) {
    Pack pack = open(PACKS.get(compression));

    assertThat(pack.entries().stream().map(Entry::type).distinct()).hasSize(13);
    assertThat(pack.entries().stream().filter(entry -> entry.is(AssetType.MAP)))
        .extracting(entry -> pack.map(entry.name()).orientation())
        .containsExactlyInAnyOrder(TileMap.Orientation.values());
    assertThat(pack.variants()).hasSize(2);
    assertThat(pack.formats()).hasSize(5).contains(TextureFormat.ETC2, TextureFormat.ASTC_6X6);
    assertThat(IntStream.range(0, pack.pageCount()).map(i -> pack.page(i).mipmaps()))
        .contains(1, 2);
    assertThat(pack.frame("wedge").triangleCount()).isEqualTo(1);
    assertThat(pack.sprite("panel").isNinePatch()).isTrue();
    assertThat(pack.map("orthogonal").layer("ground").cell(1, 1)).isEqualTo(5003);
    Trial.Outcome outcome = new Trial().run(PACKS.get(compression));
    assertThat(outcome.verified()).isTrue();
    assertThat(outcome.quads()).isGreaterThan(150);
  }

  @Test
  void trialCallsEveryPublicMethodOfEveryView() {
    String trial = Trial.class.getPackageName();
    JavaClasses classes = new ClassFileImporter().importPackages("dev.saggar.pack", trial);
    Set<String> notViews =
        Set.of("AssetType", "AssetId", "FrameId", "AnimationId", "StringId", "Cells", "Opener");

    List<JavaMethod> accessors =
        classes.getPackage("dev.saggar.pack").getClasses().stream()
            .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC) && !type.isEnum())
            .filter(type -> !notViews.contains(type.getSimpleName()))
            .flatMap(type -> type.getMethods().stream())
            .filter(method -> method.getModifiers().contains(JavaModifier.PUBLIC))
            .filter(method -> !method.getModifiers().contains(JavaModifier.STATIC))
            .toList();

    assertThat(accessors).hasSizeGreaterThan(200);
    assertThat(accessors)
        .filteredOn(
            method ->
                method.getAccessesToSelf().stream()
                    .noneMatch(call -> call.getOriginOwner().getPackageName().equals(trial)))
        .isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void verifyCatchesAChangeToAnyByte(Compression compression) {
    byte[] bytes = PACKS.get(compression).clone();
    neverHangs(
        () -> {
          for (int at = 0; at < bytes.length; at++) {
            byte old = bytes[at];
            bytes[at] ^= (byte) (1 + random.nextInt(255));
            Assertions.assertThrows(PackException.class, () -> open(bytes).verify(), "byte " + at);
            bytes[at] = old;
          }
        });
  }

  @ParameterizedTest
  @EnumSource
  void everyTruncationIsRefused(Compression compression) {
    byte[] sound = PACKS.get(compression);
    Trial trial = new Trial();
    neverHangs(
        () -> {
          for (int length = 0; length < sound.length; length++) {
            byte[] cut = Arrays.copyOf(sound, length);
            Assertions.assertThrows(PackException.class, () -> open(cut), "length " + length);
            byte[] hidden = Checksums.recompute(cut);
            Assertions.assertThrows(
                PackException.class, () -> open(hidden).verify(), "length " + length);
            // Within a section one length is like the next.
            if (length % 97 == 0 || Damage.ROUNDS > 1) {
              attempt(trial, hidden, "length " + length);
            }
          }
        });
  }

  /**
   * In a pack of its own, which is far quicker. The first also has its container and index tried.
   */
  @ParameterizedTest
  @FieldSource("dev.saggar.testing.damage.Specimen#PARTS")
  void anyFieldMayHoldAnyEdgeValue(String asset, @TempDir Path directory) {
    byte[] sound = Specimen.part(directory, asset, Compression.NONE);
    boolean whole = asset.equals(Specimen.PARTS.get(0)) || Damage.ROUNDS > 1;
    int entry = (int) FileLayout.entry(2 * open(sound).variants().size());
    int start = whole ? 0 : Damage.field(sound, entry + FileLayout.OFFSET);
    int end = whole ? sound.length : start + open(sound).entry(asset).storedSize();
    Trial trial = new Trial();
    neverHangs(
        () -> {
          for (int at = start; at < end; at += 4) {
            if (whole || !isAmidEmptyCells(sound, at)) {
              for (Damage damage : Damage.edges(sound, at)) {
                attempt(trial, Checksums.recompute(Damage.apply(sound, List.of(damage))), damage);
              }
            }
          }
        });
    assertThat(outcomes).extracting(Trial.Outcome::verified).contains(true, false);
  }

  @ParameterizedTest
  @EnumSource
  void randomDamageWorksOrIsRefused(Compression compression) {
    neverHangs(() -> damageAtRandom(new Trial(), PACKS.get(compression), 500));
  }

  @Test
  void aRealDriverTakesWhateverIsDrawn() {
    neverHangs(
        () -> {
          try (Headless headless = Headless.open(16, 16)) {
            damageAtRandom(new Trial(headless.graphics()), PACKS.get(Compression.NONE), 100);
            headless.graphics().readPixels();
            assertThat(headless.gl().getError()).isZero();
          }
        });
  }

  @Test
  void repeatingPictureThatClaimsToBeTinyIsNotDrawnMillionsOfTimes(@TempDir Path directory) {
    byte[] sound = Specimen.part(directory, "orthogonal.tmx", Compression.NONE);
    int sky = open(sound).map("orthogonal").layer("sky").imageRegion();
    int index = Damage.field(sound, (int) FileLayout.entry(0) + FileLayout.OFFSET);
    int region =
        index
            + Damage.field(sound, index + IndexLayout.REGIONS.field())
            + sky * IndexLayout.REGION.size();
    int tiny = Float.floatToIntBits(0.01f);
    List<Damage> damage =
        List.of(
            new Damage(region + IndexLayout.REGION_FULL_WIDTH, tiny),
            new Damage(region + IndexLayout.REGION_FULL_HEIGHT, tiny));

    assertThat(new Trial().run(Checksums.recompute(Damage.apply(sound, damage))).quads())
        .isBetween(1, 100);
  }

  @Test
  void pageTooLargeForTheGpuIsAFaultOfThePack() {
    ContentManager content = new ContentManager(new Graphics(StrictGl.create(4), 1, 1));
    content.add(open(PACKS.get(Compression.NONE)));

    assertThatThrownBy(() -> content.preload("sky.png").finish())
        .isInstanceOf(PackException.class)
        .hasMessageEndingWith("is 5 by 3, and this GPU's limit is 4");
  }

  @ParameterizedTest
  @EnumSource(names = {"DEFLATE", "ZSTD"})
  void compressedAssetTakesMemoryForWhatItHoldsAndNotForWhatItClaims(
      Compression compression, @TempDir Path directory) {
    String noise =
        random.ints(300_000, 0, 10).mapToObj(String::valueOf).collect(Collectors.joining());
    String text = noise + "x".repeat(5 << 20);
    Built built =
        new AssetFolder(directory)
            .text("a.plist", "{ a = " + text + "; }")
            .build(options -> options.compression(compression));
    Damage claim = new Damage((int) FileLayout.entry(2) + FileLayout.SIZE, 120_000_000);
    byte[] bytes = Checksums.recompute(Damage.apply(built.bytes(), List.of(claim)));

    assertThat(built.pack().data("a").get("a").asString().equals(text)).isTrue();
    assertThat(built.pack().entry("a").storedSize() * 1000L).isGreaterThan(claim.value());
    assertThat(new Trial().run(bytes).verified()).isFalse();
  }

  /** Each member of a list is the next list: one overflows the stack, and two take for ever. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void valuesThatNestWithoutEndAreRefused(int members, @TempDir Path directory) {
    int levels = 5000;
    int stride = members * ValueLayout.TREE.size();
    String room = "00".repeat((levels + 1) * stride);
    byte[] sound =
        new AssetFolder(directory).text("a.plist", "{ a = <" + room + ">; }").build().bytes();
    int start = Damage.field(sound, (int) FileLayout.entry(2) + FileLayout.OFFSET);
    ByteBuffer asset =
        ByteBuffer.wrap(sound).slice(start, sound.length - start).order(ByteOrder.LITTLE_ENDIAN);
    for (int at = 0; at < levels * stride; at += ValueLayout.TREE.size()) {
      asset.putInt(at + ValueLayout.KEY, 0).putInt(at + ValueLayout.TYPE_NAME, 0);
      asset.putInt(at + ValueLayout.KIND, Value.Kind.LIST.ordinal());
      asset.putInt(at + ValueLayout.PAYLOAD, (at / stride + 1) * stride);
      asset.putInt(at + ValueLayout.PAYLOAD + 4, members);
    }

    neverHangs(() -> assertThat(new Trial().run(Checksums.recompute(sound)).verified()).isFalse());
  }

  private void damageAtRandom(Trial trial, byte[] sound, int count) {
    for (int i = 0; i < count * Damage.ROUNDS; i++) {
      List<Damage> damage = Damage.random(sound, random);
      byte[] stale = Damage.apply(sound, damage);
      attempt(trial, i % 4 == 0 ? stale : Checksums.recompute(stale), damage);
    }
    assertThat(outcomes)
        .filteredOn(outcome -> outcome.quads() > 0)
        .extracting(Trial.Outcome::verified)
        .contains(true, false);
  }

  private void attempt(Trial trial, byte[] bytes, Object damage) {
    try {
      outcomes.add(trial.run(bytes));
    } catch (RuntimeException | Error e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      faults.putIfAbsent(
          Arrays.stream(cause.getStackTrace()).limit(3).toList().toString(),
          new AssertionError("after " + damage + ": " + cause, e));
    }
  }

  /** No record has so many zeros in a row. */
  private static boolean isAmidEmptyCells(byte[] pack, int at) {
    return at >= 64 && IntStream.range(at - 64, at + 4).allMatch(i -> pack[i] == 0);
  }

  /** Far longer than a test takes. Its own thread also makes exceptions cheaper. */
  private static void neverHangs(Runnable test) {
    Assertions.assertTimeoutPreemptively(Duration.ofMinutes(5L * Damage.ROUNDS), test::run);
  }

  private static Pack open(byte[] bytes) {
    return Pack.open(ByteBuffer.wrap(bytes), "the pack");
  }
}
