export const CARD_SIZE = { width: 1200, height: 630 };

/** The card of /sr6/drain/ is /cards/sr6/drain.png. */
export function cardAddress(page: string): string {
  return `/cards${page.replace(/\/$|\.html$/, '') || '/home'}.png`;
}
