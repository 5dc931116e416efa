package dev.saggar.maven;

import dev.saggar.build.BuildOptions;
import dev.saggar.build.BuildResult;
import dev.saggar.build.Pipeline;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.settings.crypto.SettingsDecrypter;

/** Reports the problems in the asset folder, and writes no pack. */
@Mojo(name = "check", defaultPhase = LifecyclePhase.VERIFY, threadSafe = true)
public final class CheckMojo extends AssetsMojo {
  @Inject
  public CheckMojo(SettingsDecrypter decrypter) {
    super(decrypter);
  }

  @Override
  BuildResult run(BuildOptions options) {
    return Pipeline.check(options);
  }
}
