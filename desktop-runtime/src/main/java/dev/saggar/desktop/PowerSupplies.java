package dev.saggar.desktop;

import dev.saggar.engine.services.Battery;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The batteries that Linux lists in a folder. Other systems have no such folder, and so none. */
final class PowerSupplies implements Battery {
  private final Path folder;

  PowerSupplies(Path folder) {
    this.folder = folder;
  }

  @Override
  public float level() {
    return (float)
        batteries().stream()
            .map(battery -> read(battery, "capacity"))
            .filter(percent -> percent.matches("\\d{1,3}"))
            .mapToDouble(percent -> Math.min(1, Integer.parseInt(percent) / 100.0))
            .average()
            .orElse(-1);
  }

  @Override
  public boolean isCharging() {
    List<String> states = batteries().stream().map(battery -> read(battery, "status")).toList();
    // Of two batteries, one stays full while the other runs down.
    return !states.contains("Discharging")
        && (states.contains("Charging") || states.contains("Full"));
  }

  private List<Path> batteries() {
    try (Stream<Path> supplies = Files.list(folder)) {
      // A mouse's or a game pad's battery has the scope "Device".
      return supplies
          .filter(supply -> read(supply, "type").equals("Battery"))
          .filter(supply -> !read(supply, "scope").equals("Device"))
          .toList();
    } catch (IOException e) {
      return List.of();
    }
  }

  private static String read(Path supply, String property) {
    try {
      return Files.readString(supply.resolve(property)).strip();
    } catch (IOException e) {
      return "";
    }
  }
}
