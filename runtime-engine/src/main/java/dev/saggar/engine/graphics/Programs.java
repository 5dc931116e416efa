package dev.saggar.engine.graphics;

import dev.saggar.pack.Shader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The programs of one context. Each is compiled when a draw call first needs it. */
final class Programs {
  private final Graphics graphics;

  // By the number of pages, less one.
  private final SpriteProgram[] plain = new SpriteProgram[DrawCall.SLOTS];
  private final SpriteProgram[] full = new SpriteProgram[DrawCall.SLOTS];
  private final SpriteProgram[] masked = new SpriteProgram[DrawCall.SLOTS];

  private final SpriteProgram[] fields = new SpriteProgram[2 * DrawCall.SLOTS];
  private final SpriteProgram tinted;
  private final SpriteProgram lossy;
  private final Map<String, EffectProgram> effects = new HashMap<>();
  private final Map<String, ModelProgram> models = new HashMap<>();

  Programs(Graphics graphics) {
    this.graphics = graphics;
    for (int i = 0; i < DrawCall.SLOTS; i++) {
      plain[i] = new SpriteProgram(graphics, i + 1, false, false, false, false);
      full[i] = new SpriteProgram(graphics, i + 1, true, true, false, false);
      masked[i] = new SpriteProgram(graphics, i + 1, true, true, true, false);
      fields[2 * i] = new SpriteProgram(graphics, i + 1, true, true, false, true);
      fields[2 * i + 1] = new SpriteProgram(graphics, i + 1, true, true, true, true);
    }
    tinted = new SpriteProgram(graphics, 1, true, false, false, false);
    lossy = new SpriteProgram(graphics, 1, false, true, false, false);
  }

  /** Compiling holds up a frame, so only the commonest calls have programs of their own. */
  SpriteProgram forSprites(DrawCall call, boolean shaded, boolean underMask) {
    int last = call.textureCount - 1;
    boolean anyTint = call.tinted || shaded;
    boolean anyLoss = false;
    for (int slot = 0; slot <= last; slot++) {
      if (call.textures[slot].isField()) {
        return fields[2 * last + (underMask ? 1 : 0)];
      }
      anyLoss |= call.textures[slot].isLossy();
    }
    if (underMask) {
      return masked[last];
    } else if (anyTint == anyLoss) {
      return anyTint ? full[last] : plain[last];
    }
    return last > 0 ? full[last] : anyTint ? tinted : lossy;
  }

  EffectProgram forEffect(Shader shader, List<Uniform> uniforms, boolean underMask) {
    String code = shader.code();
    return effects.computeIfAbsent(
        underMask + " " + uniforms + code,
        key -> new EffectProgram(graphics, shader.name(), code, uniforms, underMask));
  }

  ModelProgram forModels(String name, String code, List<Uniform> uniforms, boolean underMask) {
    return models.computeIfAbsent(
        underMask + " " + uniforms + code,
        key -> new ModelProgram(graphics, name, code, uniforms, underMask));
  }
}
