package dev.saggar.system.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.saggar.desktop.GameTester;
import dev.saggar.engine.ContentManager;
import dev.saggar.engine.graphics.Camera;
import dev.saggar.engine.graphics.Colors;
import dev.saggar.engine.input.InputEvent;
import dev.saggar.engine.input.Key;
import dev.saggar.engine.scene.ColorNode;
import dev.saggar.engine.services.SafeArea;
import dev.saggar.engine.stage.Scene;
import dev.saggar.engine.stage.Transition;
import dev.saggar.pack.Pack;
import dev.saggar.testing.AssetFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StageTest {
  private static final int RED = 0xffff0000;
  private static final int BLUE = 0xff0000ff;

  private final List<String> calls = new ArrayList<>();

  @TempDir Path directory;

  private class Plain extends Scene {
    private final String name;
    float age;

    Plain(String name, int color, String... assets) {
      this.name = name;
      add(new ColorNode(color));
      needs(assets);
      setOverlay(color >>> 24 < 255);
    }

    @Override
    protected void onEnter() {
      calls.add("enter " + name);
    }

    @Override
    protected void onResume() {
      calls.add("resume " + name);
    }

    @Override
    protected void onPause() {
      calls.add("pause " + name);
    }

    @Override
    protected void onExit() {
      calls.add("exit " + name);
    }

    @Override
    protected void onResize() {
      calls.add("resize " + name);
    }

    @Override
    protected void onUpdate(float seconds) {
      age += seconds;
    }

    @Override
    protected boolean onInput(InputEvent event) {
      return event.isPress(Key.A) && calls.add("A in " + name);
    }
  }

  @Test
  void scenesAreCalledInOrderAndBackLeavesThemOneByOne() {
    TestStage stage = new TestStage(new Plain("a", RED));
    try (GameTester tester = new GameTester(100, 100).start(stage)) {
      stage.push(new Plain("b", BLUE), Transition.CUT);
      stage.replace(new Plain("c", BLUE), Transition.CUT);
      tester.pass(0);
      tester.hide(0);
      tester.pass(0);
      tester.hold(Key.BACK, 0);
      assertThat(tester.hasExited()).isFalse();
      tester.hold(Key.BACK, 0);
      assertThat(tester.hasExited()).isTrue();
    }

    assertThat(String.join(", ", calls))
        .isEqualTo(
            "enter a, resume a, pause a, enter b, resume b, pause b, exit b, enter c, resume c, pause c, resume c, pause c, exit c, resume a, pause a, exit a");
  }

  @Test
  void aSceneThatAsksInEachUpdateOfItsTransitionIsHeardOnce() {
    TestStage stage = new TestStage(new Plain("a", RED));
    try (GameTester tester = new GameTester(100, 100).start(stage)) {
      stage.push(
          new Plain("splash", BLUE) {
            @Override
            protected void onUpdate(float seconds) {
              stage().pop();
            }
          },
          Transition.crossFade(0.5f));
      tester.pass(3);

      assertThat(tester.hasExited()).isFalse();
      assertThat(calls).endsWith("exit splash", "resume a");
    }
  }

  @Test
  void anOverlayShowsTheSceneBelowWhichGetsNoTime() {
    Plain below = new Plain("a", RED);
    TestStage stage = new TestStage(below);
    try (GameTester tester = new GameTester(100, 100).start(stage)) {
      stage.push(new Plain("b", 0x800000ff), Transition.CUT);
      tester.pass(1);

      assertThat(tester.pixels()).containsOnly(0xff7f0080);
      assertThat(below.age).isZero();
    }
  }

  @Test
  void transitionsBlendAndDropInput() {
    TestStage stage = new TestStage(new Plain("a", RED));
    try (GameTester tester = new GameTester(100, 100).start(stage)) {
      stage.push(new Plain("b", BLUE), Transition.crossFade(1));
      tester.hold(Key.A, 16 / 60f);
      assertThat(tester.pixels()).containsOnly(0xffbf0040);
      tester.pass(1);
      assertThat(tester.pixels()).containsOnly(BLUE);
      tester.hold(Key.A, 0);

      stage.replace(new Plain("c", RED), Transition.fade(1, 0x00ff00));
      tester.pass(7 / 60f);
      assertThat(tester.pixels()).containsOnly(0xff0033cc);
      tester.pass(48 / 60f);
      assertThat(tester.pixels()).containsOnly(0xffcc3300);
    }
    assertThat(calls).containsOnlyOnce("A in b").doesNotContain("A in a");
  }

  @Test
  void aSlideKeepsWithinTheBarsAndIsUndoneByAPop() {
    TestStage stage = new TestStage(Camera.Viewport.FIT, new Plain("a", RED));
    try (GameTester tester = new GameTester(140, 100).start(stage)) {
      stage.push(new Plain("b", BLUE), Transition.slide(1, Transition.Direction.LEFT));
      tester.pass(31 / 60f);
      int[] going = tester.pixels();
      tester.pass(1);
      stage.pop();
      tester.pass(31 / 60f);

      assertThat(tester.pixels()).isEqualTo(going);
      assertThat(IntStream.of(19, 20, 69, 70, 119, 120).map(x -> going[x]))
          .containsExactly(Colors.BLACK, RED, RED, BLUE, BLUE, Colors.BLACK);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "FIT, 100, 100",
    "FILL, 44, 100",
    "EXTEND, 100, 227.27",
    "KEEP_WIDTH, 100, 227.27",
    "KEEP_HEIGHT, 44, 100",
    "PIXEL_EXTEND, 110, 250"
  })
  void aSceneIsAsLargeAsWhatATallScreenShows(Camera.Viewport viewport, float width, float height) {
    Plain scene = new Plain("a", RED);
    try (GameTester tester = new GameTester(220, 500).start(new TestStage(viewport, scene))) {
      assertThat(new float[] {scene.width(), scene.height()})
          .containsExactly(new float[] {width, height}, within(0.01f));
      assertThat(IntStream.of(tester.pixels()).filter(pixel -> pixel == RED).count())
          .isEqualTo(viewport == Camera.Viewport.FIT ? 220 * 220 : 220 * 500);

      tester.safeArea(new SafeArea(0, 44, 0, 0)).pass(0);
      assertThat(calls.contains("resize a"))
          .as("a bar covers the cut-out")
          .isEqualTo(viewport != Camera.Viewport.FIT);
    }
  }

  @Test
  void assetsComeBehindALoadingScreenAndGoUnlessTheyAreShared() throws IOException {
    AssetFolder folder = new AssetFolder(directory);
    String[] names = IntStream.range(0, 30).mapToObj(i -> i + "/a.png").toArray(String[]::new);
    for (int i = 0; i < names.length; i++) {
      int color = RED + i;
      folder.png(names[i], 4, 4, (x, y) -> color);
    }
    folder.build();
    TestStage stage = new TestStage(new Plain("a", RED, names[0]));
    try (GameTester tester =
        new GameTester(100, 100).pack(folder.output().resolve("main.pack")).start(stage)) {
      stage.push(new Plain("b", BLUE, names), Transition.CUT);
      tester.pass(0.1f);
      assertThat(tester.pixels()).as("the last picture, at first").containsOnly(RED);
      tester.pass(0.2f);
      assertThat(tester.pixels()).contains(Colors.WHITE).doesNotContain(RED, BLUE);
      assertThat(calls).doesNotContain("enter b");
      tester.pass(0.3f);
      assertThat(loadedPages(tester)).isEqualTo(30);
      assertThat(tester.pixels()).containsOnly(BLUE);

      tester.hold(Key.BACK, 0);
      assertThat(loadedPages(tester)).isEqualTo(1);
    }
  }

  private static long loadedPages(GameTester tester) {
    ContentManager content = tester.context().content();
    Pack pack = content.packs().get(0);
    return IntStream.range(0, pack.pageCount())
        .filter(page -> content.textures().page(pack, page).isLoaded())
        .count();
  }
}
