package dev.saggar.engine.action;

import static dev.saggar.engine.action.Actions.call;
import static dev.saggar.engine.action.Actions.delay;
import static dev.saggar.engine.action.Actions.fadeTo;
import static dev.saggar.engine.action.Actions.forever;
import static dev.saggar.engine.action.Actions.moveBy;
import static dev.saggar.engine.action.Actions.moveTo;
import static dev.saggar.engine.action.Actions.parallel;
import static dev.saggar.engine.action.Actions.repeat;
import static dev.saggar.engine.action.Actions.rotateBy;
import static dev.saggar.engine.action.Actions.rotateTo;
import static dev.saggar.engine.action.Actions.scaleBy;
import static dev.saggar.engine.action.Actions.scaleTo;
import static dev.saggar.engine.action.Actions.sequence;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.saggar.engine.scene.Action;
import dev.saggar.engine.scene.Node;
import dev.saggar.engine.scene.Playback;
import java.util.List;
import org.junit.jupiter.api.Test;

class ActionsTest {
  private final Node root = new Node();
  private final Node node = root.add(new Node());
  private int calls;
  private final Action count = call(() -> calls++);

  @Test
  void tweensGoFromWhereTheNodeIsToTheirGoal() {
    node.setPosition(10, 20);
    node.setScale(2, 4);
    Playback playback =
        node.run(parallel(moveTo(2, 30, 0), scaleBy(2, 3, 0.5f), rotateBy(2, 720), fadeTo(4, 0)));
    root.update(1);
    assertThat(List.of(node.x(), node.y(), node.scaleX(), node.scaleY(), node.rotation()))
        .containsExactly(20f, 10f, 4f, 3f, 360f);
    root.update(2);
    assertThat(List.of(node.x(), node.scaleX(), node.opacity())).containsExactly(30f, 6f, 0.25f);
    assertThat(playback.isRunning()).isTrue();
    root.update(1);
    assertThat(playback.isRunning()).isFalse();
  }

  @Test
  void aMoveEndsExactlyAtItsGoalAfterUnevenSteps() {
    node.setPosition(0.1f, 1000.7f);
    node.run(moveTo(1, 33.3f, 0).eased(Easing.ELASTIC_OUT));
    for (int i = 0; i < 100; i++) {
      root.update(0.013f);
    }
    assertThat(List.of(node.x(), node.y())).containsExactly(33.3f, 0f);
  }

  @Test
  void movesAddUp() {
    node.run(moveBy(2, 10, 0));
    node.run(moveBy(1, 4, 8));
    root.update(1);
    node.setPosition(node.x() + 100, node.y());
    root.update(1);
    assertThat(List.of(node.x(), node.y())).containsExactly(114f, 8f);
  }

  @Test
  void rotateToTakesTheShorterWay() {
    node.setRotation(10);
    node.run(rotateTo(2, 330));
    root.update(1);
    assertThat(node.rotation()).isEqualTo(-10);
  }

  @Test
  void timeLeftOverPassesThroughSequencesParallelsAndRepeats() {
    node.run(
        sequence(
            parallel(delay(1), delay(0.5f)),
            repeat(3, sequence(moveBy(1, 10, 0), count)),
            scaleTo(1, 5, 5)));
    root.update(2.5f);
    assertThat(node.x()).isEqualTo(15);
    assertThat(calls).isEqualTo(1);
    root.update(1.75f);
    assertThat(List.of(node.x(), node.scaleX())).containsExactly(30f, 2f);
    assertThat(calls).isEqualTo(3);
  }

  @Test
  void oneActionRunsOnSeveralNodes() {
    Action step = forever(moveBy(1, 8, 0));
    Node other = root.add(new Node());
    node.run(step);
    root.update(0.5f);
    other.run(step);
    root.update(2.25f);
    assertThat(List.of(node.x(), other.x())).containsExactly(22f, 18f);
  }

  @Test
  void repeatsOfNothingEnd() {
    node.run(sequence(repeat(0, count), sequence(), parallel(), repeat(2, count), forever(count)));
    root.update(1);
    assertThat(calls).isEqualTo(3);
    root.update(1);
    assertThat(calls).isEqualTo(4);
    node.stopActions();
    node.run(forever(sequence(delay(0.001f), count)));
    root.update(1000);
    assertThat(calls).isEqualTo(1004);
  }

  @Test
  void anActionThatStopsItselfGoesNoFurtherAndItsSuccessorWaitsForTheNextUpdate() {
    Action replace =
        call(
            () -> {
              node.stopActions();
              node.run(moveBy(2, 10, 0));
            });
    node.run(repeat(2, sequence(parallel(replace, count), count)));
    node.run(count);
    root.update(1);
    assertThat(node.x()).isZero();
    root.update(1);
    assertThat(node.x()).isEqualTo(5);
    assertThat(calls).isZero();
  }

  @Test
  void aRemovedNodesActionsWait() {
    node.run(sequence(delay(1), Actions.remove(), moveBy(4, 8, 0)));
    root.update(1);
    assertThat(root.children()).isEmpty();
    root.update(1);
    root.add(node);
    root.update(1);
    assertThat(node.x()).isEqualTo(2);
  }

  @Test
  void easingsMatchTheUsualCurves() {
    List<Easing> curves =
        List.of(
            Easing.QUAD_IN,
            Easing.QUAD_OUT,
            Easing.QUAD_IN_OUT,
            Easing.SINE_IN,
            Easing.SINE_OUT,
            Easing.SINE_IN_OUT,
            Easing.BACK_IN,
            Easing.BACK_OUT,
            Easing.ELASTIC_OUT,
            Easing.BOUNCE_OUT);
    float[] atThreeQuarters = {
      0.5625f, 0.9375f, 0.875f, 0.6173f, 0.9239f, 0.8536f, 0.1826f, 1.0641f, 1.0055f, 0.9727f
    };
    for (int i = 0; i < curves.size(); i++) {
      assertThat(curves.get(i).apply(0)).isCloseTo(0, within(0.001f));
      assertThat(curves.get(i).apply(0.75f)).isCloseTo(atThreeQuarters[i], within(0.0001f));
      assertThat(curves.get(i).apply(1)).isCloseTo(1, within(0.001f));
    }
  }

  @Test
  void aNegativeTimeOrCountIsRefused() {
    assertThatThrownBy(() -> delay(-1)).hasMessage("an action cannot take -1.0 seconds");
    assertThatThrownBy(() -> repeat(-1, count)).hasMessage("an action cannot repeat -1 times");
  }
}
