// Says which few changes would save most, each with the lines for saggar.toml that make it.

/** A saving below this is not worth anyone's time. */
const WORTHWHILE = 200e3;

const MOST_ADVICE = 4;

/** A rule for one file or folder. Patterns have no escapes, so a wildcard in a name is matched by another. */
function rule(path, setting) {
  const pattern = `./${path.replace(/\/$/, '').replace(/[*?{}\\\p{Cc}]/gu, '?')}`;
  return `[[rule]]\nmatch = ${JSON.stringify(pattern)}\n${setting}`;
}

const showPage = (app, page) => ['Show the page', () => app.show(page)];

function poorQuality(app) {
  const worst = app.model.worst.find(({spot, psnr}) => spot.page.format !== 'rgba8' && grade(psnr) === 'poor');
  // A pack from release 0.1.0 has only its pages' figures.
  const [page] = descending(app.model.pages.filter(each => grade(each.psnr) === 'poor'), each => -each.psnr);
  return (worst || page) && {
    saves: Infinity,
    title: 'Some art lost visible detail',
    text: `${worst?.asset.name ?? page.name} is the lowest, at ${quality((worst ?? page).psnr)}. A floor keeps such art exact.`,
    setting: `min-psnr = ${POOR_PSNR}`,
    action: ['Show the page', () => app.show(worst?.spot.page ?? page, worst?.spot)],
  };
}

function rawPages({model}) {
  // Beside lossy pages, a lossless one was chosen, by a rule or by the quality floor.
  return model.pages.every(page => page.format === 'rgba8') && model.gpu * 0.75 > WORTHWHILE && {
    saves: model.gpu * 0.75,
    title: `A GPU format would save about ${bytes(model.gpu * 0.75)}`,
    text: 'Every page is lossless. ETC2 takes a quarter of the memory, at some cost in detail.',
    setting: 'texture-format = "etc2"',
  };
}

function uncompressed({model}) {
  const stored = sum(model.pages, page => page.bytes);
  return stored === model.gpu && stored > WORTHWHILE && {
    saves: stored * 0.7,
    title: 'The pack is not compressed',
    text: 'Compressing it makes the file smaller and loses nothing. Loading takes a little longer.',
    setting: 'compress = "deflate"',
  };
}

function giant(app) {
  const total = sum(app.model.assets, asset => asset.bytes);
  const [asset] = descending(app.model.assets, each => each.bytes);
  return app.model.assets.length > 5 && asset.bytes > Math.max(total / 5, WORTHWHILE) && {
    saves: asset.bytes / 2,
    title: `One asset takes ${percent(asset.bytes / total)} of the room`,
    text: `${asset.name} takes ${bytes(asset.bytes)}. Does the game need all of it? If it is not used, this leaves it out.`,
    setting: rule(asset.file, 'ignore = true'),
    action: ['Show the asset', () => app.select(asset)],
  };
}

function sparse(app) {
  const waste = page => page.gpu * (1 - occupancy([page]));
  const pages = descending(app.model.pages.filter(page => occupancy([page]) < 0.6), waste);
  return sum(pages, waste) > Math.max(WORTHWHILE, app.model.gpu / 50) && {
    saves: sum(pages, waste),
    title: `${bytes(sum(pages, waste))} is gaps and padding`,
    text: `That is on ${count(pages.length, 'page')} under 60% full. Pictures that share an atlas fill each other's gaps.`,
    setting: 'atlas = "shared"',
    action: showPage(app, pages[0]),
  };
}

function copied(app) {
  const total = sum(app.model.assets, asset => asset.bytes);
  return copiedFolders(app.model).filter(folder => folder.copied > Math.min(WORTHWHILE, total / 20)).map(folder => ({
    saves: Infinity,
    title: `${percent(folder.bytes / total)} of the assets is a copied folder`,
    text: `${whole(folder.copies)} of the ${count(folder.assets.length, 'asset')} in ${folder.name} are also outside it, `
      + `such as ${folder.example.name}. Leaving it out would save about ${bytes(folder.saves)} of the pack, which stores `
      + `equal pages once, and ${bytes(sum(folder.assets, asset => asset.gpu))} of the GPU memory that all the assets take.`,
    setting: rule(folder.name, 'ignore = true'),
    action: ['Show its assets', () => app.list({query: folder.name})],
  }));
}

function uncompressedSounds({model}) {
  const size = sum(model.assets.filter(asset => asset.type === 'sound' && / of (WAV|FLAC),/.test(asset.holds)), asset => asset.bytes);
  return size * 0.8 > WORTHWHILE && {
    saves: size * 0.8,
    title: `Opus would save about ${bytes(size * 0.8)}`,
    text: `WAV and FLAC sounds take ${bytes(size)}.`,
    setting: 'sound-format = "opus"',
  };
}

function belowFloor(app) {
  const [worst] = descending(app.model.worst.filter(({spot}) => spot.page.format === 'rgba8'), ({asset}) => asset.bytes);
  return worst?.asset.type === 'sprite' && worst.asset.bytes * 0.7 > WORTHWHILE && {
    saves: worst.asset.bytes * 0.7,
    title: `One picture below the floor takes ${bytes(worst.asset.bytes)}`,
    text: `${worst.asset.name} is stored exactly. At ${quality(worst.psnr)} it would take a fraction of that.`,
    setting: rule(worst.asset.file, 'min-psnr = 0'),
    action: ['Show the asset', () => app.select(worst.asset)],
  };
}

function adviceList(app) {
  const finders = [copied, poorQuality, giant, belowFloor, uncompressedSounds, rawPages, sparse, uncompressed];
  const found = finders.flatMap(find => find(app)).filter(Boolean);
  const items = descending(found, item => Math.min(item.saves, Number.MAX_VALUE)).slice(0, MOST_ADVICE);
  if (items.length === 0) return emptyNote('Nothing stands out.');
  return el('ul.advice', {}, items.map(({title, text, setting, action}) => el('li', {},
    el('h3', {}, title),
    el('p', {}, text),
    setting && el('code', {title: 'For saggar.toml'}, setting),
    action && el('button.link', {onclick: action[1]}, action[0]))));
}
