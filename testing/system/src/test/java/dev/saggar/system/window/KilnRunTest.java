package dev.saggar.system.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.saggar.desktop.GameTester;
import dev.saggar.engine.graphics.Bounds;
import dev.saggar.engine.input.Key;
import dev.saggar.engine.input.PadAxis;
import dev.saggar.engine.input.PadButton;
import dev.saggar.engine.scene.LabelNode;
import dev.saggar.engine.services.SafeArea;
import dev.saggar.sample.KilnRun;
import dev.saggar.sample.SelfCheck;
import dev.saggar.sample.desktop.Demo;
import dev.saggar.sample.desktop.DemoPlayer;
import dev.saggar.testing.Allocation;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Checkout;
import dev.saggar.testing.SoundTools;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KilnRunTest {
  @TempDir static Path directory;
  private static Path pack;

  @TempDir Path saves;
  private KilnRun game;

  @BeforeAll
  static void build() {
    pack = Samples.build(directory);
  }

  /** It leaves its pictures in target/kiln-run, which is where the README's comes from. */
  @ParameterizedTest
  @CsvSource({"800, 480, en, Rekord: 1080", "540, 1170, de, Récord: 1080"})
  void theDemoGoesThroughEverySceneAndItsScoreOutlivesTheGame(
      int width, int height, String language, String best) throws IOException {
    List<String> scenes = new ArrayList<>();
    Map<String, short[]> heard = new HashMap<>();
    try (GameTester tester =
        start(new GameTester(width, height).locale(Locale.forLanguageTag(language)))) {
      new Demo(
              game,
              new DemoPlayer(tester, Path.of("target/kiln-run", width + "x" + height)) {
                @Override
                public void see(String name) {
                  super.see(name);
                  assertThat(IntStream.of(tester.pixels()).distinct().count())
                      .as("colours")
                      .isGreaterThan(50);
                  scenes.add(scene());
                  heard.put(name, tester.takeSound());
                }
              })
          .play();
    }

    assertThat(scenes).containsExactly("Title", "Options", "Play", "Pause", "GameOver", "Title");
    assertThat(peak(heard.get("title"), 0.1f)).as("music").isBetween(1000, 14_000);
    assertThat(peak(heard.get("pause"), 0.1f)).isZero();
    assertThat(peak(heard.get("title-again"), 0.1f))
        .as("music at under a third")
        .isBetween(100, 6000);
    assertThat(peak(heard.get("play"), 5)).as("effects over it").isGreaterThan(7000);
    try (GameTester again = start(new GameTester(width, height))) {
      again.pass(0.1f);
      assertThat(((LabelNode) game.top().findNode("best")).text()).isEqualTo(best);
      assertThat(again.context().audio().musicVolume()).isCloseTo(0.28f, within(0.01f));
    }
  }

  @Test
  void theMusicIsTheFilesOwnSamplesThroughItsLoop() throws IOException {
    short[] theme =
        new SoundTools(saves.resolve("tools"))
            .decode("ogg", Files.readAllBytes(Samples.ASSETS.resolve("sounds/theme.ogg")));
    try (GameTester tester = start(new GameTester(240, 240))) {
      tester.pass(40);

      // It is mono at 32 kHz, and goes back from 38 s to 6 s. One of every 441 mixed frames falls
      // on one of its own.
      short[] mixed = tester.takeSound();
      for (int step = 0; step < 4000; step++) {
        int frame = 320 * step < 38 * 32_000 ? 320 * step : 320 * step - 32 * 32_000;
        assertThat((float) mixed[2 * 441 * step])
            .as("frame %d", frame)
            .isCloseTo(0.7f * theme[frame], within(2f));
      }
    }
  }

  @Test
  void timeRunsOutAndTheKilnAndTheFenceStopThePotter() throws IOException {
    try (GameTester tester = play()) {
      tester.hold(Key.W, 3);
      assertThat(state(2)).as("the kiln ends at 126, and feet are 6 deep").isBetween(132f, 133.5f);
      tester.hold(Key.S, 56);
      assertThat(state(2)).isBetween(302.5f, 304f);
      assertThat(scene()).isEqualTo("Play");
      tester.pass(2);
      assertThat(scene()).isEqualTo("GameOver");
    }
  }

  @Test
  void aPadAndAFingerSteerToo() throws IOException {
    try (GameTester tester = play()) {
      tester.input().padAxis(0, PadAxis.LEFT_X, -0.5f);
      tester.pass(1);
      assertThat(state(1)).isCloseTo(248 - 35, within(0.1f));

      tester.input().padAxis(0, PadAxis.LEFT_X, 0.1f);
      tester.input().pointer(0, 0, true, 400, 470);
      tester.pass(0.2f);
      assertThat(state(1)).isCloseTo(248 - 35, within(0.1f));
      assertThat(state(2)).isCloseTo(180 + 14, within(0.1f));

      tester.input().padButton(0, PadButton.START, true);
      tester.pass(1);
      assertThat(scene()).isEqualTo("Pause");
    }
  }

  @Test
  void aHiddenOrRestoredRoundWaitsWhereItWas() throws IOException {
    byte[] saved;
    try (GameTester tester = play()) {
      tester.hold(Key.RIGHT, 0.5f);
      saved = game.saveState();
      tester.takeSound();
      tester.hide(1);
      assertThat(tester.takeSound()).containsOnly(0);
      tester.pass(1);
      assertThat(scene()).isEqualTo("Pause");
    }
    try (GameTester tester = start(new GameTester(800, 480).savedState(saved))) {
      tester.pass(1);
      assertThat(scene()).isEqualTo("Pause");
      assertThat(game.saveState()).isEqualTo(saved);
    }
  }

  @Test
  void theButtonMovesClearOfBarsAndCutouts() throws IOException {
    try (GameTester tester = play()) {
      tester.safeArea(new SafeArea(60, 20, 30, 40)).pass(0);

      Bounds button = game.top().findNode("pause").boundsInScene(new Bounds());
      assertThat(List.of(button.right(), button.bottom()))
          .containsExactly(400f - 15 - 4, 240f - 20 - 4);
    }
  }

  @Test
  void theSelfCheckPassesOnMesaAndNoticesAWrongPicture() throws IOException {
    AssetFolder wrong = new AssetFolder(saves);
    try (Stream<Path> files = Files.list(Checkout.ROOT.resolve("samples/check"))) {
      for (Path file : files.toList()) {
        wrong.bytes(file.getFileName().toString(), Files.readAllBytes(file));
      }
    }
    wrong.build();
    assertThat(selfCheck(wrong)).hasSize(12).filteredOn(row -> row.contains("ok, ")).hasSize(10);

    wrong
        .png(
            "etc2.png",
            48,
            48,
            (x, y) -> 0xff000000 | 5 * y << 16 | 5 * x << 8 | 240 - 2 * x - 2 * y)
        .build();

    assertThat(selfCheck(wrong))
        .filteredOn(row -> row.contains("FAILED"))
        .extracting(row -> row.split(" ")[0])
        .containsExactly("etc2", "Result");
  }

  private List<String> selfCheck(AssetFolder pictures) throws IOException {
    List<String> rows = new ArrayList<>();
    try (GameTester tester =
        new GameTester(900, 660)
            .pack(pack)
            .pack(pictures.output().resolve("main.pack"))
            .start(new SelfCheck(rows::add))) {
      tester.pass(4);
      tester.writePng(Files.createDirectories(Path.of("target/kiln-run")).resolve("check.png"));
    }
    return rows;
  }

  @Test
  void framesAllocateNothing() throws IOException {
    try (GameTester tester = play()) {
      tester.hold(Key.UP, 2);
      assertThat(Allocation.of(() -> frames(tester))).isZero();
      tester.hold(Key.BACK, 1);
      assertThat(Allocation.of(() -> frames(tester))).isZero();
    }
  }

  /** The game alone, since the tester decodes the music on this thread. */
  private void frames(GameTester tester) {
    for (int frame = 0; frame < 20; frame++) {
      game.update(1 / 60f);
      tester.context().audio().update(1 / 60f);
      game.draw();
    }
  }

  private GameTester start(GameTester tester) throws IOException {
    game = new KilnRun();
    return tester.pack(pack).saveIn(saves).start(game);
  }

  private GameTester play() throws IOException {
    GameTester tester = start(new GameTester(800, 480));
    tester.pass(0.5f);
    tester.hold(Key.ENTER, 0);
    while (game.isChanging()) {
      tester.pass(0);
    }
    return tester;
  }

  private String scene() {
    return game.top().getClass().getSimpleName();
  }

  /** The seconds left, or the potter's x or y. */
  private float state(int index) {
    return ByteBuffer.wrap(game.saveState()).getFloat(4 * index);
  }

  /** The loudest sample of the last seconds. */
  private static int peak(short[] samples, float seconds) {
    return IntStream.range(
            Math.max(0, samples.length - (int) (2 * GameTester.SOUND_RATE * seconds)),
            samples.length)
        .map(i -> Math.abs(samples[i]))
        .max()
        .orElseThrow();
  }
}
