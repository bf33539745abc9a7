import { render } from 'preact';
import { Heading } from '~/components/Heading.tsx';
import { Button } from '../controls/forms.tsx';
import { Status } from '../controls/Status.tsx';
import type { TableSource } from '../game.ts';
import { onTableChange, openTable, perform, store } from '../session.ts';
import { Backup, BackupLine, download } from './Backup.tsx';
import { Characters, type SystemTitles } from './Characters.tsx';
import { Import, LinkImport } from './Import.tsx';
import { Log } from './Log.tsx';
import { ScenesOn, ScenesToStart } from './Scenes.tsx';
import { takeSample } from './sample.ts';

function TablePage({ titles }: { titles: SystemTitles }) {
  const stored = store.read();
  // A newcomer is more likely to bring a character than a backup.
  const isEmpty = stored.table?.characters.length === 0;
  return (
    <>
      {stored.table && <LinkImport table={stored.table} />}
      {stored.table && <ScenesOn table={stored.table} />}
      {stored.table ? (
        <div class="columns">
          <div>
            <BackupLine saved={stored} />
            {isEmpty && <Import table={stored.table} />}
            <Characters table={stored.table} titles={titles} />
            <ScenesToStart table={stored.table} />
          </div>
          <div>
            <Heading id="log">Log</Heading>
            <Log log={stored.table.log} />
            <Heading id="backup">Backup</Heading>
            <Backup saved={stored} />
            {!isEmpty && <Import table={stored.table} />}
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
      <Status always />
    </>
  );
}

export async function showTable(root: HTMLElement, sources: readonly TableSource[], titles: SystemTitles) {
  await openTable(sources);
  await takeSample();
  const draw = () => render(<TablePage titles={titles} />, root);
  onTableChange(draw);
  draw();
}
