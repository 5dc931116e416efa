package dev.saggar.engine.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.engine.graphics.Camera;
import dev.saggar.engine.input.InputQueue;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TouchRouterTest {
  private final List<String> heard = new ArrayList<>();
  private final Node root = new Node();
  private final TouchRouter router = new TouchRouter(root);
  private final InputQueue input = new InputQueue();
  private final Camera camera = new Camera(Camera.Viewport.FIT, 100, 100);

  @Test
  void decorationAndWhatCannotBeSeenShieldNothing() {
    listen(root, "button", touch -> true).setPosition(10, 0);
    root.add(new Node()).setSize(100, 100);
    listen(root, "clear", touch -> true).setOpacity(0);
    listen(root, "hidden", touch -> true).setVisible(false);
    listen(root, "paused", touch -> true).setTreePaused(true);
    listen(root, "behind", touch -> true).setZ(-1);
    listen(root, "unwilling", touch -> false);

    input.pointer(0, 0, true, 15, 5);
    input.pointerMoved(0, 90, 5);
    input.pointer(0, 0, false, 90, 5);

    assertThat(route())
        .containsExactly(
            "unwilling DOWN 0 at 15",
            "button DOWN 0 at 5",
            "button MOVE 0 at 80 outside",
            "button UP 0 at 80 outside");
  }

  @Test
  void eachFingerStaysWithItsNodeThroughTheCameraAndTheTransforms() {
    listen(root, "left", touch -> true);
    Node right = listen(root, "right", touch -> true);
    right.setPosition(50, 0);
    right.setScale(2, 2);
    camera.resize(200, 200);

    input.pointer(0, 0, true, 10, 10);
    input.pointer(1, 0, true, 120, 10);
    input.pointerMoved(0, 120, 10);
    input.pointerCancelled(1, 120, 10);
    input.pointer(1, 0, false, 120, 10);

    assertThat(route())
        .containsExactly(
            "left DOWN 0 at 5",
            "right DOWN 1 at 5",
            "left MOVE 0 at 60 outside",
            "right CANCEL 1 at 5");
  }

  @Test
  void aTouchThatIsPassedOnCanBeTakenOver() {
    listen(
        root,
        "back",
        touch -> {
          if (touch.phase() == Touch.Phase.MOVE) {
            touch.takeOver();
          }
          return true;
        });
    listen(
        root,
        "front",
        touch -> {
          touch.passOn();
          return true;
        });

    input.pointer(0, 0, true, 1, 1);
    input.pointerMoved(0, 2, 1);
    input.pointer(0, 0, false, 2, 1);

    assertThat(route())
        .containsExactly(
            "front DOWN 0 at 1",
            "back DOWN 0 at 1",
            "front MOVE 0 at 2",
            "back MOVE 0 at 2",
            "front CANCEL 0 at 2",
            "back UP 0 at 2");
  }

  @Test
  void aNodeThatLeavesHearsOneCancel() {
    Node group = root.add(new Node());
    listen(
        group,
        "a",
        touch -> {
          group.remove();
          return true;
        });

    input.pointer(0, 0, true, 1, 1);
    input.pointer(0, 0, false, 1, 1);
    route();
    router.cancel();

    assertThat(heard).containsExactly("a DOWN 0 at 1", "a CANCEL 0 at 1");
  }

  @Test
  void timersKeepTimeAndWaitWithAPausedTree() {
    Node child = root.add(new Node());
    child.setNodeName("child");
    Playback ticking = child.runEvery(0.25f, () -> heard.add("tick"));
    child.runAfter(0.8f, () -> heard.add("once"));

    root.update(0.6f);
    root.setTreePaused(true);
    root.update(5);
    root.setTreePaused(false);
    root.update(0.2f);
    ticking.stop();
    root.update(5);

    assertThat(heard).containsExactly("tick", "tick", "tick", "once");
    assertThat(root.findNode("child")).isSameAs(child);
  }

  private Node listen(Node parent, String name, TouchListener listener) {
    Node node = parent.add(new Node());
    node.setSize(20, 20);
    node.setTouchListener(
        touch -> {
          heard.add(
              name
                  + " "
                  + touch.phase()
                  + " "
                  + touch.finger()
                  + " at "
                  + Math.round(touch.x())
                  + (touch.isInside() ? "" : " outside"));
          return listener.onTouch(touch);
        });
    return node;
  }

  private List<String> route() {
    input.drain(event -> router.route(event, camera));
    return heard;
  }
}
