// Makes elements. A string becomes a text node or an attribute's value, and never markup.

/** `el('button.row', {onclick, title}, ...children)`. A child that is false or null is left out. */
function el(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split('.');
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') {
      node[name] = value;
    } else if (name === 'style') {
      Object.entries(value).forEach(([property, setting]) => node.style.setProperty(property, setting));
    } else {
      node.setAttribute(name, value);
    }
  }
  return fill(node, children);
}

function fill(node, ...children) {
  node.replaceChildren();
  for (const child of children.flat(Infinity)) {
    if (child !== false && child != null) node.append(child);
  }
  return node;
}

const byId = id => document.getElementById(id);

/** Tells a screen reader. */
function announce(text) {
  byId('status').textContent = text;
}

/** Runs a change that rebuilds part of the page, and gives the focus back by its `data-key`. */
function keepingFocus(change) {
  const focused = document.activeElement;
  change();
  if (!focused.isConnected) {
    const twin = [...document.querySelectorAll('[data-key]')]
      .find(node => node.dataset.key === focused.dataset.key);
    (twin ?? byId('view').querySelector('button'))?.focus({preventScroll: true});
  }
}

/** Lets the arrows move among a list's buttons. */
function withArrows(list) {
  list.onkeydown = event => {
    const item = event.target;
    const next = {ArrowDown: item.nextElementSibling, ArrowUp: item.previousElementSibling}[event.key];
    if (next) {
      event.preventDefault();
      next.focus();
    }
  };
  return list;
}
