import { Component, type ComponentChildren } from 'preact';

interface Props {
  summary: string;
  children: ComponentChildren;
}

/** A fold that is empty while closed, so that a redraw spends nothing on it. The built page has it all, for want of a script. */
export class OnceOpen extends Component<Props> {
  render({ summary, children }: Props) {
    return (
      <details onToggle={() => this.forceUpdate()}>
        <summary>{summary}</summary>
        {(import.meta.env.SSR || (this.base as HTMLDetailsElement | undefined)?.open) && children}
      </details>
    );
  }
}
