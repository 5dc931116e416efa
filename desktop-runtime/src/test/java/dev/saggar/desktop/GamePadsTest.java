package dev.saggar.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.engine.input.InputEvent;
import dev.saggar.engine.input.InputQueue;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;

class GamePadsTest {
  @Test
  void anUnpluggedPadLetsGoOfEverything() {
    InputQueue queue = new InputQueue();
    GamePads pads = new GamePads(queue);
    List<String> events = new ArrayList<>();
    GLFWGamepadState state =
        GLFWGamepadState.create()
            .buttons(GLFW.GLFW_GAMEPAD_BUTTON_DPAD_LEFT, (byte) GLFW.GLFW_PRESS)
            .axes(GLFW.GLFW_GAMEPAD_AXIS_LEFT_TRIGGER, -1)
            .axes(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER, 0.5f);

    pads.report(2, state);
    pads.report(2, state);
    pads.report(2, null);
    queue.drain(
        event ->
            events.add(
                event.type() == InputEvent.Type.PAD_AXIS
                    ? event.padAxis() + " " + event.value()
                    : event.type() + " " + event.padButton()));

    assertThat(events)
        .containsExactly("PAD_DOWN LEFT", "RIGHT_TRIGGER 0.75", "PAD_UP LEFT", "RIGHT_TRIGGER 0.0");
  }
}
