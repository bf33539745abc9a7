import type { Quote } from './quote.ts';

/** Shows as nothing, and keeps a forum from reading what it splits as a mention, a tag, an emoji or a link. */
const BREAK = '\u200B';
const DISCORD_LIMIT = 2000;

function defused(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/@|:(?=\/\/|[\w+-]+:)|(?<=\bwww)(?=\.)|(?<=(^|[\s/])[ru])(?=\/)/gi, `$&${BREAK}`)
    .trim();
}

function markdownText(text: string): string {
  return defused(text)
    .replace(/[\\`*_[\]<>|~^&#]/g, '\\$&')
    .replace(/^(\d*)([-+.)=])/, (start, digits, mark) => (digits && !/[.)]/.test(mark) ? start : `${digits}\\${mark}`));
}

/** BBCode has no escape that phpBB, SMF and XenForo share, so brackets become their full-width twins. */
function bbcodeText(text: string): string {
  return defused(text)
    .replaceAll('[', '［')
    .replaceAll(']', '］')
    .replace(/<|&(?=#?\w+;)|(?=\*)/g, `$&${BREAK}`);
}

/** Leaves nothing in an address that could end a link's markup. A text fragment's `:~:` must stay as it is. */
function safeLink(link: string): string {
  return link.replace(
    /(?<=[?#].*)([*_]|(?<!:)~|~(?!:text=))|(?<=\/\/.*\/.*)[[\]()'"<>\s]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`,
  );
}

export const headingOf = ({ title, system }: Quote) => (system ? `${title} (${system})` : title);

const markdownFacts = ({ facts }: Quote) =>
  facts.map(([label, value]) => `> - **${markdownText(label)}:** ${markdownText(value)}`);

function markdown(quote: Quote): string {
  const facts = quote.facts.length > 0 ? ['>', ...markdownFacts(quote)] : [];
  return [
    `> **[${markdownText(headingOf(quote))}](${safeLink(quote.link)})**`,
    '>',
    `> ${markdownText(quote.gist)}`,
    ...facts,
  ].join('\n');
}

/** A line that is too long for one message gives way to its own words, in pieces that fit however they are escaped. */
function fitted(line: string, words: string): string[] {
  if (line.length <= DISCORD_LIMIT) return [line];
  return (words.match(/.{1,600}(?=\s|$)|.{600}/gsu) ?? []).map((piece) => `> ${markdownText(piece)}`);
}

/** As many messages as it takes. The last ends with the link. */
function discord(quote: Quote): string[] {
  const full = safeLink(quote.link);
  const link = full.length <= DISCORD_LIMIT ? full : `${full.split('?')[0]} (its inputs are too long for Discord)`;
  const lines = [
    ...fitted(`> **${markdownText(headingOf(quote))}**`, headingOf(quote)),
    ...fitted(`> ${markdownText(quote.gist)}`, quote.gist),
    ...markdownFacts(quote).flatMap((line, index) => fitted(line, quote.facts[index]?.join(': ') ?? '')),
    link,
  ];
  const parts: string[] = [];
  for (const line of lines) {
    const last = parts.at(-1);
    if (last && last.length + line.length < DISCORD_LIMIT) parts[parts.length - 1] += `\n${line}`;
    else parts.push(line);
  }
  return parts;
}

function bbcode(quote: Quote): string {
  const items = quote.facts.map(([label, value]) => `[*][b]${bbcodeText(label)}:[/b] ${bbcodeText(value)}`);
  const title = `[b][url=${safeLink(quote.link)}]${bbcodeText(headingOf(quote))}[/url][/b]`;
  return `[quote]${[title, bbcodeText(quote.gist), ...(items.length > 0 ? ['[list]', ...items, '[/list]'] : [])].join('\n')}[/quote]`;
}

export function plainText(quote: Quote): string {
  return [headingOf(quote), quote.gist, ...quote.facts.map((fact) => fact.join(': ')), quote.link].join('\n');
}

/** Each gives the parts to paste, one after another. Only Discord ever needs more than one. */
export const FORMATS: Record<string, (quote: Quote) => string[]> = {
  Link: (quote) => [quote.link],
  Markdown: (quote) => [markdown(quote)],
  Discord: discord,
  BBCode: (quote) => [bbcode(quote)],
  'Plain text': (quote) => [plainText(quote)],
};
