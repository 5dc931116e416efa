// Decodes the pages' pictures when they are first needed, and paints thumbnails from them.

const pictureElements = document.querySelectorAll('script.picture');
const bitmaps = new Map();

function bitmapOf(page) {
  if (!bitmaps.has(page.picture)) {
    const png = fromBase64(pictureElements[page.picture].textContent);
    bitmaps.set(page.picture, createImageBitmap(new Blob([png], {type: 'image/png'})));
  }
  return bitmaps.get(page.picture);
}

function fromBase64(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const binary = atob(text);
  const result = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) result[i] = binary.charCodeAt(i);
  return result;
}

const painters = new WeakMap();
const watcher = new IntersectionObserver(entries => {
  for (const {target, isIntersecting} of entries) {
    if (isIntersecting || !target.isConnected) watcher.unobserve(target);
    if (isIntersecting) painters.get(target)();
  }
});

/** A canvas that shows some spots in a grid, upright, once it comes into sight. */
function collage(selector, spots, most = 4) {
  const canvas = el('canvas' + selector, {width: 1, height: 1, 'aria-hidden': true});
  painters.set(canvas, () => paintCollage(canvas, spots, most));
  watcher.observe(canvas);
  return canvas;
}

async function paintCollage(canvas, spots, most) {
  const style = getComputedStyle(canvas);
  const width = canvas.clientWidth - 2 * parseFloat(style.paddingLeft);
  const height = canvas.clientHeight - parseFloat(style.paddingTop) - parseFloat(style.paddingBottom);
  canvas.width = Math.max(1, width * devicePixelRatio);
  canvas.height = Math.max(1, height * devicePixelRatio);
  const room = Math.max(1, Math.floor(width / 56)) * Math.max(1, Math.floor(height / 56));
  const shown = Math.min(spots.length, most, Math.max(room, most > 4 ? 1 : 4));
  const rows = Math.min(shown, Math.max(1, Math.round(Math.sqrt(shown * height / width))));
  const columns = Math.ceil(shown / rows);
  const cell = {width: canvas.width / columns, height: canvas.height / rows};
  await Promise.all(Array.from({length: shown}, async (_, i) => {
    const spot = spots[Math.floor((i + 0.5) * spots.length / shown)];
    const inRow = Math.min(columns, shown - (i - i % columns));
    const x = (i % columns + 0.5 + (columns - inRow) / 2) * cell.width;
    const y = (Math.floor(i / columns) + 0.5) * cell.height;
    paintSpot(canvas.getContext('2d'), await bitmapOf(spot.page), spot, x, y, cell);
  }));
}

function paintSpot(context, bitmap, spot, x, y, cell) {
  const fit = 0.9 * Math.min(cell.width / spot.width, cell.height / spot.height);
  // Small art is enlarged by whole pixels, which keeps it crisp.
  const zoom = fit > 1 ? Math.min(Math.floor(fit), 8) : fit;
  context.save();
  context.imageSmoothingEnabled = zoom < 1;
  context.imageSmoothingQuality = 'high';
  context.translate(Math.round(x - spot.width * zoom / 2), Math.round(y - spot.height * zoom / 2));
  context.scale(zoom, zoom);
  if (spot.rotated) context.transform(0, -1, 1, 0, 0, spot.height);
  context.drawImage(bitmap, ...inPicture(spot, bitmap), 0, 0, spot.across, spot.down);
  context.restore();
}

/** Where a spot lies in its page's picture, which may have been reduced. */
function inPicture({page, x, y, across, down}, bitmap) {
  const [kx, ky] = [bitmap.width / page.width, bitmap.height / page.height];
  return [x * kx, y * ky, across * kx, down * ky];
}

/** The picture that the renderer drew of an asset, such as a model. */
function portrait(selector, asset) {
  const canvas = el('canvas' + selector, {width: 1, height: 1, 'aria-hidden': true});
  painters.set(canvas, async () => {
    const {width, height} = await bitmapOf({picture: asset.portrait});
    const page = {picture: asset.portrait, width, height};
    await paintCollage(canvas, [{page, x: 0, y: 0, width, height, across: width, down: height}], 1);
  });
  watcher.observe(canvas);
  return canvas;
}

function assetThumb(asset) {
  if (asset.portrait >= 0) return portrait('.thumb', asset);
  if (spotsOf(asset).length > 0) return collage('.thumb', spotsOf(asset));
  const extension = /\.([^./]{1,5})$/.exec(asset.name)?.[1] ?? '';
  return el('span.thumb', {'data-type': asset.type, 'aria-hidden': true}, extension);
}

function pageThumb(page) {
  const {width, height} = page;
  return collage('.thumb', [{page, x: 0, y: 0, width, height, across: width, down: height}]);
}
