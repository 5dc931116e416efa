package dev.saggar.engine.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.saggar.engine.graphics.Affine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class NodeTest {
  private final Node root = new Node();
  private final List<String> log = new ArrayList<>();

  private Node named(String name, Runnable whenUpdated) {
    return new Node() {
      @Override
      protected void onUpdate(float seconds) {
        log.add(name);
        whenUpdated.run();
      }
    };
  }

  private static Node box(Node parent, float x, float y, float side) {
    Node node = parent.add(new Node());
    node.setPosition(x, y);
    node.setSize(side, side);
    return node;
  }

  @Test
  void aChildIsPlacedFromItsParentsTopLeftAfterTheParentTurnsAboutItsAnchor() {
    Node parent = box(root, 100, 50, 20);
    parent.setAnchor(0.5f, 0.5f);
    parent.setScale(2, 2);
    parent.setRotation(90);
    Affine toScene = box(parent, 15, 10, 1).toScene(new Affine());
    // 5 to the right of the anchor, doubled, then turned to point down.
    assertThat(toScene.x(0, 0)).isEqualTo(100);
    assertThat(toScene.y(0, 0)).isEqualTo(60);
  }

  @Test
  void aHitFindsTheFrontmostNodeThatIsVisibleAndTouchable() {
    Node panel = box(root, 10, 10, 20);
    Node shadow = box(panel, 5, 5, 20);
    shadow.setZ(-1);
    Node button = box(panel, 0, 0, 10);
    Node badge = box(panel, 5, 5, 10);
    assertThat(root.hit(17, 17)).isSameAs(badge);
    assertThat(root.hit(28, 28)).isSameAs(panel);
    assertThat(root.hit(32, 32)).isSameAs(shadow);
    assertThat(root.hit(35, 35)).isNull();
    badge.setTouchable(false);
    assertThat(root.hit(17, 17)).isSameAs(button);
    button.setScale(0, 1);
    assertThat(root.hit(17, 17)).isSameAs(panel);
    panel.setVisible(false);
    assertThat(root.hit(32, 32)).isNull();
  }

  @Test
  void aHitFollowsTheTurnedAndSkewedShapeAndNotItsBounds() {
    Node node = box(root, 0, 0, 10);
    node.setRotation(45);
    assertThat(root.hit(0, 13)).isSameAs(node);
    assertThat(root.hit(6, 1)).isNull();
    node.setRotation(0);
    node.setSkew(45, 0);
    assertThat(root.hit(17, 9)).isSameAs(node);
    assertThat(root.hit(2, 9)).isNull();
  }

  @Test
  void childrenGoByZAndThenByArrivalHoweverZChanges() {
    Random random = new Random(3);
    List<Node> added = new ArrayList<>();
    for (int round = 0; round < 200; round++) {
      added.add(root.add(new Node()));
      added.get(random.nextInt(added.size())).setZ((float) random.nextInt(5));
      if (round % 7 == 6) {
        added.remove(random.nextInt(added.size())).remove();
      }
      assertThat(root.children())
          .isEqualTo(added.stream().sorted(Comparator.comparingDouble(Node::z)).toList());
    }
  }

  @Test
  void changingTheTreeDuringAnUpdateUpdatesEachRemainingNodeOnce() {
    Node removed = named("removed", () -> {});
    Node moved = named("moved", () -> {});
    Node last = named("last", () -> {});
    removed.add(named("child of removed", () -> {}));
    root.add(moved);
    root.add(
        named(
            "changer",
            () -> {
              removed.remove();
              last.add(moved);
              root.add(named("new", () -> {}));
            }));
    root.add(removed);
    root.add(last);
    root.update(1);
    assertThat(log).containsExactly("moved", "changer", "last");
    log.clear();
    root.update(1);
    assertThat(log).containsExactly("changer", "last", "moved", "new");
  }

  @Test
  void aTreeCannotHoldItselfOrBeUpdatedFromWithin() {
    Node child = root.add(named("child", () -> root.update(1)));
    assertThatThrownBy(() -> child.add(root)).isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> root.update(1)).isInstanceOf(IllegalStateException.class);
    child.remove();
    root.add(named("next", () -> {}));
    root.update(1);
    assertThat(log).containsExactly("child", "next");
  }
}
