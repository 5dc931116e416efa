// The view of the pages: a list of them, and the viewer with its tools.

const litOn = (page, found) => page.spots.filter(spot => found.spots.has(spot)).length;
const pagesFound = ({model, found}) => (found.active ? model.pages.filter(page => litOn(page, found)) : model.pages);

function atlasesView(app) {
  const pages = descending(pagesFound(app), page => page.gpu);
  if (pages.length === 0) return emptyNote(app.found.active ? 'No region matches.' : 'This pack has no pictures.');
  const desk = el('section.desk', {});
  const buttons = pages.map(page => pageButton(app, page, () => open(page)));
  function open(page) {
    app.page = page;
    buttons.forEach((button, i) => button.setAttribute('aria-current', pages[i] === page));
    fill(desk, pageDesk(app, page));
  }
  open(pages.includes(app.page) ? app.page : pages[0]);
  const current = buttons[pages.indexOf(app.page)];
  requestAnimationFrame(() => current.scrollIntoView({block: 'nearest', inline: 'nearest'}));
  return el('div.atlases', {}, withArrows(el('nav.pages', {'aria-label': 'Pages'}, buttons)), desk);
}

function pageButton({found}, page, onclick) {
  return el('button.page', {title: page.name, onclick},
    pageThumb(page),
    el('span', {},
      el('b.clip', {}, page.name),
      el('small.clip', {}, found.active
        ? count(litOn(page, found), 'match', 'matches')
        : [`${bytes(page.gpu)} · ${percent(occupancy([page]))} full`,
          page.psnr !== null && [' · ', qualityLabel(page.psnr)]]),
      meter(occupancy([page]))));
}

function pageDesk(app, page) {
  const zoom = el('output', {'aria-live': 'off'});
  const viewer = new Viewer(page, {
    lit: app.found.spots ?? null,
    outlines: app.outlines,
    target: app.target,
    onZoom: value => { zoom.textContent = percent(value); },
    onOpen: spot => app.select(ownerOf(spot.parts[0])),
  });
  app.target = null;
  const outlines = el('button.plain', {'aria-pressed': app.outlines}, 'Outlines');
  outlines.onclick = () => {
    viewer.outlines = app.outlines = !app.outlines;
    outlines.setAttribute('aria-pressed', app.outlines);
    viewer.repaint();
  };
  return [
    el('div.heading', {},
      el('div', {}, el('h2.clip', {}, page.name), pageFacts(page)),
      el('div.tools', {},
        el('button.icon', {'aria-label': 'Zoom out', onclick: () => viewer.zoomBy(1 / 1.5)}, '−'),
        zoom,
        el('button.icon', {'aria-label': 'Zoom in', onclick: () => viewer.zoomBy(1.5)}, '+'),
        el('button.plain', {onclick: () => viewer.fit()}, 'Fit'),
        outlines)),
    viewer.node,
    el('small', {}, 'Drag or arrows to pan · wheel, + and − to zoom · F fits · N and P step through regions · Enter opens one'),
  ];
}

function pageFacts(page) {
  return el('ul.facts', {}, [
    sides(page),
    page.format + (page.mipmaps > 0 ? `, ${count(page.mipmaps, 'mipmap')}` : ''),
    qualityLabel(page.psnr),
    count(page.spots.length, 'region'),
    `${percent(occupancy([page]))} full`,
    `Pack ${bytes(page.bytes)}`,
    `GPU ${bytes(page.gpu)}`,
    page.reduction > 1 && el('span.fair', {}, `Shown at 1/${page.reduction} size, to keep this report small`),
  ].filter(Boolean).map(fact => el('li', {}, fact)));
}
