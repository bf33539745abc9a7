/** The page's one click handler (`layouts/site.ts`) serves both buttons, so they work inside an island or out. */
export function CopyLink({ link }: { link: string }) {
  return (
    <span class="copy" data-link={link}>
      <button type="button" data-copy>
        Copy link
      </button>
      <button type="button" data-quote>
        Quote
      </button>
    </span>
  );
}
