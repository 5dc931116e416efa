package dev.saggar.gradle;

import org.codehaus.groovy.runtime.InvokerHelper;

/** Calls methods by name, on objects whose classes this plug-in cannot count on seeing. */
final class Dynamic {
  private Dynamic() {}

  static Object call(Object target, String name, Object... arguments) {
    return InvokerHelper.invokeMethod(target, name, arguments);
  }
}
