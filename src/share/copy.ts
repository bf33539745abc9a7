const NOTICE_MS = 2000;
let noticeTimer: number | undefined;

export function notify(message: string): void {
  const notice = document.getElementById('notice');
  if (!notice) return;
  notice.textContent = message;
  clearTimeout(noticeTimer);
  noticeTimer = window.setTimeout(() => notice.replaceChildren(), NOTICE_MS);
}

export async function copyLink(link: string): Promise<void> {
  const { href } = new URL(link, location.href);
  try {
    await navigator.clipboard.writeText(href);
    notify('Link copied');
  } catch {
    // Browsers withhold the clipboard from plain http, as when a phone opens a laptop's copy of the site.
    prompt('Copy this link:', href);
  }
}
