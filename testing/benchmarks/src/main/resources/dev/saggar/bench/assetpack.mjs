// Pixi's AssetPack with only its packer, set to do the job that Saggar does. It takes a folder whose one
// folder holds the sprites, and the output folder.
import { AssetPack } from '@assetpack/core';
import { texturePacker } from '@assetpack/core/texture-packer';

await new AssetPack({
  entry: process.argv[2],
  output: process.argv[3],
  cache: false,
  logLevel: 'error',
  pipes: [texturePacker({
    texturePacker: { nameStyle: 'relative', allowTrim: true, allowRotation: true },
    resolutionOptions: { resolutions: { default: 1 }, maximumTextureSize: 2048 },
  })],
}).run();
