package dev.saggar.system.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.saggar.build.BuildOptions;
import dev.saggar.build.Pipeline;
import dev.saggar.desktop.GameTester;
import dev.saggar.engine.ContentManager;
import dev.saggar.engine.action.Actions;
import dev.saggar.engine.animation.SpriteAnimation;
import dev.saggar.engine.graphics.Bounds;
import dev.saggar.engine.graphics.Colors;
import dev.saggar.engine.graphics.Texture;
import dev.saggar.engine.graphics.TextureRegion;
import dev.saggar.engine.input.InputEvent;
import dev.saggar.engine.input.Key;
import dev.saggar.engine.input.PadAxis;
import dev.saggar.engine.input.PadButton;
import dev.saggar.engine.particles.ParticleEmitter;
import dev.saggar.engine.scene.Action;
import dev.saggar.engine.scene.ColorNode;
import dev.saggar.engine.scene.Node;
import dev.saggar.engine.scene.SpriteNode;
import dev.saggar.engine.scene.StreakNode;
import dev.saggar.engine.stage.Scene;
import dev.saggar.engine.ui.Button;
import dev.saggar.engine.ui.Column;
import dev.saggar.engine.ui.Faces;
import dev.saggar.engine.ui.Menu;
import dev.saggar.engine.ui.Progress;
import dev.saggar.engine.ui.Row;
import dev.saggar.engine.ui.ScrollList;
import dev.saggar.engine.ui.Slider;
import dev.saggar.engine.ui.TextField;
import dev.saggar.engine.ui.Toggle;
import dev.saggar.pack.Particles;
import dev.saggar.testing.Allocation;
import dev.saggar.testing.Checkout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** On a screen of one pixel to a point, with grey faces of 20 by 10. */
class ControlsTest {
  private static final int GREY = 0xff808080;

  @TempDir static Path directory;
  private static Path pack;

  private final List<Object> calls = new ArrayList<>();
  private final Scene scene = new Scene() {};
  private final TestStage stage = new TestStage(scene);
  private GameTester tester;
  private TextureRegion face;
  private Faces faces;

  @BeforeAll
  static void build() {
    pack =
        Pipeline.build(new BuildOptions(Checkout.ROOT.resolve("samples/assets")), directory)
            .packs()
            .get(0)
            .file();
  }

  @BeforeEach
  void start() throws IOException {
    tester = new GameTester(100, 100).pack(pack).start(stage);
    face =
        Texture.of(
                tester.context().graphics(),
                20,
                10,
                IntStream.range(0, 200).map(i -> GREY).toArray())
            .region();
    faces = new Faces(face);
  }

  @AfterEach
  void stop() {
    tester.close();
  }

  @Test
  void aButtonActsOnlyWhenItsOwnFingerLiftsOnIt() {
    Button button = scene.add(button("a"));
    tester.input().pointer(0, 0, true, 5, 5);
    tester.input().pointer(1, 0, true, 6, 6);
    tester.input().pointer(1, 0, false, 6, 6);
    tester.pass(0);
    assertThat(tester.pixels()[0]).as("darker").isEqualTo(0xff585858);
    tester.input().pointerMoved(0, 50, 50);
    tester.input().pointer(0, 0, false, 50, 50);
    tester.input().pointer(InputEvent.MOUSE, 1, true, 5, 5);
    tester.input().pointer(InputEvent.MOUSE, 1, false, 5, 5);
    tester.pass(0);
    assertThat(calls).isEmpty();

    tester.tap(button, stage.camera());
    button.setEnabled(false);
    tester.tap(5, 5);
    tester.hold(Key.ENTER, 0);
    assertThat(calls).containsExactly("a");
  }

  @Test
  void layoutsNestWithinOneFrame() {
    Column column = scene.safeArea().add(new Column(2), 1, 1, 5);
    column.setBackground(face, 3);
    Row row = column.add(new Row(4));
    Button first = row.add(button("a"));
    row.add(button("hidden")).setVisible(false);
    Button second = row.add(button("b"));
    Menu menu = column.add(new Menu(faces, 0));
    Button narrow = menu.add(new Node(), () -> {});
    menu.add(new SpriteNode(face), () -> {}).children().get(0).setScale(1.5f, 1);

    tester.pass(0);

    assertThat(
            Stream.of(column, first, second, narrow)
                .map(node -> node.boundsInScene(new Bounds()))
                .map(at -> List.of(at.left(), at.top(), at.width(), at.height())))
        .containsExactly(
            List.of(45f, 57f, 50f, 38f),
            List.of(48f, 60f, 20f, 10f),
            List.of(72f, 60f, 20f, 10f),
            List.of(55f, 72f, 30f, 10f));
  }

  @Test
  void keysAndAPadGoByPlaceAndAroundAMenu() {
    Row row = scene.add(new Row(10));
    Menu menu = row.add(new Menu(faces, 2));
    Stream.of("a", "b", "off", "c")
        .forEach(name -> menu.add(button(name)).setEnabled(!name.equals("off")));
    Toggle toggle = row.add(new Toggle(faces, faces, false, calls::add));
    tester.pass(0);
    assertThat(tester.pixels()[0]).as("no focus shows yet").isEqualTo(GREY);

    keys(Key.ENTER, Key.UP, Key.SPACE, Key.UP, Key.ENTER, Key.RIGHT, Key.ENTER, Key.TAB);
    assertThat(tester.pixels()[0]).as("lighter").isEqualTo(0xffb3b3b3);
    tester.input().padAxis(0, PadAxis.LEFT_Y, 0.9f);
    tester.pass(0.45f);
    tester.input().padAxis(0, PadAxis.LEFT_Y, 0);
    pad(PadButton.A, PadButton.DOWN, PadButton.A);

    assertThat(calls).containsExactly("a", "c", "b", true, "c", "a");
    assertThat(toggle.isOn()).isTrue();
  }

  @Test
  void aSliderFollowsItsFingerOutsideAndTheArrows() {
    scene.add(new Slider(face, faces, 100, 0, calls::add));

    tester.input().pointer(0, 0, true, 30, 5);
    tester.input().pointerMoved(0, 200, 80);
    tester.input().pointer(0, 0, false, 200, 80);
    keys(Key.RIGHT, Key.LEFT);
    pad(PadButton.LEFT);

    assertThat(calls).containsExactly(0.25f, 1f, 0.9f, 0.8f);
  }

  @Test
  void aListTakesADragFromItsButtonsGlidesAndHidesWhatIsOutside() {
    ScrollList list = list();
    tester.tap(5, 55);
    tester.tap(5, 15);
    assertThat(tester.pixels()[55 * 100]).isEqualTo(Colors.BLACK);

    tester.input().pointer(0, 0, true, 5, 45);
    for (int y = 41; y >= 5; y -= 4) {
      tester.input().pointerMoved(0, 5, y);
      tester.pass(0);
    }
    tester.input().pointer(0, 0, false, 5, 5);
    assertThat(list.scrollY()).isEqualTo(40);
    tester.pass(3);

    assertThat(list.scrollY()).as("240 points a second, for 0.35 s").isCloseTo(40 + 84, within(3f));
    assertThat(calls).containsExactly("1");
  }

  @Test
  void aListFollowsTheFocusAndTheWheelAndMakesNoGarbage() {
    ScrollList list = list();
    scene.add(button("below")).setPosition(0, 50);

    keys(Key.DOWN, Key.DOWN, Key.DOWN, Key.DOWN, Key.DOWN, Key.DOWN, Key.ENTER);
    assertThat(list.scrollY()).isEqualTo(20);
    tester.input().wheel(5, 5, 0, -2);
    tester.pass(0);

    assertThat(list.scrollY()).isEqualTo(40);
    assertThat(calls).containsExactly("6");
    tester.pass(20);
    assertThat(
            Allocation.of(
                () -> {
                  tester.hold(Key.DOWN, 0);
                  tester.input().pointer(0, 0, true, 5, 45);
                  tester.input().pointerMoved(0, 5, 20);
                  tester.input().pointer(0, 0, false, 5, 20);
                  tester.pass(0);
                }))
        .isZero();
  }

  @Test
  void aListScrollsFromASliderAndPastItsLastControl() {
    Column column = new Column(0);
    column.add(new ColorNode(GREY));
    column.add(new Slider(face, faces, 100, 1, calls::add));
    column.add(new Node()).setSize(10, 90);
    ScrollList list = scene.add(new ScrollList(column, 100, 50));
    keys(Key.A, Key.DOWN, Key.DOWN, Key.DOWN, Key.DOWN, Key.DOWN, Key.DOWN);
    assertThat(list.scrollY()).isEqualTo(50);
    list.scrollTo(0, 0);

    tester.input().pointer(0, 0, true, 30, 9);
    tester.input().pointerMoved(0, 31, 0);
    tester.pass(0);

    assertThat(list.scrollY()).isEqualTo(9);
    assertThat(calls).isEmpty();
  }

  @Test
  void aStickThatIsLetGoWhileTheMenuIsHiddenStaysLetGo() {
    Menu menu = scene.add(new Menu(faces, 0));
    Button first = menu.add(button("a"));
    menu.add(button("b"));
    tester.input().padAxis(0, PadAxis.LEFT_Y, 1);
    tester.pass(0);
    menu.setVisible(false);
    tester.input().padAxis(0, PadAxis.LEFT_Y, 0);
    tester.pass(0);

    menu.setVisible(true);

    for (int frame = 0; frame < 60; frame++) {
      tester.pass(0);
      assertThat(scene.controls().focused()).isSameAs(first);
    }
  }

  @Test
  void aFieldIsEditedByKeysAndByAPadAndBackOnlyEndsThat() {
    TextField field =
        scene.add(
            new TextField(
                faces, tester.context().content().font("fonts/glaze"), 30, calls::add, calls::add));
    field.setMaxLength(4);
    scene.setTouchListener(touch -> true);

    tester.tap(5, 5);
    "a\uD83D\uDE00b\tcdef".codePoints().forEach(tester.input()::text);
    keys(Key.LEFT, Key.LEFT, Key.BACKSPACE, Key.HOME, Key.DELETE, Key.BACK);
    pad(PadButton.A, PadButton.UP, PadButton.RIGHT, PadButton.DOWN, PadButton.DOWN, PadButton.A);
    tester.tap(5, 5);
    tester.tap(90, 90);

    assertThat(calls).containsExactly(true, false, "bc", true, false, "bD9", true, false, "bD9");
    assertThat(tester.hasExited()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "RIGHT, 0.25, 2, 50",
    "LEFT, 0.25, 97, 50",
    "DOWN, 0.5, 50, 2",
    "UP, 0.1, 50, 97",
    "CLOCKWISE, 0.375, 97, 60",
    "ANTICLOCKWISE, 0.25, 2, 40",
    "CLOCKWISE, 1, 45, 2"
  })
  void progressCoversItsShareOfASquare(Progress.Direction direction, float value, int x, int y) {
    Progress progress = scene.add(new Progress(face, direction));
    progress.setSize(100, 100);
    progress.setValue(value);

    tester.pass(0);

    assertThat((float) IntStream.of(tester.pixels()).filter(pixel -> pixel == GREY).count())
        .isCloseTo(10_000 * value, within(50f));
    assertThat(tester.pixels()[100 * y + x]).isEqualTo(GREY);
  }

  @Test
  void aStreakFadesAlongTheWayAndDiesAway() {
    Node mover = scene.add(new Node());
    mover.setPosition(0, 50);
    mover.add(new StreakNode(face, 0.5f, 10));
    mover.run(Actions.moveBy(1, 100, 0));

    tester.pass(0.9f);

    int[] pixels = tester.pixels();
    for (int x : new int[] {30, 52, 65, 88, 95}) {
      assertThat((double) (pixels[50 * 100 + x] & 0xff))
          .as("at %d", x)
          .isCloseTo(x > 90 ? 0 : Math.max(0, 128 * (x - 39.5) / 50), within(3.0));
    }
    assertThat(List.of(pixels[44 * 100 + 80], pixels[55 * 100 + 80])).containsOnly(Colors.BLACK);
    tester.pass(0.7f);
    assertThat(tester.pixels()).containsOnly(Colors.BLACK);
  }

  @Test
  void anAnimationMadeInCodePlaysBothWaysAndAnEmitterTakesNewTraits() {
    ContentManager content = tester.context().content();
    List<TextureRegion> frames = content.frames("characters/potter.plist", "pot");
    assertThat(frames)
        .containsExactly(
            content.frame("characters/potter.plist", "pot_0.png"),
            content.frame("characters/potter.plist", "pot_1.png"),
            content.frame("characters/potter.plist", "pot_2.png"));
    SpriteNode sprite = scene.add(new SpriteNode(face));
    Action forwards = Actions.animate(new SpriteAnimation(frames, 1));
    sprite.run(Actions.sequence(forwards, forwards.reversed()));
    for (int turn = 0; turn < 7; turn++) {
      tester.pass(turn == 0 ? 0.5f : 1);
      calls.add(frames.indexOf(sprite.region()));
    }
    assertThat(calls).containsExactly(0, 1, 2, 2, 1, 0, 0);

    ParticleEmitter emitter = content.particles("effects/embers.plist", 1);
    for (Particles.Trait trait : Particles.Trait.values()) {
      emitter.set(trait, 0, 0);
    }
    emitter.set(Particles.Trait.LIFESPAN, 9, 0);
    emitter.set(Particles.Trait.SPEED, 30, 0);
    emitter.setEmissionRate(1000);
    emitter.setCapacity(3);
    emitter.update(2);
    assertThat(emitter.count()).isEqualTo(3);
    assertThat(emitter.bounds(new Bounds()).right()).isCloseTo(60, within(0.01f));
  }

  private ScrollList list() {
    Column column = new Column(0);
    IntStream.range(0, 40).forEach(i -> column.add(button("" + i)));
    ScrollList list = scene.add(new ScrollList(column, 20, 50));
    tester.pass(0);
    return list;
  }

  private Button button(String name) {
    return new Button(faces, () -> calls.add(name));
  }

  private void keys(Key... keys) {
    for (Key key : keys) {
      tester.hold(key, 0);
    }
  }

  private void pad(PadButton... buttons) {
    for (PadButton button : buttons) {
      tester.input().padButton(0, button, true);
      tester.input().padButton(0, button, false);
      tester.pass(0);
    }
  }
}
