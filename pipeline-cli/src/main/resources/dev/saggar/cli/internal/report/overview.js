// The first view: the totals, and where the bytes go.

const MEASURES = [['bytes', 'In the pack'], ['gpu', 'On the GPU']];
const MOST_BARS = 8;

function overviewView(app) {
  const measures = choices('Measure', MEASURES, app.measure, measure => app.set({measure}));
  return el('div.stack', {},
    figures(app),
    card('Worth changing', null, adviceList(app)),
    el('div.split', {},
      card('Where the bytes go', measures, crumbs(app), treemap(app)),
      el('div.side', {}, card('By type', null, typeBars(app)))),
    app.model.assets.filter(asset => asset.rows).map(asset => tableCard(app, asset)),
    app.model.worst.length > 0 && worstCard(app),
    el('div.halves', {},
      card('Largest folders', null, folderBars(app)),
      card('Largest assets', null, assetBars(app))),
    app.facts.variants.length > 1 && variantsCard(app));
}

function figures({facts, model, variant}) {
  const figure = (label, value, note) => el('div.card', {},
    el('dt', {}, label), el('dd', {}, el('strong', {}, value), el('small', {}, note)));
  const {pages, twins} = model;
  const meshes = meshed(model.spots);
  const lossy = pages.filter(page => page.psnr !== null).length;
  const copies = sum(twins, spot => spot.owners.length - spot.places.length);
  const {pack, packBytes} = facts.variants[variant];
  const variants = facts.variants.filter(each => each.pack === pack).length;
  const packNote = facts.packs.length > 1 ? `of ${bytes(facts.bytes)} in ${facts.packs.length} packs`
    : variants > 1 ? `holding ${variants} variants` : 'on disk';
  return el('dl.figures', {},
    figure('Pack', bytes(packBytes), packNote),
    figure('GPU memory', bytes(model.gpu), `on ${count(pages.length, 'page')}`),
    figure('Assets', whole(model.assets.length), `with ${count(model.spots.length, 'region')}`),
    figure('Occupancy', pages.length > 0 ? percent(occupancy(pages)) : '–', 'of the pages is art'),
    figure('Quality', qualityLabel(lowestPsnr(pages)),
      lossy > 0 ? `lowest of ${count(lossy, 'lossy page')}` : 'nothing was lost'),
    figure('Duplicates merged', whole(copies),
      copies > 0 ? `saving ${bytes(sum(twins, spot => spot.saved))}` : 'none within an atlas'),
    meshes.length > 0 && figure('Meshes', whole(meshes.length), `saving ${percent(fillSaved(meshes))} of their fill`));
}

/** Each bar is a label, the assets that it stands for, and what a click does. */
function bars({measure}, items, most = MOST_BARS) {
  const sized = items.map(item => ({...item, size: sum(item.assets, asset => asset[measure])}));
  const shown = descending(sized.filter(item => item.size > 0), item => item.size).slice(0, most);
  if (shown.length === 0) return emptyNote('Nothing to show.');
  // A long path gives up its folders before its last name.
  const cut = path => path.lastIndexOf('/', path.length - 2) + 1;
  return shown.map(({label, note, type, size, open}) => el('button.bar', {title: label, onclick: open},
    el('span.label', {}, el('span.clip.faint', {}, label.slice(0, cut(label))),
      el('span.clip', {}, label.slice(cut(label))), note && el('small', {}, note)),
    el('span.number', {}, bytes(size)),
    meter(size / shown[0].size, type)));
}

function typeBars(app) {
  return bars(app, [...groupBy(app.model.assets, asset => asset.type)].map(([type, assets]) => ({
    label: type, note: whole(assets.length), type, assets, open: () => app.list({type}),
  })), Infinity);
}

function folderBars(app) {
  return bars(app, [...groupBy(app.model.assets, asset => folderOf(asset.name))].map(([folder, assets]) => ({
    label: folder || 'Top folder', note: whole(assets.length), assets, open: () => app.list({query: folder}),
  })));
}

function assetBars(app) {
  return bars(app, app.model.assets.map(asset => ({
    label: asset.name, type: asset.type, assets: [asset], open: () => app.select(asset),
  })));
}

/** The figures that an asset's presenter gives, such as each language's share of a table of strings. */
function tableCard(app, asset) {
  const cells = (tag, texts) => el('tr', {}, texts.map((text, column) => el(column ? `${tag}.number` : tag, {}, text)));
  return card(asset.name, el('button.link', {onclick: () => app.select(asset)}, asset.holds),
    el('div.scrolls', {}, el('table', {}, cells('th', asset.headings), asset.rows.map(row => cells('td', row)))));
}

function variantsCard(app) {
  const row = (variant, number) => el('tr', {'aria-current': number === app.variant},
    el('td', {}, el('button.link', {'data-key': `variant ${number}`, onclick: () => app.choose(number)},
      variantName(app.facts, variant))),
    [
      whole(variant.pages.length),
      bytes(sum(variant.pages, page => page.bytes)),
      bytes(sum(variant.pages, page => page.gpu)),
      qualityLabel(lowestPsnr(variant.pages)),
    ].map(value => el('td.number', {}, value)));
  const headings = ['Pages', 'Pages in the pack', 'GPU memory', 'Lowest quality'];
  return card(app.facts.packs.length > 1 ? 'Packs and variants' : 'Variants',
    el('small', {}, 'A game loads one variant of a pack. What they share is stored once.'),
    el('div.scrolls', {}, el('table', {},
      el('tr', {}, el('th', {}, 'Scale and formats'), headings.map(text => el('th.number', {}, text))),
      app.facts.variants.map(row))));
}
