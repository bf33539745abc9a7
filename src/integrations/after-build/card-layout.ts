import { formatHex } from 'culori';
import { type ComponentChildren, type CSSProperties, h } from 'preact';

export interface Card {
  title: string;
  summary: string;
  system?: string;
  hue: number;
  /** The site's emblem and the page's own, as SVG paths. */
  mark: string;
  sigil?: string;
  powers: string[];
  optionalPowers: string[];
}

const LONG_TITLE = 24;

const box = (style: CSSProperties, ...children: ComponentChildren[]) =>
  h('div', { style: { display: 'flex', ...style } }, ...children.filter(Boolean));

const emblem = (d: string, size: number, stroke: string) =>
  h(
    'svg',
    { viewBox: '0 0 32 32', width: size, height: size },
    h('path', { d, stroke, fill: 'none', strokeWidth: 1.7, strokeLinecap: 'round', strokeLinejoin: 'round' }),
  );

export function cardLayout({ title, summary, system, hue, mark, sigil, powers, optionalPowers }: Card) {
  const accent = formatHex({ mode: 'oklch', l: 0.8, c: 0.12, h: hue });
  const paper = formatHex({ mode: 'oklch', l: 0.21, c: 0.025, h: hue });
  const list = (label: string, names: string[]) =>
    names.length > 0 &&
    box(
      { fontSize: 30, marginTop: 18 },
      box({ width: 170, color: accent, fontWeight: 700 }, label),
      box({ flex: 1 }, names.join(', ')),
    );
  return box(
    {
      boxSizing: 'border-box',
      flexDirection: 'column',
      width: '100%',
      height: '100%',
      padding: '48px 64px',
      background: paper,
      color: '#ece7df',
      fontFamily: 'sans',
    },
    box(
      { alignItems: 'center', gap: 14, paddingBottom: 22, borderBottom: `3px solid ${accent}` },
      emblem(mark, 52, accent),
      box({ flex: 1, fontFamily: 'serif', fontWeight: 700, fontSize: 40 }, 'Conjury'),
      system &&
        box(
          { padding: '6px 20px', borderRadius: 8, background: accent, color: paper, fontSize: 34, fontWeight: 700 },
          system,
        ),
    ),
    box(
      { flex: 1, flexDirection: 'column', justifyContent: 'center' },
      box(
        { alignItems: 'center', gap: 24 },
        sigil && emblem(sigil, 100, accent),
        box({ flex: 1, fontFamily: 'serif', fontWeight: 700, fontSize: title.length > LONG_TITLE ? 62 : 80 }, title),
      ),
      box(
        { display: 'block', lineClamp: 5, marginTop: 14, fontSize: powers.length > 0 ? 30 : 38, lineHeight: 1.35 },
        summary,
      ),
      list('Powers', powers),
      list('Optional', optionalPowers),
    ),
  );
}
