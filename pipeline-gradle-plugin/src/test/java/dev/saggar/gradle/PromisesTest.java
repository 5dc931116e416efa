package dev.saggar.gradle;

import dev.saggar.testing.Promises;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** scripts/test-gradle tests what the plug-in does, in the real Gradle. */
class PromisesTest {
  @Test
  void javaApiIsAsListed() throws IOException {
    Promises.check("pipeline-gradle-plugin", Promises.javaApi("pipeline-gradle-plugin"));
  }
}
