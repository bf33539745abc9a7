export type Fact = [label: string, value: string];

/** One description of what is quoted, from which every format is written. All of it is plain text. */
export interface Quote {
  title: string;
  system?: string;
  gist: string;
  facts: Fact[];
  link: string;
}

/** What an island says of itself. The page supplies the rest. */
export type Quoted = Pick<Quote, 'facts'> & Partial<Pick<Quote, 'title' | 'system' | 'gist'>>;
