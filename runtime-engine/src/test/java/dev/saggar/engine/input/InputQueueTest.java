package dev.saggar.engine.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class InputQueueTest {
  private final InputQueue queue = new InputQueue();
  private final InputState state = queue.state();

  @Test
  void everyKindOfEventArrivesInOrder() {
    queue.pointer(3, 0, true, 1, 2);
    queue.key(Key.BACK, true);
    queue.keyRepeated(Key.BACK);
    queue.text(0x1f3fa);
    queue.wheel(5, 6, 0, -1);
    queue.padButton(1, PadButton.START, false);
    queue.padAxis(1, PadAxis.LEFT_Y, 0.5f);
    queue.pointerCancelled(3, 7, 8);

    assertThat(drain())
        .containsExactly(
            "POINTER_DOWN 3 at 1,2",
            "KEY_DOWN BACK",
            "KEY_REPEAT BACK",
            "TEXT 1f3fa",
            "WHEEL -1.0",
            "PAD_UP 1 START",
            "PAD_AXIS LEFT_Y 0.5",
            "POINTER_CANCEL 3 at 7,8");
    assertThat(drain()).isEmpty();
  }

  @Test
  void aBacklogMergesMovementsButNeverAcrossAPress() {
    for (int x = 0; x < 100_000; x++) {
      queue.pointerMoved(0, x, 0);
      queue.pointerMoved(1, x, 1);
    }
    queue.pointer(0, 0, false, 5, 5);
    queue.pointerMoved(1, 6, 6);

    assertThat(drain())
        .hasSize(258)
        .endsWith(
            "POINTER_MOVE 0 at 99999,0",
            "POINTER_MOVE 1 at 99999,1",
            "POINTER_UP 0 at 5,5",
            "POINTER_MOVE 1 at 6,6");
  }

  @Test
  @Timeout(60)
  void noPressFromAnotherThreadIsLostOrReordered() {
    int total = 50_000;
    Thread host =
        new Thread(
            () ->
                IntStream.range(0, total).forEach(i -> queue.pointer(i / 2, 0, i % 2 == 0, 0, 0)));
    List<Integer> seen = new ArrayList<>();
    Consumer<InputEvent> listener =
        event ->
            seen.add(2 * event.device() + (event.type() == InputEvent.Type.POINTER_UP ? 1 : 0));
    host.start();
    while (host.isAlive()) {
      queue.drain(listener);
    }
    queue.drain(listener);
    assertThat(seen).isEqualTo(IntStream.range(0, total).boxed().toList());
  }

  @Test
  void anyNumberOfFingersIsTrackedOldestFirst() {
    for (int finger = 0; finger < 40; finger++) {
      queue.pointer(finger, 0, true, finger, 0);
    }
    queue.pointer(0, 0, false, 0, 0);
    queue.pointerCancelled(1, 0, 0);
    queue.pointerMoved(2, 70, 80);
    queue.pointerMoved(InputEvent.MOUSE, 9, 9);
    queue.pointer(InputEvent.MOUSE, 1, true, 9, 9);
    drain();

    assertThat(state.pointerCount()).isEqualTo(38);
    assertThat(List.of(state.pointerX(0), state.pointerY(0), state.pointerX(37)))
        .containsExactly(70f, 80f, 39f);
    assertThatThrownBy(() -> state.pointerX(38)).isInstanceOf(IndexOutOfBoundsException.class);
  }

  @Test
  void oneOfTwoPadsLettingGoLeavesTheOtherHeld() {
    queue.padButton(4, PadButton.A, true);
    queue.padButton(9, PadButton.A, true);
    queue.padButton(4, PadButton.A, false);
    queue.padAxis(4, PadAxis.LEFT_X, -0.75f);
    queue.padAxis(9, PadAxis.LEFT_X, 0.25f);
    drain();

    assertThat(state.isDown(PadButton.A)).isTrue();
    assertThat(state.isDown(PadButton.B)).isFalse();
    assertThat(state.axis(PadAxis.LEFT_X)).isEqualTo(-0.75f);
  }

  private List<String> drain() {
    List<String> events = new ArrayList<>();
    queue.drain(event -> events.add(event.type() + " " + details(event)));
    return events;
  }

  private static String details(InputEvent event) {
    return switch (event.type()) {
      case KEY_DOWN, KEY_REPEAT, KEY_UP -> event.key().name();
      case PAD_DOWN, PAD_UP -> event.device() + " " + event.padButton();
      case PAD_AXIS -> event.padAxis() + " " + event.value();
      case TEXT -> Integer.toHexString(event.codePoint());
      case WHEEL -> String.valueOf(event.wheelY());
      default -> event.device() + " at " + (int) event.x() + "," + (int) event.y();
    };
  }
}
