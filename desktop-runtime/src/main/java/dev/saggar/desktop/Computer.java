package dev.saggar.desktop;

import dev.saggar.engine.services.Network;
import dev.saggar.engine.services.OperatingSystem;
import java.io.IOException;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.List;
import java.util.Locale;
import org.lwjgl.system.Platform;

/** The services that are one question to the system, and keep nothing. */
final class Computer implements Network, OperatingSystem {
  @Override
  public Network.State state() {
    try {
      for (NetworkInterface card : NetworkInterface.networkInterfaces().toList()) {
        if (card.isUp() && card.inetAddresses().anyMatch(Computer::leadsOut)) {
          return Network.State.ONLINE;
        }
      }
      return Network.State.OFFLINE;
    } catch (SocketException e) {
      return Network.State.UNKNOWN;
    }
  }

  @Override
  public Locale locale() {
    return Locale.getDefault(Locale.Category.DISPLAY);
  }

  // Not java.awt.Desktop, which on macOS would fight GLFW for the first thread.
  @Override
  public boolean openLink(String link) {
    if (!OperatingSystem.isLink(link)) {
      return false;
    }
    List<String> command =
        switch (Platform.get()) {
          case WINDOWS -> List.of("rundll32", "url.dll,FileProtocolHandler", link);
          case MACOSX -> List.of("open", link);
          default -> List.of("xdg-open", link);
        };
    try {
      new ProcessBuilder(command)
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .redirectError(ProcessBuilder.Redirect.DISCARD)
          .start();
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  private static boolean leadsOut(InetAddress address) {
    return !address.isLoopbackAddress() && !address.isLinkLocalAddress();
  }
}
