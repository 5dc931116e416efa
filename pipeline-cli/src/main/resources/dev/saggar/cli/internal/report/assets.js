// The list of assets, which the search and a type narrow.

function assetsView(app) {
  const byType = groupBy(app.found.assets, asset => asset.type);
  const type = byType.has(app.type) ? app.type : '';
  const assets = type ? byType.get(type) : app.found.assets;
  if (assets.length === 0) return emptyNote(app.found.active ? 'No asset matches.' : 'This pack is empty.');
  const types = [['', 'All'], ...[...byType.keys()].sort().map(name => [name, typeLabel(name)])];
  const total = measure => bytes(sum(assets, asset => asset[measure]));
  // The model has them in order of name.
  const sorted = app.byName ? assets : descending(assets, asset => asset[app.measure]);
  const largest = assets.reduce((most, asset) => Math.max(most, asset[app.measure]), 0);
  return el('div.stack', {},
    el('div.heading', {},
      choices('Type', types, type, chosen => app.set({type: chosen})),
      el('p.faint', {}, `${count(assets.length, 'asset')} · pack ${total('bytes')} · GPU ${total('gpu')}`)),
    el('section.card.rows', {},
      assetHeadings(app),
      batched(withArrows(el('div', {})), sorted, 50, asset => assetRow(app, asset, largest))));
}

function assetHeadings(app) {
  const sorter = (selector, label, pressed, changes) => el(selector, {
    'aria-pressed': pressed, 'aria-label': `Sort by ${label}`, 'data-key': `sort ${label}`,
    onclick: () => app.set(changes),
  }, label);
  const size = (label, measure) =>
    sorter('button.number', label, !app.byName && app.measure === measure, {byName: false, measure});
  return el('div.row.head', {},
    el('span', {}), sorter('button', 'Name', app.byName, {byName: true}),
    el('span', {}, 'Type'), el('span', {}, 'Holds'), el('span', {}), size('Pack', 'bytes'), size('GPU', 'gpu'));
}

function assetRow(app, asset, largest) {
  const note = [folderOf(asset.name), app.found.reasons?.get(asset)].filter(Boolean).join(' · ');
  return el('button.row', {title: asset.name, 'aria-current': asset === app.asset, onclick: () => app.select(asset)},
    assetThumb(asset),
    el('span', {}, el('b.clip', {}, leafOf(asset.name)), el('small.clip', {}, note)),
    typeLabel(asset.type),
    el('span.faint.clip', {}, asset.holds),
    meter(asset[app.measure] / largest, asset.type),
    el('span.number', {}, bytes(asset.bytes)),
    el('span.number.faint', {}, asset.gpu > 0 ? bytes(asset.gpu) : '–'));
}
