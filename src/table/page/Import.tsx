import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { text } from '~/islands/controls/text.tsx';
import { Refusal } from '~/islands/fields.ts';
import { Button, Fold, Form } from '../controls/forms.tsx';
import type { Table } from '../format.ts';
import { holdsTable } from '../link.ts';
import { describeImport, importInto, planImport } from '../merge.ts';
import { act, games } from '../session.ts';
import { type Arrival, receiveFile, receiveLink } from './receive.ts';

function TablePreview({ table, file, onClose }: { table: Table; file: Table; onClose(): void }) {
  const lines = useMemo(() => describeImport(planImport(games, table, file)), [table, file]);
  return (
    <>
      <ul>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <p class="row">
        <Button onClick={() => act((draft) => importInto(games, draft, file)) && onClose()}>Import</Button>
        <Button onClick={onClose}>Cancel</Button>
      </p>
    </>
  );
}

function Preview({ table, arrival, onClose }: { table: Table; arrival?: Arrival; onClose(): void }) {
  const { name, content: Content } = arrival ?? {};
  const place = useRef<HTMLDivElement>(null);
  // A file may have been dropped anywhere on the page.
  useEffect(() => {
    if (arrival) place.current?.scrollIntoView({ block: 'nearest' });
    if (Content && !(Content instanceof Refusal))
      place.current?.querySelector('section')?.focus({ preventScroll: true });
  }, [arrival]);
  return (
    <div ref={place}>
      <div role="status">{arrival && !Content && <p>Reading {name}…</p>}</div>
      {Content instanceof Refusal ? (
        <p role="alert">
          {name} was not imported, and nothing has changed. {Content.message}
        </p>
      ) : (
        Content && (
          <section class="item" aria-label="What the import will do" tabIndex={-1}>
            <b>{name}</b>
            {typeof Content === 'function' ? (
              <Content characters={table.characters} onClose={onClose} />
            ) : (
              <TablePreview table={table} file={Content} onClose={onClose} />
            )}
          </section>
        )
      )}
    </div>
  );
}

/** Previews the table that this page's own address holds. */
export function LinkImport({ table }: { table: Table }) {
  const [arrival, setArrival] = useState<Arrival>();
  useEffect(() => {
    const look = async () => {
      const { hash } = location;
      const received = holdsTable(hash) ? await receiveLink(hash) : undefined;
      if (hash !== location.hash) return;
      setArrival(received);
      if (received) scrollTo(0, 0);
    };
    look();
    addEventListener('hashchange', look);
    return () => removeEventListener('hashchange', look);
  }, []);
  const close = () => {
    setArrival(undefined);
    history.replaceState(history.state, '', location.pathname);
  };
  return <Preview table={table} arrival={arrival} onClose={close} />;
}

const linkFields = {
  link: text({ label: 'The link', allowed: 'a link', parse: (typed) => typed.trim() || undefined }),
};

/** Without this a browser leaves the page to show a file that is dropped on it. */
function useDroppedFiles(onFiles: (files: File[]) => void): void {
  useEffect(() => {
    const listen = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
    };
    const types = ['dragover', 'drop'] as const;
    for (const type of types) addEventListener(type, listen);
    return () => {
      for (const type of types) removeEventListener(type, listen);
    };
  }, []);
}

export function Import({ table }: { table: Table }) {
  const [arrival, setArrival] = useState<Arrival>();
  /** A slow file must not take the place of one that was chosen after it. */
  const show = async (name: string, receiving: Promise<Arrival>) => {
    const waiting = { name };
    setArrival(waiting);
    const received = await receiving;
    setArrival((shown) => (shown === waiting ? received : shown));
  };
  const take = ([file, ...others]: File[]) => file && show(file.name, receiveFile(file, others.length));
  const choose = async (input: HTMLInputElement) => {
    await take([...(input.files ?? [])]);
    input.value = '';
  };
  const paste = ({ link }: { link: string }) => Boolean(show('the link', receiveLink(link)));
  useDroppedFiles(take);
  return (
    <>
      <label class="field">
        Import a file
        {/* No `accept`: a phone greys out every file whose ending it does not know. */}
        <input type="file" aria-describedby="import-hint" onChange={(event) => choose(event.currentTarget)} />
      </label>
      <p class="note" id="import-hint">
        A character from <a href="#import">Chummer, Commlink or Genesis</a>, or a backup. You can also drop it on this
        page.
      </p>
      {/* An app on the Home Screen has no address bar to open a link in. */}
      <Fold title="Paste a link instead">
        <Form fields={linkFields} button="Read the link" onSubmit={paste} />
      </Fold>
      <Preview table={table} arrival={arrival} onClose={() => setArrival(undefined)} />
    </>
  );
}
