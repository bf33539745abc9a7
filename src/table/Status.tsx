import { message, perform, store } from './session.ts';

/** What just happened, and the way to take it back. */
export function Status({ idle }: { idle?: string }) {
  const undoable = store.lastAction();
  return (
    <div class="status">
      <p role="status">{!message.refused && (message.text || idle)}</p>
      {message.refused && <p role="alert">{message.text}</p>}
      {undoable && (message.text || idle) && (
        <button type="button" title={undoable} onClick={() => perform(store.undo)}>
          Undo
        </button>
      )}
    </div>
  );
}
