import { adoptStyles, element } from '~/browser/element.ts';
import css from '~/styles/quote.css?inline';
import { FORMATS, headingOf, plainText } from './formats.ts';
import { type Quotable, quotablesOfPage, quoteOfPage } from './page-quotes.ts';
import type { Quote, Quoted } from './quote.ts';

adoptStyles(css);

function preview(quote: Quote): HTMLElement {
  const items = quote.facts.map(([label, value]) => element('li', {}, element('b', {}, `${label}: `), value));

  return element(
    'blockquote',
    { tabindex: '0', 'aria-label': 'How it will read' },
    element('b', {}, headingOf(quote)),
    element('p', {}, quote.gist),
    element('ul', {}, ...items),
  );
}

function menuOf(others: Quotable[], onChoice: (quote: Quote) => void): HTMLElement {
  const menu = element('select', { 'aria-label': 'What to quote' });
  const current = others.find((one) => one.current);
  let into: HTMLElement = menu;
  for (const one of others) {
    if (one.group && one.group !== into.getAttribute('label'))
      into = menu.appendChild(element('optgroup', { label: one.group }));
    into.append(new Option(one.name, undefined, false, one === current));
  }
  menu.onchange = () => {
    const chosen = others[menu.selectedIndex];
    if (chosen) onChoice(chosen.quote());
  };
  return element('label', {}, 'What to quote', menu);
}

/** `others` are what the reader may choose to quote instead. */
export function showQuote(first: Quote, others: Quotable[] = []): void {
  // A second tap while this script was loading.
  if (document.querySelector('dialog.quote[open]')) return;
  const text = element('textarea', { readonly: '', rows: '6', 'aria-label': 'The text to paste' });
  let quote = first;
  const status = element('p', { role: 'status', class: 'note' });
  const shown = element('div');
  const formats = element('div');
  const parts = element('div');
  const choose = (button: HTMLElement) => {
    for (const other of button.parentElement?.children ?? []) other.classList.toggle('chosen', other === button);
  };
  const copy = async (words: string, done: string) => {
    text.value = words;
    try {
      await navigator.clipboard.writeText(words);
      status.textContent = done;
    } catch {
      text.select();
      status.textContent = 'This browser kept us from the clipboard. The text is selected for you to copy.';
    }
  };
  const partButton = (name: string, words: string, index: number, { length }: string[]) => {
    const button = element('button', { type: 'button' }, `Part ${index + 1} of ${length}`);
    const next = index + 1 < length ? ' Paste it, then copy the next part.' : '';
    button.onclick = () => {
      choose(button);
      copy(words, `${name} takes ${length} messages. Part ${index + 1} is copied.${next}`);
    };
    return button;
  };
  for (const [name, write] of Object.entries(FORMATS)) {
    const button = element('button', { type: 'button' }, name);
    button.onclick = () => {
      choose(button);
      const written = write(quote);
      const buttons = written.length > 1 ? written.map((words, index) => partButton(name, words, index, written)) : [];
      parts.replaceChildren(...buttons);
      if (buttons[0]) buttons[0].click();
      else copy(written.join(''), `${name} copied.`);
    };
    formats.append(button);
  }
  const show = (next: Quote) => {
    quote = next;
    text.value = plainText(quote);
    status.textContent = 'Pick a format to copy it. Markdown suits Reddit and Discourse.';
    for (const button of formats.children) button.classList.remove('chosen');
    parts.replaceChildren();
    shown.replaceChildren(preview(quote));
  };
  show(first);
  const close = element(
    'form',
    { method: 'dialog' },
    element('h2', {}, 'Copy for a forum'),
    element('button', {}, 'Close'),
  );
  const dialog = element(
    'dialog',
    { class: 'quote', 'aria-label': 'Copy for a forum', closedby: 'any' },
    close,
    others.length > 1 ? menuOf(others, show) : '',
    formats,
    status,
    parts,
    shown,
    text,
  );
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
}

/** Quotes what an island says of itself, or else the part of the page that the reader is looking at. */
export function quoteOnPage(link: string, quoted?: Quoted, selected?: Range): void {
  const page = quoteOfPage(link);
  if (quoted) {
    const source = page.facts.filter(([label]) => label === 'Source' && quoted.facts.every(([own]) => own !== label));
    showQuote({ ...page, ...quoted, facts: [...quoted.facts, ...source] });
    return;
  }
  const quotables = quotablesOfPage(link, selected);
  showQuote(quotables.find(({ current }) => current)?.quote() ?? page, quotables);
}
