package dev.saggar.bench;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.utils.GdxNativesLoader;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** As little of a libGDX back end as its renderer needs. */
public final class GdxHost {
  private GdxHost() {}

  public static void install(GL20 gl, int width, int height) {
    GdxNativesLoader.load();
    Gdx.app = idle(Application.class);
    Gdx.graphics =
        proxy(
            Graphics.class,
            (self, method, args) ->
                method.getName().equals("getWidth")
                    ? width
                    : method.getName().equals("getHeight") ? height : nothing(method, args));
    Gdx.files =
        proxy(
            com.badlogic.gdx.Files.class, (self, method, args) -> new FileHandle((String) args[0]));
    Gdx.gl = gl;
    Gdx.gl20 = gl;
  }

  /** A square texture of straight 0xAARRGGBB pixels. */
  static Texture texture(int side, int[] argb) {
    Pixmap pixmap = new Pixmap(side, side, Pixmap.Format.RGBA8888);
    for (int i = 0; i < argb.length; i++) {
      pixmap.getPixels().duplicate().putInt(4 * i, Integer.rotateLeft(argb[i], 8));
    }
    Texture texture = new Texture(pixmap);
    texture.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
    return texture;
  }

  /**
   * An implementation that does nothing and always reports success. It serves as either side's GL.
   */
  static <T> T idle(Class<T> type) {
    return proxy(type, (self, method, args) -> nothing(method, args));
  }

  static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(
        Proxy.newProxyInstance(GdxHost.class.getClassLoader(), new Class<?>[] {type}, handler));
  }

  private static @Nullable Object nothing(Method method, Object @Nullable [] args) {
    if (args != null && args[args.length - 1] instanceof IntBuffer answer) {
      answer.put(0, 1);
    }
    Class<?> type = method.getReturnType();
    if (type == int.class) {
      return 4096;
    } else if (type == boolean.class) {
      return false;
    }
    return type == String.class ? "" : null;
  }
}
