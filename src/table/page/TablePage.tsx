import { Heading } from '~/components/Heading.tsx';
import { Status } from '../Status.tsx';
import { perform, store } from '../session.ts';
import { Backup, download } from './Backup.tsx';
import { Characters, type TableData } from './Characters.tsx';
import { Button } from './forms.tsx';
import { Log } from './Log.tsx';

export function TablePage({ data }: { data: TableData }) {
  const stored = store.read();
  const { table } = stored;
  const last = store.lastAction();
  return (
    <>
      {table ? (
        <div class="columns">
          <div>
            <Characters table={table} data={data} />
          </div>
          <div>
            <Heading id="log">Log</Heading>
            <Log log={table.log} />
            <Heading id="backup">Backup</Heading>
            <Backup table={table} />
          </div>
        </div>
      ) : (
        <div>
          <p role="alert">{stored.problem}</p>
          <p class="row">
            {stored.text !== undefined && (
              <Button onClick={() => download(stored.text ?? '', 'conjury-unreadable')}>Download it</Button>
            )}
            {stored.damaged && <Button onClick={() => perform(store.setAside)}>Set it aside and start afresh</Button>}
          </p>
        </div>
      )}
      <Status idle={last && `Last: ${last}`} />
    </>
  );
}
