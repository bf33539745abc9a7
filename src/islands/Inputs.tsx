import { Component } from 'preact';
import type { ControlProps, Entries, Field, Refusal } from './fields.ts';

export interface InputsProps {
  /** Keeps ids apart when a page has several islands. */
  prefix: string;
  fields: [string, Field<unknown>][];
  entries: Entries;
  refusal?: Refusal;
  change(patch: Entries): void;
}

type InputProps = Omit<ControlProps, 'onText'> & Pick<Field<unknown>, 'Control'> & Pick<InputsProps, 'change'>;

let isDoubted = false;

/** Draws, and puts right even the controls that nobody has changed, for when the browser may have. */
export function withEveryControl(draw: () => void): void {
  isDoubted = true;
  draw();
  isDoubted = false;
}

/** A change leaves most controls as they were, and drawing those again would take longer than the odds do. */
class Input extends Component<InputProps> {
  /** What it shows may be a choice that was not taken up. */
  declare isTouched?: boolean;

  override shouldComponentUpdate(next: InputProps) {
    const differs = (key: keyof InputProps) => key !== 'change' && next[key] !== this.props[key];
    return isDoubted || this.isTouched || (Object.keys(next) as (keyof InputProps)[]).some(differs);
  }

  render({ Control, change, ...control }: InputProps) {
    this.isTouched = false;
    const onText = (text: string) => {
      this.isTouched = true;
      this.props.change({ [control.name]: text });
    };
    return <Control {...control} onText={onText} />;
  }
}

export function Inputs({ prefix, fields, entries, refusal, change }: InputsProps) {
  return (
    <div class="inputs">
      {fields.map(([name, { Control, initial }]) => (
        <Input
          key={name}
          Control={Control}
          id={`${prefix}-${name}`}
          name={name}
          text={entries[name] ?? initial}
          invalid={Boolean(refusal?.names.includes(name))}
          change={change}
        />
      ))}
    </div>
  );
}
