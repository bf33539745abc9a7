export interface Result {
  name: string;
  label: string;
  /** Unrounded. Absent while the input is refused. */
  value?: number;
  text: string;
}

/** Labelled results. They are silent to screen readers, which would otherwise read out each one at every keystroke. */
export function Outputs({ results }: { results: readonly Result[] }) {
  return (
    <dl class="outputs">
      {results.map(({ name, label, value, text }) => (
        <div key={name}>
          <dt>{label}</dt>
          <dd>
            <output name={name} data-value={value} aria-live="off">
              {text}
            </output>
          </dd>
        </div>
      ))}
    </dl>
  );
}
