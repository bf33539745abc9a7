/** The page's one click handler (`copy.ts`) does the copying, so this works inside an island or out. */
export function CopyLink({ link }: { link: string }) {
  return (
    <button type="button" class="copy" data-copy={link}>
      Copy link
    </button>
  );
}
