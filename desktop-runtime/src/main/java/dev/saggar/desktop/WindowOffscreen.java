package dev.saggar.desktop;

import dev.saggar.engine.gl.Gl;
import dev.saggar.engine.graphics.GraphicsException;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryUtil;

/**
 * A hidden window's context, for systems without EGL. It draws to a framebuffer of its own, since a
 * hidden window need not keep its pixels.
 */
final class WindowOffscreen implements Offscreen {
  private final int width;
  private final int height;
  private final CoreGl gl = new CoreGl();
  private @Nullable GlfwWindow window;

  WindowOffscreen(int width, int height) {
    this.width = width;
    this.height = height;
  }

  @Override
  public Gl makeContext() {
    window = GlfwWindow.openHidden();
    GLFW.glfwMakeContextCurrent(window.handle);
    Flavor.CORE.bind();
    gl.screen = GL33C.glGenFramebuffers();
    GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, gl.screen);
    attach(GL33C.GL_COLOR_ATTACHMENT0, GL33C.GL_RGBA8);
    attach(GL33C.GL_DEPTH_ATTACHMENT, GL33C.GL_DEPTH_COMPONENT16);
    if (GL33C.glCheckFramebufferStatus(GL33C.GL_FRAMEBUFFER) != GL33C.GL_FRAMEBUFFER_COMPLETE) {
      throw new GraphicsException("this GPU cannot draw a picture of " + width + " by " + height);
    }
    return gl;
  }

  private void attach(int attachment, int format) {
    int buffer = GL33C.glGenRenderbuffers();
    GL33C.glBindRenderbuffer(GL33C.GL_RENDERBUFFER, buffer);
    GL33C.glRenderbufferStorage(GL33C.GL_RENDERBUFFER, format, width, height);
    GL33C.glFramebufferRenderbuffer(
        GL33C.GL_FRAMEBUFFER, attachment, GL33C.GL_RENDERBUFFER, buffer);
  }

  @Override
  public void destroyContext() {
    if (window != null) {
      GLFW.glfwMakeContextCurrent(MemoryUtil.NULL);
      window.close();
      window = null;
    }
  }

  @Override
  public void destroy() {
    destroyContext();
  }
}
