const PATIENCE_MS = 4000;

const arriving = new Set<Promise<unknown>>();

/** Waits until all that is being loaded, and any that those load in turn, has come or has failed. */
export async function allLoaded(): Promise<void> {
  for (const part of arriving) await part.catch(() => {});
}

/**
 * Loads a script that the reader has reached for. If it fails or is late the page says so, naming it by `what`, and
 * offers a retry (see layouts/Unloaded.astro). Undefined if it fails.
 */
export async function load<Module>(importing: () => Promise<Module>, what: string): Promise<Module | undefined> {
  const mark = Object.assign(document.createElement('span'), { textContent: `${what} has not loaded. ` });
  const complain = () => {
    const bar = document.getElementById('unloaded');
    if (bar?.textContent.includes(mark.textContent)) return;
    mark.toggleAttribute('data-waiting');
    bar?.prepend(mark);
    dispatchEvent(new Event('unloaded'));
  };
  const timer = setTimeout(complain, PATIENCE_MS);
  try {
    const part = importing();
    arriving.add(part);
    const module = await part;
    mark.removeAttribute('data-waiting');
    mark.remove();
    return module;
  } catch {
    complain();
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}
