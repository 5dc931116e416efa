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
      if (Modifier.isNative(method.getModifiers()) && !isOverridden(method, actual)) {
        left.add(signature(method));
      }
    }

    if (!left.isEmpty()) {
      throw new IllegalStateException(
          "this GameActivity has native methods that Saggar does not replace: "
              + left
              + "; use a version of androidx.games:games-activity from 4.0 to 4.2, or extend SaggarActivity");
    }
  }

  /**
   * It asks by name. Listing a class's methods loads every type that they name, and a game's
   * activity may name one that an older phone lacks.
   */
  private static boolean isOverridden(Method method, Class<?> actual) {
    for (Class<?> type = actual;
        type != null && type != method.getDeclaringClass();
        type = type.getSuperclass()) {
      try {
        return !Modifier.isNative(
            type.getDeclaredMethod(method.getName(), method.getParameterTypes()).getModifiers());
      } catch (NoSuchMethodException e) {
        // A superclass may have it.
      }
    }
    return false;
  }

  private static String signature(Method method) {
    StringJoiner signature = new StringJoiner(", ", method.getName() + "(", ")");
    for (Class<?> parameter : method.getParameterTypes()) {
      signature.add(parameter.getSimpleName());
    }
    return signature.toString();
  }
}
