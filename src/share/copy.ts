const NOTICE_MS = 2500;
let noticeTimer: number | undefined;

export async function copyLink(link: string): Promise<void> {
  const notice = document.getElementById('notice');
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    // Browsers withhold the clipboard from plain http, as when a phone opens a laptop's copy of the site.
    return void prompt('Copy this link:', link);
  }
  notice?.replaceChildren('Link copied');
  clearTimeout(noticeTimer);
  noticeTimer = window.setTimeout(() => notice?.replaceChildren(), NOTICE_MS);
}
