package dev.saggar.build.internal.presenting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.saggar.pack.AssetType;
import dev.saggar.pack.Raw;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Presenter;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PresenterRegistryTest {
  private final PresenterRegistry registry = PresenterRegistry.load(getClass().getClassLoader());

  private record Fixed(AssetType<Raw> assetType) implements Presenter<Raw> {}

  @Test
  void everyBuiltInTypeHasAPresenter() throws IllegalAccessException {
    List<Object> builtIn = new ArrayList<>();
    for (Field constant : AssetType.class.getFields()) {
      builtIn.add(constant.get(null));
    }
    assertThat(List.<Object>copyOf(registry.types())).containsExactlyInAnyOrderElementsOf(builtIn);
  }

  @Test
  void secondPresenterOfATypeIsRefusedWithBothNames() {
    assertThatThrownBy(() -> registry.add(new Fixed(AssetType.RAW)))
        .isInstanceOf(ContentException.class)
        .hasMessageContainingAll(
            "Fixed cannot be loaded", "RawPresenter already presents the type raw");
  }

  @Test
  void plugInKeepsATagThatABuiltInTypeHasToo() {
    AssetType<Raw> own = new AssetType<>("shader", 1, AssetType.RAW.layout(), block -> null);
    registry.add(new Fixed(own));
    assertThat(registry.types()).contains(own).doesNotContain(AssetType.SHADER);
  }

  @Test
  void presenterWithoutATypeIsNamed() {
    assertThatThrownBy(() -> registry.add(new Fixed(null)))
        .hasMessageContainingAll("Fixed cannot be loaded", "its asset type is null");
  }

  @Test
  void missingBuiltInPresentersAreAnError() {
    assertThatThrownBy(() -> PresenterRegistry.load(ClassLoader.getPlatformClassLoader()))
        .hasMessageContaining("dev.saggar:presenters is not on the class path");
  }

  /** One that it left to the default would never reach the presenter. */
  @Test
  void guardPassesOnEveryMethod() {
    assertThat(Stream.of(GuardedPresenter.class.getDeclaredMethods()).map(Method::getName))
        .containsAll(Stream.of(Presenter.class.getMethods()).map(Method::getName).toList());
  }
}
