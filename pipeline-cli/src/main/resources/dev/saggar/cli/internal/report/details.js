// The panel on one asset: what it costs, where it lies, what it uses and what uses it.

function detailsPanel(app, asset) {
  const spots = spotsOf(asset);
  const parts = partsOf(asset).filter(part => part.name !== '');
  const pages = distinct(spots.map(spot => spot.page));
  const total = sum(app.model.assets, each => each.bytes);
  const pair = (name, value) => [el('dt', {}, name), el('dd', {}, value)];
  const assetButton = other => mention(assetThumb(other), other.name, () => app.select(other));
  const pageLink = page => mention(pageThumb(page), page.name,
    () => app.show(page, spots.find(spot => spot.page === page)));
  const fileLink = file => el('button.link.clip', {title: `Find all that is made from ${file}`,
    onclick: () => app.list({query: file})}, file);
  const partButton = part => el('button', {title: part.name, 'aria-label': part.name,
    onclick: () => app.show(part.spot.page, part.spot)}, collage('.thumb', [part.spot]));
  return [
    el('div.heading', {},
      el('div', {}, el('h2', {}, leafOf(asset.name)), el('small', {}, folderOf(asset.name))),
      el('button.icon', {'aria-label': 'Close', onclick: () => app.select(null)}, '×')),
    asset.portrait >= 0 ? portrait('.portrait.checks', asset) : spots.length > 0 && collage('.portrait.checks', spots, 15),
    asset.portrait < 0 && el('p', {}, 'The page has no picture of this: that takes OpenGL, and room. saggar render draws it.'),
    asset.sound !== undefined && player(asset),
    el('dl.pairs', {},
      pair('Type', typeLabel(asset.type)),
      pair('Holds', asset.holds),
      pair('In the pack', `${bytes(asset.bytes)} (${percent(asset.bytes / total)})`),
      pages.length > 0 && [
        pair('On the GPU', bytes(asset.gpu)),
        pair('Format', distinct(pages.map(page => page.format)).join(', ')),
        pair('Quality of its pages', qualityLabel(lowestPsnr(pages))),
        meshed(spots).length > 0 && pair('Meshes save', `${percent(fillSaved(spots))} of its fill`),
      ]),
    detailsList('Drawn from', 'div', pages, 6, pageLink),
    detailsList('Uses', 'div', asset.uses, 6, assetButton),
    detailsList('Used by', 'div', asset.usedBy, 6, assetButton),
    detailsList('Same pixels as', 'div', twinsOf(asset), 6, assetButton),
    detailsList('Made from', 'div', asset.sources, 6, fileLink),
    detailsList('Regions', 'div.parts', parts, 36, partButton),
  ];
}

function player(asset) {
  const element = document.querySelectorAll('script.sound')[asset.sound];
  if (!element) return el('p', {}, 'This sound did not fit in the page. saggar extract writes it out.');
  asset.url ??= URL.createObjectURL(new Blob([fromBase64(element.textContent)]));
  return el('audio', {controls: '', src: asset.url, 'aria-label': `Play ${asset.name}`});
}

function twinsOf(asset) {
  const own = asset.groups.filter(group => !group.borrowed);
  const spots = distinct(own.flatMap(group => group.parts.map(part => part.spot)));
  return distinct(spots.flatMap(spot => spot.owners).filter(part => !own.includes(part.group)).map(ownerOf));
}

function detailsList(title, selector, items, batch, make) {
  return items.length > 0 && el('section', {'aria-label': title},
    el('h3', {}, title, el('small', {}, whole(items.length))),
    batched(el(selector, {}), items, batch, make));
}

function mention(thumb, name, onclick) {
  return el('button.mention', {title: name, onclick}, thumb, el('span.clip', {}, name));
}
