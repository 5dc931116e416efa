package dev.saggar.android;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;

/** Finds, at start-up, the native methods that would otherwise fail in the middle of a game. */
final class NativeHooks {
  private NativeHooks() {}

  static void requireOverridden(Class<?> base, Class<?> actual) {
    Set<String> left = new TreeSet<>();
    for (Method method : base.getDeclaredMethods()) {
      if (Modifier.isNative(method.getModifiers())) {
        left.add(signature(method));
      }
    }
    for (Class<?> type = actual; type != null && type != base; type = type.getSuperclass()) {
      for (Method method : type.getDeclaredMethods()) {
        left.remove(signature(method));
      }
    }
    if (!left.isEmpty()) {
      throw new IllegalStateException(
          "this GameActivity has native methods that Saggar does not replace: "
              + left
              + "; use a version of androidx.games:games-activity from 4.0 to 4.2, or extend SaggarActivity");
    }
  }

  private static String signature(Method method) {
    StringJoiner signature = new StringJoiner(", ", method.getName() + "(", ")");
    for (Class<?> parameter : method.getParameterTypes()) {
      signature.add(parameter.getSimpleName());
    }
    return signature.toString();
  }
}
