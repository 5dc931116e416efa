package dev.saggar.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PowerSuppliesTest {
  @TempDir Path folder;

  @Test
  void onlyTheComputersOwnBatteriesCount() throws IOException {
    supply("AC", "type=Mains");
    supply("mouse", "type=Battery", "scope=Device", "capacity=5", "status=Discharging");
    supply("BAT0", "type=Battery", "capacity=100", "status=Full");
    supply("BAT1", "type=Battery", "capacity=50", "status=Charging");
    PowerSupplies battery = new PowerSupplies(folder);
    assertThat(battery.level()).isEqualTo(0.75f);
    assertThat(battery.isCharging()).isTrue();

    supply("BAT1", "status=Discharging");
    assertThat(battery.isCharging()).isFalse();
  }

  @Test
  void noBatteryIsAnAnswer() throws IOException {
    assertThat(new PowerSupplies(folder.resolve("missing")).level()).isEqualTo(-1);
    assertThat(new PowerSupplies(folder.resolve("missing")).isCharging()).isFalse();

    supply("BAT0", "type=Battery", "capacity=unknown");
    assertThat(new PowerSupplies(folder).level()).isEqualTo(-1);
  }

  private void supply(String name, String... properties) throws IOException {
    Path supply = Files.createDirectories(folder.resolve(name));
    for (String property : properties) {
      String[] parts = property.split("=");
      Files.writeString(supply.resolve(parts[0]), parts[1] + "\n");
    }
  }
}
