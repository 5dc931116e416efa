package dev.saggar.engine.action;

import static dev.saggar.engine.action.Actions.bezierBy;
import static dev.saggar.engine.action.Actions.bezierTo;
import static dev.saggar.engine.action.Actions.blink;
import static dev.saggar.engine.action.Actions.delay;
import static dev.saggar.engine.action.Actions.fadeTo;
import static dev.saggar.engine.action.Actions.jumpBy;
import static dev.saggar.engine.action.Actions.jumpTo;
import static dev.saggar.engine.action.Actions.moveBy;
import static dev.saggar.engine.action.Actions.parallel;
import static dev.saggar.engine.action.Actions.removeSelf;
import static dev.saggar.engine.action.Actions.repeat;
import static dev.saggar.engine.action.Actions.rotateBy;
import static dev.saggar.engine.action.Actions.scaleBy;
import static dev.saggar.engine.action.Actions.sequence;
import static dev.saggar.engine.action.Actions.tintTo;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.saggar.engine.scene.Action;
import dev.saggar.engine.scene.Node;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MotionTest {
  private final Node node = new Node();

  @Test
  void jumpsAndCurvesPassThroughTheirPoints() {
    node.run(sequence(jumpTo(1, 100, 20, 40, 2), bezierTo(1, 100, 100, 180, 100, 180, 20)));

    assertThat(after(0.25f)).startsWith(25, 5 - 40);
    assertThat(after(0.25f)).startsWith(50, 10);
    assertThat(after(1)).startsWith(140, 80);
    assertThat(after(9)).startsWith(180, 20);
  }

  @Test
  void aBlinkEndsShownAndATintGoesByChannel() {
    node.run(parallel(blink(2, 2), tintTo(1, 0x7f0000ff)));
    List<Boolean> shown = new ArrayList<>();

    node.update(0.25f);
    assertThat(node.color()).isEqualTo(0xdfbfbfff);
    for (int i = 0; i < 5; i++) {
      shown.add(node.isVisible());
      node.update(0.5f);
    }

    assertThat(shown).containsExactly(false, true, false, true, true);
  }

  @Test
  void aReverseGoesBackThroughTheSamePlaces() {
    Action there =
        sequence(
            moveBy(1, 30, 0).eased(Easing.QUAD_IN),
            delay(0.5f),
            repeat(2, jumpBy(0.5f, 10, 5, 20, 1)),
            parallel(rotateBy(1, 90), scaleBy(1, 2, 2), bezierBy(1, 0, 50, 9, -7, 40, 40)));
    node.run(sequence(there, there.reversed()));
    List<float[]> places = new ArrayList<>();

    for (int step = 0; step <= 56; step++) {
      places.add(after(step == 0 ? 0 : 0.125f));
    }

    for (int step = 0; step < 28; step++) {
      assertThat(places.get(56 - step)).containsExactly(places.get(step), within(0.001f));
    }
    assertThat(places.get(28)).containsExactly(90, 50, 90, 2);
    assertThatThrownBy(() -> sequence(fadeTo(1, 0)).reversed()).hasMessageContaining("no reverse");
  }

  @Test
  void aNodeCanRemoveItselfFromWithin() {
    node.add(
        new Node() {
          @Override
          protected void onUpdate(float seconds) {
            run(sequence(fadeTo(0, 0), removeSelf()));
          }
        });

    node.update(1);
    node.update(1);

    assertThat(node.children()).isEmpty();
  }

  private float[] after(float seconds) {
    node.update(seconds);
    return new float[] {node.x(), node.y(), node.rotation(), node.scaleX()};
  }
}
