import type { ComponentChildren } from 'preact';

interface HeadingProps {
  id: string;
  level?: 2 | 3 | 4;
  children?: ComponentChildren;
}

/** A heading with its copy-link, which sits outside it so that screen readers list the heading's words alone. */
export function Heading({ id, level = 2, children }: HeadingProps) {
  const Tag = `h${level}` as const;
  return (
    <div class="heading">
      <Tag id={id}>{children}</Tag>
      {/* biome-ignore lint/a11y/useAnchorContent: the label is its content, and the style sheet draws the mark. */}
      <a class="anchor" href={`#${id}`} data-copy aria-label="Copy link to this section" />
    </div>
  );
}
