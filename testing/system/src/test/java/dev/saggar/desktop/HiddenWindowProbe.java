package dev.saggar.desktop;

import org.lwjgl.opengl.GL33C;

/**
 * Opens the surface that {@link Headless} has on Windows and macOS, and prints its bits of depth.
 */
public final class HiddenWindowProbe {
  private HiddenWindowProbe() {}

  public static void main(String[] args) {
    Offscreen surface = new WindowOffscreen(8, 8);
    surface.makeContext();
    System.out.println(
        "depth "
            + GL33C.glGetFramebufferAttachmentParameteri(
                GL33C.GL_FRAMEBUFFER,
                GL33C.GL_DEPTH_ATTACHMENT,
                GL33C.GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE));
    surface.destroy();
  }
}
