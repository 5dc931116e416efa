package dev.saggar.build.internal.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkersTest {
  @RepeatedTest(3)
  void theEarliestFailureIsThrownWhicheverThreadMeetsIt() {
    CompletableFuture<Integer> laterFails = new CompletableFuture<>();
    Function<Integer, Integer> step =
        item -> {
          if (item == 3) {
            laterFails.complete(item);
          }
          laterFails.join();
          throw new IllegalStateException("item " + item);
        };
    try (Workers workers = new Workers(4, (stage, done, total) -> {})) {
      assertThatThrownBy(() -> workers.share(List.of(0, 1, 2, 3), step)).hasMessage("item 0");
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void stepsThatShareTheirPartsDoNotWaitForEachOther(int jobs) {
    List<Integer> items = List.of(1, 2, 3, 4);
    try (Workers workers = new Workers(jobs, (stage, done, total) -> {})) {
      assertThat(workers.map("", items, a -> workers.share(items, b -> a * b).get(3)))
          .containsExactly(4, 8, 12, 16);
    }
  }
}
